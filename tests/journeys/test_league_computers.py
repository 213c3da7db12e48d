"""Leagues in which the computer has seats."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import esper
import pytest

from oxs.components.screen import Task
from oxs.games import KEYS
from oxs.rules.game import Outcome
from oxs.rules.league import Fixture, League
from oxs.rules.work import finish
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.common.listing import LISTINGS
from oxs.screens.league.computers import named, play_out
from oxs.storage.league import SavedLeague
from oxs.storage.settings import Settings
from oxs.storage.stats import Stats, Tally
from oxs.storage.store import Store
from oxs.ui.effects import Confetti
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.ears import Ears
from tests.hands import with_every_device
from tests.scenes.bulls import enter
from tests.scenes.league import open_league, seat_computers
from tests.storage.samples import page_of, ratings_of

SAMPLE = Path(__file__).parents[1] / "data" / "league-computers-v1.json"
A_RESULT = 1.5


def drawn(key, *pairs, levels=("easy", "hard"), seed=0, **settings):
    """Ada is player 0, and the computers are 1 and 2."""
    league = League(("Ada", "One", "Two"), tuple(map(Fixture, pairs)))
    options = GAME_SCREENS[key].league_options(Settings(**settings))
    return SavedLeague(options, league, computers=dict(enumerate(levels, 1)), seed=seed)


def resume(game, saved):
    game.store.leagues.save(saved)
    return open_league(game, saved.game).press("Resume")


def outcomes(game, key):
    return [fixture.outcome for fixture in game.store.leagues.load(key).league.fixtures]


@with_every_device
def test_a_seat_is_given_to_the_computer_and_taken_back(game, use):
    open_league(game).fill("Player 3 name", "Cleo")
    use(use(game, "Seat 3: Person"), "Perfect")
    assert "Player 3 name" not in game.names
    use(use(game, "Seat 3: Perfect AI"), "Person")
    assert game.control("Player 3 name").widget.value == "Cleo"
    use(use(use(game, "Seat 2: Person"), "Easy"), "Start")
    saved = game.store.leagues.load("noughts")
    assert (saved.league.names, saved.computers) == (("Player 1", "Easy AI", "Cleo", "Player 4"), {1: "easy"})


@pytest.mark.parametrize("key", KEYS)
def test_the_levels_on_offer_are_the_games_own(game, key):
    open_league(game, key).press("Seat 1: Person")
    assert game.names == ["Person", *LISTINGS[key].level_names().values(), "Cancel"]


def test_computers_names_clash_with_nobodys():
    typed = ["Ada", "Ben", "hard ai", "Ada"]
    assert named(typed, {1: "hard", 3: "hard"}, "five") == ["Ada", "Hard AI 2", "hard ai", "Hard AI 3"]


@pytest.mark.parametrize("key", KEYS)
def test_computers_play_among_themselves_and_leave_no_trace_in_the_players_records(game, key):
    seat_computers(open_league(game, key).choose("Number of players", "3"), "Easy", "Easy", "Easy").press(
        "Start"
    )
    assert game.control("Podium").widget.disabled == "The computers have not finished their matches."
    assert " is playing " in game.words
    for played in (1, 2, 3):
        assert f"{played} of 3 matches played" in game.wait(A_RESULT).words
    assert not any(outcome.by_forfeit for outcome in outcomes(game, key))
    assert (game.focus, game.press("Podium").screen) == ("Podium", "Podium")
    assert not game.wait(1).effects(Confetti)
    assert game.store.stats == Stats()
    assert (page_of(game.store.history).records, ratings_of(game.store.rating(key))) == ((), ())


@pytest.mark.parametrize(("key", "top"), [("noughts", "perfect"), ("bulls", "hard")])
def test_the_engines_decide_so_the_stronger_does_better_from_either_seat(key, top):
    for players in ((1, 2), (2, 1)):
        leagues = (drawn(key, players, (0, 1), (0, 2), levels=("easy", top), seed=seed) for seed in range(20))
        winners = [finish(play_out(GAME_SCREENS[key], saved, players)).winner for saved in leagues]
        assert winners.count(players.index(2)) > 2 * winners.count(players.index(1))


def test_a_seed_repeats_the_results_even_when_the_league_is_left_in_a_fixture(tmp_path):
    def results(folder, seed, leaving=False):
        game = open_league(Driver.launch(tmp_path / folder, seed=seed), "bulls")
        seat_computers(game, "Easy", "Easy", "Easy", "Easy").press("Start")
        if leaving:
            game = open_league(Driver.launch(tmp_path / folder, seed=99), "bulls").press("Resume")
        for _ in range(6):
            game.wait(A_RESULT)
        league = game.store.leagues.load("bulls").league
        assert league.finished
        return league

    assert results("first", 5) == results("left", 5, leaving=True) != results("other", 6)


@pytest.mark.parametrize("key", ["noughts", "ultimate", "five"])
@pytest.mark.parametrize("players", [(0, 2), (2, 0)])
def test_a_person_plays_the_computer_as_in_vs_ai(game, key, players):
    resume(game, drawn(key, players, (0, 1), (1, 2), levels=("easy", "medium"))).press("Start Match 1")
    assert game.status == "You play Two"
    game.press("Start").wait(1)
    assert (game.session.mode, game.status, "Hint" in game.names) == ("ai", "Ada's turn", True)
    position = game.session.views[players.index(0)].match.round.position
    assert game.board.count("X") == players.index(0)
    game.place(position.free_cells[0]).wait(1).press("Forfeit").press("Forfeit")
    assert game.press("Continue").status == "Two beat Ada by forfeit"
    (record,) = page_of(game.store.history).records
    assert (record.mode, record.level, record.league, record.seat) == ("ai", "medium", True, players.index(0))
    assert game.store.stats.by_level == {(key, "medium"): Tally(losses=1)}
    assert len(ratings_of(game.store.rating(key))) == 1


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("players", [(0, 2), (2, 0)])
def test_a_person_plays_the_code_breaker_from_either_seat(game, players, hard):
    saved = drawn("bulls", players, (0, 1), (1, 2), bulls_hard=hard)
    resume(game, replace(saved, assisted=frozenset({0}))).press("Start Match 1").press("Start")
    enter(game, "573")
    assert game.status == ("Ada's turn" if players[0] == 0 else "Two's turn")
    assert ("720 codes left" in game.words) != hard
    for guess in ("012", "021", "102", "120", "201", "210", "013"):
        if game.wait(2).status == "Ada's turn":
            enter(game, guess)
        if "Submit anyway" in game.names:
            game.wait(1).key("enter")
    assert game.wait(2).settle().press("Continue").status == "Two beat Ada"
    assert game.store.stats.bulls.by_mode["ai"] == Tally(losses=1)
    (record,) = page_of(Store(game.store.folder).history).records
    assert record.match.format.computer_seat == players.index(2)


def test_computers_go_on_while_people_play_and_both_results_stand(game):
    resume(game, drawn("noughts", (1, 2), (0, 1), (2, 0)))
    assert (game.focus, "Match 1: One vs Two" in game.names) == ("Start Match 2", False)
    game.press("Match 3: Two vs Ada")
    assert "Match 2 of 3" in game.words
    game.press("Start").wait(A_RESULT).wait(1)
    assert [bool(each) for each in outcomes(game, "noughts")] == [True, False, False]
    assert game.press("Forfeit").press("Forfeit").press("Continue").status == "Two beat Ada by forfeit"
    assert [bool(each) for each in outcomes(game, "noughts")] == [True, True, False]
    assert game.focus == "Start Match 3"


def test_computers_wait_their_turn_and_their_result_is_spoken(game):
    resume(game, drawn("noughts", (0, 1), (1, 2), (2, 0), levels=("perfect", "perfect")))
    assert outcomes(game.wait(10), "noughts") == [None] * 3
    game.press("Start Match 1").press("Start").press("Forfeit").press("Forfeit").press("Continue")
    ears = Ears(game)
    assert ears.said(A_RESULT) == ["One drew with Two"]
    assert game.focus == "Start Match 3"


def test_abandoning_stops_the_computers_and_another_league_is_left_alone(game):
    saved = drawn("noughts", (1, 2), (0, 1), (2, 0))
    resume(game, saved).store.leagues.save(newer := replace(saved, seed=1, computers={}))
    assert game.wait(A_RESULT).store.leagues.load("noughts") == newer
    resume(game.press("Back"), saved).press("Abandon").press("Abandon").wait(10)
    assert (game.store.leagues.load("noughts"), list(esper.get_component(Task))) == (None, [])


def test_a_stored_league_with_computers_opens_whole_and_goes_on(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "league.json")
    game = Driver.launch(tmp_path)
    saved = game.store.leagues.load("ultimate")
    assert (saved.league.names, saved.computers) == (("Zoë", "Easy AI", "Easy AI 2"), {1: "easy", 2: "easy"})
    assert (saved.seed, saved.league.fixtures[0]) == (271828, Fixture((2, 0), Outcome(1)))
    open_league(game, "ultimate").press("Resume").wait(A_RESULT)
    assert (game.store.leagues.load("ultimate").league.to_play, game.told) == (((0, 1),), [])
    assert game.all(Role.ITEM)[0].widget.label.startswith("1. Zoë: 3 points")


@pytest.mark.parametrize("levels", [[None, "Perfect", "easy"], [None, "easy"], "easy"])
def test_a_level_that_the_game_lacks_or_a_damaged_list_is_named_and_nothing_is_lost(tmp_path, levels):
    tree = json.loads(SAMPLE.read_text())
    tree["ultimate"]["computers"] = levels
    (tmp_path / "league.json").write_text(before := json.dumps(tree))
    game = open_league(Driver.launch(tmp_path), "ultimate")
    if len(levels) == 3:
        game.press("Resume").wait(10).press("Start Match 3")
        assert game.told == ["Easy AI cannot play: this game has no level called perfect."] * 2
    else:
        assert "league.json" in game.told[0]
    assert (tmp_path / "league.json").read_text() == before
