"""The solver against easyAI and OpenSpiel on 5×5 with four in a row: `python benchmarks/rivals.py`.

Needs `pip install -e ".[rivals]"`. All three play the same reference positions, each from an empty table,
timed in CPU time. A mistake is a move that gives up value. Exits with 1 if the target is missed.
"""

import argparse
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path
from statistics import median

from oxs.ai.noughts.bits import cells_of, geometry, stones
from oxs.ai.noughts.notation import read_position
from oxs.ai.noughts.solver import Solver
from oxs.rules.noughts.board import Board, NoughtsPosition
from oxs.rules.work import finish

try:
    import easyAI
    import pyspiel
except ImportError as missing:
    sys.exit(f'{missing.name} is not installed: run pip install -e ".[rivals]"')

REFERENCE = Path(__file__).resolve().parent.parent / "tests/data/positions.txt"
BOARD = Board(5, 4)
SIMULATIONS = 10_000
TARGET = 100
WIN = 100
# easyAI takes many seconds over an early position. Stopping it then leaves the median as it is.
PATIENCE_SECONDS = 1

# Each player is set up outside the clock, and returns what is timed.
Player = Callable[[NoughtsPosition], Callable[[], int]]


class EasyGame(easyAI.TwoPlayerGame):
    """On bitboards, with moves undone in place, so that easyAI is not slowed by its adapter."""

    def __init__(self, position: NoughtsPosition) -> None:
        self.own, self.other = stones(position)
        self.current_player = 1
        self.lost = False
        self.leaves, self.deadline = 0, time.process_time() + PATIENCE_SECONDS
        lines = geometry(BOARD).lines
        self.through = [[line for line in lines if line >> cell & 1] for cell in range(BOARD.cell_count)]
        self.busiest_first = sorted(range(BOARD.cell_count), key=lambda cell: -len(self.through[cell]))

    def possible_moves(self) -> list[int]:
        taken = self.own | self.other
        return [cell for cell in self.busiest_first if not taken >> cell & 1]

    def make_move(self, cell: int) -> None:
        self.own, self.other = self.other, self.own | 1 << cell
        self.lost = any(line & self.other == line for line in self.through[cell])

    def unmake_move(self, cell: int) -> None:
        self.own, self.other, self.lost = self.other ^ 1 << cell, self.own, False

    def is_over(self) -> bool:
        return self.lost or (self.own | self.other).bit_count() == BOARD.cell_count

    def scoring(self) -> int:
        self.leaves += 1
        if self.leaves % 1000 == 0 and time.process_time() > self.deadline:
            raise TimeoutError
        return -WIN if self.lost else 0

    def ttentry(self) -> tuple[int, int]:
        return self.own, self.other


def ours(position: NoughtsPosition) -> Callable[[], int]:
    return lambda: finish(Solver(BOARD).best_move(position))


def negamax(depth: int, position: NoughtsPosition) -> Callable[[], int]:
    return partial(easyAI.Negamax(depth, win_score=WIN, tt=easyAI.TranspositionTable()), EasyGame(position))


def mcts(position: NoughtsPosition) -> Callable[[], int]:
    game = pyspiel.load_game("mnk", {"m": BOARD.size, "n": BOARD.size, "k": BOARD.line})
    own, other = map(cells_of, stones(position))
    state = game.new_initial_state()
    for cell in chain(*(zip_longest(other, own) if len(other) > len(own) else zip(own, other, strict=True))):
        if cell is not None:
            state.apply_action(cell)
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2.0, SIMULATIONS, 1000, True, 1, False)
    return partial(bot.step, state)


def measure(name: str, player: Player, lines: list[str]) -> float:
    times, mistakes, stopped = [], 0, 0
    for line in lines:
        move, values = player(read_position(line)), line.split()[4]
        started = time.process_time()
        try:
            cell = move()
        except TimeoutError:
            cell = None
        times.append((time.process_time() - started) * 1000)
        stopped += cell is None
        mistakes += cell is not None and values[cell] != min(values, key="WDL-".index)
    print(f"{name:<36} median {median(times):8.3f} ms   worst {max(times):8.1f} ms   {mistakes} mistakes")
    if stopped:
        print(f"{'':<36} stopped after {PATIENCE_SECONDS} s, with no move, in {stopped} positions")
    return median(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depth", type=int, default=8, help="how many plies easyAI looks ahead")
    depth = parser.parse_args().depth
    lines = [line for line in REFERENCE.read_text(encoding="utf-8").splitlines() if line.startswith("5 4 ")]
    print(f"{len(lines)} positions")
    own = measure("OXS", ours, lines)
    fastest_rival = min(
        measure(f"OpenSpiel MCTS, {SIMULATIONS:,} simulations", mcts, lines),
        measure(f"easyAI Negamax, depth {depth}", partial(negamax, depth), lines),
    )
    print(f"{fastest_rival / own:.0f}× faster than the faster rival; target ≥ {TARGET}×")
    return 0 if fastest_rival / own >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
