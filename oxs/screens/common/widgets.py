"""Small widgets that screens of every kind are made from."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar, Unpack

from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, but, column, icon, row, spacer, stack, text
from oxs.ui.content import SMALLEST_TEXT, Skin, Weight
from oxs.ui.controls import Look, button
from oxs.ui.effects import Escape
from oxs.ui.widget import Attributes, Effects, Props, Role, Widget

T = TypeVar("T")


def primary_button(
    words: str, does: Effects, icon_name: str | None, *, key: str, **props: Unpack[Attributes]
) -> Widget:
    """The way onward, which has the focus."""
    props.setdefault("autofocus", True)
    return button(words, does, icon_name, Look.PRIMARY, key=key, **props)


def back_button(words: str = "") -> Widget:
    return button(words or _(Action.BACK.value.label), Escape(), "back", key="back")


def divider() -> Widget:
    return Widget(skin=Skin("border", radius=0), height=1)


def emblem(icon_name: str, ink: str, side: float, icon_size: float) -> Widget:
    """An icon on a disc. `ink` is a bare palette name."""
    disc = Skin(f"{ink}.wash", radius=side / 2)
    return stack(icon(icon_name, f"{ink}.text", icon_size), skin=disc, width=side, height=side)


def in_groups(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def grid_rows(cells: Sequence[Widget], across: int, **props: Unpack[Props]) -> list[Widget]:
    """Give each cell a `grow` of 1. Those of a short last row stay as wide as the rest."""
    padded = [*cells, *[spacer()] * (-len(cells) % across)]
    return [row(*line, **props) for line in in_groups(padded, across)]


def equal_row(*widgets: Widget, **props: Unpack[Props]) -> Widget:
    """A full row, in which all are of one size."""
    defaults: Props = {"gap": 16, "align": None}
    return row(*(but(each, grow=1) for each in widgets), **defaults | props)


def explanation(words: str) -> Widget:
    """What a dialog or a card says under its title."""
    return text(words, 18, "muted", at=CENTRE)


def shared_out(ctx: Context, buttons: Iterable[Widget]) -> Widget:
    """A full row, in which longer words get more room."""
    return row(*(but(each, grow=ctx.width_of(each)) for each in buttons), gap=16, align=None)


def squeezed(ctx: Context, control: Widget, width: float) -> Widget:
    """A button that has only this much room gives up its icon before it would break a word."""
    longest = max(ctx.measure(word, Weight.SEMIBOLD) for word in control.label.split()) * SMALLEST_TEXT
    beside = sum((each.width or 0) + control.gap for each in control.children[:-1])
    fits = longest + beside + 2 * control.pad[0] <= width
    return control if fits else replace(control, children=control.children[-1:])


def tile(
    name: str,
    detail: str,
    picture: Widget,
    does: Effects,
    primary: bool = False,
    upright: bool = False,
    *,
    key: str,
) -> Widget:
    """The `primary` one has focus. An `upright` one has its picture above its name.

    That wraps if it is long: if it shrank, the names along a row would differ in size.
    """
    ink, muted = ("on_primary", "on_primary") if primary else ("text", "muted")
    at = CENTRE if upright else 0
    words = (
        text(name, 28 if primary else 18 if upright else 20, ink, Weight.BOLD, at=at, fit=not upright),
        text(detail, ink=muted, at=at) if detail else None,
    )
    props: Props = {
        "key": key,
        "role": Role.BUTTON,
        "label": name,
        "description": detail,
        "on_press": does,
        "autofocus": primary,
        "skin": Skin("primary" if primary else "surface", None if primary else "border", 16, shadow=True),
    }
    if upright:
        props |= {"pad": (8, 16), "gap": 8, "align": CENTRE, "justify": CENTRE if detail else 0}
        return column(picture, *words, **props)
    props |= {"pad": (24, 24), "gap": 24 if primary else 16}
    return row(picture, column(*words, grow=1), **props)


def as_menu(screen: Widget) -> Widget:
    return but(screen, key="tiles", menu=True)
