"""Matches played at random, to fill a history with."""

from datetime import UTC, datetime, timedelta
from itertools import islice
from random import Random

from benchmarks.history import played
from oxs.rules.players import Colour, Player
from oxs.storage.history import MatchRecord
from oxs.storage.matches import game_of


def fill_history(store, count, names, game=None):
    """`game` is a game's key, or None for both."""
    chance = Random(1)
    matches = (match for match in iter(lambda: played(chance), None) if game in (None, game_of(match.format)))
    for number, match in enumerate(islice(matches, count)):
        first, second = chance.sample(names, 2)
        players = Player(first, Colour.BLUE), Player(second, Colour.ORANGE)
        date = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        store.history.add(MatchRecord(date, "local", players, match))
