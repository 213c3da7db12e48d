"""Gamepads: which are plugged in, their buttons and left stick as keys that repeat, and their motors."""

import math

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from oxs.ui.focus import DIRECTIONS
from oxs.ui.input import Key, KeyUp

# By name, because the type stubs take these members for plain numbers.
_GAMEPAD = core.InputDevice.DeviceClass["gamepad"]
_ACROSS, _UP = core.InputDevice.Axis["left_x"], core.InputDevice.Axis["left_y"]
_BUTTONS = {
    "face_a": Key("enter"),
    "face_b": Key("escape"),
    "face_x": Key("pad_x"),
    "face_y": Key("pad_y"),
    "start": Key("pause"),
    "lshoulder": Key("tab", shift=True),
    "rshoulder": Key("tab"),
}
_ARROWS = {f"{kind}_{way}": way for kind in ("dpad", "hat") for way in DIRECTIONS}
_REPEATING = {*DIRECTIONS, "enter", "pad_x", "tab"}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.12
# A worn stick rests as far out as 0.3. The gap between these two keeps a trembling thumb from moving twice.
_PUSHED, _RELEASED = 0.55, 0.35
_TURN = 1.5  # how much further the stick must lean another way before it counts as having turned


class Gamepad:
    """The D-pad and the stick share one direction, so a pad that reports a press as both moves once."""

    def __init__(self, device: core.InputDevice | None) -> None:
        """With no device, it knows only what it is told through `report`."""
        self.device = device
        self._events: list[Key | KeyUp] = []
        self._arrows: list[str] = []
        self._leaning: str | None = None
        self._direction: str | None = None
        self._held: Key | None = None
        self._repeat_at: float | None = None
        self._still_at = math.inf

    def report(self, button: str, down: bool) -> bool:
        """Returns whether the button is a pad's."""
        if button in _ARROWS:
            way = _ARROWS[button]
            self._arrows = [other for other in self._arrows if other != way] + [way] * down
            self._steer()
        elif button in _BUTTONS:
            (self._press if down else self._release)(_BUTTONS[button])
        return button in _ARROWS or button in _BUTTONS

    def poll(self, now: float) -> list[Key | KeyUp]:
        if self.device:
            self._read(self.device)
        if now >= self._still_at:
            self.rumble(0, math.inf)
        if self._held and self._repeat_at is None:
            self._repeat_at = now + _FIRST_REPEAT
        elif self._held and self._repeat_at is not None and now >= self._repeat_at:
            self._repeat_at = now + _NEXT_REPEAT
            self._events.append(Key(self._held.name, self._held.shift, repeat=True))
        events, self._events = self._events, []
        return events

    def rumble(self, strength: float, until: float) -> None:
        self._still_at = until
        if self.device:
            self.device.set_vibration(strength, strength)

    def _read(self, device: core.InputDevice) -> None:
        device.poll()
        self._leaning = self._lean(
            device.find_axis(_ACROSS).value,
            -device.find_axis(_UP).value,
        )
        if device.has_button_event():
            batch = device.get_button_events()  # its events point into it, so it must outlive them
            for event in batch.events:
                self.report(event.button.name, event.type != core.ButtonEvent.T_up)
        self._steer()

    def _lean(self, x: float, y: float) -> str | None:
        reach = {way: x * across + y * down for way, (across, down) in DIRECTIONS.items()}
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
        self._held, self._repeat_at = key if key.name in _REPEATING else None, None

    def _release(self, key: Key) -> None:
        self._events.append(KeyUp(key.name))
        if key == self._held:
            self._held = None


class Ports:
    """The gamepads that are plugged in."""

    def __init__(self, base: ShowBase) -> None:
        self.devices = list(base.devices.get_devices(_GAMEPAD))
        base.accept("connect-device", self._connect)
        base.accept("disconnect-device", self._disconnect)

    def _connect(self, device: core.InputDevice) -> None:
        if device.device_class == _GAMEPAD and device not in self.devices:
            self.devices.append(device)

    def _disconnect(self, device: core.InputDevice) -> None:
        if device in self.devices:
            self.devices.remove(device)
