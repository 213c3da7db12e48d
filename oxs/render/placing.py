"""Chooses where the window opens, and keeps track of the box that it returns to. All in pixels.

A room is the part of one monitor that a window can take, less the desktop's bars and the window's frame.
"""

from typing import NamedTuple

from oxs.storage.window import WindowPlace
from oxs.ui.geometry import Rect

DEFAULT_SIZE = (1280, 720)
_FULL_HD_ROOM = (1800, 950)
_SMALLEST = (320, 240)
# Frames are only estimated, so a window that was left against an edge may seem to stick out a little.
_SHARE_IN_VIEW, _SLACK = 0.9, 48


class Shape(NamedTuple):
    """What the window manager says of the window."""

    box: Rect
    fullscreen: bool = False
    maximised: bool = False


def first_placement(rooms: list[Rect], zoom: float, size: tuple[int, int] | None = None) -> WindowPlace:
    """In the middle of the first room. A given `size` is kept even if it does not fit."""
    room = rooms[0]
    if size is None:
        # A dense display whose desktop does not say so would get a postage stamp.
        zoom = max(zoom, 1, min(room.width // _FULL_HD_ROOM[0], room.height // _FULL_HD_ROOM[1]))
        size = round(min(DEFAULT_SIZE[0] * zoom, room.width)), round(min(DEFAULT_SIZE[1] * zoom, room.height))
    x, y = room.x + max(0, room.width - size[0]) / 2, room.y + max(0, room.height - size[1]) / 2
    return WindowPlace(round(x), round(y), *size)


def restored_placement(last: WindowPlace, rooms: list[Rect]) -> WindowPlace:
    """As it was left if that is in view, or else moved and shrunk into the room that has most of it."""
    box = Rect(last.x, last.y, max(last.width, _SMALLEST[0]), max(last.height, _SMALLEST[1]))
    in_view = sum(_area(room.overlap(box)) for room in set(rooms)) >= _SHARE_IN_VIEW * _area(box)
    if not (in_view and any(room.inset(-_SLACK).contains(box.x, box.y) for room in rooms)):
        room = _room_of(box, rooms)
        width, height = min(box.width, room.width), min(box.height, room.height)
        x, y = min(max(box.x, room.x), room.right - width), min(max(box.y, room.y), room.bottom - height)
        box = Rect(x, y, width, height)
    return _placement(box, last.maximised)


class PlacementTracker:
    """Works out the box to return to from the shapes that the window is seen in.

    A window manager changes size and state one after the other, in either order. So a window that is called
    ordinary may already, or still, have the size that it has when maximised or fullscreen.
    """

    def __init__(self, opened: WindowPlace, rooms: list[Rect]) -> None:
        self.placement = opened
        self._rooms = rooms

    def note(self, shape: Shape) -> None:
        if shape.fullscreen:
            return
        box, room = shape.box, _room_of(shape.box, self._rooms)
        if shape.maximised or (box.width >= room.width and box.height >= room.height):
            self.placement = self.placement._replace(maximised=shape.maximised)
        else:
            self.placement = _placement(box, maximised=False)


def _room_of(box: Rect, rooms: list[Rect]) -> Rect:
    return max(rooms, key=lambda room: _area(room.overlap(box)))


def _placement(box: Rect, maximised: bool) -> WindowPlace:
    return WindowPlace(round(box.x), round(box.y), round(box.width), round(box.height), maximised)


def _area(rect: Rect) -> float:
    return 0 if rect.empty else rect.width * rect.height
