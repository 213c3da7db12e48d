"""The link to the platform's screen reader, through AccessKit. If it fails, the game goes on and logs why."""

import logging
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import Any

from panda3d import core

from oxs.devices.outline import Item
from oxs.ui.input import Request

_MOST_WAITING = 64
_log = logging.getLogger(__name__)


class Reader:
    def __init__(self, window: core.GraphicsWindow, hidden: AbstractContextManager[None]) -> None:
        """`hidden` keeps the window off the screen, as Windows and macOS need while the adapter attaches."""
        self.locate: Callable[[], tuple[int, int]] = lambda: (0, 0)  # only AT-SPI needs the place
        self._window = window
        self._adapter: Any = None
        self._changes: deque[bool] = deque()
        self._actions: deque[Any] = deque(maxlen=_MOST_WAITING)
        self._listening = False
        self._placed: core.WindowProperties | None = None
        with self._guarded("start"):
            from oxs.devices.reader_nodes import Nodes

            self._nodes = Nodes(window.get_properties().get_title())
            self._adapter = self._attach(hidden)

    def poll(self) -> tuple[bool, bool]:
        """Whether a reader is listening, and whether it has only just begun."""
        begun = False
        while self._changes:
            self._listening = begun = self._changes.popleft()
            self._placed = None
        return self._listening and self._adapter is not None, begun

    def publish(self, items: list[Item], saying: str = "", new_screen: bool = False) -> None:
        with self._guarded("go on"):
            if new_screen:
                self._nodes.forget()
            update = self._nodes.update(items, saying)
            if self._adapter:
                _raise(self._adapter.update_if_active(lambda: update))

    def follow_window(self) -> None:
        """Windows follows its own windows. The others must be told."""
        now = self._window.get_properties()
        if self._adapter is None or (self._placed is not None and now == self._placed):
            return
        self._placed, focused = now, now.foreground is not False
        with self._guarded("go on"):
            import accesskit

            if sys.platform == "darwin":
                _raise(self._adapter.update_view_focus_state(focused))
            elif sys.platform != "win32":
                x, y = self.locate()
                place = accesskit.Rect(x, y, x + now.get_x_size(), y + now.get_y_size())
                self._adapter.set_root_window_bounds(place, place)
                self._adapter.update_window_focus_state(focused)

    @property
    def has_requests(self) -> bool:
        return self._listening and bool(self._actions)

    def next_request(self) -> Request | None:
        while self._actions:
            if request := self._nodes.request(self._actions.popleft()):
                return request
        return None

    def _attach(self, hidden: AbstractContextManager[None]) -> Any:
        import accesskit

        # AccessKit calls these on its own thread while it holds a lock that `publish` takes. Were they
        # written in Python, the interpreter could switch threads within one, and both would wait for ever.
        begin, end = partial(self._changes.append, True), partial(self._changes.append, False)
        if sys.platform not in ("win32", "darwin"):
            return accesskit.unix.Adapter(begin, self._actions.append, end)
        platform = accesskit.windows if sys.platform == "win32" else accesskit.macos
        handle = self._window.get_window_handle().get_int_handle()
        with hidden:
            return platform.SubclassingAdapter(handle, begin, self._actions.append)

    @contextmanager
    def _guarded(self, doing: str) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a panic in Rust is no Exception
            _log.warning("Screen reader support cannot %s: %s: %s", doing, type(error).__name__, error)
            self._adapter = None


def _raise(events: Any) -> None:
    if events:
        events.raise_events()
