"""Where the pointer is. Its buttons come with the keys, so that their order is kept."""

from panda3d import core

from oxs.ui.geometry import Viewport
from oxs.ui.input import Input, PointerMoved


class Pointer:
    def __init__(self, window: core.GraphicsWindow) -> None:
        self._window = window
        # Asking the window instead would cost a round trip to the X server in every frame.
        device = window.get_input_device(0)
        assert isinstance(device, core.GraphicsWindowInputDevice)
        self._device = device
        self._last: object = None

    def poll(self) -> list[Input]:
        data = self._device.get_pointer()
        pixel = (data.x, data.y) if data.in_window else None
        size = (self._window.get_x_size(), self._window.get_y_size())
        if (pixel, size) == self._last:
            return []
        self._last, scale = (pixel, size), Viewport(*size).scale
        return [PointerMoved(pixel[0] / scale, pixel[1] / scale) if pixel else PointerMoved(-1, -1)]
