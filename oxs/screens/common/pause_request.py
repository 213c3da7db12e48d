"""A request for a pause online. Play goes on until both agree, so it stands beside the game, not over it."""

from oxs.screens.effects import Send
from oxs.screens.screen import Context
from oxs.table.messages import Pause, Resume
from oxs.text import _
from oxs.ui.build import CENTRE, row, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import button, icon_button
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Entrance, Role, Widget


def pause_request(ctx: Context) -> Widget | None:
    table = ctx.table
    if table.paused or not any(chair.wants_pause for chair in table.chairs):
        return None
    if table.rival.wants_pause:
        meaning = pause_wish(ctx)
        words = meaning if _roomy(ctx) else _("Pause?")
        choices = [
            _answer(ctx, _("Decline"), Send(Resume()), "close", meaning, key="decline"),
            _answer(ctx, _("Accept"), Send(Pause()), "check", meaning, key="accept"),
        ]
    else:
        words = _("Pause requested")
        meaning = sentences([words, pause_terms(ctx)])
        choices = [_answer(ctx, _("Withdraw"), Send(Resume()), "close", meaning, key="withdraw")]
    return row(
        text(words, 16, "warning.text", Weight.BOLD, fit=True, label=meaning, pad=(8, 0)),
        *choices,
        key="pause request",
        role=Role.GROUP,
        skin=Skin("warning.wash", "warning", radius=12),
        entrance=Entrance.POP,
        pad=(2, 2),
        gap=4,
        justify=CENTRE,
    )


def pause_wish(ctx: Context) -> str:
    return _("{name} would like to pause.", name=ctx.table.rival_name)


def pause_terms(ctx: Context) -> str:
    return _("Play goes on until {name} agrees.", name=ctx.table.rival_name)


def _answer(ctx: Context, name: str, does: Effects, icon_name: str, meaning: str, *, key: str) -> Widget:
    if _roomy(ctx):
        return button(name, does, key=key, description=meaning, min_height=44)
    return icon_button(name, does, icon_name, key=key, description=meaning, width=44, height=44)


def _roomy(ctx: Context) -> bool:
    """The request may share a row with the game's own buttons."""
    return ctx.wide and ctx.settings.text_size == 1
