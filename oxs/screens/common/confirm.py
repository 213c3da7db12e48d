"""Asks before something that cannot be undone, such as forfeiting or leaving a match."""

from oxs.screens.common.page import answers, dialog
from oxs.screens.common.widgets import explanation
from oxs.screens.effects import Push, Send
from oxs.screens.screen import Back, Context, Overlay
from oxs.table.messages import Forfeit
from oxs.text import _
from oxs.ui.controls import Look, button
from oxs.ui.widget import Effects, Widget


class Confirm(Overlay):
    """`then` is done on behalf of the screen that asked. Focus starts on the safe answer."""

    question: str
    detail: str
    yes: str
    then: Effects

    def view(self, ctx: Context) -> Widget:
        cancel = button(_("Cancel"), Back(), key="cancel", autofocus=True)
        yes = button(self.yes, Back(self.then), look=Look.DANGER, key="confirm")
        detail = explanation(self.detail) if self.detail else None
        return dialog(self.question, detail, answers(cancel, yes), width=520)


def ask_to_forfeit(ctx: Context, whole_match: bool) -> Effects:
    table = ctx.table
    names = {"loser": table.name(table.seat), "winner": table.rival_name}
    if whole_match:
        question = _("Forfeit the match?")
        detail = _("{loser} gives up the match, and {winner} wins it.", **names)
    else:
        question = _("Forfeit the round?")
        detail = _("{loser} gives up the round, and {winner} wins it.", **names)
    # Translators: a verb: to give up.
    return Push(Confirm(question, detail, _("Forfeit"), Send(Forfeit(whole_match), table.seat)))


def ask_to_leave(consequence: str, then: Effects, quitting: bool = False) -> Effects:
    return Push(Confirm(_("Leave the match?"), consequence, _("Leave"), then, asks_to_quit=quitting))
