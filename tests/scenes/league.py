from dataclasses import replace

from oxs.rules.game import Outcome
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.effects import Save
from oxs.screens.league import entry
from tests.scenes import tour


def open_league(game, key="noughts"):
    return game.do(entry.open_league(GAME_SCREENS[key]))


def decide(game, key, matches, winner=min):
    """Enters results without playing. `winner` picks one of a fixture's two players, or None for a draw."""

    def record(store):
        saved = store.leagues.load(key)
        league = saved.league
        for _ in range(matches):
            players = league.fixtures[league.next_index].players
            won = winner(players)
            league = league.record(Outcome(None if won is None else players.index(won)))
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
