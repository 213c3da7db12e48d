"""What a screen reader is told about a surface, as plain values that can be compared from frame to frame."""

from typing import NamedTuple

from oxs.ui.content import Entry
from oxs.ui.geometry import Rect
from oxs.ui.layout import Element
from oxs.ui.surface import Surface
from oxs.ui.widget import Role


class Item(NamedTuple):
    """`path` is the keys from the outermost item to this one. `selection` is a field's anchor and caret."""

    path: tuple[str, ...]
    role: Role
    name: str
    value: bool | float | str | None
    description: str
    placeholder: str
    disabled: bool
    focusable: bool
    focused: bool
    selection: tuple[int, int] | None
    pixels: Rect


def outline(surface: Surface, scale: float) -> list[Item]:
    """In reading order. What only arranges or decorates is left out, and its children move up."""
    paths: dict[Element | None, tuple[str, ...]] = {None: ()}
    items = []
    for element in surface.elements.values():
        widget, focused = element.widget, element.key == surface.focus
        meant = widget.role is not Role.NONE and bool(widget.label or widget.role is Role.STATUS)
        paths[element] = paths[element.parent]
        if not (meant or element.focusable):
            continue
        paths[element] += (element.key,)
        reason = widget.disabled and f"Unavailable: {widget.disabled}"
        edit = surface.edit if focused else None
        items.append(
            Item(
                paths[element],
                widget.role,
                # Text that needs scrolling takes focus, which is the moment to read it.
                widget.label if meant else sentences(_labels_within(surface, element)),
                widget.value,
                sentences([widget.description, reason]),
                widget.content.placeholder if isinstance(widget.content, Entry) else "",
                bool(widget.disabled),
                element.focusable,
                focused,
                (edit.anchor, edit.caret) if edit else None,
                Rect(*(round(length * scale) for length in element.rect)),
            )
        )
    return items


def introduction(items: list[Item]) -> str:
    """What to say as a screen opens: its title, and a dialog's text. A status speaks for itself."""
    first = next((item for item in items if item.role in (Role.DIALOG, Role.HEADING, Role.STATUS)), None)
    if first is None or first.role is Role.STATUS:
        return ""
    texts = [item.name for item in items if first.role is Role.DIALOG and item.role is Role.TEXT]
    return sentences([first.name, *texts])


def sentences(parts: list[str]) -> str:
    """Joins them so that a voice pauses between."""
    *leading, last = [part for part in parts if part] or [""]
    return " ".join([*(part if part[-1] in ".?!…:" else f"{part}." for part in leading), last])


def _labels_within(surface: Surface, container: Element) -> list[str]:
    return [each.widget.label for each in surface.elements.values() if container in each.ancestors]
