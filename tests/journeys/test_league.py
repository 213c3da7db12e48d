import re

import pytest

from oxs.games import KEYS
from oxs.screens.common.listing import LISTINGS
from oxs.screens.effects import Quit
from oxs.ui.effects import Confetti
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.scenes.league import decide, open_league
from tests.scenes.noughts import DRAWN
from tests.scenes.unsolved import ULTIMATE
from tests.storage.samples import page_of

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal")
# Every move of up to 28 matches is too long for the quick tests, so these run with the system's.
LONG = pytest.mark.system


def begin(game, count, key="noughts"):
    open_league(game, key).choose("Number of players", str(count))
    for number, name in enumerate(NAMES[:count], 1):
        game.fill(f"Player {number} name", name)
    return game.press("Start")


def next_match(game):
    """Returns who sits first and second."""
    game.press(next(name for name in game.names if name.startswith("Start Match")))
    pair = re.fullmatch(r"Pass the device to (\w+) and (\w+)", game.status).groups()
    game.press("Start")
    return pair


def play_noughts(game, first_wins):
    game.place(*((0, 3, 1, 4, 2) if first_wins else (0, 3, 1, 4, 8, 5)))


def play_bulls(game, first_wins):
    game.type("573").key("enter", "enter").type("185").key("enter", "enter")
    game.type("185" if first_wins else "012").key("enter", "enter", "enter")
    game.type("012" if first_wins else "573").key("enter")


def play_ultimate(game, first_wins):
    """The game on record is X's, so X gives up to lose."""
    return game.place(*ULTIMATE) if first_wins else game.place(40, 30).press("Forfeit").press("Forfeit")


def play_five(game, first_wins):
    game.place(*(() if first_wins else (224,)), 0, 15, 1, 16, 2, 17, 3, 18, 4)


def items(game):
    return [element.widget.label for element in game.all(Role.ITEM)]


PLAYS = {"noughts": play_noughts, "ultimate": play_ultimate, "five": play_five, "bulls": play_bulls}
LARGE = [pytest.param(key, count, marks=LONG) for key in ("noughts", "bulls") for count in (5, 8)]


@pytest.mark.parametrize(("key", "count"), [*((key, 3) for key in KEYS), *LARGE])
def test_a_league_is_played_to_its_podium(game, key, count):
    assert begin(game, count, key).words.count(f"{LISTINGS[key].title} · ") == 1
    met = set()
    while "Podium" not in game.names:
        pair = next_match(game)
        met.add(frozenset(pair))
        PLAYS[key](game, first_wins=pair[0] < pair[1])
        assert "Rematch" not in game.names
        assert game.press("Continue").status.removesuffix(" by forfeit") == "{} beat {}".format(*sorted(pair))
    assert len(met) == count * (count - 1) // 2
    assert [item.split()[1] for item in items(game)[:count]] == [f"{name}:" for name in NAMES[:count]]

    assert game.press("Podium").wait(1).status == "Ada wins the league"
    points = [3 * (count - place) for place in (1, 2, 3)]
    medals = [f"Silver: Ben, {points[1]} points", f"Gold: Ada, {points[0]} points"]
    medals.append(f"Bronze: Cleo, {points[2]} points")
    assert items(game) == medals + [f"Wooden Spoon: {NAMES[count - 1]}, 0 points"] * (count > 3)
    assert {(each.game, each.league) for each in page_of(game.store.history).records} == {(key, True)}
    assert open_league(game.press("Finish"), key).screen == "LeagueSetup"


def test_a_repeated_name_is_pointed_out_and_nothing_is_lost(game):
    open_league(game).fill("Player 1 name", "Ada").fill("Player 3 name", " ADA ").press("Start")
    assert (game.status, game.focus) == ("Two players are called ADA.", "Player 3 name")
    game.choose("Number of players", "8").choose("Number of players", "3")
    assert game.control("Player 1 name").widget.value == "Ada"
    game.press("Randomise").press("Start")
    assert all(re.match(r"1\. [A-Za-z]+\d\d: 0 points", item) for item in items(game)[:3])


def test_a_draw_is_a_point_each_and_leaving_forfeits(game):
    first, second = next_match(begin(game, 3))
    assert game.place(*DRAWN).press("Continue").status == f"{first} drew with {second}"
    assert f"1. {first}: 1 point, won 0, drawn 1, lost 0" in items(game)
    first, second = next_match(game)
    game.place(4).key("escape").press("Menu").press("Leave")
    assert game.status == f"{first} beat {second} by forfeit"


@pytest.mark.parametrize(("cells", "played"), [((), 0), ((4,), 1), ((0, 3, 1, 4, 2), 1)])
def test_closing_the_window_keeps_the_result_and_the_league_resumes(tmp_path, cells, played):
    game = begin(Driver.launch(tmp_path), 4)
    first, _ = next_match(game)
    game.place(*cells).post(Quit())
    game.tick()

    game = open_league(Driver.launch(tmp_path)).press("Resume")
    assert f"Start Match {played + 1}" in game.names
    assert f"1. {first}: {3 * played} points, won {played}, drawn 0, lost 0" in items(game)


def test_a_league_is_abandoned_only_after_asking(game):
    begin(game, 3).press("Abandon").press("Cancel").press("Back")
    assert open_league(game, "bulls").screen == "LeagueSetup"
    open_league(game.press("Back")).press("New league").press("Cancel").press("Resume")
    game.press("Abandon").press("Abandon")
    assert open_league(game).screen == "LeagueSetup"


def test_players_who_cannot_be_split_share_the_title(game):
    decide(begin(game, 8), "noughts", 28, lambda _: None).press("Podium").wait(1)
    assert game.status == "8 players share the title"
    assert items(game) == [f"Gold: {', '.join(NAMES)}, 7 points"]
    assert len(game.wait(1).effects(Confetti)) == 1


@pytest.mark.parametrize(("key", "play"), [("noughts", play_noughts), ("bulls", play_bulls)])
def test_any_unplayed_fixture_can_be_played_next(game, key, play):
    def fixtures():
        return [name.partition(": ")[2] for name in game.names if name.startswith("Match ")]

    begin(game, 4, key)
    *others, last = fixtures()
    first, second = last.split(" vs ")
    assert game.press(f"Match 6: {last}").status == f"Pass the device to {first} and {second}"
    play(game.press("Start"), first_wins=True)
    assert game.press("Continue").status == f"{first} beat {second}"
    assert (fixtures(), game.focus) == (others, "Start Match 2")
    league = Driver.launch(game.store.folder).store.leagues.load(key).league
    assert [(each.name, each.points) for each in league.standings if each.points] == [(first, 3)]


def test_a_players_assist_follows_them_through_a_league_and_a_restart(game):
    open_league(game, "bulls").choose("Number of players", "3").press("Assist for Player 2")
    game.choose("Seconds a turn", "90").press("Start")
    for number in (1, 2, 3):
        game = open_league(Driver.launch(game.store.folder), "bulls").press("Resume")
        view = game.press(f"Start Match {number}").press("Start").session.views[0]
        assert view.options.assists == (view.name(0) == "Player 2", view.name(1) == "Player 2")
        assert view.options.turn_seconds == 90
        game.type("573").key("enter").press("Forfeit").press("Forfeit")
    records = page_of(game.store.history).records
    assert sorted(sum(each.match.format.assists) for each in records) == [0, 1, 1]


def test_no_assist_is_offered_where_there_is_none(game):
    assert "Assist for Player 1" not in open_league(game, "bulls").choose("Mode", "Hard").names
    assert "Assist for Player 1" not in open_league(game, "noughts").names
