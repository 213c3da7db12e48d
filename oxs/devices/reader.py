"""The link to the platform's screen reader, through AccessKit. If it fails, the game goes on and logs why."""

import ctypes
import logging
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import Any

from panda3d import core

from oxs import objc
from oxs.devices.atspi_registry import Registry
from oxs.devices.orca import OrcaManners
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
        self._orca = (
            None if sys.platform in ("win32", "darwin") else OrcaManners(Registry().misses_announcements)
        )
        self._items: list[Item] = []
        self._saying = ""
        self._zoom = 1.0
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

    def publish(self, items: list[Item], words_follow: bool) -> None:
        """`words_follow` promises a call of `say`."""
        with self._guarded("go on"):
            if words_follow:
                self._saying = ""  # so that the same words can be said twice
            self._send(self._orca.show(items, words_follow) if self._orca else [items])

    def say(self, words: str) -> None:
        with self._guarded("go on"):
            self._saying = words
            self._send(self._orca.say(words) if self._orca else [self._items])

    def follow_window(self) -> None:
        """Windows follows its own windows. The others must be told."""
        now = self._window.get_properties()
        if self._adapter is None or (self._placed is not None and now == self._placed):
            return
        self._placed, focused = now, now.foreground is not False
        with self._guarded("go on"):
            import accesskit

            if sys.platform == "darwin":
                self._zoom = backing_scale(self._window.get_window_handle().get_int_handle())
                self._send([self._items])
                _raise(self._adapter.update_view_focus_state(focused))
            elif sys.platform != "win32":
                x, y = self.locate()
                place = accesskit.Rect(x, y, x + now.get_x_size(), y + now.get_y_size())
                self._adapter.set_root_window_bounds(place, place)
                self._adapter.update_window_focus_state(focused)

    @property
    def listening(self) -> bool:
        return self._listening

    @property
    def has_requests(self) -> bool:
        return self._listening and bool(self._actions)

    def next_request(self) -> Request | None:
        while self._actions:
            if request := self._nodes.request(self._actions.popleft()):
                return request
        return None

    def _send(self, trees: list[list[Item]]) -> None:
        """All are built before any is sent, so that they arrive together."""
        self._items = trees[-1]
        for update in [self._nodes.update(items, self._saying, self._zoom) for items in trees]:
            if self._adapter:
                _raise(self._adapter.update_if_active(partial(_same, update)))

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


def backing_scale(view: int) -> float:
    """A Mac's pixels to a point. AccessKit divides bounds by it, but the engine already counts in points."""
    return float(objc.send(objc.send(view, "window"), "backingScaleFactor", result=ctypes.c_double))


def _same(update: Any) -> Any:
    return update


def _raise(events: Any) -> None:
    if events:
        events.raise_events()
