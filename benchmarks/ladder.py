"""How often four scripted players meet each rung's goal: `python benchmarks/ladder.py [GAME...]`.

Each moves first, as Start has it, and takes no hint. Exits with 1 if a rung is a wall: if the strongest
player seldom passes it, or if one who mostly passes that game's rung before it seldom does.
"""

import argparse
import sys
from collections.abc import Callable
from random import Random

from oxs.ai.boards.arena import play_out
from oxs.ai.boards.coach import coach_of
from oxs.games import BOARD_GAMES
from oxs.rules.boards.ladder import RUNGS, Rung
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import Position, X
from oxs.rules.work import finish
from oxs.screens.boards.ladder import board_of

MOSTLY, SELDOM = 0.7, 0.1
CONSIDERED = 25  # cells, in looking for a defence
Player = Callable[[Position, Random], int]


def likely_cells(position: Position, blur: float, chance: Random) -> list[int]:
    """As the eye falls on them: the likeliest first, give or take `blur` places."""
    if position.board.solved:
        taken = {cell for cell in range(len(position.cells)) if position.owner(cell) is not None}
        lines = [
            (line, {position.owner(cell) for cell in taken.intersection(line)})
            for line in position.board.lines
        ]
        ranked = sorted(
            position.free_cells,
            key=lambda cell: (
                -sum(
                    3 ** len(taken.intersection(line))
                    for line, seats in lines
                    if cell in line and len(seats) < 2
                )
            ),
        )
    else:
        ranked = list(coach_of(position.board).candidates(position)) or [len(position.cells) // 2]
    return [
        cell for _, cell in sorted((place + chance.gauss(0, blur), cell) for place, cell in enumerate(ranked))
    ]


def looking_ahead(moves: int, attention: float, blur: float) -> Player:
    """Takes a win that is so many moves away. With this much `attention`, it also sees the opponent's."""

    def choose(position: Position, chance: Random) -> int:
        engine, cells = coach_of(position.board).engine, likely_cells(position, blur, chance)
        if win := finish(engine.win_within(position, moves)):
            return win.line[0]
        for danger in range(moves, 0, -1) if chance.random() < attention else ():
            for cell in cells[: None if danger == 1 else CONSIDERED]:
                if (after := position.play(cell)).finished or not finish(engine.win_within(after, danger)):
                    return cell
        return cells[0]

    return choose


def searching(level: int, lapses: float) -> Player:
    """One of the computer's levels, but for a share of its moves it only looks two ahead."""
    lapse = looking_ahead(2, 1, 1)

    def choose(position: Position, chance: Random) -> int:
        if chance.random() < lapses:
            return lapse(position, chance)
        return finish(coach_of(position.board).choose_at(position, level, chance))

    return choose


PLAYERS = {
    "Beginner": looking_ahead(1, 0.8, 6),
    "Careful": looking_ahead(2, 0.9, 3),
    "Keen": searching(2, 0.25),
    "Expert": searching(3, 0.05),
}


def share_passed(rung: Rung, player: Player, tries: int) -> float:
    board, chance = board_of(rung), Random(rung.id)
    movers = (
        lambda round_: player(round_.position, chance),
        lambda round_: finish(coach_of(board).choose_at(round_.position, rung.strength, chance)),
    )
    winners = (play_out(Round(board, X), movers).position.winner for _ in range(tries))
    return sum(bool(rung.medals(None if won is None else won == X, False, False)) for won in winners) / tries


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=BOARD_GAMES)
    parser.add_argument("--tries", type=int, default=20)
    args = parser.parse_args()
    print(f"{'':22}", *(f"{name:>9}" for name in PLAYERS))
    latest: dict[str, list[float]] = {}
    walls = []
    for rung in (each for each in RUNGS if each.game in args.games):
        before, shares = latest.get(rung.game, [1] * len(PLAYERS)), []
        for player, passed_before in zip(PLAYERS.values(), before, strict=True):
            # A search is slow, so a player is spared what a weaker one mostly passes, or is far beyond them.
            easy, beyond = max(shares, default=0) >= MOSTLY, not passed_before
            shares.append(max(shares) if easy else 0 if beyond else share_passed(rung, player, args.tries))
        shown = shares[: next((n + 1 for n, share in enumerate(shares) if share >= MOSTLY), None)]
        print(f"{rung.title:22}", *(f"{share:9.0%}" for share in shown), flush=True)
        if shares[-1] < SELDOM or any(
            a >= MOSTLY and b < SELDOM for a, b in zip(before, shares, strict=True)
        ):
            walls.append(rung.title)
        latest[rung.game] = shares
    print("Walls:", ", ".join(walls) or "none")
    return bool(walls)


if __name__ == "__main__":
    sys.exit(main())
