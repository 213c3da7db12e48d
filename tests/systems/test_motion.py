"""What is painted a moment after something happens."""

import esper
import pytest

from oxs.components.scene import Transform
from oxs.screens.effects import remember
from oxs.ui.input import PointerMoved, Request
from oxs.ui.moves import TUMBLE_SECONDS
from oxs.ui.shapes import Line, Placement, Sprite


def act(game, key):
    """Unlike the driver's own presses, it lets no time pass."""
    game.world.inputs.queue.append(Request(key, activate=True))
    return game.wait()


def placement(game):
    return esper.try_component(game.layer, Placement) or Placement()


def transform(game, key):
    return esper.component_for_entity(game.entity(key), Transform)


@pytest.mark.parametrize("mode", ["Local 2-Player", "Spooky 4×4"])
def test_a_piece_tumbles_in_and_settles(game, mode):
    act(game.press(mode).press("Start"), "cell 0")
    falling = transform(game.wait(TUMBLE_SECONDS / 5), "piece 0")
    assert falling.position[2] > 0
    assert any(falling.rotation)
    assert transform(game.wait(TUMBLE_SECONDS), "piece 0") == Transform()


def test_with_reduced_motion_a_piece_is_simply_there(game):
    act(game.do(remember(reduced_motion=True)).press("Local 2-Player").press("Start"), "cell 0")
    assert transform(game, "piece 0") == Transform()


def test_the_winning_line_is_drawn_in_half_a_second(game):
    def length():
        line = next(shape for shape in game.drawing("winning line").shapes if isinstance(shape, Line))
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
    shifts = [game.wait(0.05).drawing("cell 0").transform.across for _ in range(4)]
    assert shifts == pytest.approx([-5, 5, -3, 0], abs=0.01)


def test_a_page_slides_in_from_the_right_and_back_from_the_left(game):
    act(game, game.control("Settings").key).wait(0.1)
    assert placement(game).across > 0
    assert placement(game.wait(0.21)) == Placement()
    assert placement(act(game, game.control("Back").key).wait(0.1)).across < 0


def test_hover_fades_a_faint_piece_in_and_out_on_free_cells_in_play(game):
    def faint():
        shapes = (
            shape
            for each in game.elements
            for shape in game.drawing(each.key).shapes
            if isinstance(shape, Sprite)
        )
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
