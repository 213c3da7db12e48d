"""What is painted a moment after something happens."""

import esper
import pytest

from oxs.components.ui import Stale
from oxs.screens.effects import remember
from oxs.storage.store import Store
from oxs.ui.geometry import Viewport
from oxs.ui.input import Key, PointerMoved, Request
from oxs.ui.shapes import Box, Depth, Glyph, Line, Placement, Sprite
from oxs.ui.widget import Role
from oxs.world import World
from tests.driver import Driver, fonts


def act(game, key):
    """Unlike the driver's own presses, it lets no time pass."""
    game.world.inputs.queue.append(Request(key, activate=True))
    return game.wait()


def placement(game):
    return esper.try_component(game.layer, Placement) or Placement()


def shapes(game, key, kind):
    return [shape for shape in game.drawing(key).shapes if isinstance(shape, kind)]


def point_at(game, name):
    control = game.control(name)
    game.send(PointerMoved(*control.rect.centre)).wait(0.1).wait(0.1)
    return control.key


@pytest.mark.parametrize("reduced", [False, True])
def test_a_button_and_a_cell_swell_under_the_pointer_unless_motion_is_reduced(game, reduced):
    game.do(remember(reduced_motion=reduced)).press("Local 2-Player")
    assert (game.drawing(point_at(game, "Start")).transform.scale > 1.01) != reduced
    cell = point_at(game.press("Start"), "Row 2, column 2: empty")
    assert game.drawing(cell).transform.scale == pytest.approx(1 if reduced else 1.02)
    game.send(PointerMoved(0, 0)).wait(0.1).wait(0.1)
    assert game.drawing(cell).transform.scale == 1


def test_a_taken_cell_turns_red_under_the_pointer_and_a_free_one_does_not(game):
    def tints(name):
        return [box.fill for box in shapes(game, point_at(game, name), Box) if box.fill.alpha]

    game.press("Local 2-Player").press("Start").place(0, 8)
    (taken,), (free,) = tints("Row 1, column 1: X"), tints("Row 2, column 2: empty")
    assert taken.red > 1.5 * max(taken.green, taken.blue)
    assert free.red == free.green == free.blue
    assert not any(box.fill.alpha for box in shapes(game, "cell 0", Box))


def test_the_winning_cells_glow_and_so_does_their_line_in_pulses(game):
    game.press("Local 2-Player").press("Start").place(0, 3, 1, 4, 2).wait(1)
    glowing = {cell for cell in range(9) if game.element(f"glow {cell}")}
    assert glowing == {0, 1, 2}
    (halo,) = (box for box in shapes(game, "glow 1", Box) if box.blur)
    assert halo.fill[:3] == game.theme.colour("win")[:3]
    assert halo.fill.alpha > 0.4
    blurs = [max(line.blur for line in shapes(game.wait(0.1), "winning line", Line)) for _ in range(10)]
    assert 0 < min(blurs) < max(blurs) - 8
    assert all(line.depth < Depth.PIECE for line in shapes(game, "winning line", Line))


def test_spookys_winning_cells_fade_in_and_then_pulse(game):
    act(game.press("Spooky 4×4").press("Start").place(0, 4, 1, 5, 2, 6), "cell 3")
    opacities = [game.wait(step).drawing("glow 0").transform.opacity for step in (0, 0.2, 0.2, 0.3)]
    assert 0 == opacities[0] < opacities[1] < opacities[2] < opacities[3] == 1
    strengths = [
        box.fill.alpha for _ in range(10) for box in shapes(game.wait(0.1), "glow 0", Box) if box.blur
    ]
    assert max(strengths) - min(strengths) > 0.3


def test_a_game_fades_in_and_so_does_its_pause_menu(game):
    act(game.press("Local 2-Player"), game.control("Start").key)
    opacities = [placement(game.wait(step)).opacity for step in (0, 0.25, 0.05, 0.11)]
    assert 0 == opacities[0] < opacities[1] < opacities[2] < opacities[3] == 1
    game.settle().queue(Key("escape")).wait()
    assert 0 < placement(game.wait(0.1)).opacity < placement(game.wait(0.11)).opacity == 1


@pytest.mark.parametrize("reduced", [False, True])
def test_the_marks_on_the_splash_swell_in_turn_unless_motion_is_reduced(tmp_path, reduced):
    def sizes():
        marks = [mark for each in game.wait(0.25).elements for mark in shapes(game, each.key, Glyph)]
        return tuple(round(mark.rect.width) for mark in marks)

    game = Driver(World(Store(tmp_path), 1, Viewport(1280, 720), fonts(), now=1000.0))
    game.do(remember(reduced_motion=reduced))
    assert game.screen == "Splash"
    assert {sizes() for _ in range(4)} == ({(120, 96)} if reduced else {(120, 96), (108, 108), (96, 120)})


def test_a_caret_that_moves_is_painted_again_though_nothing_blinks(game):
    game.do(remember(reduced_motion=True)).press("Local 2-Player")
    field = game.all(Role.FIELD)[0].key
    game.send(Request(field)).type("Ada").wait(1).wait(1)
    esper.remove_component(game.entity(field), Stale)
    assert esper.has_component(game.key("left").entity(field), Stale)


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
