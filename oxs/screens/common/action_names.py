"""What Controls calls each action, and the page that it is on."""

from oxs.text import N_, _
from oxs.ui.actions import Action

GROUPS = {
    # Translators: this and what follows are the pages of Controls, and the actions that a key can be given.
    N_("Everywhere"): {
        Action.UP: N_("Move up"),
        Action.DOWN: N_("Move down"),
        Action.LEFT: N_("Move left"),
        Action.RIGHT: N_("Move right"),
        Action.CONFIRM: N_("Place or select"),
        Action.BACK: N_("Go back"),
        Action.PAUSE: N_("Pause"),
        # Translators: a control is a button, a field or the like.
        Action.NEXT_CONTROL: N_("Next control"),
        Action.PREVIOUS_CONTROL: N_("Previous control"),
        Action.READ: N_("Read aloud"),
        Action.FULLSCREEN: N_("Fullscreen"),
        Action.PAGE_UP: N_("Scroll up"),
        Action.PAGE_DOWN: N_("Scroll down"),
        Action.START: N_("Start or join a game"),
        Action.DELETE: N_("Delete"),
        Action.SHIFT: N_("Capitals, on the on-screen keyboard"),
    },
    N_("On a board"): {
        Action.HINT: N_("Hint"),
        Action.OPEN_BOARD: N_("Go to the open board, or the centre"),
        Action.LAST_MOVE: N_("Go to the last move"),
        Action.LINES: N_("Read the lines through a cell"),
        Action.LEAP_UP: N_("Leap up"),
        Action.LEAP_DOWN: N_("Leap down"),
        Action.LEAP_LEFT: N_("Leap left"),
        Action.LEAP_RIGHT: N_("Leap right"),
    },
    N_("Review"): {
        Action.REVIEW: N_("Open the review"),
        Action.STEP_BACK: N_("Previous move"),
        Action.STEP_ON: N_("Next move"),
        Action.FIRST: N_("First move or page"),
        Action.LAST: N_("Last move or page"),
        Action.PREVIOUS: N_("Previous page"),
        Action.NEXT: N_("Next page or puzzle"),
        Action.VALUES: N_("Cell values"),
        Action.SHOW_ME: N_("Show me"),
        Action.TRY_AGAIN: N_("Try again from here"),
        Action.ANALYSE: N_("Analyse"),
        Action.COPY: N_("Copy"),
        Action.PASTE: N_("Paste"),
    },
    N_("Bulls & Cows"): {
        Action.REVEAL: N_("Reveal your secret"),
        Action.TYPE_GUESS: N_("Type a guess"),
        Action.MARK_OUT: N_("Mark as out"),
        Action.MARK_IN: N_("Mark as in"),
        Action.MARK_PLACED: N_("Mark in a place"),
        **dict.fromkeys(
            (Action.PLACE_A, Action.PLACE_B, Action.PLACE_C, Action.PLACE_D), N_("Choose place {place}")
        ),
        **dict.fromkeys(
            (Action.HOLD_A, Action.HOLD_B, Action.HOLD_C, Action.HOLD_D), N_("Hold place {place}")
        ),
        Action.HOLD_COUNTDOWN: N_("Pause countdown"),
        Action.NEW_CODE: N_("New code"),
    },
}


def action_name(action: Action) -> str:
    """The places of a guess are lettered, as the actions for them are."""
    return _(next(names[action] for names in GROUPS.values() if action in names), place=action.name[-1])
