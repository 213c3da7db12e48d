"""The buttons that step through a line of moves."""

from collections.abc import Callable

from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import but, row
from oxs.ui.controls import icon_button
from oxs.ui.widget import Effects, Widget


def steppers(shown: int, last: int, go_to: Callable[[int, str], Effects]) -> Widget:
    """Steps count from 0 to `last`. `go_to` is given the step, and the key of the button."""

    def stepper(name: str, icon_name: str, index: int, action: Action) -> Widget:
        key, stuck = f"step {icon_name}", index == shown or not 0 <= index <= last
        reason = _("There are no more moves that way.") if stuck else ""
        step = icon_button(name, go_to(index, key), icon_name, key=key, disabled=reason, shortcut=action)
        return but(step, repeatable=True, width=None, grow=1)

    return row(
        stepper(_("First move"), "first", 0, Action.FIRST),
        stepper(_("Previous move"), "back", shown - 1, Action.STEP_BACK),
        stepper(_("Next move"), "forward", shown + 1, Action.STEP_ON),
        stepper(_("Last move"), "last", last, Action.LAST),
        gap=8,
    )
