"""Honest messages of every kind, and seeded ways to damage them."""

import json
from random import Random

from oxs.rules.boards.game import NextRound, Place
from oxs.rules.bulls import match as bulls
from oxs.rules.bulls.codes import Score
from oxs.rules.bulls.messages import Guess, SetSecret, Validate
from oxs.rules.five.game import FiveFormat
from oxs.rules.noughts import game as noughts
from oxs.rules.ultimate.game import UltimateFormat
from oxs.table.games import GAMES
from oxs.table.messages import Forfeit, Pause, Ready, Resume, Resync
from oxs.table.table import Table
from tests.net.rig import ADA, BEN

OPTIONS = {
    "noughts": noughts.Format(best_of=3),
    "ultimate": UltimateFormat(best_of=3),
    "five": FiveFormat(best_of=3),
    "bulls": bulls.Format(best_of=3, hard=True),
}
_OPENING = [(0, Ready()), (1, Ready()), (0, Pause()), (1, Resume()), (1, Resync())]


def _at_a_board(cells, ending):
    """`ending` is the guest's: it gives the round up, or else is refused because X has won it."""
    moves = ((turn % 2, Place(cell)) for turn, cell in enumerate(cells))
    return [*_OPENING, *moves, (1, ending), (0, NextRound()), (1, NextRound()), (1, Forfeit(True))]


SCRIPTS = {
    "noughts": _at_a_board((0, 3, 1, 4, 2), Place(8)),
    "ultimate": _at_a_board((40, 30, 0, 10, 31, 3), Forfeit(False)),
    "five": _at_a_board((110, 0, 111, 1, 112, 2, 113, 3, 114), Place(224)),
    "bulls": [
        *_OPENING,
        (0, SetSecret("185")),
        (1, SetSecret("209")),
        (0, Guess("209")),
        (1, Validate(Score(0, 0))),
        (1, Guess("851")),
        (0, Validate(Score(0, 3))),
        (1, Forfeit(True)),
    ],
}
_AWKWARD_BYTES = (b"\0", b"\xff", b"\xff\xff", b"\0\0\0\0", b"\xed\xa0\x80", b"[" * 200, b"9" * 40, b'"')
_AWKWARD_VALUES = (None, True, -1, 0, 1, 2, 99, 2**64, 0.5, 1e300, float("nan"), "", "\1", "\ud800", [], {})


def honest_updates(game):
    """What the guest is told over a short match."""
    table = Table(GAMES[game], OPTIONS[game], Random(1), 0.0)
    updates = table.sit(0, ADA, 0.0) + table.sit(1, BEN, 0.0)
    for second, (seat, command) in enumerate(SCRIPTS[game]):
        updates += table.submit(seat, command, table.view(seat).revision, float(second))
    return [update for update in updates if update.view.seat == 1]


def damage_bytes(data, chance):
    damaged = data
    while damaged == data:
        for _ in range(chance.choice((1, 1, 2, 4))):
            at, span = chance.randrange(len(damaged) + 1), chance.randint(1, 8)
            head, tail = damaged[:at], damaged[at:]
            damaged = chance.choice(
                (
                    head + chance.randbytes(1) + tail[1:],
                    head + chance.randbytes(span) + tail,
                    head + tail[span:],
                    head + tail[:span] + tail,
                    head + (awkward := chance.choice(_AWKWARD_BYTES)) + tail[len(awkward) :],
                    head,
                )
            )
    return damaged


def damage_value(data, chance):
    """Still JSON, so that it gets past the parser to the checks of type and sense."""

    def replace_one(tree):
        if not (isinstance(tree, list) and tree) or chance.random() < 0.05:
            return chance.choice([value for value in _AWKWARD_VALUES if repr(value) != repr(tree)])
        [at] = chance.choices(range(len(tree)), [len(str(branch)) ** 0.5 + 1 for branch in tree])
        return [*tree[:at], replace_one(tree[at]), *tree[at + 1 :]]

    return json.dumps(replace_one(json.loads(data)), separators=(",", ":")).encode()


def damage(data, chance):
    return chance.choice((damage_bytes, damage_value))(data, chance)
