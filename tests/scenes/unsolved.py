from contextlib import contextmanager
from unittest.mock import patch

from oxs.ai.boards.engine import ENGINES
from tests.scenes import tour

_assessed = {}


@contextmanager
def remembering(key):
    """Several tests walk each tour, and an engine always gives a position the same assessment."""
    assess = ENGINES[key].assess

    def remembered(position):
        if position not in _assessed:
            _assessed[position] = yield from assess(position)
        return _assessed[position]

    with patch.object(ENGINES[key], "assess", remembered):
        yield


def cells(line):
    return tuple(map(int, line.split()))


# X wins the first with its last move.
ULTIMATE = cells("13 49 67 30 19 76 57 1 14 44 35 7 12 28 77 70 32 17 51 54 18 74 60 10 41 43 50")
FIVE = cells("112 113 127 97 129 128 143 111 157 171 115 101 95 98 159 175")


@tour
def ultimate(game):
    game.press("Ultimate")
    yield "Ultimate"
    game.press("Local 2-Player")
    yield "Ultimate, local setup"
    game.press("Start").place(*ULTIMATE[:22]).key("o")
    yield "Ultimate in play"
    game.place(*ULTIMATE[22:]).wait(2)
    yield "Ultimate, won"
    with remembering("ultimate"):
        game.press("Review")
    yield "Ultimate, review"
    game.press("Back").press("Menu").press("Learn to play").press("Next puzzle").press("Next puzzle")
    game.place(game.top.attempt.position.free_cells[0]).wait(1)
    yield "Ultimate, lesson"


@tour
def five(game):
    game.press("Five in a Row").press("vs AI")
    yield "Five in a Row, setup"
    game.press("Back").press("Local 2-Player").press("Start").place(*FIVE).key("l")
    yield "Five in a Row in play"
    with remembering("five"):
        game.press("Forfeit").press("Forfeit").press("Review").press("Cell values")
    yield "Five in a Row, review"
    game.press("Back").press("Menu").press("Puzzles").press("Lesson 4").place(0)
    game.wait(1).wait(1).wait(1)
    yield "Five in a Row, wrong move"
