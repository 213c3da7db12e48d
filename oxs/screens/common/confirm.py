"""Asks before something that cannot be undone, such as forfeiting or leaving a match."""

from dataclasses import dataclass

from oxs.rules.game import other
from oxs.screens.common.page import dialog
from oxs.screens.effects import EndSession, Push, Quit, Send, Unwind
from oxs.screens.screen import Back, Context, Overlay, Screen
from oxs.table.messages import Forfeit
from oxs.ui.build import CENTRE, row, text
from oxs.ui.controls import Look, button
from oxs.ui.widget import Effects, Widget


@dataclass(frozen=True)
class Confirm(Overlay):
    """`then` is done on behalf of the screen that asked. Focus starts on the safe answer."""

    question: str
    detail: str
    yes: str
    then: Effects

    def view(self, ctx: Context) -> Widget:
        answers = row(
            button("Cancel", Back(), autofocus=True, grow=1),
            button(self.yes, Back(self.then), look=Look.DANGER, grow=1),
            gap=16,
            pad=(0, 4),
        )
        detail = text(self.detail, 18, "muted", at=CENTRE) if self.detail else None
        return dialog(self.question, detail, answers, width=520)


def ask_to_forfeit(ctx: Context, whole_match: bool) -> Effects:
    table, what = ctx.table, "match" if whole_match else "round"
    detail = f"{table.name(table.seat)} gives up the {what}, and {table.name(other(table.seat))} wins it."
    return Push(Confirm(f"Forfeit the {what}?", detail, "Forfeit", Send(Forfeit(whole_match), table.seat)))


def leave(ctx: Context, at_stake: bool, to: type[Screen] | None = None, cost: Effects = None) -> Effects:
    """With nothing `at_stake` it just goes. `cost` is whatever else follows from the forfeit."""
    going = (EndSession(forfeit=at_stake), Unwind(to))
    return _ask_to_leave(ctx, (cost, going)) if at_stake else going


def ask_to_quit(ctx: Context) -> Effects:
    return _ask_to_leave(ctx, Quit(), quitting=True)


def _ask_to_leave(ctx: Context, then: Effects, quitting: bool = False) -> Effects:
    detail = f"Leaving counts as a forfeit by {ctx.table.name(ctx.table.seat)}."
    return Push(Confirm("Leave the match?", detail, "Leave", then, asks_to_quit=quitting))
