"""The solver's and the review's speed against their targets: `python benchmarks/solver.py`.

Every position is timed in CPU time with an empty table. Exits with 1 if a target is missed.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median

from oxs.ai.noughts import book
from oxs.ai.noughts.arena import play_round
from oxs.ai.noughts.coach import COACH
from oxs.ai.noughts.levels import Level, Personality, choose_move
from oxs.ai.noughts.notation import read_position
from oxs.ai.noughts.solver import Solver
from oxs.assets import asset
from oxs.rules.boards.match import Round
from oxs.rules.noughts.board import BOARDS, Board, NoughtsPosition
from oxs.rules.work import Job, finish
from oxs.systems.thinking import SLICE_WHILE_DRAWING

REFERENCE = Path(__file__).resolve().parent.parent / "tests/data/positions.txt"
FRAME_SLICE_MS = 1000 * SLICE_WHILE_DRAWING  # a frame stops searching at the first yield after this


def reference_positions(board: Board) -> list[NoughtsPosition]:
    lines = REFERENCE.read_text(encoding="utf-8").splitlines()
    return [read_position(line) for line in lines if line.startswith(f"{board.size} {board.line} ")]


def hardest_positions(count: int) -> Iterator[NoughtsPosition]:
    """Random positions at the edge of the book, where the search is longest."""
    chance = Random(1)
    for _ in range(count):
        position = book.BOARD.start()
        for cell in chance.sample(position.free_cells, book.MOST_STONES + chance.randrange(2)):
            position = position.play(cell)
        yield position


def whole_review(round_: Round) -> Job[None]:
    review = COACH.review(round_)
    for index in reversed(range(len(round_.moves))):
        yield from review.mark(index)


def cpu_ms(job: Callable[[], Job[object]]) -> float:
    started = time.process_time()
    finish(job())
    return (time.process_time() - started) * 1000


def step_times(job: Job[object]) -> list[float]:
    """Milliseconds of CPU between each two yields."""
    steps, last = [], time.thread_time()
    for _ in job:
        now = time.thread_time()
        steps.append((now - last) * 1000)
        last = now
    return [*steps, (time.thread_time() - last) * 1000]


def frame_times(steps: list[float]) -> list[float]:
    frames = [0.0]
    for step in steps:
        if frames[-1] >= FRAME_SLICE_MS:
            frames.append(0.0)
        frames[-1] += step
    return frames


def p99(values: list[float]) -> float:
    return sorted(values)[len(values) * 99 // 100]


def check(name: str, value: float, limit: float, unit: str = "ms") -> bool:
    print(f"{name:<58}{value:>9.2f} {unit}   target ≤ {limit:g}{'' if value <= limit else '   MISSED'}")
    return value <= limit


def solver_targets(
    label: str, positions: list[NoughtsPosition], median_limit: float | None
) -> Iterator[bool]:
    def times(method: Callable[[Solver, NoughtsPosition], Job[object]]) -> list[float]:
        return [
            cpu_ms(lambda position=position: method(Solver(position.board), position))
            for position in positions
        ]

    one_move = times(Solver.best_move)
    if median_limit:
        yield check(f"{label}: one best move, median", median(one_move), median_limit)
    yield check(f"{label}: one best move, worst", max(one_move), 500)
    yield check(f"{label}: all moves' values, worst", max(times(Solver.values)), 2000)
    yield check(f"{label}: length of a forced win, worst", max(times(Solver.score)), 2000)


def play_targets(count: int) -> Iterator[bool]:
    chance = Random(1)
    rounds = [
        play_round(book.BOARD, (chance.choice(list(Level)), chance.choice(list(Level))), chance)
        for _ in range(count)
    ]
    reviews = [step_times(whole_review(round_)) for round_ in rounds]
    yield check("Review of a 5×5 round, median", median(map(sum, reviews)), 1000)
    yield check("Review of a 5×5 round, worst", max(map(sum, reviews)), 5000)
    moves = [
        step_times(choose_move(round_.position_after(index), Level.PERFECT, Personality.BALANCED, chance))
        for round_ in rounds
        for index in range(len(round_.moves))
    ]
    yield check("A move by Perfect, 99th percentile", p99(list(map(sum, moves))), 700)
    yield check("A move by Perfect, worst", max(map(sum, moves)), 2000)
    steps = [step for job in reviews + moves for step in job]
    print(f"Between two yields: 99th percentile {p99(steps):.2f} ms, worst {max(steps):.2f} ms")
    frames = [frame for job in reviews + moves for frame in frame_times(job)]
    yield check(f"Search in a frame with a {FRAME_SLICE_MS:g} ms slice, 99th percentile", p99(frames), 6)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hardest", type=int, default=400, help="random positions at the edge of the book")
    parser.add_argument("--rounds", type=int, default=40, help="rounds to review and replay")
    options = parser.parse_args()
    met = [check("Opening book", asset(book.FILE).stat().st_size / 1000, 200, "KB")]
    for board in BOARDS:
        met += solver_targets(
            f"{board.size}×{board.size}, {board.line} in a row", reference_positions(board), 4
        )
    met += solver_targets("5×5, 4 in a row, 5–6 stones", list(hardest_positions(options.hardest)), None)
    met += play_targets(options.rounds)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
