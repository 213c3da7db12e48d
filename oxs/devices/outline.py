"""What a screen reader is told about a screen, as plain values that can be compared from frame to frame."""

from collections.abc import Collection
from typing import NamedTuple

from oxs.text import _
from oxs.ui.content import Entry
from oxs.ui.editing import Edit
from oxs.ui.geometry import Rect
from oxs.ui.layout import Element
from oxs.ui.reading import read_text, sentences
from oxs.ui.widget import Role, Widget


class Item(NamedTuple):
    """`path` is the visit to its screen, and then the keys from the outermost item to this one.

    `selection` is a field's anchor and caret.
    """

    path: tuple[str, ...]
    role: Role
    name: str
    value: bool | float | str | None
    description: str
    placeholder: str
    secret: bool
    disabled: bool
    focusable: bool
    focused: bool
    selection: tuple[int, int] | None
    pixels: Rect


def outline(
    elements: Collection[Element],
    focus: str | None = None,
    caret: Edit | None = None,
    scale: float = 1,
    visit: str = "",
) -> list[Item]:
    """In reading order. What only arranges or decorates is left out, and its children move up."""
    paths: dict[Element | None, tuple[str, ...]] = {None: (visit,)}
    items = []
    for element in elements:
        widget, focused = element.widget, element.key == focus
        meant = widget.role is not Role.NONE and bool(widget.label or widget.role is Role.STATUS)
        paths[element] = paths[element.parent]
        if not (meant or element.focusable):
            continue
        paths[element] += (element.key,)
        edit = caret if focused else None
        items.append(
            Item(
                paths[element],
                widget.role,
                # Text that needs scrolling takes focus, which is the moment to read it.
                widget.label if meant else read_text(element, elements),
                widget.value,
                read_text(element, elements) if widget.role is Role.DIALOG else _description(widget),
                widget.content.placeholder if isinstance(widget.content, Entry) else "",
                widget.secret,
                bool(widget.disabled),
                element.focusable,
                focused,
                (edit.anchor, edit.caret) if edit else None,
                Rect(*(round(length * scale) for length in element.rect)),
            )
        )
    return items


def steadied(items: list[Item], before: list[Item]) -> list[Item]:
    """Keeps the words that a reader would repeat whole for each tick of a clock among them.

    Those are a dialog's text, and scrolling text while it has the focus.
    """
    earlier = {item.path: item for item in before}

    def steady(item: Item) -> Item:
        was = earlier.get(item.path, item)
        if item.role is Role.DIALOG and item.name == was.name:
            return item._replace(description=was.description)
        return item._replace(name=was.name) if item.role is Role.NONE and was.focused else item

    return [steady(item) for item in items]


def focus_of(items: list[Item]) -> Item | None:
    return next((item for item in items if item.focused), None)


def _description(widget: Widget) -> str:
    reason = widget.disabled and _("Unavailable: {reason}", reason=widget.disabled)
    return sentences([widget.description, reason])
