"""Master against any command that speaks `oxs move`'s lines, with the CPU and memory that Master takes.

    python benchmarks/duel.py five --games 100 --target 0.8 -- oxs move --level hard

Each opening is played from both sides. Exits with 1 if a target is missed.
"""

import argparse
import subprocess
import sys
from array import array
from pathlib import Path
from random import Random
from statistics import median
from time import thread_time

import psutil

from oxs.ai.boards.arena import duel, points_for
from oxs.ai.boards.engine import Level
from oxs.games import GamePart
from oxs.rules.boards.match import Round


class Master:
    """Times each move, and each slice between two yields."""

    def __init__(self, key: str, seed: int) -> None:
        self._process = psutil.Process()
        self._memory_before = self._process.memory_info().rss
        self._engine, self._chance = GamePart.ENGINE.load(key), Random(seed)
        self.moves: list[float] = []
        self.slices = array("f")
        self.memory = 0

    def __call__(self, round_: Round) -> int:
        job = self._engine.choose(round_.position, Level.MASTER, self._chance)
        began = last = thread_time()
        try:
            while True:
                next(job)
                self.slices.append(thread_time() - last)
                if len(self.slices) % 50 == 0:
                    grown = self._process.memory_info().rss - self._memory_before
                    self.memory = max(self.memory, grown - len(self.slices) * self.slices.itemsize)
                last = thread_time()
        except StopIteration as stop:
            self.slices.append(thread_time() - last)
            self.moves.append(thread_time() - began)
            return stop.value


def line_for(key: str, round_: Round) -> str:
    return " ".join([key, *map(str, round_.moves)])


def report(text: str, met: bool) -> bool:
    print(text if met else f"{text}   MISSED")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--target", type=float, default=0, help="the share of the points to reach")
    parser.add_argument("--record", type=Path, help="add each game to this file, as a line for `oxs move`")
    parser.add_argument("command", nargs="+", help="the opponent, after --")
    args = parser.parse_args()
    board, master, results = GamePart.RULES.load(args.game).usual_board, Master(args.game, args.seed), []
    with subprocess.Popen(args.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as opponent:

        def ask(round_: Round) -> int:
            print(line_for(args.game, round_), file=opponent.stdin, flush=True)
            return int(opponent.stdout.readline())

        for seat, round_ in duel(board, master, ask, args.games, args.seed):
            results.append(points_for(seat, round_))
            print(
                f"game {len(results)}, as {'XO'[seat]}: {results[-1]:g}; {sum(results):g} in all", flush=True
            )
            if args.record:
                with args.record.open("a") as record:
                    print(line_for(args.game, round_), file=record)
    share, usual, worst = sum(results) / len(results), median(master.moves), max(master.moves)
    slow_slice = sorted(master.slices)[len(master.slices) * 99 // 100]
    tally = ", ".join(f"{results.count(n)} {word}" for n, word in ((1, "won"), (0.5, "drawn"), (0, "lost")))
    met = [
        report(f"Points: {share:.1%} ({tally}); target {args.target:.0%}", share >= args.target),
        report(
            f"CPU a move: median {usual:.2f} s, worst {worst:.2f} s; targets 1, 3", usual <= 1 and worst <= 3
        ),
        # A drawn frame gives a search 2 ms, and then has to wait for the slice that has begun.
        report(f"A slice: p99 {slow_slice * 1000:.1f} ms; target 4", slow_slice <= 0.004),
        report(f"Search memory: {master.memory / 1e6:.0f} MB; target 60", master.memory <= 60e6),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
