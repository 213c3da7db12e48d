from dataclasses import replace

from oxs.rules.game import Outcome
from oxs.rules.league import Fixture, League
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.effects import Save
from oxs.screens.league import entry
from oxs.storage.league import SavedLeague
from oxs.ui.input import Request
from tests.scenes import tour


def open_league(game, key="noughts"):
    return game.do(entry.open_league(GAME_SCREENS[key]))


def seat_computers(game, *levels):
    """They take the last seats."""
    seats = [name for name in game.names if name.startswith("Seat ")]
    for seat, level in zip(seats[-len(levels) :], levels, strict=True):
        game.press(seat).press(level)
    return game


def decide(game, key, matches, winner=min):
    """Enters results without playing. `winner` picks one of a fixture's two players, or None for a draw."""

    def record(store):
        saved = store.leagues.load(key)
        league = saved.league
        for _ in range(matches):
            players = league.to_play[0]
            won = winner(players)
            league = league.record(players, Outcome(None if won is None else players.index(won)))
        store.leagues.save(replace(saved, league=league))

    return game.do(Save(record)).do(game.top.on_show)


def _league_of_eight(game, key):
    open_league(game, key).choose("Number of players", "8")
    for number, name in enumerate(("Ada", "Ben", "Cleo", "Dev", "Zoë", "ada"), 3):
        game.fill(f"Player {number} name", name)
    yield f"{key} league setup"
    game.fill("Player 8 name", "Łukasz").press("Start")
    decide(decide(game, key, 2, lambda _: None), key, 9)
    yield f"{key} league dashboard"
    game.press("Start Match 12")
    yield f"{key} league hand-over"
    decide(game.press("Back"), key, 17).press("Podium").wait(2)
    yield f"{key} league podium"


@tour
def noughts_league(game):
    yield from _league_of_eight(game, "noughts")


@tour
def small_league(game):
    open_league(game).choose("Number of players", "3")
    yield "league of three"
    game.press("Start")
    yield "league begun"
    game.press("Abandon")
    yield "abandon league"
    decide(game.press("Cancel"), "noughts", 1, lambda _: None).press("Back").wait(10)
    open_league(game)
    yield "resume league"
    decide(game.press("Resume"), "noughts", 2, lambda _: None).press("Podium").wait(2)
    yield "shared title"


@tour
def bulls_league(game):
    yield from _league_of_eight(game, "bulls")


@tour
def league_with_computers(game):
    open_league(game, "bulls").choose("Number of players", "8")
    seat_computers(game, "Easy", "Medium", "Medium", "Hard", "Hard", "Easy").press("Seat 2: Person")
    yield "who takes a seat"
    game.press("Hard")
    yield "league setup with computers"
    game.press("Start")
    if not game.top.playing:
        decide(game, "bulls", 1)
    yield "computers playing"
    game.send(Request(f"fixture {game.top.saved.next_for_people}", activate=True))
    yield "league hand-over against a computer"


@tour
def league_of_two_people(game):
    pairs = ((2, 0), (1, 3), (2, 3), (0, 1), (0, 3), (1, 2))
    league = League(("Ada", "Ben", "Cleo", "Dev"), tuple(map(Fixture, pairs)))
    options = GAME_SCREENS["five"].league_options(game.settings)
    game.store.leagues.save(SavedLeague(options, league, computers={2: "easy", 3: "master"}))
    open_league(game, "five").press("Resume")
    yield "computers waiting their turn"
    game.press("Start Match 1")
    yield "league hand-over to one person"


@tour
def league_of_computers(game):
    seat_computers(open_league(game).choose("Number of players", "3"), "Easy", "Hard", "Perfect").press(
        "Start"
    )
    yield "podium waiting for the computers"
