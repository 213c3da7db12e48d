"""One gamepad: its buttons and left stick as keys that repeat, and its motors."""

from collections.abc import Callable

from oxs.ui.actions import DIRECTIONS, Action
from oxs.ui.input import Key, KeyUp, PadFamily
from oxs.ui.keymap import DEFAULT_KEYMAP, Keymap

# SDL names the buttons of every pad after those in the same places on an Xbox pad.
_BUTTONS = {
    **{name: Key(f"pad_{name}") for name in ("a", "b", "x", "y", "back", "start")},
    "leftshoulder": Key("pad_lb"),
    "rightshoulder": Key("pad_rb"),
    "leftstick": Key("pad_ls"),
    "rightstick": Key("pad_rs"),
}
_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ARROWS = {f"dp{way}": way for way in _WAYS}
_REPEATING = {*DIRECTIONS, Action.CONFIRM, Action.DELETE, Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.12
# A worn stick rests as far out as 0.3. The gap between these two keeps a trembling thumb from moving twice.
_PUSHED, _RELEASED = 0.55, 0.35
_TURN = 1.5  # how much further the stick must lean another way before it counts as having turned


class Gamepad:
    """The D-pad and the stick share one direction, so a pad that reports a press as both moves once."""

    def __init__(self, family: PadFamily, rumble: Callable[[float, float], None]) -> None:
        """`rumble` takes a strength from 0 to 1, and seconds."""
        self.family, self.rumble = family, rumble
        self.axes = {"leftx": 0.0, "lefty": 0.0}  # from -1 to 1, rightwards and downwards
        self._events: list[Key | KeyUp] = []
        self._arrows: list[str] = []
        self._leaning: str | None = None
        self._direction: str | None = None
        self._held: Key | None = None
        self._repeat_at: float | None = None

    def report(self, button: str, down: bool) -> None:
        if button in _ARROWS:
            way = _ARROWS[button]
            self._arrows = [other for other in self._arrows if other != way]
            if down:
                self._arrows.append(way)
            self._steer()
        elif button in _BUTTONS:
            (self._press if down else self._release)(_BUTTONS[button])

    def poll(self, now: float, keymap: Keymap = DEFAULT_KEYMAP) -> list[Key | KeyUp]:
        self._leaning = self._lean(self.axes["leftx"], self.axes["lefty"])
        self._steer()
        if self._held and _REPEATING.isdisjoint(keymap.actions_of(Key(self._held.name, pad=0))):
            self._held = None
        if self._held and self._repeat_at is None:
            self._repeat_at = now + _FIRST_REPEAT
        elif self._held and self._repeat_at is not None and now >= self._repeat_at:
            self._repeat_at = now + _NEXT_REPEAT
            self._events.append(Key(self._held.name, repeat=True))
        events, self._events = self._events, []
        return events

    def _lean(self, x: float, y: float) -> str | None:
        reach = {way: x * across + y * down for way, (across, down) in _WAYS.items()}
        furthest = max(reach, key=reach.__getitem__)
        kept = reach[self._leaning] if self._leaning else 0
        if reach[furthest] >= max(_PUSHED, kept * _TURN):
            return furthest
        return self._leaning if kept > _RELEASED else None

    def _steer(self) -> None:
        # The first arrow holds, so that a thumb rolling onto a diagonal does not move twice.
        direction = self._arrows[0] if self._arrows else self._leaning
        if direction != self._direction:
            if self._direction:
                self._release(Key(self._direction))
            if direction:
                self._press(Key(direction))
            self._direction = direction

    def _press(self, key: Key) -> None:
        self._events.append(key)
        self._held, self._repeat_at = key, None

    def _release(self, key: Key) -> None:
        self._events.append(KeyUp(key.name))
        if key == self._held:
            self._held = None
