"""What sets the levels apart: how long each thinks, and how often it plays on impulse instead."""

from random import Random

from oxs.ai.boards.engine import Level
from oxs.ai.ultimate.network import SCALE
from oxs.ai.ultimate.patterns import has_line
from oxs.ai.ultimate.state import MOVE, WON, State
from oxs.records import Record
from oxs.rules.game import other


class Strength(Record):
    """`impulses` is the share of its moves made without a search. A `wary` impulse never loses at once."""

    work: int
    impulses: float
    wary: bool = True


STRENGTHS = {
    Level.EASY: Strength(work=0, impulses=1, wary=False),
    Level.MEDIUM: Strength(work=16_000, impulses=0.53),
    Level.HARD: Strength(work=150_000, impulses=0.16),
    Level.MASTER: Strength(work=250_000, impulses=0),
}

# In scores: the spread of the chance that varies a search's choice, and that of an impulse.
_VARIETY = 0.015 * SCALE
_WHIM = 3 * SCALE
# What an impulse adds for winning a small board or blocking a line, and the most that it fears a move.
_TAKING = 10 * SCALE
_BLOCKING = 5 * SCALE
_WORST = -7 * SCALE


def leanings(state: State, chance: Random) -> dict[int, int]:
    """Small additions to the scores of the moves, so that games differ."""
    return {each & MOVE: round(chance.gauss(0, _VARIETY)) for each in state.rated_moves()}


def impulse(state: State, wary: bool, chance: Random) -> int:
    """A beginner's move: it takes or blocks in the board before it, with little thought for the rest."""

    def appeal(rated: int) -> float:
        score, marks, spot = rated >> 8, state.boards[rated >> 4 & 15].marks, 1 << (rated & 15)
        if score == WON or (score == -WON and wary):
            return score
        takes, blocks = has_line(marks[state.side] | spot), has_line(marks[other(state.side)] | spot)
        return max(score, _WORST) + chance.gauss(_TAKING if takes else _BLOCKING * blocks, _WHIM)

    return max(state.rated_moves(), key=appeal) & MOVE
