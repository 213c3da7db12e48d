from random import Random

import pytest

from oxs.ai.ultimate import network
from oxs.ai.ultimate.engine import ENGINE
from oxs.ai.ultimate.state import MOVE, cell_of, state_of
from oxs.assets import asset
from oxs.errors import FatalError
from oxs.rules.ultimate.board import UltimateBoard
from oxs.rules.work import finish
from tests.ai.ultimate.positions import random_game


@pytest.fixture
def unloaded():
    network._loaded.cache_clear()
    yield
    network._loaded.cache_clear()


def test_the_score_is_the_alternating_sum_of_the_positive_units():
    chance = Random(1)
    for _ in range(100):
        units = [chance.randint(-2000, 1500) for _ in range(network.UNITS)]
        packed = sum(network.ZERO + unit << 16 * place for place, unit in enumerate(units))
        assert network.score(packed) == sum((-1) ** place * max(unit, 0) for place, unit in enumerate(units))


@pytest.mark.parametrize("seed", range(4))
def test_a_state_reached_by_moves_has_the_legal_moves_and_the_scores_of_a_fresh_one(seed):
    chance, position = Random(seed), UltimateBoard().start(seed % 2)
    state = finish(state_of(position))
    while not position.finished:
        rated = state.rated_moves()
        assert rated == finish(state_of(position)).rated_moves()
        assert tuple(sorted(cell_of(each & MOVE) for each in rated)) == position.free_cells
        move = chance.choice(rated) & MOVE
        state, position = state.after(move), position.play(cell_of(move))


def test_an_estimate_hardly_changes_when_the_hinted_move_is_played():
    for position in random_game(1)[2:20:5]:
        before = finish(ENGINE.assess(position))
        after = finish(ENGINE.assess(position.play(before.cell)))
        assert before.proof is None
        assert 0 < before.share < 1
        assert 1 - after.share == pytest.approx(before.share, abs=0.05)


@pytest.mark.parametrize("damage", [lambda good: good[:-9], lambda good: good[1:] + b"?", lambda good: b""])
def test_damaged_weights_are_reported(damage, unloaded, tmp_path, monkeypatch):
    damaged = tmp_path / "weights"
    damaged.write_bytes(damage(asset(network.FILE).read_bytes()))
    monkeypatch.setattr(network, "asset", lambda name: damaged)
    with pytest.raises(FatalError, match=r"ultimate-weights\.bin is damaged"):
        finish(ENGINE.assess(UltimateBoard().start()))


def test_loading_survives_jobs_that_are_dropped_or_overlap(unloaded):
    whole = list(finish(network.load()))
    network._loaded.cache_clear()
    dropped, overtaken = network.load(), network.load()
    next(dropped)
    next(overtaken)
    assert finish(network.load()) == whole
    assert finish(overtaken) == whole
