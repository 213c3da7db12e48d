"""Closing the window, and leaving it in the background."""

import time
from datetime import date

import pytest

from oxs.cli.opening import opening
from oxs.cli.parser import parse
from oxs.screens.effects import AskToQuit, IgnoreSecondPress
from oxs.storage.store import Store
from oxs.ui.input import Key, KeyUp, PointerButton, PointerMoved
from tests.driver import Driver
from tests.journeys import online
from tests.journeys.online import open_menu

base, lan = online.base, online.lan


def play(folder, *arguments):
    return Driver.launch(folder, opening(parse(["play", *arguments])))


def guessing(folder):
    return play(folder, "bulls").type("123").key("enter", "enter").type("456").key("enter", "enter")


def close(game):
    game.post(AskToQuit())
    game.tick()
    return game.settle() if game.running else game


def attend(game, attended):
    game.world.display.attended = attended
    return game.settle()


@pytest.mark.parametrize("answer", [close, lambda game: game.key("right").queue(Key("enter"))])
def test_closing_asks_what_leave_asks_and_then_forfeits(tmp_path, answer):
    game = play(tmp_path, "ai").place(4)
    asked_by_leave = game.key("escape").press("Menu").words
    assert close(game.press("Cancel").press("Resume")).words == asked_by_leave
    assert game.press("Cancel").running
    answer(close(game))
    game.tick()
    assert not game.running
    assert Store(tmp_path).stats.overall.losses == 1


@pytest.mark.parametrize(("mode", "moves"), [("local", ()), ("local", (0, 3, 1, 4, 2)), ("spooky", ())])
def test_closing_asks_nothing_when_nothing_is_at_stake(tmp_path, mode, moves):
    assert not close(play(tmp_path, mode).place(*moves)).running


def test_the_clock_stands_still_behind_the_question(tmp_path):
    game = close(guessing(tmp_path).type("789").key("enter", "enter", "enter"))
    assert "Leave the match?" in game.wait(100).words
    assert "45 seconds left" in game.press("Cancel").press("Resume").words


@pytest.mark.parametrize(
    "cover",
    [lambda game: game, lambda game: game.key("escape"), lambda game: game.press("Port").key("pad_a", pad=0)],
)
def test_closing_asks_about_settings_that_are_not_applied(game, tmp_path, cover):
    close(cover(game.press("Settings").press("Rumble"))).queue(Key("enter"))
    game.tick()
    assert (game.running, Store(tmp_path).settings.rumble) == (False, False)


def test_closing_asks_about_the_settings_and_then_about_the_match_beneath(tmp_path):
    game = play(tmp_path, "ai").place(4).key("escape").press("Settings").press("Rumble")
    assert "Leave the match?" in close(game).press("Keep").words
    assert not Store(tmp_path).settings.rumble


@pytest.mark.system
def test_closing_an_online_match_asks(lan):
    ada, _ = lan.match()
    assert "nothing is recorded" in close(ada).words
    assert "counts as a forfeit by Ada" in close(ada.press("Cancel").place(4)).words


def test_the_clock_stops_in_the_background(tmp_path):
    game = attend(guessing(tmp_path), False).wait(100)
    assert attend(game, True).screen == "Paused"
    assert "45 seconds left" in game.press("Resume").words


def test_a_clock_that_starts_in_the_background_stops_but_only_once(tmp_path):
    game = attend(play(tmp_path, "bulls").type("123").key("enter", "enter").type("456").key("enter"), False)
    assert game.screen == "BullsGame"
    assert game.press("Ready").screen == "Paused"
    assert game.press("Resume").wait(1).screen == "BullsGame"


def test_a_game_with_no_clock_is_not_paused(tmp_path):
    assert attend(play(tmp_path, "local").place(4), False).screen == "BoardMatch"


@pytest.mark.system
def test_an_online_game_goes_on_and_has_news_only_of_what_happens_meanwhile(lan):
    ada, ben = lan.match("--best-of", "3")
    assert attend(ada, False).world.display.news == ""
    ada.place(0)
    ben.place(3)
    assert (ada.screen, ada.world.display.news) == ("BoardMatch", "Your turn")
    ben.press("Request Pause")
    assert ada.world.display.news == "Ben asks to pause"
    assert attend(ada, True).world.display.news == ""
    ada.press("Decline").place(1)
    attend(ada, False)
    ben.place(4)
    attend(ben, False)
    ada.place(2)
    assert ben.world.display.news == "The round is over"
    ada.press("Menu").press("Leave")
    assert ben.settle().world.display.news == "Ada has left"


@pytest.mark.system
@pytest.mark.parametrize(("game", "held_for"), [("noughts", 60), ("bulls", 30)])
def test_a_seat_is_offered_only_while_it_is_held(lan, monkeypatch, game, held_for):
    monkeypatch.setattr(time, "time", lambda: lan.now)
    _, ben = lan.match("--game", game)
    ben.frozen = True
    ben = open_menu(lan.launch("Ben").press("Not now")).press("Join Game")
    assert "Rejoin as Ben" in ben.names
    offered_for = lan.until(lambda: "Rejoin as Ben" not in ben.names, seconds=100, step=0.5)
    assert held_for - 5 <= offered_for <= held_for + 5


def test_the_daily_puzzle_changes_at_midnight(game):
    assert "Thursday 31 December" in game.on(date(2026, 12, 31)).press("Puzzles").words
    assert "Friday 1 January" in game.on(date(2027, 1, 1)).words


@pytest.mark.parametrize("release", [PointerButton(down=False), KeyUp("h")])
def test_a_held_button_is_let_go_even_while_presses_are_ignored(tmp_path, release):
    game = play(tmp_path, "bulls").type("123")
    game.send(PointerMoved(*game.control("Hold to reveal").rect.centre), PointerButton(down=True))
    assert "1 2 3" in game.words
    game.post(IgnoreSecondPress())
    game.world.inputs.all_held_until = game.now + 0.1
    assert "1 2 3" not in game.send(release).words
