import re

import pytest

from oxs.screens.effects import Quit
from oxs.ui.effects import Confetti
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.scenes.league import decide, open_league
from tests.scenes.noughts import DRAWN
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


def items(game):
    return [element.widget.label for element in game.all(Role.ITEM)]


@pytest.mark.parametrize("count", [3, pytest.param(5, marks=LONG), pytest.param(8, marks=LONG)])
@pytest.mark.parametrize(("key", "play"), [("noughts", play_noughts), ("bulls", play_bulls)])
def test_a_league_is_played_to_its_podium(game, key, play, count):
    begin(game, count, key)
    met = set()
    while "Podium" not in game.names:
        pair = next_match(game)
        met.add(frozenset(pair))
        play(game, first_wins=pair[0] < pair[1])
        assert "Rematch" not in game.names
        assert game.press("Continue").status == "{} beat {}".format(*sorted(pair))
    assert len(met) == count * (count - 1) // 2
    assert [item.split()[1] for item in items(game)[:count]] == [f"{name}:" for name in NAMES[:count]]

    assert game.press("Podium").wait(1).status == "Ada wins the league"
    points = [3 * (count - place) for place in (1, 2, 3)]
    medals = [f"Silver: Ben, {points[1]} points", f"Gold: Ada, {points[0]} points"]
    medals.append(f"Bronze: Cleo, {points[2]} points")
    assert items(game) == medals + [f"Wooden Spoon: {NAMES[count - 1]}, 0 points"] * (count > 3)
    assert page_of(game.store.history).records[0].league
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
