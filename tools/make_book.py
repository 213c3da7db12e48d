"""Rebuilds the opening book: `python tools/make_book.py`. It takes about twenty minutes.

The deepest positions are searched. Each shallower one is scored from the positions that follow it.
"""

import sys
import time
import zlib
from array import array
from pathlib import Path

from oxs.ai.boards.values import Value
from oxs.ai.noughts import book
from oxs.ai.noughts.bits import cells_of, geometry
from oxs.ai.noughts.solver import Solver
from oxs.rules.boards.position import X
from oxs.rules.noughts.board import NoughtsPosition
from oxs.rules.work import finish

ROOT = Path(__file__).resolve().parent.parent
GEOMETRY = geometry(book.BOARD)
TABLE_CAPACITY = 2_500_000  # about half a gigabyte in all

Stones = tuple[int, int]


def following(own: int, other: int) -> set[Stones]:
    free = cells_of(GEOMETRY.everywhere & ~(own | other))
    return {GEOMETRY.canonical(other, own | 1 << cell) for cell in free}


def searched(solver: Solver, own: int, other: int) -> tuple[int, int]:
    """The score and a best move."""
    cells = range(book.BOARD.cell_count)
    marks = "".join("X" if own >> cell & 1 else "O" if other >> cell & 1 else "." for cell in cells)
    position = NoughtsPosition(book.BOARD, marks, X)
    score = finish(solver.score(position))
    return -score.moves if score.value == Value.LOSS else score.moves, finish(solver.best_move(position))


def backed_up(replies: list[int]) -> int:
    """A position's score from its opponent's scores after each move."""
    if losses := [-score for score in replies if score < 0]:
        return min(losses) + 1
    return 0 if 0 in replies else -max(replies)


def main() -> None:
    layers = [{(0, 0)}]
    for _ in range(book.MOST_STONES):
        layers.append({after for stones in layers[-1] for after in following(*stones)})
    scores, moves = array("b", bytes(book.SLOTS)), array("b", bytes(book.SLOTS))
    solver = Solver(book.BOARD, use_book=False, capacity=TABLE_CAPACITY)
    deepest, started = sorted(layers.pop()), time.monotonic()
    for done, stones in enumerate(deepest, 1):
        slot = book.slot(*stones)
        scores[slot], moves[slot] = searched(solver, *stones)
        if done % 200 == 0 or done == len(deepest):
            minutes = (time.monotonic() - started) / 60
            print(f"\r{done:,} of {len(deepest):,} positions in {minutes:.1f} min", end="", file=sys.stderr)
    for layer in reversed(layers):
        for stones in layer:
            scores[book.slot(*stones)] = backed_up(
                [scores[book.slot(*after)] for after in following(*stones)]
            )
    size = (ROOT / book.FILE).write_bytes(zlib.compress((scores + moves).tobytes(), 9))
    print(f"\nWrote {book.FILE}: {size:,} bytes", file=sys.stderr)


if __name__ == "__main__":
    main()
