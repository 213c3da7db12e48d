"""Rounds between computer players, from which the levels' ratings and figures are measured."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations
from random import Random

from oxs.ai.noughts.levels import Level, Personality, choose_move
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import X
from oxs.rules.noughts.board import Board
from oxs.rules.work import finish

Pairing = tuple[Level, Level]
_BALANCED = (Personality.BALANCED, Personality.BALANCED)


def play_round(
    board: Board, levels: Pairing, chance: Random, personalities: tuple[Personality, Personality] = _BALANCED
) -> Round:
    """The first of each pair is X, and starts."""
    position, moves = board.start(), []
    while not position.finished:
        moves.append(
            finish(choose_move(position, levels[position.side], personalities[position.side], chance))
        )
        position = position.play(moves[-1])
    return Round(board, X, tuple(moves))


def round_robin(boards: Iterable[Board], games: int, chance: Random) -> Iterator[tuple[Pairing, Round]]:
    """Each level starts `games` rounds against each other level on each board."""
    for board in boards:
        for first, second in permutations(Level, 2):
            for _ in range(games):
                yield (first, second), play_round(board, (first, second), chance)


def points(rounds: Iterable[tuple[Pairing, Round]]) -> dict[Pairing, float]:
    """The share of the points that the first level of each pair took from the second, in either seat."""
    half_points: Counter[Pairing] = Counter()
    for (first, second), round_ in rounds:
        winner = round_.position.winner
        won = 1 if winner is None else 2 if winner == X else 0
        half_points[first, second] += won
        half_points[second, first] += 2 - won
    return {(one, two): won / (won + half_points[two, one]) for (one, two), won in half_points.items()}
