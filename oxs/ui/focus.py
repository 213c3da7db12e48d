"""Where focus goes for Tab, the arrows and the D-pad."""

from collections.abc import Iterable
from typing import NamedTuple

from oxs.ui.actions import DIRECTIONS, Action
from oxs.ui.geometry import Rect
from oxs.ui.layout import Element
from oxs.ui.widget import Role

_SCROLL_STEP = 64
_REVEAL_MARGIN = 40
_COMPLAINT_ROOM = 128


def in_tab_order(elements: Iterable[Element], current: Element | None, step: int) -> Element | None:
    stops = [element for element in elements if element.focusable]
    if not stops:
        return None
    return stops[(stops.index(current) + step) % len(stops)] if current in stops else stops[0]


def neighbour(elements: Iterable[Element], current: Element, direction: Action) -> Element | None:
    """The nearest stop that way. A scroller is walked to its end before focus leaves it."""
    across, down = DIRECTIONS[direction]
    if down and any(each.widget.menu for each in current.ancestors):
        return in_tab_order(elements, current, down)
    best, least = None, (True, True, float("inf"))
    stops = [element for element in elements if element.focusable and element is not current]
    open_to_view = {each.scroller for each in stops if each.scroller and not _in_view(each).empty}
    for element in stops:
        inside = element.scroller is current.scroller
        here, there = (current.rect, element.rect) if inside else (_in_view(current), _in_view(element))
        if there.empty:
            if element.scroller in open_to_view:
                continue
            there = element.clip  # or a scroller that shows only text could not be entered
        if down:
            here, there = _transposed(here), _transposed(there)
        ahead = there.x - here.right if across + down > 0 else here.x - there.right
        if ahead < -1:
            continue
        aside = max(0, there.y - here.bottom + 1, here.y - there.bottom + 1)
        # Sideways keeps to its row on the board, and to a cone elsewhere.
        if across and aside > (0 if current.widget.role is Role.CELL else ahead + 24):
            continue
        distance = ahead + aside * (2 if across else 0.5) + abs(there.centre[1] - here.centre[1]) / 50
        cost = (current.scroller is not None and not inside, bool(across and aside), distance)
        if cost < least:
            best, least = element, cost
    return best


class Scrolling(NamedTuple):
    scroller: Element
    offset: float


def step(elements: Iterable[Element], current: Element, direction: Action) -> Element | Scrolling | None:
    """What an arrow comes to. It scrolls instead while there is text beyond a scroller's last control."""
    target, scroller = neighbour(elements, current, direction), current.scroller
    if scroller and (scroller is current or not (target and target.scroller is scroller)):
        offset = max(0, min(scroller.offset + DIRECTIONS[direction][1] * _SCROLL_STEP, scroller.overflow))
        if offset != scroller.offset:
            return Scrolling(scroller, offset)
    return target


def offset_revealing(element: Element, scroller: Element) -> float:
    """How far to scroll to show the element, the caption above it, and any complaint below a field."""
    room_below = _COMPLAINT_ROOM if element.widget.role is Role.FIELD else _REVEAL_MARGIN
    above = scroller.rect.y + _REVEAL_MARGIN - element.rect.y
    below = element.rect.bottom + room_below - scroller.rect.bottom
    return scroller.offset + (-above if above > 0 else max(0, min(below, -above)))


def _in_view(element: Element) -> Rect:
    return element.rect.overlap(element.clip)


def _transposed(rect: Rect) -> Rect:
    return Rect(rect.y, rect.x, rect.height, rect.width)
