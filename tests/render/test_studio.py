"""The studio's pictures, taken by a real renderer. A process has one ShowBase, so it gets its own."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context

import numpy as np
import pytest

from oxs.errors import FatalError
from oxs.ui import moves
from oxs.ui.colour import Rgba
from oxs.ui.geometry import Rect
from oxs.ui.moves import REST, Stance, model_shapes
from oxs.ui.shapes import Mesh
from tests.render import studio_process

pytestmark = pytest.mark.system

MODELS = ["x", "o", "s", "ghost", "skull", "target", "cow", "muck", "trophy", "medal", "spoon"]
WHITE, BLUE, ORANGE = (255, 255, 255), (59, 130, 246), (249, 115, 22)
GREEN = Rgba(0, 1, 0)  # of no model
NEARLY_AT_REST = Stance(rotation=(0, 0.001, 0))


@pytest.fixture(scope="module")
def ask():
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        yield lambda function, *arguments: process.submit(function, *arguments).result()


@pytest.fixture(scope="module")
def light(ask):
    return cache(lambda model, colour, pixels: ask(studio_process.light, model, colour, pixels))


@pytest.fixture(scope="module")
def draw(ask, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cache")
    return lambda *entities, on=GREEN: ask(studio_process.draw, folder, on, *entities)


def piece(model, stance, x=100.3, y=100.6, side=100, colour=WHITE):
    colour = Rgba(*(channel / 255 for channel in colour))
    return model_shapes(model, colour, Rect(x, y, side, side), stance, shadow=False)


def covered(window):
    return np.abs(window - (0, 255, 0)).max(axis=-1) > 100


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


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(("side", "mean", "most"), [(40, 0.05, 1), (60, 4, 40), (84, 2, 25), (160, 0.05, 1)])
def test_a_live_piece_at_rest_matches_its_picture(draw, model, side, mean, most):
    """Middling pictures have more samples than a live piece, so their edges and glints differ a little."""
    shapes = [piece(model, stance, side=side, colour=BLUE) for stance in (REST, NEARLY_AT_REST)]
    assert [isinstance(shape, Mesh) for (shape,) in shapes] == [False, True]
    cached, live = (draw(each, on=Rgba.parse("#1E293B")) for each in shapes)
    difference = np.abs(cached - live).max(axis=-1)[100 : 101 + side, 100 : 101 + side]
    assert difference.mean() < mean
    assert np.percentile(difference, 99) <= most


@pytest.mark.parametrize("model", ["ghost", "skull", "trophy", "muck"])
def test_a_model_turns_about_its_own_upright_axis(draw, model):
    for yaw in (0, 90, 180, 270):
        rows, columns = np.nonzero(covered(draw(piece(model, Stance(rotation=(0, yaw, 0))))))
        assert (rows.min(), rows.max()) == pytest.approx((107, 193), abs=5)
        assert columns.mean() == pytest.approx(150, abs=5)


@pytest.mark.parametrize("model", ["x", "o", "ghost", "skull", "target", "cow", "muck", "trophy"])
def test_a_model_is_whole_from_behind(draw, model):
    front, back = (covered(draw(piece(model, Stance(rotation=(0, yaw, 0))))).sum() for yaw in (0, 180))
    assert back == pytest.approx(front, rel=0.08)


@pytest.mark.parametrize("model", MODELS)
def test_a_model_is_not_clipped_when_it_leans_and_stretches(draw, model):
    def area(stance):
        return covered(draw(piece(model, stance, y=200))).sum()

    upright = area(REST)
    assert area(Stance(rotation=(0, 0, 45), scale=(1.5, 1.5, 1.5))) == pytest.approx(upright * 2.25, rel=0.08)


def test_many_pieces_move_at_once_each_in_its_own_stance(draw):
    """So many and so large that they fill several rows of the studio."""
    places = [(40 + 200 * column, 40 + 220 * row) for row in range(3) for column in range(6)]
    pieces = [piece("xo"[n % 2], moves.leap(0.2 + n / 32), x, y + 40, 128) for n, (x, y) in enumerate(places)]
    pieces = [[shape._replace(shift=(0, 0))] for (shape,) in pieces]
    together = draw(*pieces)
    for index in (0, 7, 17):
        x, y = places[index]
        square = np.s_[y + 10 : y + 200, x - 30 : x + 160]
        alone = draw(pieces[index])[square]
        assert covered(alone).sum() > 1000
        assert np.abs(alone - together[square]).mean() < 0.05


def test_a_moving_piece_is_above_one_at_rest_and_leaves_no_trail(draw):
    resting = piece("x", REST, colour=BLUE)
    before = draw(resting)
    for stance in (Stance(position=(0, 0, 0.01)), NEARLY_AT_REST):
        red, _, blue = draw(piece("x", stance, colour=ORANGE), resting)[150, 150]
        assert red > blue
    for step in range(8):
        draw(resting, piece("o", moves.tumble(step / 8)))
    assert (draw(resting) == before).all()


def test_a_piece_held_in_the_air_is_lit_again_when_something_passes_under_it(draw):
    held = piece("ghost", moves.leap(0.3))
    before = draw(held)
    draw(held, piece("cow", REST, side=92))  # a new picture takes over the studio
    assert (draw(held) == before).all()


@pytest.mark.parametrize("window_active", [True, False])
def test_the_studio_draws_nothing_else_and_leaves_nothing_running(ask, window_active):
    after = ask(studio_process.side_effects, window_active)
    assert after == {"window draws": 0, "active": [window_active, False], "new tasks": set()}


def test_a_missing_model_is_named(ask):
    with pytest.raises(FatalError, match=r"models/teapot\.bam"):
        ask(studio_process.light, "teapot", WHITE, 32)
