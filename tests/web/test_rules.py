"""The page and the Python rules agree, click by click."""

from contextlib import suppress
from random import Random

import pytest

from oxs.rules.boards.game import NextRound, Place
from oxs.rules.boards.position import O, X
from oxs.rules.game import RefusedError
from oxs.rules.noughts.game import NOUGHTS, SPOOKY
from tests.web.spooky_page import DRAW

pytestmark = pytest.mark.system

WIN_ON_LAST_CELL = (4, 0, 5, 1, 6, 2, 8, 7, 9, 10, 11, 13, 14, 12, 15, 3)
TWO_LINES_AT_ONCE = (1, 5, 2, 6, 3, 7, 4, 9, 8, 10, 12, 13, 0)
EMOJI = str.maketrans("XO", "👻💀")


def agree(game, games):
    """Plays the games as rounds of one match on both sides, and returns their last positions."""
    chance = Random(0)
    match = NOUGHTS.start(SPOOKY, None, 0, chance).state
    endings = []
    for clicks, sights in zip(games, game.replay(games), strict=True):
        for cell, seen in zip(clicks, sights, strict=True):
            with suppress(RefusedError):
                match = NOUGHTS.apply(match, match.round.position.side, Place(cell), 0, chance).state
            position = match.round.position
            assert seen["marks"] == position.cells.translate(EMOJI), clicks
            assert seen["glowing"] == sorted({cell for line in position.winning_lines for cell in line})
            assert seen["open"] == ([] if position.finished else list(position.free_cells))
            assert seen["scores"] == [half_points / 2 for half_points in match.half_points]
            if not position.finished:
                assert seen["status"] == f"Player {'XO'[position.side]}'s turn"
            else:
                assert {X: "Player X", O: "Player O", None: "draw"}[position.winner] in seen["status"]
        endings.append(match.round.position)
        for seat in (X, O):
            match = NOUGHTS.apply(match, seat, NextRound(), 0, chance).state
    return endings


def win_along(line, winner):
    chance = Random(0)
    while True:
        others = chance.sample([cell for cell in range(16) if cell not in line], 4)
        if tuple(sorted(others)) not in SPOOKY.board.lines:
            pairs = zip(line, others, strict=True) if winner == X else zip(others, line, strict=True)
            return [cell for pair in pairs for cell in pair]


@pytest.mark.parametrize("winner", [X, O])
def test_all_ten_lines(game, winner):
    lines = SPOOKY.board.lines
    endings = agree(game, [win_along(line, winner) for line in lines])
    assert len(lines) == 10
    assert [(end.winner, end.winning_lines) for end in endings] == [(winner, (line,)) for line in lines]


def test_a_draw_a_win_on_the_last_cell_and_two_lines_at_once(game):
    drawn, last, double = agree(game, [(*DRAW, 0), WIN_ON_LAST_CELL, TWO_LINES_AT_ONCE])
    assert (drawn.winner, drawn.free_cells) == (None, ())
    assert (last.winner, last.free_cells) == (O, ())
    assert len(double.winning_lines) == 2


def test_500_seeded_games_with_clicks_on_taken_cells(game):
    games = []
    for chance in map(Random, range(500)):
        clicks = chance.sample(range(16), 16)
        clicks.insert(chance.randrange(16), chance.randrange(16))
        games.append(clicks)
    assert {end.winner for end in agree(game, games)} == {X, O, None}
