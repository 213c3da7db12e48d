"""What every system's window offers. Where the engine does a job well, its way is the default."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto

from panda3d import core

from oxs.render.placing import Shape
from oxs.ui.geometry import Rect


class Cursor(Enum):
    ARROW = auto()
    HAND = auto()
    BLOCKED = auto()
    TEXT = auto()


class NativeWindow(ABC):
    """A box is the size of the window's inside, at the origin by which the engine opens a window there."""

    def __init__(self, window: core.GraphicsWindow) -> None:
        self._window = window
        self._handle = window.get_window_handle().get_int_handle()
        keys = window.get_input_device(0)
        assert isinstance(keys, core.GraphicsWindowInputDevice)
        self._keys = keys
        # Called when the desktop ends under the game, with the cause if that is a failure. It never returns.
        self.on_end: Callable[[str | None], None] = lambda _: None
        self._scrolled = 0.0

    @staticmethod
    @abstractmethod
    def rooms(zoom: float) -> list[Rect]:
        """The boxes that a window can take on each monitor, the main one first."""

    @abstractmethod
    def shape(self) -> Shape: ...

    @abstractmethod
    def set_fullscreen(self, on: bool) -> None:
        """Only asks. `shape` tells when it has happened."""

    @abstractmethod
    def maximise(self) -> None: ...

    @abstractmethod
    def bring_forward(self) -> None: ...

    @abstractmethod
    def call_for_attention(self, on: bool) -> None: ...

    @abstractmethod
    def set_cursor(self, cursor: Cursor) -> None: ...

    def set_title(self, title: str) -> None:
        self._window.request_properties(core.WindowProperties(title=title))

    def has_focus(self) -> bool:
        return self._window.get_properties().foreground is not False

    def origin(self) -> tuple[int, int]:
        """Of the window's inside, on the screen."""
        x, y = self._window.get_properties().get_origin()
        return x, y

    def take_scroll(self) -> float:
        """Notches of a wheel, downwards, that the engine was kept from rounding up to whole ones."""
        scrolled, self._scrolled = self._scrolled, 0
        return scrolled

    def wait_for_events(self, seconds: float) -> bool:
        """Sleeps until the window has some, or that long. False, at once, if the system offers no way to."""
        return False

    def poll(self) -> bool:
        """Whether the window has changed, or lost its picture, in a way that the engine does not report."""
        return False

    def clipboard_answers(self) -> bool:
        return True

    def engine_can_close(self) -> bool:
        return True

    def move(self, box: Rect) -> None:  # noqa: B027
        """Where the engine could not open the window in its place."""

    def set_visible(self, visible: bool) -> None:  # noqa: B027
        """Where a screen reader's adapter needs the window hidden."""

    def compose_at(self, field: Rect | None) -> None:  # noqa: B027
        """Turns the input method on for a text field, given in the window's pixels, or off."""

    def pump_text(self) -> None:  # noqa: B027
        """Adds what the input method has composed to the window's keystrokes."""

    def close(self) -> None:  # noqa: B027
        """The system must not call into Python once the program has begun to end."""
