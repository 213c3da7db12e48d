"""A dialog that offers a few things to choose from."""

from typing import NamedTuple

from oxs.screens.common.page import dialog
from oxs.screens.common.widgets import grid_rows
from oxs.screens.screen import Back, Context, Overlay
from oxs.text import _
from oxs.ui.build import column, text
from oxs.ui.content import Weight
from oxs.ui.controls import Look, button
from oxs.ui.widget import Effects, Role, Widget


class Option(NamedTuple):
    """`then` is done on behalf of the screen that asked."""

    key: str
    name: str
    then: Effects
    detail: str = ""


class MenuDialog(Overlay):
    title: str
    options: tuple[Option, ...]

    def view(self, ctx: Context) -> Widget:
        rows = grid_rows([_entry(option) for option in self.options], 2, gap=8, align=None)
        return dialog(self.title, column(*rows, gap=8), button(_("Cancel"), Back(), key="cancel"), width=680)


def _entry(option: Option) -> Widget:
    return column(
        text(option.name, 18, weight=Weight.SEMIBOLD, fit=True),
        text(option.detail, ink="muted") if option.detail else None,
        key=option.key,
        role=Role.BUTTON,
        label=option.name,
        description=option.detail,
        on_press=Back(option.then),
        skin=Look.PLAIN.value[0],
        pad=(16, 12),
        grow=1,
    )
