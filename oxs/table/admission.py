"""What a player asks for on connecting, the limits on that, and every reason for being sent away."""

import hashlib
import secrets
import sys
from dataclasses import dataclass, field, fields
from enum import IntEnum
from typing import ClassVar

from oxs.rules.game import ADDITION
from oxs.rules.players import Player
from oxs.table.games import GAMES
from oxs.table.messages import RELEASE_1, Abilities
from oxs.text import N_, _

PROTOCOL = 2
TOKEN_LENGTH = 32
# Python on Windows watches 512 sockets at most, and callers need some too.
MOST_ROOMS = 220 if sys.platform == "win32" else 10_000
WRONG_CODE_MEMORY = 600


def new_token() -> str:
    return secrets.token_hex(TOKEN_LENGTH // 2)


def token_hash(token: str) -> str:
    """An authority keeps only this. A token is 128 random bits, so it needs no salt."""
    return hashlib.sha256(token.encode()).hexdigest()


def own_abilities() -> Abilities:
    return Abilities(PROTOCOL, tuple((key, len(fields(game.options_type))) for key, game in GAMES.items()))


def is_token(text: str) -> bool:
    return len(text) == TOKEN_LENGTH and all(character in "0123456789abcdef" for character in text)


@dataclass(frozen=True)
class Create:
    game: str
    options: object

    def __post_init__(self) -> None:
        if self.game not in GAMES or not isinstance(self.options, GAMES[self.game].options_type):
            raise ValueError("no such game")
        if not GAMES[self.game].playable_apart(self.options):
            raise ValueError("these options are not for online play")


@dataclass(frozen=True)
class JoinRoom:
    """No code means a host's only room. A `token` from an earlier run takes its seat back if it can."""

    wire_name: ClassVar[str] = "Join"

    code: str | None
    token: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Return:
    """Back to the same seat after a drop, or nowhere."""

    token: str = field(repr=False)


@dataclass(frozen=True)
class Hello:
    """`caller` is the same for all the connections of one link, which may therefore replace each other."""

    player: Player
    caller: str = field(repr=False)
    request: Create | JoinRoom | Return
    abilities: Abilities = field(default=RELEASE_1, metadata=ADDITION)


@dataclass(frozen=True)
class Limits:
    """`per_address` counts seats, held ones included. `wrong_codes` is per address in WRONG_CODE_MEMORY."""

    rooms: int = min(400, MOST_ROOMS)
    per_address: int = 16
    wrong_codes: int = 10
    idle_seconds: float = 1800.0


class Reason(IntEnum):
    """The numbers cross the network and keep their meaning in every version."""

    VERSION = 1
    FULL = 2
    NO_SUCH_ROOM = 3
    CODE_NEEDED = 4
    NOT_A_SERVER = 5
    SERVER_FULL = 6
    TOO_MANY_SEATS = 7
    TOO_MANY_GUESSES = 8
    SEAT_IN_USE = 9
    SEAT_GONE = 10
    MATCH_OVER = 11
    LEFT = 12
    HOST_LEFT = 13
    IDLE = 14
    SERVER_STOPPED = 15
    FAULT = 16
    # Release 1.0.0 takes any later number for VERSION.
    UPDATE_NEEDED = 17
    SERVER_TOO_OLD = 18
    TLS_NEEDED = 19
    RESTARTING = 20
    STORE_DOWN = 21
    STORE_FULL = 22
    DAMAGED = 23

    @property
    def passing(self) -> bool:
        """Whether a player who has a seat should keep trying."""
        return self in (Reason.RESTARTING, Reason.STORE_DOWN)

    @property
    def words(self) -> str:
        return _(_WORDS[self])


_WORDS = {
    Reason.VERSION: N_("Game version mismatch. Both sides need the same version of OXS."),
    Reason.FULL: N_("This game is full. Only 2 players can join."),
    Reason.NO_SUCH_ROOM: N_("No room has that code. It may be mistyped, or the room may have closed."),
    Reason.CODE_NEEDED: N_("That address is a room server. Set it as your room server, then join by code."),
    Reason.NOT_A_SERVER: N_("That address is a player's game, not a room server."),
    Reason.SERVER_FULL: N_("The room server is full. Try again later, or use another."),
    Reason.TOO_MANY_SEATS: N_("Too many players are on this room server from your address."),
    Reason.TOO_MANY_GUESSES: N_("Too many wrong room codes. Wait ten minutes and try again."),
    Reason.SEAT_IN_USE: N_("Your seat in this game is in use by another copy of OXS."),
    Reason.SEAT_GONE: N_("The game ended while you were disconnected."),
    Reason.MATCH_OVER: N_("That match is over. Ask for a new game."),
    Reason.LEFT: N_("You have left this game."),
    Reason.HOST_LEFT: N_("The host has closed the game."),
    Reason.IDLE: N_("The room was closed because nobody played for a long time."),
    Reason.SERVER_STOPPED: N_("The room server has been shut down."),
    Reason.FAULT: N_("The game was stopped by a fault where it was hosted."),
    Reason.UPDATE_NEEDED: N_("That room's game or rules need a newer version of OXS. Update it to join."),
    Reason.SERVER_TOO_OLD: N_(
        "The room server has an older version of OXS, without this game or these rules."
    ),
    Reason.TLS_NEEDED: N_("That server takes only secure connections. Put tls:// before its address."),
    Reason.RESTARTING: N_("The room server has stopped, and has kept your room for when it is back."),
    Reason.STORE_DOWN: N_("The room server cannot reach the store where it keeps its rooms."),
    Reason.STORE_FULL: N_("The room server's store is full. Try again later, or use another server."),
    Reason.DAMAGED: N_("The room server's copy of this room is damaged, so it cannot go on."),
}


class TurnedAwayError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.words)
        self.reason = reason
