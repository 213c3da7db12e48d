"""What the game promises not to do."""

from oxs.assets import asset
from oxs.screens.effects import Quit
from tests.driver import Driver
from tests.test_assets import SOUND_MILLISECONDS


def test_a_move_cannot_be_taken_back(game):
    game.press("Local 2-Player").press("Start").place(0, 4, 4)
    game.key("backspace", "delete", "u", "pad_x").key("z", command=True)
    assert (game.board, game.status) == ("X...O....", "Player 1's turn")
    assert [name for name in game.names if not name.startswith("Row")] == ["Pause", "Forfeit"]
    assert game.key("escape").names == ["Resume", "Settings", "Forfeit Round", "Forfeit Match", "Menu"]


def test_a_match_is_not_resumed_after_quitting(game, tmp_path):
    offered = game.names
    game.press("Local 2-Player").choose("Match", "Best of 3").press("Start").place(0, 4).do(Quit())
    again = Driver.launch(tmp_path)
    assert (again.screen, again.names) == ("MainMenu", offered)
    assert again.press("Local 2-Player").press("Start").board == "." * 9


def test_there_is_no_music(game):
    assert {path.stem for path in asset("sounds/place.ogg").parent.iterdir()} == set(SOUND_MILLISECONDS)
    heard = len(game.press("Local 2-Player").press("Start").place(0).sounds)
    assert len(game.wait(300).wait(300).sounds) == heard
