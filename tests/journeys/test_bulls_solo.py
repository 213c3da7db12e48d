"""Bulls & Cows alone: any code, and the daily one."""

from datetime import date, timedelta
from itertools import islice, permutations

import pytest

from oxs.cli.opening import opening
from oxs.cli.parser import parse
from oxs.errors import UsageError
from oxs.rules.bulls.codes import code_problem
from oxs.rules.bulls.solo import daily_secret
from oxs.screens.effects import AskToQuit
from oxs.storage.solo import MISSED
from oxs.storage.store import Store
from oxs.ui.effects import Confetti, Copy
from tests.driver import Driver
from tests.scenes.bulls import enter, home, solo

DAY = date(2026, 3, 14)


def launch(folder, options, seed=1):
    return Driver.launch(folder, opening(parse(["play", "bulls", *options.split()])), seed=seed)


def daily(folder, day=DAY):
    return home(Driver.launch(folder).on(day)).press("Daily Code")


def today_on_the_home_page(game):
    return game.control("Daily Code").widget.description


def test_a_code_is_cracked_against_par_and_charted(game):
    home(game).press("Solo").choose("Digits", "4").press("Start")
    secret, par = game.top.solo.secret, game.top.par
    assert (game.status, f"Par: {par}" in game.words) == ("Crack the code", True)
    enter(game.wait(600), secret[::-1])
    assert f"{' '.join(secret[::-1])}: 0 bulls, 4 cows" in game.words
    assert " ".join(secret) not in game.words
    assert game.type(secret).press("Submit guess").status == "Cracked in 2 attempts"
    for line in (f"{par - 2} under par", "Cracked: 1", "Average: 2.0", "1 to 3 attempts: 1"):
        assert line in game.words
    assert game.effects(Confetti)
    assert "Guess 2" in game.wait(0.4).key("enter").words
    assert game.key("escape", "n").status == "Crack the code"
    assert game.top.solo.secret != secret
    assert Store(game.store.folder).solo.results.charts == {3: {}, 4: {2: 1}}
    assert game.key("escape").screen == "BullsHome"


def test_fifteen_misses_or_giving_up_show_the_code(game):
    solo(game, "987")
    for guess in islice(permutations("0123", 3), 15):
        assert game.status == "Crack the code"
        enter(game, "".join(guess))
    assert (game.status, "The code was 9 8 7" in game.words) == ("The code got away", True)
    assert "Missed: 2" in game.press("New code").press("Give up").press("Give up").words
    assert (game.store.solo.results.charts[3], game.effects(Confetti)) == ({MISSED: 2}, [])


def test_leaving_a_code_asks_first_and_counts_nothing(game):
    enter(solo(game, "185"), "123")
    assert "Leave this code?" in game.do(AskToQuit()).words
    assert game.press("Cancel").key("escape").press("Leave").screen == "BullsHome"
    assert not (game.store.folder / "solo.json").exists()


def test_the_daily_code_is_the_same_everywhere_and_in_every_release():
    assert [daily_secret(DAY + timedelta(days)) for days in range(3)] == ["3841", "7832", "8904"]
    secrets = [daily_secret(DAY + timedelta(days)) for days in range(1000)]
    assert not any(code_problem(secret, 4) for secret in secrets)
    assert len(set(secrets)) > 880
    assert len({(place, secret[place]) for secret in secrets for place in range(4)}) == 40


def test_a_day_has_one_try_which_outlasts_the_program(tmp_path):
    game = enter(daily(tmp_path), "0123")
    assert today_on_the_home_page(game.key("escape")) == "Carry on with today's code"
    game = daily(tmp_path)
    assert "0 1 2 3: " in game.words
    assert enter(game, daily_secret(DAY)).status == "Cracked in 2 attempts"
    game = daily(tmp_path)
    assert (game.status, game.focus, game.effects(Confetti)) == ("Cracked in 2 attempts", "Copy result", [])
    assert "1 to 3 attempts: 1" in game.words


def test_the_streak_grows_by_the_day_and_ends_with_a_code_given_up(tmp_path):
    for day in (DAY, DAY + timedelta(1)):
        game = enter(daily(tmp_path, day), daily_secret(day))
    assert "Streak: 2" in game.words
    assert today_on_the_home_page(game.press("Menu")) == "Cracked in 1 attempt · 2-day streak"
    assert today_on_the_home_page(game.on(DAY + timedelta(2))) == "Today's code is waiting · 2-day streak"
    game.press("Daily Code").press("Give up").press("Give up")
    words = daily(tmp_path, DAY + timedelta(2)).words
    assert all(line in words for line in ("The code got away", "Streak: 0", "Best streak: 2", "Missed: 1"))


def test_a_code_begun_before_midnight_counts_for_its_own_day(tmp_path):
    game = enter(enter(daily(tmp_path), "0123").on(DAY + timedelta(1)), daily_secret(DAY))
    assert "Streak: 1" in game.words
    assert game.press("Menu").press("Daily Code").status == "Crack the code"


def test_the_copied_result_has_the_scores_and_no_digit_of_a_code(tmp_path, monkeypatch):
    monkeypatch.setattr("copykitten.copy", lambda _text: None)
    secret = daily_secret(DAY)
    game = enter(enter(daily(tmp_path), secret[::-1]), secret).press("Copy result")
    assert [each.text.splitlines() for each in game.effects(Copy)] == [
        ["OXS Bulls & Cows, 14 Mar 2026", f"Cracked in 2 attempts · Par {game.top.par}", "🎯0 🐄4", "🎯4 🐄0"]
    ]


@pytest.mark.parametrize(
    ("options", "facts"),
    [
        ("--solo", "Solo · 3 digits\nEasy"),
        ("--solo --digits 4 --hard", "4 digits\nHard"),
        ("--daily", "Daily"),
    ],
)
def test_the_command_line_opens_at_the_first_guess(tmp_path, options, facts):
    game = launch(tmp_path, options)
    assert (game.focus, facts in game.words) == ("Submit guess", True)
    assert game.press("Menu").screen == "BullsHome"


def test_the_seed_chooses_a_solo_code_and_not_the_daily_one(tmp_path):
    def secrets(options):
        return [launch(tmp_path, options, seed).top.solo.secret for seed in (1, 1, 2)]

    first, again, other = secrets("--solo")
    assert first == again != other
    assert len(set(secrets("--daily"))) == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("play bulls --solo --daily", "--solo does not go with --daily"),
        ("play bulls --solo --level hard", "--level does not go with --solo"),
        ("play bulls --solo --best-of 3", "--best-of does not go with --solo"),
        ("play bulls --daily --hard", "--hard does not go with --daily"),
        ("play bulls --daily --digits 3", "has 4 digits"),
        ("host --game bulls --solo", "--solo does not go with host"),
        ("--daily play local", "--daily is not an option of"),
    ],
)
def test_options_that_do_not_go_together_are_named(call, cause):
    with pytest.raises(UsageError, match=cause):
        opening(parse(call.split()))
