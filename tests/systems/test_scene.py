"""How the solid things move in a real game, read frame by frame from what the renderer would be given."""

import esper
import pytest

from oxs.components.scene import Model
from oxs.components.ui import OnLayer
from oxs.screens.effects import remember
from oxs.systems.drawing import drawing_of
from oxs.ui.input import Key, KeyUp, Request
from oxs.ui.shapes import Mesh
from tests.scenes import bulls, league

STEP = 0.05


def act(game, key):
    """Unlike the driver's own presses, it lets no time pass."""
    return game.queue(Request(key, activate=True)).wait()


def film(game, seconds):
    """For each model that moves, by its key: its mesh in each frame in which it is lit live, by time."""
    meshes = {}
    for frame in range(round(seconds / STEP)):
        game.wait(STEP if frame else 0)
        for entity, (_, on) in esper.get_components(Model, OnLayer):
            for shape in drawing_of(entity, game.theme, game.typesetter).shapes:
                if isinstance(shape, Mesh):
                    meshes.setdefault(on.key, {})[frame * STEP] = shape
    return meshes


def rise(meshes):
    return max(-mesh.shift[1] / mesh.rect.height for mesh in meshes.values())


def place(game, mode="Local 2-Player"):
    return act(game.press(mode).press("Start"), "cell 0")


def win(game):
    return act(game.press("Local 2-Player").press("Start").place(2, 3, 0, 4).wait(1), "cell 1")


def rematch(game):
    return act(win(game).wait(1).wait(2), game.control("Rematch").key)


def show_the_ghost(game):
    return act(game, game.control("Spooky 4×4").key)


def show_the_trophy(game):
    league.open_league(game).choose("Number of players", "3").press("Start")
    return act(league.decide(game, "noughts", 3), game.control("Podium").key)


def guess(game):
    bulls.hide(bulls.home(game).press("Pass & Play").press("Start"), "573", "185").type("154")
    return game.queue(Key("enter"), KeyUp("enter")).wait()


@pytest.mark.parametrize("mode", ["Local 2-Player", "Spooky 4×4"])
def test_a_piece_tumbles_in_and_settles(game, mode):
    piece = film(place(game, mode), 1)["piece 0"]
    assert rise(piece) > 0.5
    assert abs(piece[0].rotation[0]) > 120
    assert 0.4 < max(piece) < 0.7


def test_the_next_move_need_not_wait_for_a_tumble(game):
    assert film(act(place(game).wait(0.1), "cell 1"), STEP).keys() == {"piece 0", "piece 1"}


def test_only_the_winners_leap_and_turn_along_their_line_once_the_last_has_landed(game):
    leaps = film(win(game).wait(0.6), 4)
    assert leaps.keys() == {"piece 0", "piece 1", "piece 2"}
    assert min(leaps["piece 0"]) < min(leaps["piece 1"]) < min(leaps["piece 2"])
    for meshes in leaps.values():
        assert rise(meshes) > 0.4
        assert {mesh.rotation[1] // 90 for mesh in meshes.values()} == {0, 1, 2, 3}
        assert max(meshes) < 1.5


def test_a_rematch_sweeps_every_piece_off_in_step_and_the_board_is_free_at_once(game):
    assert rematch(game).board == "........."
    swept = film(game, 1)
    assert swept.keys() == {f"piece {cell}" for cell in range(5)}
    for meshes in swept.values():
        last = meshes[max(meshes)]
        assert last.shift[0] > 3 * last.rect.width
        assert last.colour.alpha < 0.5
    assert len({meshes[4 * STEP].rotation for meshes in swept.values()}) == 1
    assert not [on for _, (_, on) in esper.get_components(Model, OnLayer) if on.key in swept]


def test_a_winner_is_swept_from_where_it_is_in_the_air(game):
    leaping = film(win(game).wait(0.6).wait(0.3), STEP)["piece 0"][0]
    assert film(act(game, game.control("Rematch").key), STEP)["piece 0"][0] == leaping


def test_the_ghost_floats_and_comes_gently_to_rest_within_ten_seconds(game):
    (ghost,) = film(show_the_ghost(game), 13).values()
    assert 0.05 < rise(ghost) < 0.2
    assert 8 < max(ghost) < 10
    last = ghost[max(ghost)]
    assert max(map(abs, (*last.shift, *last.rotation))) < 1
    assert not game.world.frame.moving


def test_the_trophy_turns_and_comes_gently_to_rest_within_ten_seconds(game):
    (trophy,) = film(show_the_trophy(game), 13).values()
    assert {mesh.rotation[1] // 90 for mesh in trophy.values()} == {0, 1, 2, 3}
    assert 8 < max(trophy) < 10
    assert trophy[max(trophy)].rotation[1] > 359


def test_the_clues_hop_in_one_after_another(game):
    clues = {meshes[min(meshes)].model: meshes for meshes in film(guess(game), 2).values()}
    assert min(clues["target"]) < min(clues["cow"]) < min(clues["muck"])
    assert all(rise(meshes) > 0.3 and max(meshes) < 1.5 for meshes in clues.values())


@pytest.mark.parametrize("happening", [place, win, rematch, show_the_ghost, show_the_trophy, guess])
def test_reduced_motion_keeps_each_still(game, happening):
    assert film(happening(game.do(remember(reduced_motion=True))), 2) == {}


def test_reduced_motion_stops_what_is_already_moving(game):
    assert film(show_the_trophy(game), 1)
    assert film(game.post(remember(reduced_motion=True)), 1) == {}
