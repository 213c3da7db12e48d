"""Keys, typed text, mouse buttons and the wheel, in the order that the window reported them."""

import sys
from collections.abc import Callable, Iterable, Iterator

from panda3d import core

from oxs.devices.pointer import Pointer
from oxs.ui.input import Input, Key, KeyUp, PointerButton, Typed, Wheel

_RENAMED = {f"arrow_{name}": name for name in ("up", "down", "left", "right")}
_MODIFIERS = ("shift", "control", "alt", "meta")
_WHEEL = {"wheel_up": -1, "wheel_down": 1}
_WITHOUT_NUM_LOCK = {*_RENAMED, "home", "end", "page_up", "page_down", "insert"}
# What is pressed with one of these is a screen reader's command. A Mac has Caps Lock down while it is on.
_READER_KEYS = {"insert"} if sys.platform == "darwin" else {"insert", "caps_lock"}
_Event = core.ButtonEvent


class Keyboard:
    def __init__(self, window: core.GraphicsWindow, pointer: Pointer, pump_text: Callable[[], None]) -> None:
        self._window, self._pointer, self._pump_text = window, pointer, pump_text
        self._device = window.get_input_device(0)
        self._held: set[str] = set()
        # The keys that are down, by place, since the layout can change before they come up.
        self._names_at: dict[str, str] = {}
        self._half_typed = ""

    def poll(self) -> list[Input]:
        self._pump_text()
        inputs = self._read() if self._device.has_button_event() else []
        # With the focus, the engine lets go of the keys that it has names for, but not of the others.
        if self._names_at and self._window.get_properties().foreground is False:
            inputs += [event for name in set(self._names_at.values()) for event in self._up(name)]
        return inputs

    def _read(self) -> list[Input]:
        batch = self._device.get_button_events()  # its events point into it, so it must outlive them
        return [each for events in _presses(batch.events) for each in self._take(events)]

    def _take(self, events: list[core.ButtonEvent]) -> list[Input]:
        typed = {chr(event.keycode) for event in events if event.type == _Event.T_keystroke}
        pressed = {event.button.name for event in events if event.type == _Event.T_down}
        place = next((event.button.name for event in events if event.type == _Event.T_raw_down), "")
        inputs: list[Input] = []
        for event in events:
            name = _RENAMED.get(event.button.name, event.button.name)
            match event.type:
                case _Event.T_keystroke:
                    inputs += self._type(chr(event.keycode))
                case _Event.T_down | _Event.T_repeat:
                    inputs += self._down(name)
                    if place and _is_key(name):
                        self._names_at[place] = name
                case _Event.T_up:
                    inputs += self._up(name)
                case _Event.T_resume_down:  # it went down in another window
                    self._held.add(name)
                case _Event.T_raw_down if _known_by_place(name, pressed, typed):
                    self._names_at[name] = name
                    inputs += self._key(name, repeat=False)
                case _Event.T_raw_up if name in self._names_at:
                    inputs += self._up(self._names_at[name])
        return inputs

    def _down(self, name: str) -> list[Input]:
        if name in _WHEEL:
            return [*self._pointer.poll(), Wheel(_WHEEL[name])]
        if name == "mouse1":
            return [*self._pointer.poll(), PointerButton(down=True)]
        repeat = name in self._held
        self._held.add(name)
        return self._key(name, repeat) if _is_key(name) and not name.isdigit() else []  # digits come as text

    def _up(self, name: str) -> list[Input]:
        if name == "mouse1":
            return [*self._pointer.poll(), PointerButton(down=False)]
        was_down = name in self._held or name in self._names_at.values()
        self._held.discard(name)
        self._names_at = {place: each for place, each in self._names_at.items() if each != name}
        if name == "meta":  # a Mac never says that a key pressed with Cmd has come up
            return [event for key in filter(_is_key, sorted(self._held)) for event in self._up(key)]
        return [KeyUp(name)] if was_down and _is_key(name) else []

    def _type(self, character: str) -> list[Input]:
        # Windows sends a character beyond the basic plane in two halves.
        halves, self._half_typed = self._half_typed + character, ""
        if "\ud800" <= character < "\udc00":
            self._half_typed = character
            return []
        text = halves.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        # Caps Lock does not count here: a quick typist is often still on it for the capital.
        meant = not (self._command or "insert" in self._held)
        return [Typed(text)] if text and text.isprintable() and meant else []

    def _key(self, name: str, repeat: bool) -> list[Input]:
        if self._held & _READER_KEYS - {name}:
            return []
        return [Key(name, "shift" in self._held, self._command, "alt" in self._held, repeat)]

    @property
    def _command(self) -> bool:
        # Windows reports AltGr as Ctrl with Alt.
        return "meta" in self._held or ("control" in self._held and "alt" not in self._held)


def _presses(events: Iterable[core.ButtonEvent]) -> Iterator[list[core.ButtonEvent]]:
    """Gathers what one press reports: its place, name and text, in an order that differs by system."""
    press: list[core.ButtonEvent] = []
    for event in events:
        begins = event.type in (_Event.T_raw_down, _Event.T_down) and any(e.type == event.type for e in press)
        if begins or event.type in (_Event.T_up, _Event.T_raw_up):
            yield press
            press = []
        press.append(event)
    yield press


def _is_key(name: str) -> bool:
    return not (name.startswith(("mouse", "wheel")) or name.endswith(_MODIFIERS))


def _known_by_place(place: str, pressed: set[str], typed: set[str]) -> bool:
    """Whether a key should also act as the one in its place on a US keyboard."""
    # AZERTY's digit row types other characters. Without Num Lock the pad's 5 types none, and is a reader's.
    if place.isdigit():
        return bool(typed) and place not in typed and not pressed & _WITHOUT_NUM_LOCK
    # A Cyrillic or Greek layout has no V for Ctrl+V, and the engine names none of its letters.
    unnamed = all(len(name) > 1 for name in pressed)
    return len(place) == 1 and place.isalpha() and unnamed and any(map(str.isalpha, typed))
