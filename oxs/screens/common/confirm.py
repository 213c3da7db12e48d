"""Asks before something that cannot be undone."""

from dataclasses import dataclass

from oxs.screens.common.page import dialog
from oxs.screens.screen import Back, Context, Overlay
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
