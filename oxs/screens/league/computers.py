"""The computers in a league: their names, and the fixtures that two of them play with nobody watching."""

from collections.abc import Mapping, Sequence
from itertools import count
from random import Random
from typing import Any

from oxs.rules.game import Outcome, Seat
from oxs.rules.league import Pair
from oxs.rules.players import NAME_LIMIT, clean_name, name_key
from oxs.rules.work import Job
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.listing import LISTINGS
from oxs.screens.league.tables import player_of
from oxs.storage.league import SavedLeague
from oxs.table.link import LocalLink
from oxs.table.messages import TableView
from oxs.text import _


def named(typed: Sequence[str], computers: Mapping[int, str], game: str) -> list[str]:
    """Everyone's name. A computer goes by its level, and takes a number where that name is in use."""
    names = list(typed)
    taken = {name_key(name) for player, name in enumerate(typed) if player not in computers}
    for player, level in computers.items():
        # Translators: the name of a computer player, such as "Hard AI". It is cut short after 16 letters.
        plain = _("{level} AI", level=LISTINGS[game].level_name(level))
        suffixes = (f" {number}" if number > 1 else "" for number in count(1))
        choices = (clean_name(plain[: NAME_LIMIT - len(suffix)] + suffix, "") for suffix in suffixes)
        names[player] = next(name for name in choices if name_key(name) not in taken)
        taken.add(name_key(names[player]))
    return names


def unknown_level(saved: SavedLeague, players: Pair) -> str:
    """Why a fixture cannot be played, if its file names a level that the game lacks."""
    for player in players:
        level = saved.computers.get(player)
        if level is not None and level not in LISTINGS[saved.game].levels:
            name = saved.league.names[player]
            return _("{name} cannot play: this game has no level called {level}.", name=name, level=level)
    return ""


def result_of(view: TableView[Any, Any]) -> Outcome | None:
    """A fixture is a single round, whose own outcome tells of any forfeit."""
    return next((each.outcome for each in view.match.finished_rounds), None) if view.match else None


def play_out(screens: GameScreens[Any, Any], saved: SavedLeague, players: Pair) -> Job[Outcome]:
    """At a table of its own, whose clock stands still and which records nothing.

    Its chance comes from the league, so that leaving and coming back cannot draw another result.
    """
    chance, (first, second) = Random(f"{saved.seed} {players}"), players
    computers = [screens.computer(saved.computers[player]) for player in players]
    seated = player_of(saved.league, first), player_of(saved.league, second)
    link = LocalLink(screens.game, screens.against_computer(saved.options, 1), seated, chance, now=0)
    views: dict[Seat, TableView[Any, Any]] = {}
    while True:
        yield
        for update in link.poll(now=0):
            assert update.refusal is None, update.refusal
            views[update.view.seat] = update.view
        if outcome := result_of(views[0]):
            return outcome
        seat = views[0].awaited[0]
        command = yield from computers[seat].think(views[seat], Random(chance.random()))
        link.send(seat, command, views[seat].revision, now=0)
