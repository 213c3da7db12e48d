"""Thousands of players in one process, for the room server's benchmarks.

They ping, give up on silence and redial as the game does, but read updates as bare JSON, which is quicker.
Each room keeps its own record of what it was told, and holds every later update against it.
"""

import json
import os
import resource
import selectors
import socket
import ssl
import struct
import time
from collections import Counter
from random import Random

from oxs.net import wire
from oxs.net.dialler import DIAL_SECONDS, REDIAL_INTERVAL
from oxs.rules.noughts.game import Format
from oxs.rules.players import Colour, Player
from oxs.table.admission import Create, JoinRoom, Return, new_token
from tests.net import raw

_PING = wire.frame(wire.pack_ping(1, 0.001))
_WELCOME, _UPDATE = 2, 3
_NOT_YET = (BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError)
_TENDED_AT_ONCE = 50
_PATIENCE = 2.0  # before a command that got no answer is made again


class Seat:
    def __init__(self, crowd, room, number, server):
        self.crowd, self.room, self.number, self.server = crowd, room, number, server
        self.player = Player(f"{room.number}-{number}", Colour.BLUE)
        self.socket = self.token = self.view = self.reason = None
        self.dial_at, self.seated, self.sent_at = 0.0, False, 0.0
        self._caller, self._patience = new_token(), DIAL_SECONDS

    def dial(self, now):
        address = self.crowd.addresses[self.server % len(self.crowd.addresses)]
        request = JoinRoom(self.room.code) if self.number else Create("noughts", self.room.format)
        hello = raw.hello(Return(self.token) if self.token else request, self.player, caller=self._caller)
        self._hello, self._unread, self._heard_at, self._pinged_at = wire.frame(hello), b"", now, now
        self._known_at_dial, self._patience = self.room.progress, min(self._patience + 1, DIAL_SECONDS)
        try:
            self.socket = socket.create_connection((address.host, address.port), 1)
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.socket.setblocking(False)
            if address.tls:
                wrap = self.crowd.trust.wrap_socket
                self.socket = wrap(self.socket, server_hostname=address.host, do_handshake_on_connect=False)
        except OSError:
            self.socket, self.dial_at, self.server = None, now + self.crowd.redial_seconds, self.server + 1
            return
        self.crowd.selector.register(self.socket, selectors.EVENT_READ, self)
        self.read(now)

    def hang_up(self, now):
        if self.socket:
            self.crowd.selector.unregister(self.socket)
            self.socket.close()
            self.socket, self.seated, self.sent_at = None, False, 0.0
            self.dial_at, self.server = now + self.crowd.redial_seconds, self.server + 1
            self.room.interrupted = True

    def tend(self, now):
        if self.socket is None:
            if now >= self.dial_at and not self.reason and (self.room.code or not self.number):
                self.dial(now)
        elif now - self._heard_at >= (self._patience if self._hello else wire.SILENCE_LIMIT):
            self.hang_up(now)
        elif self.seated and now - self._pinged_at >= wire.PING_INTERVAL:
            self._pinged_at = now
            self._write(_PING, now)

    def submit(self, command, now):
        packed = struct.pack("<I", self.view[1]) + raw.blob(json.dumps(command).encode())
        self.sent_at = now
        self._write(wire.frame(raw.from_player(self._room_id, "submit", packed)), now)

    def read(self, now):
        try:
            if self._hello:  # writing it is what moves a handshake on
                self.socket.send(self._hello)
                self._hello, self._heard_at = None, now
                return
            chunk = self.socket.recv(1 << 16)
        except _NOT_YET:
            return
        except OSError:
            chunk = b""
        if not chunk:
            self.hang_up(now)
        self._heard_at, self._unread = now, self._unread + chunk
        while self.socket and len(self._unread) >= (end := 2 + int.from_bytes(self._unread[:2], "little")):
            message, self._unread = self._unread[2:end], self._unread[end:]
            self._hear(message, now)

    def _write(self, data, now):
        try:
            self.socket.send(data)
        except OSError:
            self.hang_up(now)

    def _hear(self, message, now):
        kind = message[0] | message[1] << 8
        if kind == wire.GOODBYE:
            reason = wire.unpack_goodbye(message)
            self.reason = None if reason.passing else reason
            self.hang_up(now)
        elif kind == raw.GENERATE:
            self._room_id, self.room.code = int.from_bytes(message[12:16], "little"), message[16:20].decode()
        elif kind == raw.FIELD_FROM_AUTHORITY and message[10] == _WELCOME:
            self.token, self._pinged_at, self._patience = message[13:].decode(), 0.0, wire.SILENCE_LIMIT - 1
        elif kind == raw.FIELD_FROM_AUTHORITY and message[10] == _UPDATE:
            before = progress_of(self.view) if self.seated else self._known_at_dial
            self.view, self.seated, self.sent_at = json.loads(message[14:])[0], True, 0.0
            self.room.check(self, before, now)


def progress_of(view):
    """The match, the round and the number of moves."""
    return (view[4], view[5][1][3], len(view[5][1][2])) if view[5] else (0, 0, 0)


class Room:
    """It makes one move in each `interval`. `interrupted` stays set until both players are playing again."""

    def __init__(self, crowd, number, format_):
        self.crowd, self.number, self.format = crowd, number, format_
        self.code = self.due = self.move_sent_at = None
        self.progress, self.interrupted, self.ended = (0, 0, 0), False, False
        self._boards, self._sent = {}, set()
        servers = crowd.chance.choices(range(len(crowd.addresses)), k=2)
        self.seats = [Seat(crowd, self, seat, server) for seat, server in enumerate(servers)]

    @property
    def playing(self):
        return all(seat.seated and seat.view[9] for seat in self.seats)

    def act(self, now):
        for seat in self.seats:
            if seat.seated and now - seat.sent_at >= _PATIENCE and (command := self._command(seat, now)):
                seat.submit(command, now)

    def check(self, seat, before, now):
        view, faults = seat.view, self.crowd.faults
        progress = progress_of(view)
        faults["lost"] += progress < before
        faults["crossed"] += view[0] != seat.number or view[3][0][0][0] != self.seats[0].player.name
        faults["forfeited"] += bool(view[6] and view[6][1])
        if view[5]:
            moves, known = view[5][1][2], self._boards.setdefault(progress[:2], [])
            faults["owned twice"] += moves[: len(known)] != known[: len(moves)]
            faults["crossed"] += bool(moves) and (*progress, moves[-1]) not in self._sent
            known += moves[len(known) :]
        self.progress = max(self.progress, progress)
        if all(each.seated and each.view[1] == view[1] for each in self.seats):
            self.ended = bool(view[6])
            if self.interrupted and (view[9] or view[6]):
                self.interrupted, self.move_sent_at = False, None
                self.crowd.resumed_at = now
            if self.move_sent_at and progress >= self._awaited:
                self.crowd.replies.append(1000 * (time.monotonic() - self.move_sent_at))
                self.move_sent_at = None
        self.act(now)

    def _command(self, seat, now):
        view = seat.view
        if not view[5] or view[6]:
            wanted = not view[5] or self.crowd.rematches
            ready = wanted and view[3][1][1] == "here" and not view[3][seat.number][2]
            return ["Ready", [True]] if ready else None
        if not view[9] or seat.number not in view[7]:
            return None
        (match, round_, count), moves = progress_of(view), view[5][1][2]
        if view[5][3] >= round_:
            return ["NextRound", []]
        if self.due is None or now < self.due or (match, round_, count) < self.progress:
            return None
        # A move that is made again takes a new cell, so two owners of one room could not agree by chance.
        cell = self.crowd.chance.choice([cell for cell in range(9) if cell not in moves])
        self._awaited = match, round_, count + 1
        self._sent.add((*self._awaited, cell))
        self.move_sent_at = time.monotonic()
        self.due += self.crowd.interval * (1 + (now - self.due) // self.crowd.interval)
        return ["Place", [cell]]


class Crowd:
    """A player who is cut off calls the next of the `addresses`. `trusted` is the file of an authority."""

    def __init__(self, addresses, interval, trusted=None, rematches=True):
        self.addresses, self.interval, self.rematches = addresses, interval, rematches
        self.redial_seconds = REDIAL_INTERVAL / len(addresses)
        self.trust = trusted and ssl.create_default_context(cafile=trusted)
        self.chance, self.selector = Random(1), selectors.DefaultSelector()
        self.rooms, self.replies, self.resumed_at = [], [], 0.0
        self.faults = Counter(dict.fromkeys(("lost", "crossed", "owned twice", "forfeited"), 0))
        self._turn, self._tended_at = 0, time.monotonic()
        resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)

    def open_rooms(self, count, best_of):
        for first in range(0, count, 50):
            batch = [
                Room(self, number, Format(best_of=best_of)) for number in range(first, min(count, first + 50))
            ]
            self.rooms += batch
            assert self.run(30, lambda batch=batch: all(room.playing for room in batch)), "rooms did not open"

    def begin(self):
        now = time.monotonic()
        for room in self.rooms:
            room.due = now + self.interval * room.number / len(self.rooms)

    def pause(self):
        for room in self.rooms:
            room.due = None

    def run(self, seconds, done=lambda: False):
        """Returns whether it was `done` in time."""
        until, looked_at = time.monotonic() + seconds, 0.0
        while (now := time.monotonic()) < until:
            for key, _ in self.selector.select(0.002):
                if key.data.socket:
                    key.data.read(time.monotonic())
            self._tend(time.monotonic())
            if now - looked_at >= 0.1:
                looked_at = now
                if done():
                    return True
        return False

    def close(self):
        for room in self.rooms:
            for seat in room.seats:
                seat.hang_up(0)

    @property
    def interrupted(self):
        return sum(room.interrupted for room in self.rooms)

    @property
    def turned_away(self):
        return sum(any(seat.reason for seat in room.seats) for room in self.rooms)

    def _tend(self, now):
        """Each room ten times a second, and a few at a time."""
        share = min(_TENDED_AT_ONCE, int((now - self._tended_at) * 10 * len(self.rooms)))
        if share:
            self._tended_at = now
        for _ in range(share):
            self._turn += 1
            room = self.rooms[self._turn % len(self.rooms)]
            for seat in room.seats:
                seat.tend(now)
            room.act(now)


def load():
    return f"load average {os.getloadavg()[0]:.1f}"


def report(figures, target, met):
    print(f"{figures}   target: {target}{'' if met else '   MISSED'}", flush=True)
    return met


def report_faults(crowd):
    faults = {**crowd.faults, "turned away": crowd.turned_away}
    return report(
        ", ".join(f"{count} {name}" for name, count in faults.items()), "none", not any(faults.values())
    )
