"""Rooms by their codes, and who holds their seats. A host keeps one room and a room server many.

There is no I/O here. A channel is a number that stands for one connection, and a `Post` carries what is said.
"""

import logging
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import Any, Protocol

from oxs.rules.game import Command
from oxs.rules.refusals import Refusal
from oxs.table.admission import (
    Create,
    Hello,
    JoinRoom,
    Reason,
    TurnedAwayError,
    new_token,
    own_abilities,
    token_hash,
)
from oxs.table.games import GAMES
from oxs.table.messages import HOST, Leave, Presence, Update
from oxs.table.register import Register
from oxs.table.room import Holder, Room, SavedRoom
from oxs.table.table import Table

_log = logging.getLogger(__name__)


class Post(Protocol):
    def open_room(self, room: Room) -> None: ...

    def close_room(self, room: Room) -> None: ...

    def welcome(self, channel: int, holder: Holder, token: str) -> None: ...

    def deliver(self, channel: int, room: Room, update: Update[Any, Any]) -> None: ...

    def dismiss(self, channel: int, reason: Reason | None) -> None:
        """Ends the connection. Without a reason its player takes it for a drop."""


class Rooms:
    """With `hosting`, the first room is the only one: it needs no code, and lasts as long as its creator."""

    def __init__(self, post: Post, register: Register, chance: Random, hosting: bool) -> None:
        self.by_code: dict[str, Room] = {}
        self._post = post
        self._register = register
        self._chance = chance
        self._hosting = hosting
        self._abilities = own_abilities()
        self._by_token: dict[str, Holder] = {}  # by its hash
        self._by_channel: dict[int, Holder] = {}
        self._changes: dict[str, Room | None] = {}
        self._damaged: set[str] = set()

    def holder(self, channel: int) -> Holder | None:
        return self._by_channel.get(channel)

    def knows(self, token: str) -> bool:
        return token_hash(token) in self._by_token

    def has_changed(self, code: str) -> bool:
        return code in self._changes

    def take_changes(self) -> dict[str, Room | None]:
        """What must be stored before anyone is told of it, by code. None is a room that has closed."""
        changes, self._changes = self._changes, {}
        return changes

    def greet(self, channel: int, origin: str, hello: Hello, now: float) -> None:
        try:
            holder, token = self._find_seat(origin, hello, now)
        except TurnedAwayError as error:
            _log.info("turned away %s: %s", origin, error.reason.name.lower())
            self._post.dismiss(channel, error.reason)
            return
        room, seat, newcomer = holder.room, holder.seat, holder.caller is None
        self._disconnect(holder, None)
        holder.channel, holder.caller = channel, hello.caller
        self._by_channel[channel] = holder
        self._post.welcome(channel, holder, token)
        if newcomer:
            room.used_at = now
            self._play(room, lambda: room.table.sit(seat, hello.player, now, hello.abilities))
        else:
            self._play(room, lambda: room.table.rejoin(seat, now, hello.abilities))

    def hear(self, channel: int, latency: float) -> None:
        if holder := self._by_channel.get(channel):
            holder.latency, holder.heard, holder.excused = latency, True, False

    def submit(self, channel: int, command: Command, revision: int, now: float) -> None:
        """The seat is the channel's own, whatever the player may believe."""
        if holder := self._by_channel.get(channel):
            holder.room.used_at, holder.excused = now, False
            self._submit(holder, command, revision, now)

    def refuse(self, channel: int, refusal: Refusal) -> None:
        if holder := self._by_channel.get(channel):
            table = holder.room.table
            self._play(holder.room, lambda: [Update(table.view(holder.seat), refusal=refusal)])

    def lose(self, channel: int, now: float, excused: bool = False) -> None:
        holder = self._by_channel.pop(channel, None)
        if holder is None:
            return
        holder.channel, holder.excused = None, holder.excused or excused
        if holder.heard or holder.room.table.playing:
            self._play(holder.room, partial(holder.room.table.drop, holder.seat, now, holder.excused))
        else:
            self._submit(holder, Leave(), 0, now)

    def wake(self, slept: float, now: float) -> None:
        """This program was silent for so long that its players have hung up. That is not their fault."""
        for holder in list(self._by_token.values()):
            room, table = holder.room, holder.room.table
            if holder.seated and not (self._hosting and holder.seat == HOST) and room.holders:
                self._disconnect(holder, None)
                holder.excused = True
                self._play(room, partial(table.drop, holder.seat, now, excused=True))
                if self._hosting and slept >= table.game.reconnect_seconds:  # the guest has given up too
                    self._play(room, partial(table.give_up_on, holder.seat, now))

    def tick(self, now: float) -> None:
        for room in list(self.by_code.values()):
            if not self._hosting and now - room.used_at >= self._register.limits.idle_seconds:
                self._close(room, Reason.IDLE)
            else:
                self._play(room, partial(room.table.tick, now), may_rest=True)

    def restore(self, game: str, saved: SavedRoom[Any, Any], now: float) -> None:
        table = Table(GAMES[game], saved.table.options, self._chance, now, self._abilities)
        table.restore(saved.table)
        room = self._open(saved.code, table, now)
        self._register.hold_code(room.code)
        for each in saved.holders:
            self._add(Holder(room, each.seat, each.origin, each.token_hash, "", heard=True, excused=True))
        self._play(room, list)

    def note_damaged(self, code: str, token_hashes: Iterable[str]) -> None:
        """Whoever comes back to this room is told why it is gone."""
        self._damaged.update((code, *token_hashes))

    def close_all(self, reason: Reason | None) -> None:
        for room in list(self.by_code.values()):
            self._close(room, reason)

    def _find_seat(self, origin: str, hello: Hello, now: float) -> tuple[Holder, str]:
        request = hello.request
        if isinstance(request, Create):
            return self._create(origin, hello, request, now)
        token = request.token or ""
        held = self._by_token.get(token_hash(token))
        if token_hash(token) in self._damaged:
            raise TurnedAwayError(Reason.DAMAGED)
        if isinstance(request, JoinRoom):
            if not (held and self._takes_back(held, request.code, hello)):
                return self._join(self._look_up(origin, request.code, now), origin, hello)
        elif held is None:
            raise TurnedAwayError(Reason.SEAT_GONE)
        elif held.channel is not None and held.caller != hello.caller:
            raise TurnedAwayError(Reason.SEAT_IN_USE)
        _check_abilities(held.room, hello)
        return held, token

    def _takes_back(self, held: Holder, code: str | None, hello: Hello) -> bool:
        if code not in (None, held.room.code) or not (held.seated or hello.abilities.changes_game):
            return False
        if held.channel is not None and held.room.table.free_seat is None:
            raise TurnedAwayError(Reason.SEAT_IN_USE)
        # If it is in use, two copies of the program share a data folder, and one has come to play the other.
        return held.channel is None

    def _create(self, origin: str, hello: Hello, request: Create, now: float) -> tuple[Holder, str]:
        if self._hosting and self.by_code:
            raise TurnedAwayError(Reason.NOT_A_SERVER)
        code, token = self._register.take_code(), new_token()
        try:
            self._register.take_seat(origin, token_hash(token), code)
        except TurnedAwayError:
            self._register.free_code(code)
            raise
        table = Table(GAMES[request.game], request.options, self._chance, now, self._abilities)
        room = self._open(code, table, now)
        _log.info("opened a room of %s; %d open", request.game, len(self.by_code))
        return self._add(Holder(room, HOST, origin, token_hash(token))), token

    def _join(self, room: Room, origin: str, hello: Hello) -> tuple[Holder, str]:
        _check_abilities(room, hello)
        seat, token = room.table.free_seat, new_token()
        if seat is None:
            over = any(chair.presence == Presence.LEFT for chair in room.table.chairs)
            raise TurnedAwayError(Reason.MATCH_OVER if over else Reason.FULL)
        self._register.take_seat(origin, token_hash(token), room.code)
        if seat in room.holders:
            self._remove(room.holders[seat])
        return self._add(Holder(room, seat, origin, token_hash(token))), token

    def _look_up(self, origin: str, code: str | None, now: float) -> Room:
        if code is None:
            if not (self._hosting and self.by_code):
                raise TurnedAwayError(Reason.CODE_NEEDED)
            return next(iter(self.by_code.values()))
        if self._register.wrong_codes(origin, now) >= self._register.limits.wrong_codes:
            raise TurnedAwayError(Reason.TOO_MANY_GUESSES)
        if code not in self.by_code:
            self._register.add_wrong_code(origin, now)
            raise TurnedAwayError(Reason.DAMAGED if code in self._damaged else Reason.NO_SUCH_ROOM)
        return self.by_code[code]

    def _open(self, code: str, table: Table[Any, Any, Any], now: float) -> Room:
        room = self.by_code[code] = Room(code, table, now)
        self._post.open_room(room)
        return room

    def _add(self, holder: Holder) -> Holder:
        holder.room.holders[holder.seat] = self._by_token[holder.token_hash] = holder
        return holder

    def _remove(self, holder: Holder) -> None:
        del holder.room.holders[holder.seat], self._by_token[holder.token_hash]
        self._register.free_seat(holder.origin, holder.token_hash)
        self._register.forget_token(holder.token_hash)

    def _submit(self, holder: Holder, command: Command, revision: int, now: float) -> None:
        room = holder.room
        self._play(room, lambda: room.table.submit(holder.seat, command, revision, now))
        if holder.seat == HOST and room.holders and HOST not in room.holders:  # it left the lobby on purpose
            self._close(room, Reason.HOST_LEFT)

    def _play(self, room: Room, action: Callable[[], list[Update[Any, Any]]], may_rest: bool = False) -> None:
        """If it `may_rest`, an action that changes nothing at the table is not stored."""
        table, revision = room.table, room.table.revision
        try:
            updates = action()
            if may_rest and table.revision == revision:
                return
            for update in () if table.closed else updates:
                channel = room.holders[update.view.seat].channel
                if channel is not None:
                    self._post.deliver(channel, room, update)
            self._review_seats(room)
        except Exception as error:  # a fault in one game's rules must not end the other rooms
            # The exception's own text is left out: it might quote a secret.
            frames = "".join(traceback.format_tb(error.__traceback__))
            _log.error("a room was closed by %s\n%s", type(error).__name__, frames)
            self._close(room, Reason.FAULT)
            return
        self._changes[room.code] = room
        hostless = HOST not in room.holders and not table.outlives_matches
        if table.closed:
            self._close(room, Reason.MATCH_OVER)
        elif hostless or not any(holder.seated for holder in room.holders.values()):
            self._close(room, Reason.HOST_LEFT)

    def _review_seats(self, room: Room) -> None:
        for holder in list(room.holders.values()):
            if holder.seated:
                self._register.hold_seat(holder.origin, holder.token_hash)
            elif room.table.chairs[holder.seat].presence == Presence.EMPTY:
                self._disconnect(holder, Reason.LEFT)
                self._remove(holder)
            else:  # its token stays good, to learn how the match ended and to come back to the room
                self._register.free_seat(holder.origin, holder.token_hash)
                if holder.channel is not None:
                    self._post.deliver(holder.channel, room, Update(room.table.view(holder.seat)))
                    self._disconnect(holder, Reason.SEAT_GONE)

    def _disconnect(self, holder: Holder, reason: Reason | None) -> None:
        if holder.channel is not None:
            del self._by_channel[holder.channel]
            self._post.dismiss(holder.channel, reason)
            holder.channel = None

    def _close(self, room: Room, reason: Reason | None) -> None:
        for holder in list(room.holders.values()):
            self._disconnect(holder, reason)
            self._remove(holder)
        del self.by_code[room.code]
        self._register.free_code(room.code)
        self._changes[room.code] = None
        self._post.close_room(room)
        if reason and not reason.passing:  # or it lives on in the store
            _log.info("closed a room; %d open", len(self.by_code))


def _check_abilities(room: Room, hello: Hello) -> None:
    if not hello.abilities.can_play(room.table.game.key, room.table.options):
        raise TurnedAwayError(Reason.UPDATE_NEEDED)
