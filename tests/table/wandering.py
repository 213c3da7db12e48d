"""What a guest is told by a real table at which anything may happen, in any order."""

from random import Random

from oxs.rules.boards.game import CallDraw, NextRound, Place
from oxs.rules.boards.match import Draws
from oxs.rules.bulls import match as bulls
from oxs.rules.five.game import FiveFormat
from oxs.rules.game import SEATS, other
from oxs.rules.noughts import game as noughts
from oxs.rules.noughts.board import Board
from oxs.rules.players import Colour, Player
from oxs.rules.ultimate.game import UltimateFormat
from oxs.table.admission import own_abilities
from oxs.table.games import GAMES
from oxs.table.messages import (
    ChangeGame,
    Forfeit,
    ForfeitOpponent,
    Leave,
    Pause,
    Presence,
    Ready,
    Resume,
    Resync,
)
from oxs.table.table import Table
from tests.rules.bulls.play import careless_command

GUEST = 1
_FORMATS = {
    "noughts": (
        noughts.Format(),
        noughts.Format(best_of=3, draws=Draws.SUDDEN_DEATH),
        noughts.Format(Board(4, 3), best_of=5),
        noughts.SPOOKY,
    ),
    "ultimate": (UltimateFormat(), UltimateFormat(best_of=7, draws=Draws.SUDDEN_DEATH)),
    "five": (FiveFormat(), FiveFormat(best_of=7, draws=Draws.SUDDEN_DEATH)),
    "bulls": (
        bulls.Format(),
        bulls.Format(4, best_of=3, assists=(False, True)),
        bulls.Format(best_of=3, hard=True),
    ),
}
_ASIDES = (Pause(), Pause(), Resume(), Resync(), Forfeit(False), Forfeit(True), ForfeitOpponent(), CallDraw())


def wander(game, seed, steps=60):
    chance, now = Random(seed), 0.0
    table = Table(GAMES[game], _FORMATS[game][seed % len(_FORMATS[game])], chance, now, own_abilities())
    updates = table.sit(0, Player("Ada", Colour.BLUE), now) + table.sit(1, Player("Ben", Colour.PINK), now)
    for _ in range(steps):
        seat, luck = chance.choice(SEATS), chance.random()
        now += chance.choices((0.1, 1.7, 46, 121), (20, 20, 2, 1))[0]
        if luck < 0.04:
            updates += table.drop(seat, now, excused=luck < 0.02)
            now += chance.choices((1, 11, 61), (4, 2, 2))[0]
            updates += table.submit(other(seat), chance.choice(_ASIDES), 0, now) + table.rejoin(seat, now)
            if table.free_seat is not None:
                updates += table.sit(table.free_seat, Player("Cleo", Colour.RED), now)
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
        change = ChangeGame(table.game.key, chance.choice(_FORMATS[table.game.key]))
        return change if chance.random() < 0.1 else Ready()
    if any(chair.wants_pause for chair in view.chairs) and chance.random() < 0.5:
        return chance.choice((Pause(), Resume()))
    if table.game.key == "bulls":
        return careless_command(view.match, chance, peek=table.view(other(seat)).match.mine.secret)
    round_ = view.match.round
    return NextRound() if round_.outcome else Place(chance.choice(round_.position.free_cells))
