"""Finished matches and a league, made by really playing them. The files in tests/data/v1 hold these."""

import sys
from datetime import datetime, timedelta, timezone
from random import Random

from oxs.rules.boards import game as boards
from oxs.rules.bulls.codes import Score
from oxs.rules.bulls.match import Seating
from oxs.rules.bulls.messages import Guess, NextRound, Validate
from oxs.rules.game import SEATS
from oxs.rules.noughts.game import NOUGHTS, Format
from oxs.rules.players import Colour, Player
from oxs.rules.work import finish
from oxs.storage.history import MatchRecord
from oxs.table.messages import Forfeit
from tests.rules.bulls.play import MISS, Play

DATE = datetime(2026, 3, 14, 15, 9, 26, tzinfo=timezone(timedelta(hours=1)))
X_WINS, DRAWN = (0, 3, 1, 4, 2), (4, 0, 8, 2, 1, 7, 3, 5, 6)


def players(first="Zoë", second="Sam"):
    return Player(first, Colour.GREEN), Player(second, Colour.PINK)


def noughts_match(*rounds, best_of=1, forfeit=None):
    game, chance = NOUGHTS, Random(0)
    match = game.start(Format(best_of=best_of), None, 0, chance).state
    for moves in rounds:
        for cell in moves:
            match = game.apply(match, match.round.position.side, boards.Place(cell), 0, chance).state
        for seat in SEATS if match.round.outcome and not match.outcome else ():
            match = game.apply(match, seat, boards.NextRound(), 0, chance).state
    return match if forfeit is None else game.forfeit(match, forfeit, True, 0).state


def noughts_record(first="Zoë", second="Sam", moves=X_WINS, days=0):
    return MatchRecord(DATE + timedelta(days), "local", players(first, second), noughts_match(moves))


def bulls_match():
    """A timeout, a lie and a win; then a forfeit before any secret is locked."""
    play = Play(hard=True, best_of=3, seating=Seating.ONLINE).lock()
    play.wait(45)
    play.send(1, Guess("357"))
    play.send(0, Validate(Score(1, 0)))
    play.guess("185", MISS, seconds=4.5)
    play.both(NextRound())
    play.send(1, Forfeit(whole_match=True))
    return play.view(1)


def bulls_record():
    return MatchRecord(DATE, "network", players(), bulls_match(), seat=1)


def long_noughts_record():
    match = noughts_match(X_WINS, DRAWN, (4,), best_of=5, forfeit=1)
    return MatchRecord(DATE, "ai", players("日本語", "Computer"), match, level="hard")


def rivalries(history):
    return finish(finish(history.rivalries()).find("", 1000)).rivalries


def page_of(history, number=0, size=10):
    return finish(history.read_page(number, size))


def ratings_of(rating):
    return rating.latest(sys.maxsize)
