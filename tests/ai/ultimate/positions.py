"""Positions from random games, and a plain minimax over the rules to check the engine against."""

from functools import cache
from random import Random

from oxs.rules.ultimate.board import CELLS, UltimateBoard


def random_game(seed):
    """Its unfinished positions. O starts every other game."""
    chance, position = Random(seed), UltimateBoard().start(seed % 2)
    positions = []
    while not position.finished:
        positions.append(position)
        position = position.play(chance.choice(position.free_cells))
    return positions


def room(position):
    """The empty cells of the open boards."""
    open_boards = (cells for cells, result in zip(CELLS, position.results, strict=True) if result == ".")
    return sum(position.cells[cell] == "." for cells in open_boards for cell in cells)


def endings(games, most_room):
    return [each for seed in range(games) for each in random_game(seed) if room(each) <= most_room]


@cache
def wins(position, seat, moves):
    """Whether the seat can force a win in so many moves of its own."""
    if position.finished or not moves:
        return position.winner == seat
    if position.side == seat:
        return any(wins(position.play(cell), seat, moves - 1) for cell in position.free_cells)
    return all(wins(position.play(cell), seat, moves) for cell in position.free_cells)


def quickest(position, seat, most):
    return next((moves for moves in range(most + 1) if wins(position, seat, moves)), None)
