"""Rounds between computer players in the unsolved games, from which ratings and figures are measured."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, TypeAlias

from oxs.ai.boards.engine import Engine, Level
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import Grid, X
from oxs.rules.game import SEATS, Seat
from oxs.rules.work import finish

# Gives the next cell of an unfinished round.
Mover: TypeAlias = Callable[[Round], int]

_OPENING_MOVES = 2
_OPENING_REACH = 3


def at_level(engine: Engine[Any], level: Level, chance: Random) -> Mover:
    return lambda round_: finish(engine.choose(round_.position, level, chance))


def opening(board: Grid, chance: Random) -> Round:
    """A move each by chance, away from the edge."""
    round_, middle = Round(board, X), board.size // 2
    for _ in range(_OPENING_MOVES):
        cells = round_.position.free_cells
        near = [c for c in cells if all(abs(n - middle) <= _OPENING_REACH for n in divmod(c, board.size))]
        round_ = Round(board, X, (*round_.moves, chance.choice(near)))
    return round_


def play_out(round_: Round, movers: tuple[Mover, Mover]) -> Round:
    """The first mover is X."""
    while not round_.position.finished:
        round_ = Round(round_.board, X, (*round_.moves, movers[round_.position.side](round_)))
    return round_


def duel(board: Grid, one: Mover, rival: Mover, games: int, seed: int) -> Iterator[tuple[Seat, Round]]:
    """Each opening is played from both sides. Gives the seat of `one` with each finished round."""
    for game in range(games):
        seat, start = SEATS[game % 2], opening(board, Random(f"{seed} {game // 2}"))
        yield seat, play_out(start, (one, rival) if seat == X else (rival, one))


def points_for(seat: Seat, round_: Round) -> float:
    winner = round_.position.winner
    return 0.5 if winner is None else float(winner == seat)
