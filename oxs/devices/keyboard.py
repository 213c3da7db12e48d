"""Keys, typed text, mouse buttons and the wheel, in the order that the window reported them."""

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from oxs.devices.pointer import Pointer
from oxs.ui.input import Input, Key, KeyUp, PointerButton, Typed, Wheel

_RENAMED = {f"arrow_{name}": name for name in ("up", "down", "left", "right")}
_MODIFIERS = ("shift", "control", "alt", "meta")
_WHEEL = {"wheel_up": -1, "wheel_down": 1}


class Keyboard:
    def __init__(self, base: ShowBase, pointer: Pointer) -> None:
        self._pointer = pointer
        self._events: list[Input] = []
        self._held: set[str] = set()
        self._digit_keys: list[tuple[int, str]] = []
        thrower = base.dataRoot.find("**/+ButtonThrower").node()
        assert isinstance(thrower, core.ButtonThrower)
        thrower.set_modifier_buttons(core.ModifierButtons())
        thrower.set_specific_flag(False)
        thrower.set_button_down_event("key-down")
        thrower.set_button_repeat_event("key-repeat")
        thrower.set_button_up_event("key-up")
        thrower.set_keystroke_event("key-typed")
        thrower.set_raw_button_down_event("key-raw")
        base.accept("key-down", self._down)
        base.accept("key-repeat", lambda name: self._down(name, repeat=True))
        base.accept("key-up", self._up)
        base.accept("key-typed", self._typed)
        base.accept("key-raw", self._raw)

    def poll(self) -> list[Input]:
        events, self._events = self._events, []
        # On AZERTY the digit row types other characters, yet its keys should work a keypad.
        for index, digit in reversed(self._digit_keys):
            if Typed(digit) not in events:
                events.insert(index, Key(digit))
        self._digit_keys.clear()
        return events

    def _down(self, name: str, repeat: bool = False) -> None:
        if name in _WHEEL:
            self._events += [*self._pointer.poll(), Wheel(_WHEEL[name])]
        elif name == "mouse1":
            self._events += [*self._pointer.poll(), PointerButton(down=True)]
        elif name.endswith(_MODIFIERS):
            self._held.add(name)
        elif not name.isdigit() and not name.startswith("mouse"):  # digits arrive as typed text
            held = self._held
            # Windows reports AltGr as Ctrl with Alt.
            command = "meta" in held or ("control" in held and "alt" not in held)
            self._events.append(
                Key(_RENAMED.get(name, name), "shift" in held, command, "alt" in held, repeat)
            )

    def _up(self, name: str) -> None:
        if name == "mouse1":
            self._events += [*self._pointer.poll(), PointerButton(down=False)]
        elif name.endswith(_MODIFIERS):
            self._held.discard(name)
        else:
            self._events.append(KeyUp(_RENAMED.get(name, name)))

    def _typed(self, character: str) -> None:
        if character.isprintable() and "meta" not in self._held:
            self._events.append(Typed(character))

    def _raw(self, name: str) -> None:
        if name.isdigit():
            self._digit_keys.append((len(self._events), name))
