"""The action map as the player has changed it, and the rules that keep the game playable with any changes."""

from collections.abc import Iterator
from functools import cached_property

from oxs.records import Record
from oxs.ui.actions import ESSENTIAL, MOVE, Action, can_meet
from oxs.ui.input import Device, Key

DEVICES = (Device.KEYBOARD, Device.GAMEPAD)
BUTTONS = (
    *("pad_a", "pad_b", "pad_x", "pad_y", "pad_lb", "pad_rb", "pad_ls", "pad_rs", "pad_back", "pad_start"),
    *("left", "up", "down", "right"),
)
MODIFIERS = ("command+", "alt+", "shift+")
ESCAPE = "escape"  # it always goes back, whatever else has been changed

_NAMED_KEYS = frozenset(
    {"left", "up", "down", "right", "enter", "space", ESCAPE, "tab", "backspace", "delete", "home", "end"}
    | {"page_up", "page_down", *(f"f{number}" for number in range(1, 13))}
)
_THE_SYSTEMS = ("alt+f4", "alt+tab", "command+tab", "command+q")


def chord_of(key: Key) -> str:
    """Such as `shift+tab`. A chord has one modifier."""
    return next(_chords(key), key.name)


def split_chord(chord: str) -> tuple[str, str]:
    modifier = next((each for each in MODIFIERS if chord.startswith(each)), "")
    return modifier, chord.removeprefix(modifier)


def can_bind(chord: str) -> bool:
    """Digits are for typing and placing, and Insert and Caps Lock are a screen reader's."""
    name = split_chord(chord)[1]
    character = len(name) == 1 and "!" <= name <= "~" and not name.isdigit()
    return (character or name in _NAMED_KEYS) and chord not in _THE_SYSTEMS


class Keymap(Record):
    """It holds only what differs from the action map."""

    changes: frozenset[tuple[Action, Device, tuple[str, ...]]] = frozenset()

    def bound(self, action: Action, device: Device) -> tuple[str, ...]:
        """Its keys, or its one button. There may be none."""
        return self._changed.get((action, device), _default(action, device))

    def keys(self, action: Action) -> tuple[str, ...]:
        return self.bound(action, Device.KEYBOARD)

    def button(self, action: Action) -> str | None:
        return next(iter(self.bound(action, Device.GAMEPAD)), None)

    def actions_of(self, key: Key) -> list[Action]:
        """A modifier that makes no chord is ignored, but Ctrl or Alt on a letter is the system's."""
        if key.pad is not None or key.name.startswith("pad_"):
            return self._on(key.name, Device.GAMEPAD)
        for chord in _chords(key):
            if actions := self._on(chord, Device.KEYBOARD):
                return actions
        return [] if len(key.name) == 1 and (key.command or key.alt) else self._on(key.name, Device.KEYBOARD)

    def with_bound(self, action: Action, device: Device, names: tuple[str, ...]) -> "Keymap":
        always = (ESCAPE,) if (action, device) == (Action.BACK, Device.KEYBOARD) else ()
        names = tuple(dict.fromkeys((*always, *names)))
        others = {each for each in self.changes if each[:2] != (action, device)}
        return Keymap(
            frozenset(others if names == _default(action, device) else {*others, (action, device, names)})
        )

    def rivals(self, action: Action, device: Device, name: str) -> list[Action]:
        """Those that have this key or button, and that a screen may offer along with the action."""
        sharing = (other for other in self._on(name, device) if other is not action)
        on_pad = device is Device.GAMEPAD  # whose directions are never lent to a screen
        return [
            other for other in sharing if can_meet(action, other) or (on_pad and {action, other} & {*MOVE})
        ]

    def taken_over(self, action: Action, device: Device, name: str, old: tuple[str, ...]) -> "Keymap":
        """With `name` in place of the `old` ones. Its rivals get the first of those, where that is free."""
        rivals = self.rivals(action, device, name)
        kept = [name if each in old else each for each in self.bound(action, device)]
        keymap = self.with_bound(action, device, (*kept, name))
        for rival in rivals:
            swap = old[0] if old and not keymap.rivals(rival, device, old[0]) else None
            names = (swap if each == name else each for each in keymap.bound(rival, device))
            keymap = keymap.with_bound(rival, device, tuple(filter(None, names)))
        return keymap

    def stranded(self, device: Device) -> list[Action]:
        """Those that nobody can get about without, and that have no key or no button."""
        return [action for action in ESSENTIAL if not self.bound(action, device)]

    @cached_property
    def _changed(self) -> dict[tuple[Action, Device], tuple[str, ...]]:
        return {(action, device): names for action, device, names in self.changes}

    def _on(self, name: str, device: Device) -> list[Action]:
        return [action for action in Action if name in self.bound(action, device)]


DEFAULT_KEYMAP = Keymap()


def _default(action: Action, device: Device) -> tuple[str, ...]:
    keys, button = action.value[:2]
    return keys if device is Device.KEYBOARD else (button,) if button else ()


def _chords(key: Key) -> Iterator[str]:
    held = zip(MODIFIERS, (key.command, key.alt, key.shift), strict=True)
    return (modifier + key.name for modifier, down in held if down)
