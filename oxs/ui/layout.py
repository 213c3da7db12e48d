"""Flattens a widget tree into placed elements, in reading order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from oxs.ui.content import Content, Skin, Text
from oxs.ui.flow import Sizer
from oxs.ui.geometry import Rect
from oxs.ui.typeset import Setting, Typesetter
from oxs.ui.widget import CONTAINERS, CONTROLS, Entrance, Role, Widget


class Part(NamedTuple):
    """Something to draw: the skin fills `rect`, and the content `inner`."""

    rect: Rect
    inner: Rect
    skin: Skin | None
    content: Content | None
    setting: Setting | None


@dataclass(slots=True, eq=False)
class Element:
    """A widget that has an identity, with its decoration. `overflow` is how far it can scroll."""

    key: str
    widget: Widget
    rect: Rect
    clip: Rect
    parent: "Element | None"
    entrance: Entrance
    parts: list[Part] = field(default_factory=list)
    overflow: float = 0
    offset: float = 0
    holds_controls: bool = False
    scroller: "Element | None" = None  # itself or the nearest ancestor that has something to scroll

    @property
    def focusable(self) -> bool:
        """Disabled controls count, so that their reason can be found; so does text that needs scrolling."""
        return self.widget.role in CONTROLS or (self.overflow > 0 and not self.holds_controls)

    @property
    def ancestors(self) -> list["Element"]:
        return [self.parent, *self.parent.ancestors] if self.parent else []


def lay_out(
    root: Widget, area: Rect, typesetter: Typesetter, offsets: Mapping[str, float]
) -> dict[str, Element]:
    """`offsets` holds how far each scroller has been scrolled, by key."""
    layout = _Layout(root, typesetter, offsets)
    top = layout.elements[""] = Element("", Widget(), area, area, None, Entrance.NONE)
    layout.place(root, area, area, top, decoration=False)
    return layout.elements


_sizer = lru_cache(maxsize=8)(Sizer)


class _Layout:
    def __init__(self, root: Widget, typesetter: Typesetter, offsets: Mapping[str, float]) -> None:
        self.elements: dict[str, Element] = {}
        self._typesetter = typesetter
        self._sizer = _sizer(typesetter)
        self._sizer.take(root)
        self._offsets = offsets
        self._uses: dict[str, int] = {}

    def place(self, widget: Widget, rect: Rect, clip: Rect, owner: Element, decoration: bool) -> None:
        inner = rect if widget.pad == (0, 0) else rect.inset(*widget.pad)
        if widget.key or (widget.role is not Role.NONE and not decoration):
            owner = self._add_element(widget, rect, clip, owner)
        elif owner.widget.scroll and (widget.skin or widget.content):
            # The scroller's own parts are not clipped, so what scrolls within it needs another owner.
            owner = self._add_element(widget, rect, clip, owner)
        if widget.skin or widget.content:
            content = widget.content
            setting = self._typesetter.set(content, inner.width) if isinstance(content, Text) else None
            owner.parts.append(Part(rect, inner, widget.skin, content, setting))
        if not widget.children:
            return
        if widget.scroll:
            overflow = self._sizer.inner_size(widget, inner.width)[1] - inner.height
            owner.overflow = overflow if overflow > 0.5 else 0
            wanted = self._offsets.get(owner.key, owner.overflow if widget.follow_end else 0)
            owner.offset = max(0, min(wanted, owner.overflow))
            inner = inner.moved(0, -owner.offset)
            if owner.overflow:
                clip, owner.scroller = clip.overlap(rect), owner
        decoration = decoration or widget.role not in CONTAINERS
        for child, child_rect in zip(widget.children, self._sizer.arrange(widget, inner), strict=True):
            self.place(child, child_rect, clip, owner, decoration)

    def _add_element(self, widget: Widget, rect: Rect, clip: Rect, parent: Element) -> Element:
        is_control = widget.role in CONTROLS
        key = widget.key or f"{parent.key}/{widget.role.name}"
        self._uses[key] = uses = self._uses.get(key, 0) + 1
        key = key if uses == 1 else f"{key}#{uses}"
        # A group that fades in takes its members with it.
        inherits = widget.entrance is Entrance.NONE and parent.entrance is Entrance.FADE
        entrance = Entrance.FADE if inherits else widget.entrance
        element = self.elements[key] = Element(
            key, widget, rect, clip, parent, entrance, scroller=parent.scroller
        )
        if is_control:
            for ancestor in element.ancestors:
                ancestor.holds_controls = True
        return element
