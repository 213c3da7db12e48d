"""How the levels and personalities play, against their targets: `python benchmarks/levels.py`.

Games are seeded, so the figures are the same on any machine. The target for Hard is set for `--games 1000`,
which takes about half an hour; fewer games are judged with room for chance. Exits with 1 if one is missed.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from statistics import mean

from oxs.ai.boards.values import Value
from oxs.ai.noughts.arena import play_round, points, round_robin
from oxs.ai.noughts.levels import Level, Personality
from oxs.ai.noughts.solver import Solver
from oxs.ai.noughts.tactics import threats, winning_cells
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import X
from oxs.rules.game import SEATS, other, with_seat
from oxs.rules.noughts.board import BOARDS, Board
from oxs.rules.work import finish

DRAWN_BOARDS = [board for board in BOARDS if not board.lopsided]
FULL_RUN = 1000


def report(text: str, met: bool) -> bool:
    print(text if met else f"{text}   MISSED", flush=True)
    return met


def hard_losses(games: int) -> Iterator[bool]:
    # Two standard errors of a one-in-ten chance.
    room = 0 if games >= FULL_RUN else 2 * (0.1 * 0.9 / games) ** 0.5
    print(
        f"Hard's losses to Perfect in {games} games; target 5–15%" + f", give or take {room:.0%}" * bool(room)
    )
    for board in DRAWN_BOARDS:
        for seat in SEATS:
            levels, chance = with_seat((Level.PERFECT, Level.PERFECT), seat, Level.HARD), Random(seat)
            lost = mean(
                play_round(board, levels, chance).position.winner == other(seat) for _ in range(games)
            )
            name = f"{board.size}×{board.size}, {board.line} in a row, moving {('first', 'second')[seat]}"
            yield report(f"  {name:<34}{lost:6.1%}", 0.05 - room <= lost <= 0.15 + room)


def gave_up_value(round_: Round, seat: int) -> bool:
    solver = Solver(round_.board)
    for index in range(seat, len(round_.moves), 2):
        values = finish(solver.values(round_.position_after(index)))
        if values[round_.moves[index]] != min(values.values(), key=list(Value).index):
            return True
    return False


def ladder(games: int) -> Iterator[bool]:
    rounds = list(round_robin(BOARDS, games, Random(1)))
    shares = points(rounds)
    overall = {level: mean(shares[level, rival] for rival in Level if rival != level) for level in Level}
    text = ", ".join(f"{level} {share:.1%}" for level, share in overall.items())
    yield report(f"Points in {len(rounds)} games: {text}", all(a < b for a, b in pairwise(overall.values())))
    errors = sum(
        gave_up_value(round_, pair.index(Level.PERFECT)) for pair, round_ in rounds if Level.PERFECT in pair
    )
    yield report(f"Games in which Perfect gave up value: {errors}; target 0", errors == 0)


def habits(level: Level, personality: Personality, games: int) -> tuple[float, float]:
    """The shares of its free choices, against Medium, that made a threat and that forestalled one."""
    counts: Counter[str] = Counter()
    chance = Random(1)
    for board, count in ((Board(3, 3), games), (Board(4, 4), games), (Board(5, 4), games // 4)):
        for _ in range(count):
            round_ = play_round(board, (level, Level.MEDIUM), chance, (personality, Personality.BALANCED))
            for index in range(0, len(round_.moves), 2):
                position, cell = round_.position_after(index), round_.moves[index]
                if not any(winning_cells(position, seat) for seat in SEATS):
                    counts["choices"] += 1
                    counts["threats"] += cell in threats(position, X)
                    counts["blocks"] += cell in threats(position, other(X))
    return counts["threats"] / counts["choices"], counts["blocks"] / counts["choices"]


def personalities(games: int) -> Iterator[bool]:
    print("Free moves that threaten / block; target: Aggressive threatens more, Defensive blocks more")
    for level in (Level.MEDIUM, Level.HARD, Level.PERFECT):
        seen = {personality: habits(level, personality, games) for personality in Personality}
        text = "   ".join(f"{name} {made:.1%} / {blocked:.1%}" for name, (made, blocked) in seen.items())
        aggressive, defensive = seen[Personality.AGGRESSIVE], seen[Personality.DEFENSIVE]
        yield report(f"  {level:<9}{text}", aggressive[0] > defensive[0] and defensive[1] > aggressive[1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each board and seat")
    games = parser.parse_args().games
    met = [*hard_losses(games), *ladder(max(3, games // 40)), *personalities(max(40, games // 5))]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
