"""Where the pointer is. Its buttons come with the keys, so that their order is kept."""

from panda3d import core

from oxs.ui.geometry import Viewport
from oxs.ui.input import Input, PointerMoved


class Pointer:
    def __init__(self, window: core.GraphicsWindow) -> None:
        self._window = window
        self._last = PointerMoved(-1, -1)

    def poll(self) -> list[Input]:
        data = self._window.get_pointer(0)
        scale = Viewport(*self._window.get_size()).scale
        moved = PointerMoved(data.x / scale, data.y / scale) if data.in_window else PointerMoved(-1, -1)
        if moved == self._last:
            return []
        self._last = moved
        return [moved]
