"""Tables with codes, and who holds their seats. A host keeps one room and a room server many.

There is no I/O here. A channel is a number that stands for one connection, and a `Post` carries what is said.
"""

import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, Protocol

from oxs.rules.game import Command, Seat
from oxs.table.address import new_code
from oxs.table.admission import (
    Create,
    Hello,
    JoinRoom,
    Limits,
    Reason,
    TurnedAwayError,
    WrongCodes,
    new_token,
)
from oxs.table.games import GAMES
from oxs.table.messages import Leave, Presence, Update
from oxs.table.table import Table

_log = logging.getLogger(__name__)
_CREATOR: Seat = 0


@dataclass(eq=False)
class Room:
    code: str
    table: Table[Any, Any, Any]
    used_at: float
    holders: dict[Seat, "Holder"] = field(default_factory=dict)


@dataclass(eq=False)
class Holder:
    """A claim on a seat, which outlives connections. `latency` is None until its player has been heard."""

    room: Room
    seat: Seat
    origin: str
    caller: str = field(repr=False)
    token: str = field(default_factory=new_token, repr=False)
    channel: int | None = None
    latency: float | None = None

    @property
    def seated(self) -> bool:
        return self.room.table.chairs[self.seat].presence in (Presence.HERE, Presence.DROPPED)


class Post(Protocol):
    def open_room(self, room: Room) -> None: ...

    def close_room(self, room: Room) -> None: ...

    def welcome(self, channel: int, holder: Holder) -> None: ...

    def deliver(self, channel: int, room: Room, update: Update[Any, Any]) -> None: ...

    def dismiss(self, channel: int, reason: Reason | None) -> None:
        """Ends the connection. Without a reason its player takes it for a drop."""


class Rooms:
    """With `hosting`, the first room is the only one: it needs no code, and lasts as long as its creator."""

    def __init__(self, post: Post, limits: Limits, chance: Random, hosting: bool) -> None:
        self.by_code: dict[str, Room] = {}
        self._post = post
        self._limits = limits
        self._chance = chance
        self._hosting = hosting
        self._by_token: dict[str, Holder] = {}
        self._by_channel: dict[int, Holder] = {}
        self._wrong_codes = WrongCodes(limits.wrong_codes)

    def holder(self, channel: int) -> Holder | None:
        return self._by_channel.get(channel)

    def greet(self, channel: int, origin: str, hello: Hello, now: float) -> None:
        try:
            holder = self._find_seat(origin, hello, now)
        except TurnedAwayError as error:
            _log.info("turned away %s: %s", origin, error.reason.name.lower())
            self._post.dismiss(channel, error.reason)
            return
        room, seat = holder.room, holder.seat
        self._disconnect(holder, None)
        holder.channel, holder.caller = channel, hello.caller
        self._by_channel[channel] = holder
        self._post.welcome(channel, holder)
        if room.table.chairs[seat].presence == Presence.EMPTY:
            room.used_at = now
            self._play(room, lambda: room.table.sit(seat, hello.player, now))
        else:
            self._play(room, lambda: room.table.rejoin(seat, now))

    def submit(self, channel: int, command: Command, revision: int, now: float) -> None:
        """The seat is the channel's own, whatever the player may believe."""
        if holder := self._by_channel.get(channel):
            room, seat = holder.room, holder.seat
            room.used_at = now
            self._play(room, lambda: room.table.submit(seat, command, revision, now))

    def lose(self, channel: int, now: float) -> None:
        holder = self._by_channel.pop(channel, None)
        if holder is None:
            return
        holder.channel = None
        table, seat = holder.room.table, holder.seat
        if holder.latency is None and not table.playing:  # it may never have got its token
            self._play(holder.room, lambda: table.submit(seat, Leave(), 0, now))
        else:
            self._play(holder.room, lambda: table.drop(seat, now))

    def tick(self, now: float) -> None:
        for room in list(self.by_code.values()):
            if not self._hosting and now - room.used_at >= self._limits.idle_seconds:
                self._close(room, Reason.IDLE)
            else:
                self._play(room, partial(room.table.tick, now))

    def close_all(self, reason: Reason) -> None:
        for room in list(self.by_code.values()):
            self._close(room, reason)

    def _find_seat(self, origin: str, hello: Hello, now: float) -> Holder:
        request = hello.request
        if isinstance(request, Create):
            return self._create(origin, hello, request, now)
        held = self._by_token.get(request.token or "")
        if isinstance(request, JoinRoom):
            return self._join(origin, hello, request, held, now)
        if held is None:
            raise TurnedAwayError(Reason.SEAT_GONE)
        if held.channel is not None and held.caller != hello.caller:
            raise TurnedAwayError(Reason.SEAT_IN_USE)
        return held

    def _create(self, origin: str, hello: Hello, request: Create, now: float) -> Holder:
        if self._hosting and self.by_code:
            raise TurnedAwayError(Reason.NOT_A_SERVER)
        if len(self.by_code) >= self._limits.rooms:
            raise TurnedAwayError(Reason.SERVER_FULL)
        self._check_share(origin)
        code = next(code for code in iter(new_code, None) if code not in self.by_code)
        room = Room(code, Table(GAMES[request.game], request.options, self._chance, now), now)
        self.by_code[code] = room
        self._post.open_room(room)
        _log.info("opened a room of %s; %d open", request.game, len(self.by_code))
        return self._reserve(room, _CREATOR, origin, hello)

    def _join(self, origin: str, hello: Hello, request: JoinRoom, held: Holder | None, now: float) -> Holder:
        if held and held.seated and request.code in (None, held.room.code):
            if held.channel is None:
                return held
            if held.room.table.free_seat is None:
                raise TurnedAwayError(Reason.SEAT_IN_USE)
            # Two copies of the program share a data folder, and the second has come to play the first.
        room = self._look_up(origin, request.code, now)
        seat = room.table.free_seat
        if seat is None:
            over = any(chair.presence == Presence.LEFT for chair in room.table.chairs)
            raise TurnedAwayError(Reason.MATCH_OVER if over else Reason.FULL)
        self._check_share(origin)
        return self._reserve(room, seat, origin, hello)

    def _look_up(self, origin: str, code: str | None, now: float) -> Room:
        if code is None:
            if not (self._hosting and self.by_code):
                raise TurnedAwayError(Reason.CODE_NEEDED)
            return next(iter(self.by_code.values()))
        if self._wrong_codes.barred(origin, now):
            raise TurnedAwayError(Reason.TOO_MANY_GUESSES)
        if code not in self.by_code:
            self._wrong_codes.add(origin, now)
            raise TurnedAwayError(Reason.NO_SUCH_ROOM)
        return self.by_code[code]

    def _check_share(self, origin: str) -> None:
        seats = sum(holder.origin == origin and holder.seated for holder in self._by_token.values())
        if seats >= self._limits.per_address:
            raise TurnedAwayError(Reason.TOO_MANY_SEATS)

    def _reserve(self, room: Room, seat: Seat, origin: str, hello: Hello) -> Holder:
        holder = room.holders[seat] = Holder(room, seat, origin, hello.caller)
        self._by_token[holder.token] = holder
        return holder

    def _play(self, room: Room, action: Callable[[], list[Update[Any, Any]]]) -> None:
        try:
            for update in action():
                channel = room.holders[update.view.seat].channel
                if channel is not None:
                    self._post.deliver(channel, room, update)
            self._see_off_leavers(room)
        except Exception as error:  # a fault in one game's rules must not end the other rooms
            # The exception's own text is left out: it might quote a secret.
            frames = "".join(traceback.format_tb(error.__traceback__))
            _log.error("a room was closed by %s\n%s", type(error).__name__, frames)
            self._close(room, Reason.FAULT)
            return
        if _CREATOR not in room.holders or not any(holder.seated for holder in room.holders.values()):
            self._close(room, Reason.HOST_LEFT)

    def _see_off_leavers(self, room: Room) -> None:
        for holder in [holder for holder in room.holders.values() if not holder.seated]:
            if room.table.chairs[holder.seat].presence == Presence.EMPTY:
                self._disconnect(holder, Reason.LEFT)
                del room.holders[holder.seat], self._by_token[holder.token]
            elif holder.channel is not None:  # its token stays good, to learn how the match ended
                self._post.deliver(holder.channel, room, Update(room.table.view(holder.seat)))
                self._disconnect(holder, Reason.SEAT_GONE)

    def _disconnect(self, holder: Holder, reason: Reason | None) -> None:
        if holder.channel is not None:
            del self._by_channel[holder.channel]
            self._post.dismiss(holder.channel, reason)
            holder.channel = None

    def _close(self, room: Room, reason: Reason) -> None:
        for holder in room.holders.values():
            self._disconnect(holder, reason)
            del self._by_token[holder.token]
        room.holders.clear()
        del self.by_code[room.code]
        self._post.close_room(room)
        _log.info("closed a room; %d open", len(self.by_code))
