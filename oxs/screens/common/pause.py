"""The pause menu, and the asking and answering that comes before it online."""

from dataclasses import dataclass, field
from typing import Protocol

from oxs.rules.game import other
from oxs.screens.common.confirm import ask_to_forfeit
from oxs.screens.common.page import dialog
from oxs.screens.common.settings import SettingsScreen
from oxs.screens.effects import Decide, Push, Send
from oxs.screens.screen import Context, Overlay
from oxs.table.messages import Pause, Resume
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, column, row, text
from oxs.ui.controls import Look, button
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Widget


class Pausable(Protocol):
    def character(self) -> Theme: ...

    def round_in_play(self, ctx: Context) -> bool: ...

    def pause_details(self, ctx: Context) -> Widget | None: ...

    def leave(self, ctx: Context) -> Effects: ...


@dataclass(frozen=True)
class _Pausing(Overlay):
    beneath: Pausable = field(compare=False)

    def on_escape(self, ctx: Context) -> Effects:
        return Send(Resume())

    def _ways_out(self, ctx: Context) -> Widget:
        forfeit_round = ask_to_forfeit(ctx, whole_match=False)
        return column(
            button("Forfeit Round", forfeit_round, "flag") if self.beneath.round_in_play(ctx) else None,
            button("Forfeit Match", ask_to_forfeit(ctx, whole_match=True), "flag"),
            button("Menu", Decide(self.beneath.leave), "home"),
            gap=8,
        )


@dataclass(frozen=True)
class Paused(_Pausing):
    def view(self, ctx: Context) -> Widget:
        resume = button("Resume", Send(Resume()), "play", Look.PRIMARY, autofocus=True, shortcut=Action.PAUSE)
        settings = button("Settings", Push(SettingsScreen(self.beneath.character())), "gear")
        extra = self.beneath.pause_details(ctx)
        return dialog(
            "Paused", extra, column(resume, settings, gap=8), self._ways_out(ctx), width=520 if extra else 400
        )


@dataclass(frozen=True)
class PauseAsked(_Pausing):
    def view(self, ctx: Context) -> Widget:
        rival = ctx.table.name(other(ctx.table.seat))
        waiting = text(f"Play goes on until {rival} agrees.", 18, "muted", at=CENTRE)
        withdraw = button("Keep playing", Send(Resume()), "play", Look.PRIMARY, autofocus=True)
        return dialog("Pause requested", waiting, withdraw, self._ways_out(ctx))


@dataclass(frozen=True)
class PauseOffered(_Pausing):
    def view(self, ctx: Context) -> Widget:
        rival = ctx.table.name(other(ctx.table.seat))
        answers = row(
            button("Decline", Send(Resume()), grow=1),
            button("Accept", Send(Pause()), "pause", Look.PRIMARY, autofocus=True, grow=1),
            gap=16,
        )
        return dialog("Pause?", text(f"{rival} would like to pause.", 18, "muted", at=CENTRE), answers)
