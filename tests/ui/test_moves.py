"""The moves of solid pieces, as curves, and the shapes that show them."""

from itertools import pairwise

import pytest

from oxs.ui.colour import Rgba
from oxs.ui.geometry import Rect
from oxs.ui.moves import REST, Stance, hop, hover, leap, model_shapes, sweep, tumble, turn
from oxs.ui.shapes import Depth, Mesh, Shadow, Sprite

SQUARE, RED = Rect(100, 100, 80, 80), Rgba(1, 0, 0)


def film(move, steps=1000):
    return [move(step / steps) for step in range(steps + 1)]


@pytest.mark.parametrize("move", [tumble, leap, hop, hover, turn])
def test_a_move_ends_exactly_at_rest(move):
    assert move(1) == REST


@pytest.mark.parametrize("move", [leap, sweep, hover, turn])
def test_a_piece_that_was_at_rest_starts_from_there(move):
    assert move(0) == REST


@pytest.mark.parametrize("move", [tumble, leap, sweep, hop, hover, turn])
def test_a_move_turns_the_piece_and_never_jumps_or_sinks_into_the_board(move):
    stances = film(move)
    assert max(abs(angle) for stance in stances for angle in stance.rotation) > 10
    for before, after in pairwise(stances):
        assert after.position[2] >= 0
        assert (*after.position, *after.scale) == pytest.approx((*before.position, *before.scale), abs=0.02)
        assert after.opacity == pytest.approx(before.opacity, abs=0.02)
        for angle, last in zip(after.rotation, before.rotation, strict=True):
            assert abs((angle - last + 180) % 360 - 180) < 2


def test_a_tumbling_piece_lands_squashed_and_bounces_once_less_high():
    stances = film(tumble)
    landing = next(step for step, stance in enumerate(stances) if stance.position[2] == 0)
    assert stances[landing + 50].scale[1] < 0.9 < 1.05 < stances[landing + 50].scale[0]
    assert 0.1 < max(stance.position[2] for stance in stances[landing:]) < stances[0].position[2] / 3


def test_a_swept_piece_ends_unseen():
    assert model_shapes("x", RED, SQUARE, sweep(1), shadow=True) == []


def test_only_a_piece_that_is_turned_or_squashed_is_lit_live():
    def shape(stance):
        return model_shapes("x", RED, SQUARE, stance, shadow=False)[0]

    assert shape(REST) == Sprite("x", SQUARE, RED, Depth.PIECE)
    assert shape(Stance(position=(1, 0, 1))) == Sprite("x", SQUARE.moved(80, -40), RED, Depth.MOVING)
    assert isinstance(shape(Stance(rotation=(0, 1, 0))), Mesh)
    assert isinstance(shape(Stance(scale=(1, 0.9, 1))), Mesh)


def test_the_shadow_stays_on_the_board_and_softens_as_the_piece_rises():
    low, high = (model_shapes("x", RED, SQUARE, Stance((0, 0, up)), shadow=True)[0] for up in (0, 1))
    assert isinstance(high, Shadow)
    assert high.rect.centre == pytest.approx(low.rect.centre)
    assert high.rect.width > low.rect.width
    assert high.opacity < low.opacity
