"""The pause menu, and the menu of a player online whose request for a pause still stands."""

from dataclasses import field
from typing import Protocol

from oxs.screens.common.confirm import ask_to_forfeit
from oxs.screens.common.page import dialog
from oxs.screens.common.pause_request import pause_terms
from oxs.screens.common.settings import SettingsScreen
from oxs.screens.common.widgets import explanation, primary_button
from oxs.screens.effects import Decide, Push, Send
from oxs.screens.screen import Context, Overlay
from oxs.table.messages import Resume
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import but, column
from oxs.ui.controls import button
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Widget


class Pausable(Protocol):
    def character(self) -> Theme: ...

    def round_in_play(self, ctx: Context) -> bool: ...

    def pause_details(self, ctx: Context) -> Widget | None: ...

    def leave(self, ctx: Context) -> Effects: ...


class _Pausing(Overlay):
    beneath: Pausable = field(compare=False)

    def on_escape(self, ctx: Context) -> Effects:
        return Send(Resume())

    def _ways_out(self, ctx: Context) -> Widget:
        give_round = button(
            _("Forfeit Round"), ask_to_forfeit(ctx, whole_match=False), "flag", key="forfeit round"
        )
        return column(
            give_round if self.beneath.round_in_play(ctx) else None,
            button(_("Forfeit Match"), ask_to_forfeit(ctx, whole_match=True), "flag", key="forfeit match"),
            button(_("Menu"), Decide(self.beneath.leave), "home", key="menu"),
            gap=8,
        )


class Paused(_Pausing):
    def view(self, ctx: Context) -> Widget:
        resume = but(_play_on(_("Resume")), shortcut=Action.PAUSE)
        settings = button(
            _("Settings"), Push(SettingsScreen(self.beneath.character())), "gear", key="settings"
        )
        extra = self.beneath.pause_details(ctx)
        width = (520 if extra else 400) * ctx.settings.text_size
        return dialog(_("Paused"), extra, column(resume, settings, gap=8), self._ways_out(ctx), width=width)


class PauseAsked(_Pausing):
    def view(self, ctx: Context) -> Widget:
        withdraw = _play_on(_("Keep playing"))
        return dialog(_("Pause requested"), explanation(pause_terms(ctx)), withdraw, self._ways_out(ctx))


def _play_on(words: str) -> Widget:
    return primary_button(words, Send(Resume()), "play", key="resume")
