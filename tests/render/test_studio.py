"""The studio's pictures, taken by a real renderer. A process has one ShowBase, so it gets its own."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context

import numpy as np
import pytest

from oxs.errors import FatalError
from tests.render import studio_process

pytestmark = pytest.mark.system

MODELS = ["x", "o", "s", "ghost", "skull", "target", "cow", "muck", "trophy", "medal", "spoon"]
WHITE, BLUE, ORANGE = (255, 255, 255), (59, 130, 246), (249, 115, 22)


@pytest.fixture(scope="module")
def ask():
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        yield lambda function, *arguments: process.submit(function, *arguments).result()


@pytest.fixture(scope="module")
def light(ask):
    return cache(lambda model, colour, pixels: ask(studio_process.light, model, colour, pixels))


def extent(picture):
    """The first and last rows, then columns, that are more than half covered."""
    solid = picture[..., 3] > 127
    return [int(end) for axis in (1, 0) for end in np.flatnonzero(solid.any(axis))[[0, -1]]]


@pytest.mark.parametrize("model", MODELS)
def test_models_are_centred_premultiplied_and_smooth_edged(light, model):
    picture = light(model, WHITE, 100)
    top, bottom, left, right = extent(picture)
    assert max(bottom - top, right - left) + 1 == pytest.approx(92, abs=2)
    assert (top + bottom, left + right) == pytest.approx((99, 99), abs=2)
    assert (picture[..., :3] <= picture[..., 3:]).all()
    assert len(np.unique(picture[..., 3])) > 9


@pytest.mark.parametrize("colour", [(30, 41, 59), (10, 10, 15), (33, 22, 51), (245, 222, 179), BLUE])
@pytest.mark.parametrize("model", ["tile", "slab"])
def test_blocks_fill_the_square_with_an_even_middle_of_the_colour_asked_for(light, model, colour):
    picture = light(model, colour, 96)
    assert extent(picture) == [0, 95, 0, 95]
    assert np.abs(picture[24:72, 24:72] - (*colour, 255)).max() <= 3
    # Nine-slicing stretches the middle of each edge.
    assert np.ptp(picture[:, 24:72], axis=1).max() <= 3
    assert np.ptp(picture[24:72], axis=0).max() <= 3
    assert picture[93, 48, :3].sum() < picture[48, 48, :3].sum()


@pytest.mark.parametrize(("model", "colour"), [("x", BLUE), ("o", ORANGE), ("o", (255, 255, 0))])
def test_pieces_show_their_colour_with_a_highlight_and_no_fringe(light, model, colour):
    picture = light(model, colour, 100)
    solid = picture[picture[..., 3] == 255][:, :3]
    assert (np.abs(solid - colour).max(axis=1) < 20).mean() > 0.4
    assert solid.min(axis=1).max() > min(colour) + 120
    edge = picture[(picture[..., 3] > 40) & (picture[..., 3] < 215)]
    edge_colour = (edge[:, :3] / edge[:, 3:] * 255).mean(axis=0)
    assert 0.5 < edge_colour.sum() / sum(colour) < 1.1


@pytest.mark.parametrize("model", ["ghost", "skull"])
def test_faces_have_two_dark_eyes(light, model):
    picture = light(model, WHITE, 100)
    dark = (picture[..., :3].max(axis=-1) < 110) & (picture[..., 3] == 255)
    assert min(dark[:60, :48].sum(), dark[:60, 52:].sum()) > 80


def test_any_size_can_follow_any_other(ask):
    first = ask(studio_process.light, "x", BLUE, 37)
    for pixels in (768, 1, 129):
        assert ask(studio_process.light, "tile", ORANGE, pixels).shape == (pixels, pixels, 4)
    assert (ask(studio_process.light, "x", BLUE, 37) == first).all()


def test_a_large_picture_is_the_small_one_in_more_detail(light):
    large, small = light("ghost", WHITE, 707), light("ghost", WHITE, 101)
    assert np.abs(large.reshape(101, 7, 101, 7, 4).mean(axis=(1, 3)) - small).mean() < 2


def test_shadows_are_black_soft_and_half_as_wide_again(ask):
    shadow = ask(studio_process.shadow, "tile")
    side = len(shadow)
    assert not shadow[..., :3].any()
    assert extent(shadow) == pytest.approx([side / 6, side * 5 / 6 - 1] * 2, abs=1)
    across = shadow[side // 2, :, 3]
    assert (across[0], across[side // 2]) == (0, 255)
    assert np.abs(np.diff(across)).max() < 64


@pytest.mark.parametrize("window_active", [True, False])
def test_the_studio_draws_nothing_else_and_leaves_nothing_running(ask, window_active):
    after = ask(studio_process.side_effects, window_active)
    assert after == {"window draws": 0, "active": [window_active, False, False], "new tasks": set()}


def test_a_missing_model_is_named(ask):
    with pytest.raises(FatalError, match=r"models/teapot\.bam"):
        ask(studio_process.light, "teapot", WHITE, 32)
