from itertools import pairwise
from random import Random

import pytest

from oxs.ai.five.node import node_of
from oxs.ai.five.threats import Kind, Threat, threats
from oxs.rules.boards.position import O, X
from oxs.rules.five.board import FiveBoard, FivePosition
from oxs.rules.work import finish
from tests.ai.five.checker import fives
from tests.ai.five.positions import game, position_of


def row(marks):
    """Along the top edge."""
    return FivePosition(FiveBoard(), marks.ljust(225, "."), X)


def with_stone(position, cell, mark):
    return FivePosition(position.board, position.cells[:cell] + mark + position.cells[cell + 1 :], X)


@pytest.mark.parametrize("seed", range(4))
def test_patterns_kept_move_by_move_equal_those_read_afresh(seed):
    positions = game(seed)
    node = finish(node_of(positions[0]))
    for before, position in pairwise(positions):
        (cell,) = set(before.free_cells) - set(position.free_cells)
        node, fresh = node.after(cell), finish(node_of(position))
        assert (node.key, node.survey) == (fresh.key, fresh.survey)
        assert tuple(node.free_cells()) == position.free_cells
        for seat in (X, O):
            fours = [each for each in threats(position, seat) if each.kind is not Kind.OPEN_THREE]
            assert {cell for each in fours for cell in each.cells} == fives(position, seat)
            assert node.five_cells(seat) == sorted(fives(position, seat))


def test_fours_and_the_blocks_of_threes_agree_with_trying_each_cell():
    def ways_to_five(position):
        free = [cell for cell in range(15) if position.cells[cell] == "."]
        return {cell: len(fives(with_stone(position, cell, "X"), X, cell)) for cell in free}

    chance, open_threes = Random(1), 0
    for _ in range(300):
        position = row("".join(chance.choices("X.O", (5, 8, 1), k=15)))
        if "XXXXX" in position.cells or fives(position, X):
            continue
        node, ways = finish(node_of(position)), ways_to_five(position)
        assert node.four_cells(X) == [cell for cell in ways if ways[cell]]
        assert bool(node.has_open_three(X)) == (max(ways.values()) > 1)
        if node.has_open_three(X):
            open_threes += 1
            assert ways[node.double_four_cell(X)] > 1
            blocks = [
                cell for cell in ways if max(ways_to_five(with_stone(position, cell, "O")).values()) < 2
            ]
            assert node.stoppers(X) == blocks
    assert open_threes > 30


@pytest.mark.parametrize(
    ("marks", "named"),
    [
        (".XXXX.", [Threat(Kind.OPEN_FOUR, (1, 2, 3, 4), (0, 5))]),
        ("XXXX.", [Threat(Kind.FOUR, (0, 1, 2, 3), (4,))]),
        ("..XXX.X.", [Threat(Kind.FOUR, (2, 3, 4, 6), (5,))]),
        ("..XXX..", [Threat(Kind.OPEN_THREE, (2, 3, 4), (1, 5))]),
        ("O.XXX..", [Threat(Kind.OPEN_THREE, (2, 3, 4), (5,))]),
        (".X.XX.", [Threat(Kind.OPEN_THREE, (1, 3, 4), (2,))]),
        (".XXX..OXXXX.", [Threat(Kind.FOUR, (7, 8, 9, 10), (11,)), Threat(Kind.OPEN_THREE, (1, 2, 3), (4,))]),
        ("O.XXX.O", []),
        ("OXXXXO", []),
        ("............XXX", []),
    ],
)
def test_threats_are_named(marks, named):
    assert list(threats(row(marks), X)) == named
    assert threats(row(marks), O) == ()


def test_threats_are_found_in_every_direction():
    stones = [112 + step * count for step in (1, 14, 15, 16) for count in (-1, 0, 1)]
    found = threats(position_of([], stones), O)
    assert {threat.cells for threat in found if 112 in threat.stones} == {
        (112 - 2 * step, 112 + 2 * step) for step in (1, 14, 15, 16)
    }
