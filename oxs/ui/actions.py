"""The action map: all that a key or a pad's button can do, with the defaults that a `Keymap` changes."""

from enum import Enum
from typing import NamedTuple

from oxs.text import N_


class Binding(NamedTuple):
    """Keys and buttons are named as in `Key`. An action with `help` is listed in How to play."""

    keys: tuple[str, ...]
    button: str | None
    label: str
    help: str = ""


class Action(Enum):
    """Several may share a key or a button, as long as they cannot meet."""

    LEFT = Binding(("left",), "left", N_("Move"), N_("Move"))
    UP = Binding(("up",), "up", N_("Move"), N_("Move"))
    DOWN = Binding(("down",), "down", N_("Move"), N_("Move"))
    RIGHT = Binding(("right",), "right", N_("Move"), N_("Move"))
    # Translators: a verb, in the line of hints.
    CONFIRM = Binding(("enter", "space"), "pad_a", N_("Select"), N_("Place or select"))
    NEXT_CONTROL = Binding(("tab",), "pad_rb", N_("Next control"), N_("Next control"))
    PREVIOUS_CONTROL = Binding(("shift+tab",), "pad_lb", N_("Previous control"), N_("Previous control"))
    BACK = Binding(("escape",), "pad_b", N_("Back"), N_("Go back"))
    PAUSE = Binding(("escape",), "pad_start", N_("Pause"), N_("Pause"))
    HINT = Binding(("h",), "pad_x", N_("Hint"), N_("Hint, against the computer"))
    READ = Binding(("r", "command+r"), "pad_y", N_("Read aloud"), N_("Read the board or screen aloud"))
    # Translators: a verb: to move the focus several cells at once.
    LEAP_LEFT = Binding(("shift+left",), None, N_("Leap"), N_("Cross a large board in leaps"))
    LEAP_UP = Binding(("shift+up",), None, N_("Leap"), N_("Cross a large board in leaps"))
    LEAP_DOWN = Binding(("shift+down",), None, N_("Leap"), N_("Cross a large board in leaps"))
    LEAP_RIGHT = Binding(("shift+right",), None, N_("Leap"), N_("Cross a large board in leaps"))
    # Translators: the small board of Ultimate that is open for play. It is not a verb.
    OPEN_BOARD = Binding(("o",), "pad_back", N_("Open board"), N_("Go to the open board, or the centre"))
    LAST_MOVE = Binding(("l",), "pad_ls", N_("Last move"), N_("Go to the last move"))
    # Translators: the rows, columns and diagonals through a cell.
    LINES = Binding(("i",), "pad_rs", N_("Lines"), N_("Read the lines through a cell"))
    FULLSCREEN = Binding(("f11", "f", "alt+enter"), None, N_("Fullscreen"), N_("Fullscreen"))
    PAGE_UP = Binding(("page_up",), None, N_("Scroll up"))
    PAGE_DOWN = Binding(("page_down",), None, N_("Scroll down"))
    START = Binding((), "pad_start", N_("Start"))
    # Translators: the first move, or the first page.
    FIRST = Binding(("home",), None, N_("First"))
    PREVIOUS = Binding(("p",), None, N_("Previous"))
    NEXT = Binding(("n",), None, N_("Next"))
    # Translators: the last move, or the last page.
    LAST = Binding(("end",), None, N_("Last"))
    # Translators: a verb: to go through a round's moves one by one.
    STEP_BACK = Binding(("left", "p"), None, N_("Step"))
    STEP_ON = Binding(("right", "n"), None, N_("Step"))
    SHOW_ME = Binding(("s",), None, N_("Show me"))
    ANALYSE = Binding(("a",), None, N_("Analyse"))
    COPY = Binding(("command+c",), None, N_("Copy"))
    PASTE = Binding(("command+v",), None, N_("Paste"))
    REVIEW = Binding(("v",), "pad_x", N_("Review"))
    VALUES = Binding(("v",), "pad_x", N_("Values"))
    TRY_AGAIN = Binding(("t",), "pad_start", N_("Try again"))
    DELETE = Binding(("backspace", "delete"), "pad_x", N_("Delete"))
    # Translators: the Shift key of the on-screen keyboard.
    SHIFT = Binding((), "pad_y", N_("Shift"))
    REVEAL = Binding(("h",), None, N_("Reveal"))
    HOLD_COUNTDOWN = Binding(("p",), "pad_x", N_("Pause countdown"))
    PLACE_A = Binding(("a",), None, N_("Choose a place"))
    PLACE_B = Binding(("b",), None, N_("Choose a place"))
    PLACE_C = Binding(("c",), None, N_("Choose a place"))
    PLACE_D = Binding(("d",), None, N_("Choose a place"))
    HOLD_A = Binding(("shift+a",), None, N_("Hold a digit"))
    HOLD_B = Binding(("shift+b",), None, N_("Hold a digit"))
    HOLD_C = Binding(("shift+c",), None, N_("Hold a digit"))
    HOLD_D = Binding(("shift+d",), None, N_("Hold a digit"))
    TYPE_GUESS = Binding(("g",), None, N_("Type a guess"))
    MARK_OUT = Binding(("o",), None, N_("Mark as out"))
    MARK_IN = Binding(("i",), None, N_("Mark as in"))
    MARK_PLACED = Binding(("p",), None, N_("Mark in a place"))
    NEW_CODE = Binding(("n",), "pad_start", N_("New code"))


DIRECTIONS = {Action.LEFT: (-1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1), Action.RIGHT: (1, 0)}
MOVE = tuple(DIRECTIONS)
LEAPS = {
    Action.LEAP_LEFT: Action.LEFT,
    Action.LEAP_UP: Action.UP,
    Action.LEAP_DOWN: Action.DOWN,
    Action.LEAP_RIGHT: Action.RIGHT,
}
QUESTIONS = (Action.OPEN_BOARD, Action.LAST_MOVE, Action.LINES)
ESSENTIAL = (*MOVE, Action.CONFIRM, Action.BACK)  # these reach every control, so none may be left unbound

_EVERYWHERE = {
    *(*ESSENTIAL, *LEAPS, Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL),
    *(Action.READ, Action.FULLSCREEN, Action.PAGE_UP, Action.PAGE_DOWN),
}
# What else one screen may offer at once.
_TOGETHER = (
    (*QUESTIONS, Action.PAUSE, Action.HINT),
    (*QUESTIONS, Action.PAUSE, Action.REVIEW),
    (*QUESTIONS, Action.REVIEW, Action.TRY_AGAIN),
    (*QUESTIONS, Action.START),
    (Action.START, Action.COPY, Action.PASTE),
    (*QUESTIONS, Action.HINT, Action.NEXT, Action.SHOW_ME),
    (
        *(*QUESTIONS, Action.FIRST, Action.STEP_BACK, Action.STEP_ON, Action.LAST, Action.SHOW_ME),
        *(Action.VALUES, Action.TRY_AGAIN, Action.ANALYSE, Action.COPY, Action.PASTE),
    ),
    (Action.FIRST, Action.PREVIOUS, Action.NEXT, Action.LAST),
    (Action.START, Action.DELETE, Action.SHIFT),
    (
        *(Action.PAUSE, Action.DELETE, Action.REVEAL, Action.TYPE_GUESS),
        *(Action.MARK_OUT, Action.MARK_IN, Action.MARK_PLACED),
        *(Action.PLACE_A, Action.PLACE_B, Action.PLACE_C, Action.PLACE_D),
        *(Action.HOLD_A, Action.HOLD_B, Action.HOLD_C, Action.HOLD_D),
    ),
    (Action.PAUSE, Action.HOLD_COUNTDOWN),
    (Action.REVIEW, Action.NEW_CODE),
)
# Going back from a game is pausing it. In a review the arrows step, except on the board. The on-screen
# keyboard has no need of reading aloud.
MEANT_TO_SHARE = (
    {Action.BACK, Action.PAUSE},
    {Action.LEFT, Action.STEP_BACK},
    {Action.RIGHT, Action.STEP_ON},
    {Action.READ, Action.SHIFT},
)


def can_meet(one: Action, other: Action) -> bool:
    """Whether the two would clash if they had the same key or button."""
    pair = {one, other}
    if one is other or pair in MEANT_TO_SHARE:
        return False
    return not pair.isdisjoint(_EVERYWHERE) or any(pair.issubset(each) for each in _TOGETHER)
