"""What every store does, and the text that each keeps for a room."""

import logging
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any

from oxs.net.codec import Codec, Dialect, Meanings, WireError
from oxs.rules.game import Options, State
from oxs.table.games import GAMES
from oxs.table.room import Room, SavedRoom
from oxs.table.rooms import Rooms

_log = logging.getLogger(__name__)

VERSION = 1


class RoomStore:
    """This one keeps nothing, as for a host."""

    has_every_room = False

    def restore(self, rooms: Rooms, now: float) -> None:
        """Opens the rooms that an earlier run left."""

    def save(self, changes: Mapping[str, Room | None]) -> None:
        """Called every turn, with rooms by their codes, and None for one that has closed."""

    def close(self) -> None:
        pass


def pack_room(room: Room) -> bytes:
    """The version, a checksum of what follows, the game, and the room as JSON."""
    game = room.table.game.key
    body = b"%s %s" % (game.encode(), _codec(game).encode(room.save()))
    return b"%d %08x %s" % (VERSION, zlib.crc32(body), body)


def restore_room(rooms: Rooms, code: str, data: bytes, now: float) -> bool:
    """Says in the log why, if it cannot."""
    try:
        version, checksum, body = data.split(b" ", 2)
        game, packed = body.split(b" ", 1)
        if int(checksum, 16) != zlib.crc32(body):
            raise ValueError("wrong checksum")
        if int(version) > VERSION or game.decode() not in GAMES:
            _log.warning("a stored room needs a newer version of OXS, and was not opened")
            return False
        saved = _codec(game.decode()).decode(packed)
        if saved.code != code:
            raise ValueError("another room")
    except (ValueError, WireError):
        _log.warning("a stored room is damaged, and was not opened; the others are not affected")
        return False
    rooms.restore(game.decode(), saved, now)
    return True


@cache
def _codec(game_key: str) -> Codec[SavedRoom[Any, Any]]:
    game = GAMES[game_key]
    meanings: Meanings = {Options: game.options_type, State: game.state_type, **game.concrete_types}
    return Codec(SavedRoom, meanings, Dialect(True, skipping=True, exact=frozenset({game.options_type})))
