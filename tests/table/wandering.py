"""What a guest is told by a real table at which anything may happen, in any order."""

from random import Random

from oxs.rules.bulls import match as bulls
from oxs.rules.game import SEATS, other
from oxs.rules.noughts import match as noughts
from oxs.rules.noughts.board import Board
from oxs.rules.noughts.game import CallDraw, NextRound, Place
from oxs.rules.players import Colour, Player
from oxs.table.games import GAMES
from oxs.table.messages import Forfeit, ForfeitOpponent, Leave, Pause, Presence, Ready, Resume, Resync
from oxs.table.table import Table
from tests.rules.bulls.play import careless_command

GUEST = 1
_FORMATS = {
    "noughts": (
        noughts.Format(),
        noughts.Format(best_of=3, draws=noughts.Draws.SUDDEN_DEATH),
        noughts.Format(Board(4, 3), best_of=5),
        noughts.SPOOKY,
    ),
    "bulls": (bulls.Format(), bulls.Format(4, best_of=3), bulls.Format(best_of=3, hard=True)),
}
_ASIDES = (Pause(), Pause(), Resume(), Resync(), Forfeit(False), Forfeit(True), ForfeitOpponent(), CallDraw())


def wander(game, seed, steps=60):
    chance, now = Random(seed), 0.0
    table = Table(GAMES[game], _FORMATS[game][seed % len(_FORMATS[game])], chance, now)
    updates = table.sit(0, Player("Ada", Colour.BLUE), now) + table.sit(1, Player("Ben", Colour.PINK), now)
    for _ in range(steps):
        seat, luck = chance.choice(SEATS), chance.random()
        now += chance.choices((0.1, 1.7, 46, 121), (20, 20, 2, 1))[0]
        if luck < 0.04:
            updates += table.drop(seat, now)
            now += chance.choices((1, 11, 61), (6, 2, 1))[0]
            updates += table.submit(other(seat), chance.choice(_ASIDES), 0, now) + table.rejoin(seat, now)
            continue
        if luck < 0.2:
            command = Leave() if luck < 0.043 and table.playing else chance.choice(_ASIDES)
        else:
            seat = chance.choice(table.view(0).awaited or SEATS)
            command = _move(table, seat, chance)
        updates += table.submit(seat, command, table.view(seat).revision, now)
    return [update for update in updates if update.view.seat == GUEST and _reaches(update)]


def _reaches(update):
    """A room hangs up on a seat that is given up in the lobby."""
    return update.view.chairs[GUEST].presence != Presence.EMPTY


def _move(table, seat, chance):
    view = table.view(seat)
    if not view.playing:
        return Ready()
    if any(chair.wants_pause for chair in view.chairs) and chance.random() < 0.5:
        return chance.choice((Pause(), Resume()))
    if table.game.key == "bulls":
        return careless_command(view.match, chance, peek=table.view(other(seat)).match.mine.secret)
    round_ = view.match.round
    return NextRound() if round_.outcome else Place(chance.choice(round_.position.free_cells))
