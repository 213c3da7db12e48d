from functools import cache
from random import Random

from oxs.ai.boards.engine import Level
from oxs.ai.five.engine import ENGINE
from oxs.rules.boards.position import X, straight_lines
from oxs.rules.five.board import FiveBoard, FivePosition
from oxs.rules.work import finish

# A full board with no more than two in a line.
DRAWN = "".join("XO"[(column // 2 + row) % 2] for row in range(15) for column in range(15))


def position_of(crosses, noughts, side=X):
    cells = "".join("X" if cell in crosses else "O" if cell in noughts else "." for cell in range(225))
    return FivePosition(FiveBoard(), cells, side)


@cache
def game(seed):
    """The unfinished positions of a game between two Mediums. O starts the odd ones."""
    chance, positions = Random(seed), [FiveBoard().start(seed % 2)]
    while not positions[-1].finished:
        positions.append(positions[-1].play(finish(ENGINE.choose(positions[-1], Level.MEDIUM, chance))))
    return positions[:-1]


def crowded(seed):
    """A board that is full but for a patch, where both seats have some stones and neither has a four."""
    chance = Random(seed)
    top, left = chance.randint(0, 9), chance.randint(0, 9)
    patch = [(top + row) * 15 + left + column for row in range(6) for column in range(6)]
    near = [line for line in straight_lines(15, 5) if not set(patch).isdisjoint(line)]
    marks = "X" * (10 - seed % 4) + "O" * (7 + seed % 4) + "." * 19
    while True:
        cells = list(DRAWN)
        for cell, mark in zip(patch, chance.sample(marks, 36), strict=True):
            cells[cell] = mark
        windows = ("".join(sorted(cells[cell] for cell in line)) for line in near)
        if {"XXXXX", "OOOOO", ".XXXX", ".OOOO"}.isdisjoint(windows):
            return FivePosition(FiveBoard(), "".join(cells), X)
