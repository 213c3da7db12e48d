"""What is painted a moment after something happens."""

import esper
import pytest

from oxs.components.visual import Visual
from oxs.screens.effects import remember
from oxs.ui.input import PointerMoved, Request
from oxs.ui.paint import Painter
from oxs.ui.shapes import Line, Placement, Sprite


def drawings(game):
    for _, visual in esper.get_component(Visual):
        if visual.layer is game.state.top:
            painter = Painter(visual.element, visual.pose, visual.layer.theme, game.state.typesetter)
            yield visual.element.key, painter.drawing(game.state.settings.reduced_motion)


def drawing(game, key):
    return dict(drawings(game))[key]


def act(game, key):
    """Unlike the driver's own presses, it lets no time pass."""
    game.state.inputs.append(Request(key, activate=True))
    return game.wait()


@pytest.mark.parametrize("mode", ["Local 2-Player", "Spooky 4×4"])
def test_a_piece_drops_in_with_overshoot_and_settles(game, mode):
    act(game.press(mode).press("Start"), "cell 0")
    start, middle, end = (drawing(game.wait(step), "piece 0").transform for step in (0, 0.18, 0.13))
    assert (start.scale, start.opacity, start.turn) == (0, 0, -15)
    assert (middle.scale, middle.turn) == pytest.approx((1.1, 5))
    assert end == Placement()


def test_with_reduced_motion_a_piece_is_simply_there(game):
    act(game.do(remember(reduced_motion=True)).press("Local 2-Player").press("Start"), "cell 0")
    assert drawing(game, "piece 0").transform == Placement()


def test_the_winning_line_is_drawn_in_half_a_second(game):
    def length():
        line = next(shape for shape in drawing(game, "winning line").shapes if isinstance(shape, Line))
        return line.end[0] - line.start[0]

    act(game.press("Local 2-Player").press("Start").place(0, 3, 1, 4), "cell 2")
    first, last = (game.control(f"Row 1, column {column}: X").rect.centre[0] for column in (1, 3))
    assert length() == 0
    game.wait(0.25)
    assert 0 < length() < last - first - 1
    game.wait(0.26)
    assert length() == pytest.approx(last - first, abs=1)


def test_a_taken_cell_shakes_for_a_fifth_of_a_second(game):
    act(game.press("Local 2-Player").press("Start").place(0).wait(1), "cell 0")
    shifts = [drawing(game.wait(0.05), "cell 0").transform.across for _ in range(4)]
    assert shifts == pytest.approx([-5, 5, -3, 0], abs=0.01)


def test_a_page_slides_in_from_the_right_and_back_from_the_left(game):
    act(game, game.control("Settings").key).wait(0.1)
    assert game.state.top.placement.across > 0
    assert game.wait(0.21).state.top.placement == Placement()
    assert act(game, "Back").wait(0.1).state.top.placement.across < 0


def test_hover_fades_a_faint_piece_in_and_out_on_free_cells_in_play(game):
    def faint():
        shapes = (shape for _, drawn in drawings(game) for shape in drawn.shapes if isinstance(shape, Sprite))
        return {shape.model: shape.colour.alpha for shape in shapes if shape.colour.alpha < 0.5}

    def hover(name):
        game.send(PointerMoved(*game.control(name).rect.centre)).wait(1).wait(1)
        return faint()

    game.press("Spooky 4×4").click("Start")
    assert set(hover("Row 1, column 1: empty")) == {"ghost"}
    game.place(0)
    assert hover("Row 1, column 1: ghost") == {}
    full = hover("Row 4, column 4: empty")["skull"]
    game.send(PointerMoved(0, 0)).wait(0.07)
    assert 0 < faint()["skull"] < full
    game.wait(0.1)
    assert faint() == {}
    game.place(4, 1, 5, 2, 6, 3)
    assert hover("Row 4, column 4: empty") == {}
