"""The action map: all that a key or a pad's button can do. Hints and How to play follow from it."""

from enum import Enum
from typing import NamedTuple

from oxs.text import N_
from oxs.ui.input import Key


class Binding(NamedTuple):
    """Keys and buttons are named as in `Key`. An action with `help` is listed in How to play."""

    keys: tuple[str, ...]
    button: str | None
    label: str
    help: str = ""


class Action(Enum):
    """Several may share a key or a button, as long as no screen offers two of them."""

    LEFT = Binding(("left",), "left", N_("Move"), N_("Move"))
    UP = Binding(("up",), "up", N_("Move"), N_("Move"))
    DOWN = Binding(("down",), "down", N_("Move"), N_("Move"))
    RIGHT = Binding(("right",), "right", N_("Move"), N_("Move"))
    CONFIRM = Binding(("enter", "space"), "pad_a", N_("Select"), N_("Place or select"))
    NEXT_CONTROL = Binding(("tab",), "pad_rb", N_("Next control"), N_("Next control"))
    PREVIOUS_CONTROL = Binding(("shift+tab",), "pad_lb", N_("Previous control"), N_("Previous control"))
    BACK = Binding(("escape",), "pad_b", N_("Back"), N_("Go back"))
    PAUSE = Binding(("escape",), "pad_start", N_("Pause"), N_("Pause"))
    HINT = Binding(("h",), "pad_x", N_("Hint"), N_("Hint, against the computer"))
    READ = Binding(("r", "command+r"), "pad_y", N_("Read aloud"), N_("Read the board or screen aloud"))
    FULLSCREEN = Binding(("f11", "f", "alt+enter"), None, N_("Fullscreen"), N_("Fullscreen"))
    PAGE_UP = Binding(("page_up",), None, N_("Scroll up"))
    PAGE_DOWN = Binding(("page_down",), None, N_("Scroll down"))
    START = Binding((), "pad_start", N_("Start"))
    FIRST = Binding(("home",), None, N_("First"))
    PREVIOUS = Binding(("p",), None, N_("Previous"))
    NEXT = Binding(("n",), None, N_("Next"))
    LAST = Binding(("end",), None, N_("Last"))
    REVIEW = Binding(("v",), "pad_x", N_("Review"))
    VALUES = Binding(("v",), "pad_x", N_("Values"))
    TRY_AGAIN = Binding(("t",), "pad_start", N_("Try again"))
    DELETE = Binding(("backspace", "delete"), "pad_x", N_("Delete"))
    SHIFT = Binding((), "pad_y", N_("Shift"))
    REVEAL = Binding(("h",), None, N_("Reveal"))
    HOLD_COUNTDOWN = Binding(("p",), "pad_x", N_("Pause countdown"))


DIRECTIONS = {Action.LEFT: (-1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1), Action.RIGHT: (1, 0)}
MOVE = tuple(DIRECTIONS)


def actions_of(key: Key) -> list[Action]:
    """A modifier that makes no chord is ignored, except Ctrl or Alt on a letter, which is the system's."""
    held = {"command+": key.command, "alt+": key.alt, "shift+": key.shift}
    for modifier, down in held.items():
        if down and (chord := _bound_to(modifier + key.name)):
            return chord
    return [] if len(key.name) == 1 and (key.command or key.alt) else _bound_to(key.name)


def _bound_to(name: str) -> list[Action]:
    return [action for action in Action if name in action.value.keys or name == action.value.button]
