"""Builders for arrangement, text and pictures. A child that is None is left out."""

from collections.abc import Callable, Iterable
from typing import Any, Unpack

from oxs.ui.content import SMALLEST_TEXT, Icon, Skin, Solid, Text, Weight
from oxs.ui.widget import Flow, Props, Role, Widget

CENTRE = 0.5
PANEL = Skin("surface", "border", radius=16)


def column(*children: Widget | None, **props: Unpack[Props]) -> Widget:
    return Widget(tuple(filter(None, children)), **props)


def row(*children: Widget | None, **props: Unpack[Props]) -> Widget:
    props.setdefault("align", CENTRE)
    return Widget(tuple(filter(None, children)), flow=Flow.ROW, **props)


def stack(*children: Widget | None, **props: Unpack[Props]) -> Widget:
    return Widget(tuple(filter(None, children)), flow=Flow.STACK, **props)


def spacer() -> Widget:
    return Widget(grow=1)


def but(widget: Widget, **props: Unpack[Props]) -> Widget:
    fields: dict[str, Any] = {**vars(widget), **props}
    return Widget(**fields)


def in_lines(
    widgets: Iterable[Widget], room: float, gap: float, width_of: Callable[[Widget], float]
) -> list[list[Widget]]:
    """Breaks them into lines that each fit `room`, as words are."""
    lines: list[list[Widget]] = []
    left = 0.0
    for widget in widgets:
        width = width_of(widget)
        if not lines or width > left:
            lines.append([])
            left = room
        lines[-1].append(widget)
        left -= width + gap
    return lines


def panel(*children: Widget | None, **props: Unpack[Props]) -> Widget:
    defaults: Props = {"role": Role.GROUP, "skin": PANEL, "pad": (24, 16), "gap": 8}
    return column(*children, **defaults | props)


def scroller(key: str, *children: Widget | None, gap: float = 8, follow_end: bool = False) -> Widget:
    """A column that gives way, and scrolls, when there is too little room. Its padding holds focus rings."""
    return column(*children, key=key, gap=gap, pad=(8, 8), scroll=True, follow_end=follow_end)


def text(
    words: str,
    size: float = SMALLEST_TEXT,
    ink: str = "text",
    weight: Weight = Weight.REGULAR,
    *,
    at: float = 0,
    fit: bool = False,
    **props: Unpack[Props],
) -> Widget:
    """`at` places each line, from 0 (left) to 1 (right)."""
    defaults: Props = {"role": Role.TEXT, "label": words, "content": Text(words, size, weight, ink, at, fit)}
    return Widget(**defaults | props)


def heading(words: str, size: float = 32, ink: str = "text", at: float = 0, **props: Unpack[Props]) -> Widget:
    props.setdefault("role", Role.HEADING)
    return text(words, size, ink, Weight.BOLD, at=at, fit=True, **props)


def caption(words: str, at: float = 0, *, fit: bool = False, **props: Unpack[Props]) -> Widget:
    return text(words, ink="muted", weight=Weight.SEMIBOLD, at=at, fit=fit, **props)


def figure(words: str, ink: str = "text", size: float = SMALLEST_TEXT, **props: Unpack[Props]) -> Widget:
    """A few characters that are part of a picture."""
    defaults: Props = {"content": Text(words, size, Weight.SEMIBOLD, ink, CENTRE, fixed=True)}
    return Widget(**defaults | props)


def icon(name: str, ink: str = "text", size: float = 24) -> Widget:
    return Widget(content=Icon(name, ink), width=size, height=size)


def solid(model: str, size: float, ink: str = "white", **props: Unpack[Props]) -> Widget:
    defaults: Props = {"content": Solid(model, ink), "width": size, "height": size}
    return Widget(**defaults | props)


def section(title: str, icon_name: str, *children: Widget | None, **props: Unpack[Props]) -> Widget:
    """A panel under a small heading."""
    props.setdefault("label", title)
    return panel(row(icon(icon_name, "accent.text"), heading(title, 20), gap=8), *children, **props)


def badge(words: str, ink: str = "accent", icon_name: str | None = None) -> Widget:
    """A small coloured pill. `ink` is a bare palette name."""
    return row(
        icon(icon_name, f"{ink}.text", 20) if icon_name else None,
        text(words, ink=f"{ink}.text", weight=Weight.SEMIBOLD, at=CENTRE),
        skin=Skin(f"{ink}.wash", radius=16),
        pad=(12, 4),
        gap=8,
        justify=CENTRE,
    )


def note(words: str, ink: str = "muted", icon_name: str = "help", role: Role = Role.TEXT) -> Widget:
    """A line of explanation or warning with an icon."""
    return row(icon(icon_name, f"{ink}.text", 20), text(words, ink=f"{ink}.text", grow=1, role=role), gap=8)
