"""Rates the levels of an unsolved game: `python tools/make_level_ratings.py five`.

Each level should take 70–90% of the points from the one below. Exits with 1 if one does not.
"""

import argparse
import json
import sys
from itertools import pairwise
from math import log10
from pathlib import Path
from random import Random

from oxs.ai.boards.arena import at_level, duel, points_for
from oxs.ai.boards.engine import Level
from oxs.games import GamePart

ROOT = Path(__file__).resolve().parent.parent
NEWCOMER = 1000


def share_of(key: str, level: Level, below: Level, games: int) -> float:
    board, engine, chance = GamePart.RULES.load(key).usual_board, GamePart.ENGINE.load(key), Random(1)
    rounds = duel(board, at_level(engine, level, chance), at_level(engine, below, chance), games, seed=1)
    points = 0.0
    for count, (seat, round_) in enumerate(rounds, 1):
        points += points_for(seat, round_)
        if count % 10 == 0:
            print(f"{level} against {below}: {points:g} of {count}", flush=True)
    return points / games


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=100, help="for each pair of levels")
    args = parser.parse_args()
    ratings, shares = {Level.EASY: 0.0}, {}
    for below, level in pairwise(Level):
        share = shares[f"{level} against {below}"] = share_of(args.game, level, below, args.games)
        ratings[level] = ratings[below] + 400 * log10(share / max(1 - share, 0.5 / args.games))
    # Medium is a newcomer's equal.
    fitted = {level: round(rating - ratings[Level.MEDIUM] + NEWCOMER) for level, rating in ratings.items()}
    text = json.dumps({"ratings": fitted, "games": args.games * len(shares), "shares": shares}, indent=2)
    (ROOT / "data" / f"{args.game}-ratings.json").write_text(text + "\n", encoding="utf-8", newline="\n")
    print(text)
    return 0 if all(0.7 <= share <= 0.9 for share in shares.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
