"""Rebuilds the levels' ratings from a round robin on the rated boards: `python tools/make_ratings.py`."""

import json
from pathlib import Path
from random import Random

from oxs.ai.boards import rating
from oxs.ai.noughts.arena import Pairing, points, round_robin
from oxs.ai.noughts.levels import Level
from oxs.rules.noughts.board import BOARDS

ROOT = Path(__file__).resolve().parent.parent
GAMES = 50  # for each pair of levels, seat and board


def fit(shares: dict[Pairing, float]) -> dict[Level, int]:
    """The ratings at which every level's expected score is its real one. Medium's is a newcomer's."""
    ratings = dict.fromkeys(Level, 0.0)
    for _ in range(5000):
        for (level, opponent), share in shares.items():
            ratings[level] += 2 * (share - rating.expected_score(ratings[level], ratings[opponent]))
    return {level: round(ratings[level] - ratings[Level.MEDIUM] + rating.Rating().points) for level in Level}


def main() -> None:
    rounds = []
    for board in (board for board in BOARDS if not board.lopsided):
        print(f"Playing {board.size}×{board.size}, {board.line} in a row", flush=True)
        rounds += round_robin([board], GAMES, Random(1))
    shares = points(rounds)
    measured = {
        "ratings": fit(shares),
        "games": len(rounds),
        "shares": {
            f"{level} against {opponent}": round(share, 4) for (level, opponent), share in shares.items()
        },
    }
    text = json.dumps(measured, indent=2) + "\n"
    (ROOT / rating.ratings_file("noughts")).write_text(text, encoding="utf-8", newline="\n")
    print(text, end="")


if __name__ == "__main__":
    main()
