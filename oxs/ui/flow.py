"""Sizes widgets and shares out a widget's room among its children."""

import math
from operator import attrgetter

from oxs.ui.content import Entry, Text
from oxs.ui.geometry import Rect
from oxs.ui.typeset import Typesetter
from oxs.ui.widget import Flow, Widget

_MOST_REMEMBERED = 8000
# All of a widget that bears on its size, or on where its children go, but for its text and its children.
_measurements = attrgetter(
    *("flow", "gap", "pad", "width", "height", "min_width", "min_height", "max_width"),
    *("grow", "align", "justify", "anchor", "even", "scroll"),
)


class Sizer:
    """Most of a screen is the same as last time, so results are remembered by the form of each subtree."""

    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._form_of: dict[Widget, int] = {}
        self._forms: dict[object, int] = {}
        self._sizes: dict[tuple[int, float], tuple[float, float]] = {}
        self._arrangements: dict[tuple[int, float, float], list[Rect]] = {}

    def take(self, root: Widget) -> None:
        """Call with each new tree, before asking about any widget in it."""
        if len(self._forms) + len(self._sizes) + len(self._arrangements) > _MOST_REMEMBERED:
            self._forms, self._sizes, self._arrangements = {}, {}, {}
        self._form_of = {}
        self._identify(root)

    def _identify(self, widget: Widget) -> int:
        content = widget.content
        words = content if isinstance(content, Text) else content.size if isinstance(content, Entry) else None
        form = (_measurements(widget), words, *map(self._identify, widget.children))
        self._form_of[widget] = number = self._forms.setdefault(form, len(self._forms))
        return number

    def size(self, widget: Widget, room: float) -> tuple[float, float]:
        """The width and height that it would like, given at most `room` across."""
        if widget.width is not None and widget.height is not None:
            return widget.width, widget.height
        key = (self._form_of[widget], room)
        if key not in self._sizes:
            across, down = widget.pad
            limit = min(room, widget.max_width) if widget.width is None else widget.width
            width, height = self.inner_size(widget, max(1, limit - 2 * across))
            self._sizes[key] = (
                widget.width or min(limit, max(widget.min_width, math.ceil(width + 2 * across))),
                widget.height or max(widget.min_height, height + 2 * down),
            )
        return self._sizes[key]

    def inner_size(self, widget: Widget, room: float) -> tuple[float, float]:
        if isinstance(widget.content, Text):
            setting = self._typesetter.set(widget.content, room)
            return setting.width, setting.height
        if isinstance(widget.content, Entry):
            return 0, self._typesetter.enlarged(widget.content.size) * 1.25
        if not widget.children:
            return 0, 0
        gaps = widget.gap * (len(widget.children) - 1)
        sizes = [self.size(child, room) for child in widget.children]
        if widget.flow is Flow.ROW:
            widths = self._row_widths(widget, room)
            tallest = max(self.size(c, width)[1] for c, width in zip(widget.children, widths, strict=True))
            fills = any(child.grow for child in widget.children)
            return room if fills else sum(width for width, _ in sizes) + gaps, tallest
        heights = [height for _, height in sizes]
        widest = max(width for width, _ in sizes)
        return widest, max(heights) if widget.flow is Flow.STACK else sum(heights) + gaps

    def arrange(self, widget: Widget, inner: Rect) -> list[Rect]:
        """A rectangle for each child."""
        left, top, width, height = inner
        key = (self._form_of[widget], width, height)
        if key not in self._arrangements:
            self._arrangements[key] = self._arrange(widget, Rect(0, 0, width, height))
        return [Rect(left + x, top + y, across, down) for x, y, across, down in self._arrangements[key]]

    def _arrange(self, widget: Widget, inner: Rect) -> list[Rect]:
        if widget.flow is Flow.STACK:
            return [self._stacked(child, inner) for child in widget.children]
        horizontal = widget.flow is Flow.ROW
        spans = self._row_widths(widget, inner.width) if horizontal else self._column_heights(widget, inner)
        spare = (inner.width if horizontal else inner.height) - sum(spans) - widget.gap * (len(spans) - 1)
        along = max(0, spare) * widget.justify
        share = 0.5 if widget.align is None else widget.align
        rects = []
        for child, span in zip(widget.children, spans, strict=True):
            if horizontal:
                height = min(inner.height, self.size(child, span)[1])
                height = inner.height if widget.align is None and child.height is None else height
                rects.append(Rect(inner.x + along, inner.y + (inner.height - height) * share, span, height))
            else:
                width = self.size(child, inner.width)[0]
                if widget.align is None and child.width is None:
                    width = min(inner.width, child.max_width)
                rects.append(Rect(inner.x + (inner.width - width) * share, inner.y + along, width, span))
            along += span + widget.gap
        return rects

    def _stacked(self, child: Widget, inner: Rect) -> Rect:
        if child.anchor is None and child.width is None and child.height is None:
            return inner
        across, down = child.anchor or (0.5, 0.5)
        width, height = self.size(child, inner.width)
        height = min(height, inner.height)
        x, y = inner.x + (inner.width - width) * across, inner.y + (inner.height - height) * down
        return Rect(x, y, width, height)

    def _row_widths(self, widget: Widget, room: float) -> list[float]:
        children = widget.children
        room -= widget.gap * (len(children) - 1)
        widths = [0 if child.grow else self.size(child, room)[0] for child in children]
        if sum(widths) > room:
            _squeeze(widths, [i for i, child in enumerate(children) if child.width is None], room)
        growing = sorted((i for i, c in enumerate(children) if c.grow), key=lambda i: children[i].max_width)
        shares = sum(children[i].grow for i in growing)
        for index in growing:  # the capped first, so that the others get what they leave
            child = children[index]
            widths[index] = min(child.max_width, max(0, room - sum(widths)) * child.grow / shares)
            shares -= child.grow
        return widths

    def _column_heights(self, widget: Widget, inner: Rect) -> list[float]:
        children = widget.children
        room = inner.height - widget.gap * (len(children) - 1)
        if widget.scroll:
            return [self.size(child, inner.width)[1] for child in children]
        heights = [0 if child.grow else self.size(child, inner.width)[1] for child in children]
        if sum(heights) > room:
            _squeeze(heights, [i for i, child in enumerate(children) if _gives_way(child)], room)
        spare, shares = max(0, room - sum(heights)), sum(child.grow for child in children)
        if widget.even and not shares:
            return [height + spare / len(children) for height in heights]
        return [spare * c.grow / shares if c.grow else h for c, h in zip(children, heights, strict=True)]


def natural_width(widget: Widget, typesetter: Typesetter) -> float:
    """With no line broken and nothing grown. A little is added, as glyphs come in whole pixels."""
    if widget.width is not None:
        return widget.width
    if isinstance(words := widget.content, Text):
        return typesetter.set(words, math.inf).width * 1.03
    widths = [natural_width(child, typesetter) for child in widget.children]
    in_a_row = widget.flow is Flow.ROW
    inner = sum(widths) + widget.gap * (len(widths) - 1) if in_a_row else max(widths, default=0)
    return max(widget.min_width, inner + 2 * widget.pad[0])


def _squeeze(spans: list[float], flexible: list[int], room: float) -> None:
    """Takes the excess from the longest flexible spans."""
    room -= sum(span for index, span in enumerate(spans) if index not in flexible)
    for done, index in enumerate(sorted(flexible, key=spans.__getitem__)):
        spans[index] = max(0, min(spans[index], room / (len(flexible) - done)))
        room -= spans[index]


def _gives_way(widget: Widget) -> bool:
    return widget.height is None and (widget.scroll or any(map(_gives_way, widget.children)))
