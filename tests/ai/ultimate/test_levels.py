from random import Random

import pytest

from oxs.ai.boards.arena import at_level
from oxs.ai.boards.engine import Level
from oxs.ai.boards.notation import played
from oxs.ai.ultimate.engine import ENGINE
from oxs.rules.game import other
from oxs.rules.ultimate.board import UltimateBoard
from oxs.rules.work import finish
from tests.ai.ultimate.players import careless, child, share
from tests.ai.ultimate.positions import endings, quickest, random_game, wins

BOARD = UltimateBoard()


def choice(position, level, seed=1):
    return finish(ENGINE.choose(position, level, Random(seed)))


@pytest.mark.parametrize("level", Level)
def test_it_takes_an_immediate_win(level):
    positions = [each for seed in range(20) for each in random_game(seed)[-6:] if wins(each, each.side, 1)]
    assert len(positions) > 15
    for position in positions:
        assert position.play(choice(position, level)).winner == position.side


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.MASTER])
def test_it_allows_no_immediate_win_that_it_could_prevent(level):
    dangers = 0
    for position in endings(40, 12):
        losing = [c for c in position.free_cells if wins(position.play(c), other(position.side), 1)]
        if 0 < len(losing) < len(position.free_cells):
            dangers += 1
            assert choice(position, level) not in losing
    assert dangers > 20


def test_master_wins_an_ending_by_the_quickest_way_and_holds_a_draw():
    won = held = 0
    for position in endings(40, 9):
        side, after = position.side, position.play(choice(position, Level.MASTER))
        if moves := quickest(position, side, 5):
            won += moves > 1
            assert quickest(after, side, 5) == moves - 1
        elif not wins(position, other(side), 5):
            held += 1
            assert not wins(after, other(side), 5)
    assert min(won, held) > 5


def test_a_move_depends_on_nothing_searched_before():
    positions = random_game(3)[5:45:4]
    forwards = [choice(position, Level.HARD) for position in positions]
    backwards = [choice(position, Level.HARD) for position in reversed(positions)]
    assert forwards == backwards[::-1]


@pytest.mark.parametrize("level", Level)
def test_chance_varies_the_game(level):
    position = played(BOARD.start(), [40])
    first = choice(position, level, seed=0)
    assert any(choice(position, level, seed) != first for seed in range(1, 6))


def test_easy_beats_a_careless_player_and_loses_to_a_child_who_looks():
    chance = Random(1)
    easy = at_level(ENGINE, Level.EASY, chance)
    assert share(easy, careless(chance), 20) >= 0.8
    assert share(child(chance), easy, 30) > 0.5
