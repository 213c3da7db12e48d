"""What a player asks for on connecting, the limits on that, and every reason for being sent away."""

import secrets
import sys
from dataclasses import dataclass, field
from enum import IntEnum
from typing import ClassVar

from oxs.rules.players import Player
from oxs.table.games import GAMES
from oxs.text import N_, _

TOKEN_LENGTH = 32
# The engine aborts past 1024 descriptors, and Python on Windows watches 512. Callers and files need some too.
MOST_ROOMS = 220 if sys.platform == "win32" else 440
WRONG_CODE_MEMORY = 600.0


def new_token() -> str:
    return secrets.token_hex(TOKEN_LENGTH // 2)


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
}


class TurnedAwayError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.words)
        self.reason = reason


class WrongCodes:
    """Counts wrong codes for each address, so that rooms cannot be found by trying them all."""

    _MOST_ADDRESSES = 10_000

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._first_and_count: dict[str, tuple[float, int]] = {}  # oldest first

    def barred(self, origin: str, now: float) -> bool:
        records = self._first_and_count
        while records:
            oldest, (first, _count) = next(iter(records.items()))
            if now - first < WRONG_CODE_MEMORY and len(records) <= self._MOST_ADDRESSES:
                break
            del records[oldest]
        return records.get(origin, (now, 0))[1] >= self._limit

    def add(self, origin: str, now: float) -> None:
        first, count = self._first_and_count.get(origin, (now, 0))
        self._first_and_count[origin] = first, count + 1
