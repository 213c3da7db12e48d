"""Ultimate's estimates against the results of games: `python benchmarks/ultimate_shares.py [GAMES]`.

A quick search plays itself, and positions from each game are assessed. It prints the factor by which `TRUST`
in `oxs/ai/ultimate/engine.py` would best be multiplied, and how the estimate moves from turn to turn.
"""

import sys
from math import exp, log
from random import Random
from statistics import fmean, stdev

from oxs.ai.boards.arena import opening, play_out, points_for
from oxs.ai.boards.notation import played
from oxs.ai.ultimate.engine import ENGINE, choose
from oxs.ai.ultimate.levels import Strength
from oxs.rules.boards.match import Round
from oxs.rules.ultimate.board import UltimateBoard
from oxs.rules.work import finish

PLAYER = Strength(work=4000, impulses=0)
GAMES = 300
SAMPLES = 3  # from each game
BANDS = 5


def surprise(samples: list[tuple[float, float]], factor: float) -> float:
    """The cross-entropy of the results, were the shares' log-odds multiplied by the factor."""
    shares = ((1 / (1 + exp(-factor * log(share / (1 - share)))), points) for share, points in samples)
    return -fmean(points * log(share) + (1 - points) * log(1 - share) for share, points in shares)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    board, chance = UltimateBoard(), Random(1)

    def player(round_: Round) -> int:
        return finish(choose(round_.position, PLAYER, chance))

    samples, swings = [], []
    for game in range(1, games + 1):
        round_ = play_out(opening(board, chance), (player, player))
        for number, moves in enumerate(chance.sample(range(2, len(round_.moves)), SAMPLES)):
            position = played(board.start(), round_.moves[:moves])
            now = finish(ENGINE.assess(position))
            if now.proof:
                continue
            samples.append((now.share, points_for(position.side, round_)))
            if number == 0 and not (after := position.play(now.cell)).finished:
                swings.append(1 - finish(ENGINE.assess(after)).share - now.share)
        if game % 50 == 0:
            print(f"{game} of {games} games", flush=True)
    for band in range(BANDS):
        if within := [sample for sample in samples if int(sample[0] * BANDS) == band]:
            shares, points = zip(*within, strict=True)
            print(f"{len(within):4} positions: estimated {fmean(shares):.1%}, took {fmean(points):.1%}")
    factor = min((n / 100 for n in range(30, 300)), key=lambda factor: surprise(samples, factor))
    print(f"Best factor: {factor}")
    print(f"The hinted move changes its player's share by {fmean(swings):+.2%} ± {stdev(swings):.2%} (s.d.)")


if __name__ == "__main__":
    main()
