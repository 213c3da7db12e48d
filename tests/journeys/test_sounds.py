"""The small sounds of getting about: hovering, pressing, and changing screens."""

import pytest

from oxs.ui.input import PointerMoved


def sounds_of(game, act):
    before = len(game.sounds)
    act()
    return game.sounds[before:]


def hover(game, name):
    return sounds_of(game, lambda: game.send(PointerMoved(*game.control(name).rect.centre)))


@pytest.fixture
def board(game):
    return game.press("Local 2-Player").press("Start").wait(1)


@pytest.mark.parametrize("pad", [None, 0])
def test_a_key_or_a_pad_clicks_what_it_presses(game, pad):
    game.press("Settings").press("Rumble")
    assert sounds_of(game, lambda: game.key("enter" if pad is None else "pad_a", pad=pad)) == ["click"]


def test_the_pointer_clicks_what_it_presses(game):
    hover(game.press("Settings"), "Apply")
    assert sounds_of(game, lambda: game.click("Apply")) == ["click"]


def test_a_disabled_button_is_silent_under_the_pointer_and_does_not_click(game):
    assert hover(game.press("Statistics"), "Clear Statistics") == []
    assert sounds_of(game, lambda: game.click("Clear Statistics")) == ["invalid"]


def test_a_button_sounds_once_as_the_pointer_comes_over_it(game):
    assert hover(game, "Settings") == ["button_hover"]
    x, y = game.control("Settings").rect.centre
    assert sounds_of(game, lambda: game.send(PointerMoved(x + 2, y))) == []
    assert hover(game, "Statistics") == ["button_hover"]


def test_a_free_cell_has_its_own_sound_under_the_pointer_and_a_taken_one_none(board):
    board.place(0).wait(1)
    assert hover(board, "Row 2, column 2: empty") == ["cell_hover"]
    assert hover(board, "Row 1, column 1: X") == []


def test_focus_sounds_as_the_pointer_does(game):
    assert sounds_of(game, lambda: game.key("down")) == ["button_hover"]
    game.press("Local 2-Player").press("Start").wait(1)
    assert sounds_of(game, lambda: game.key("right")) == ["cell_hover"]


def test_the_menu_sound_comes_with_each_change_of_screen(game):
    assert sounds_of(game, lambda: game.press("Settings")) == ["click", "menu"]
    for screen in ("MainMenu", "Confirm", "MainMenu"):
        assert (sounds_of(game, lambda: game.key("escape")), game.screen) == (["menu"], screen)
