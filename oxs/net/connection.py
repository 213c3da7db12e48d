"""One connection to a host or a room server, from dialling to hanging up. It believes nothing unchecked."""

import secrets
import struct
from typing import Any, cast

from direct.distributed import MsgTypesCMU
from direct.showbase.ShowBase import ShowBase

from oxs.net import wire
from oxs.net.codec import WireError
from oxs.net.objects import ID_RANGE, DistributedRoom, Repository
from oxs.net.stream import Dial, DroppedError, NoAnswerError, Stream
from oxs.rules.game import Command
from oxs.table.address import Address, is_code
from oxs.table.admission import Hello, Reason, TurnedAwayError, is_token
from oxs.table.consistency import could_follow
from oxs.table.games import GAMES
from oxs.table.link import Ticket
from oxs.table.messages import TableView, Update
from oxs.text import N_, _

UNREACHABLE = N_("Could not connect to the host. Check the address and try again.")
TIMED_OUT = N_("Connection timed out. The host may be unavailable.")
NOT_OXS = N_("Something answered at that address, but it is not an OXS game.")

_TYPES = MsgTypesCMU.MsgName2Id
_RANGE = struct.Struct("<HII")
_GENERATE_HEAD = struct.Struct("<HIIHI")
_UPDATE_HEAD = struct.Struct("<HIIH")
_NO_OPTIONAL_FIELDS = b"\0\0"
_LONGEST_COMMAND = 256
_MESSAGES_PER_POLL = 64
_BYTES_PER_POLL = 32 * 1024


class _PlayerRepository(Repository):
    """Lets through only what an authority has to send, in the order in which it must come."""

    room: DistributedRoom | None = None
    stream: Stream | None = None
    allowed_fields: tuple[str, ...] = ("welcome", "update")

    def receive(self, message: bytes) -> None:
        (kind,), body = wire.split(wire.UINT16, message)
        if not self.haveCreateAuthority():
            self._check_range(message)
        elif kind == _TYPES["OBJECT_GENERATE_CMU"]:
            self._check_generate(message)
        elif kind == _TYPES["OBJECT_UPDATE_FIELD_CMU"]:
            self._check_update(message)
        elif kind not in (_TYPES["OBJECT_DISABLE_CMU"], _TYPES["REQUEST_GENERATES_CMU"]) or len(body) > 4:
            raise WireError("a message that an authority does not send")
        else:
            return  # the relay's routine notices, which mean nothing to a client that owns no objects
        self.dispatch(message)
        self.room = cast(DistributedRoom | None, next(iter(self.doId2do.values()), None))

    def send(self, datagram: Any) -> None:
        self.say(datagram.get_message())

    def say(self, message: bytes) -> None:
        if self.stream:
            self.stream.write(wire.frame(message))
            self.stream.flush()

    def _check_range(self, message: bytes) -> None:
        (kind, first, count), rest = wire.split(_RANGE, message)
        if kind != _TYPES["SET_DOID_RANGE_CMU"] or rest or count != ID_RANGE or first + count >= 2**32:
            raise WireError("no usable range of ids")

    def _check_generate(self, message: bytes) -> None:
        (*_routing, class_number, object_id), packed = wire.split(_GENERATE_HEAD, message)
        if class_number != self.schema.room_class.get_number() or self.isLocalId(object_id):
            raise WireError("an object that is no room")
        if (self.room and self.room.doId != object_id) or not packed.endswith(_NO_OPTIONAL_FIELDS):
            raise WireError("more than one plain room")
        self.schema.check(
            ("setRoom",), self.schema.number("setRoom"), packed.removesuffix(_NO_OPTIONAL_FIELDS)
        )

    def _check_update(self, message: bytes) -> None:
        (*_routing, object_id, number), packed = wire.split(_UPDATE_HEAD, message)
        if self.room is None or self.room.doId != object_id:
            raise WireError("an unknown object")
        self.schema.check(self.allowed_fields, number, packed)


class Connection:
    """`address` holds an IP address, so dialling never waits for a resolver. `name` is what it was found by.

    `protocol` is the highest to offer, and then the one agreed. `view` is what is known of the table so far,
    if anything, and the authority must keep to it. `seated` needs a view.
    """

    def __init__(
        self,
        base: ShowBase,
        address: Address,
        name: str,
        hello: Hello,
        protocol: int,
        dial_until: float,
        view: TableView[Any, Any] | None,
    ) -> None:
        self.address, self.protocol = address, protocol
        self.game = ""
        self.ticket: Ticket | None = None
        self.latency: float | None = None
        self.heard_at = 0.0
        self.seated = False
        self._name = name
        self._view = view
        self._hello = hello
        self._agreed = protocol == 1
        self._seat: int | None = None
        self._deadline = dial_until
        self._pinged_at = float("-inf")
        self._pings: dict[int, float] = {}
        self._framer = wire.Framer(longest=0xFFFF)
        self._repository = _PlayerRepository(base)
        self._dial: Dial | None = None

    def poll(self, now: float, updates: list[Update[Any, Any]]) -> None:
        """Adds to `updates`, even when it goes on to raise DroppedError or TurnedAwayError."""
        if stream := self._repository.stream:
            try:
                self._read(stream, now, updates)  # before any write, which could lose a host's last words
            except WireError:
                raise DroppedError(_(NOT_OXS)) from None
            stream.flush()
        else:
            self._open(now)
        if now >= self._deadline:
            raise NoAnswerError(_(TIMED_OUT))
        if self.ticket and now - self._pinged_at >= wire.PING_INTERVAL:
            nonce = secrets.randbits(32)  # only an echo shows that the peer still reads
            self._pings[nonce] = self._pinged_at = now
            self._repository.say(wire.pack_ping(nonce, self.latency or 0))

    def submit(self, command: Command, revision: int) -> None:
        """Raises WireError for a command that the authority would drop this connection for."""
        codec = wire.command_codec(self.game, self.protocol)
        packed = codec.encode(command)
        codec.decode(packed)
        if len(packed) > _LONGEST_COMMAND or not 0 <= revision < 2**32:
            raise WireError("a command that does not fit its field")
        if self._repository.room:
            self._repository.room.sendUpdate("submit", [revision, packed])

    def close(self) -> None:
        if self._dial:
            self._dial.close()
        if stream := self._repository.stream:  # unread bytes would make the close a reset, and lose ours
            for _chunk in range(_MESSAGES_PER_POLL):
                if not stream.read():
                    break
            stream.close()
        self._repository.close()

    def _open(self, now: float) -> None:
        try:
            self._dial = self._dial or _start_dialling(self.address, self._name)
            stream = self._dial.poll()
        except OSError:
            raise NoAnswerError(_(UNREACHABLE)) from None
        if stream:
            self._repository.stream, self._dial = stream, None
            self._deadline = now + wire.SILENCE_LIMIT
            self._repository.say(wire.pack_hello(self._hello, self._repository.schema.hash, self.protocol))

    def _read(self, stream: Stream, now: float, updates: list[Update[Any, Any]]) -> None:
        size = 0
        for _message in range(_MESSAGES_PER_POLL):
            while (message := self._framer.take()) is None:
                if not (chunk := stream.read()):
                    if stream.closed:
                        raise NoAnswerError(_(UNREACHABLE))
                    return
                self._framer.feed(chunk)
            self.heard_at, size = now, size + len(message)
            self._hear(message, now, updates)
            if size >= _BYTES_PER_POLL:
                return

    def _hear(self, message: bytes, now: float, updates: list[Update[Any, Any]]) -> None:
        if echo := wire.unpack_ping(message):
            if (sent_at := self._pings.pop(echo[0], None)) is not None:
                self._deadline, self.latency = now + wire.SILENCE_LIMIT, now - sent_at
        elif message.startswith(wire.UINT16.pack(wire.GOODBYE)):
            raise TurnedAwayError(wire.unpack_goodbye(message))
        elif not self._agreed:
            self.protocol, self._agreed = wire.unpack_agreement(message, self.protocol), True
            self._repository.allowed_fields += ("setRoom",)  # the host may change the game
        elif not wire.may_skip(message, self.protocol):
            self._repository.receive(message)
        for _sender, field, arguments in self._repository.take_calls():
            if field == "welcome":
                self._take_seat(*arguments)
                self._deadline = now + wire.SILENCE_LIMIT
            else:
                updates.append(self._read_update(*arguments))

    def _take_seat(self, seat: int, token: bytes) -> None:
        room, address = self._repository.room, self.address
        if room is None or self.ticket:
            raise WireError("a second welcome")
        code, secret = (text.decode("ascii", "replace") for text in (room.code, token))
        if not (is_code(code) and is_token(secret)):
            raise WireError("a malformed welcome")
        self._seat, self.ticket = seat, Ticket(address.host, address.port, code, secret, address.tls)

    def _read_update(self, packed: bytes) -> Update[Any, Any]:
        if self.ticket is None or self._repository.room is None:
            raise WireError("a view before the welcome")
        game = self._repository.room.game.decode("ascii", "replace")
        if game not in GAMES:
            raise TurnedAwayError(Reason.UPDATE_NEEDED)
        update = wire.update_codec(game, self.protocol).decode(packed)
        if update.view.seat != self._seat or not could_follow(GAMES[game], self._view, update):
            raise WireError("an update that no table sends")
        self.game, self._view, self.seated = game, update.view, True
        return update


def _start_dialling(address: Address, name: str) -> Dial:
    if not address.tls:
        return Dial(address)
    from oxs.net.tls import TlsDial

    return TlsDial(address, name)
