"""Where the player left the window, in `window.json`. It is apart from the settings, which people edit."""

from typing import NamedTuple

from oxs.storage import values
from oxs.storage.document import Document
from oxs.storage.folder import Folder
from oxs.storage.values import Complain, Tree

_FARTHEST = 32767  # X11 keeps coordinates in 16 bits


class WindowPlace(NamedTuple):
    """The corner, and the size without the frame. A maximised window keeps the box that it returns to."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False


class WindowFile:
    def __init__(self, folder: Folder) -> None:
        self._file = Document(folder, "window.json", _read, WindowPlace(0, 0, 0, 0)._asdict())

    @property
    def placement(self) -> WindowPlace | None:
        return self._file.value

    def save(self, placement: WindowPlace) -> None:
        if placement != self.placement:
            self._file.change(lambda tree: tree.update(placement._asdict()))


def _read(tree: Tree, complain: Complain) -> WindowPlace | None:
    def pixels(key: str, least: int) -> int | None:
        return values.read(tree, (key,), values.whole(least, _FARTHEST), None, complain)

    x, y = pixels("x", -_FARTHEST), pixels("y", -_FARTHEST)
    width, height = pixels("width", 1), pixels("height", 1)
    if x is None or y is None or width is None or height is None:
        return None
    return WindowPlace(x, y, width, height, values.read(tree, ("maximised",), values.switch, False, complain))
