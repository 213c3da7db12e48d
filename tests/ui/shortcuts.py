"""Finds the keys and buttons that would mean two things on one screen."""

from collections import defaultdict
from itertools import combinations

from oxs.ui.actions import MEANT_TO_SHARE, MOVE, QUESTIONS, Action, can_meet

# These are served before any control is asked. Reading aloud is not among them: it takes what is left.
EVERYWHERE = (
    *MOVE,
    *(Action.CONFIRM, Action.BACK, Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL),
    *(Action.FULLSCREEN, Action.PAGE_UP, Action.PAGE_DOWN),
)


def clashes(game):
    offered = [element.widget.shortcut for element in game.elements if element.widget.shortcut]
    claims = defaultdict(list)
    for each in (*EVERYWHERE, *offered):
        names = (*each.value.keys, each.value.button) if isinstance(each, Action) else (each,)
        for name in filter(None, dict.fromkeys(names)):
            claims[name].append(each)
    return [name for name, all_ in claims.items() if len(all_) > 1 and set(all_) not in MEANT_TO_SHARE]


def unforeseen(game):
    """Pairs that are on offer together, though Controls would let them share a key."""
    offered = {each.widget.shortcut for each in game.elements if isinstance(each.widget.shortcut, Action)}
    pairs = combinations({*offered, *(QUESTIONS if game.element("board keys") else ())}, 2)
    return [pair for pair in pairs if not can_meet(*pair)]
