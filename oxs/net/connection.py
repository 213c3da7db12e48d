"""One connection to a host or a room server, from dialling to hanging up. It believes nothing unchecked."""

import secrets
import struct
from functools import cache
from typing import Any, cast

from direct.distributed import MsgTypesCMU
from direct.showbase.ShowBase import ShowBase
from panda3d.core import Datagram, DocumentSpec, HTTPClient, URLSpec

from oxs.net import wire
from oxs.net.codec import WireError
from oxs.net.objects import ID_RANGE, DistributedRoom, Repository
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


class DroppedError(Exception):
    """The connection failed, and another might do better. The message is fit to show to the player."""


class NoAnswerError(DroppedError):
    """Nothing is listening at the address, or it has fallen silent."""


class _PlayerRepository(Repository):
    """Lets through only what an authority has to send, in the order in which it must come."""

    room: DistributedRoom | None = None

    def receive(self, message: bytes) -> None:
        (kind,), body = wire.split(wire.UINT16, message)
        if kind == wire.GOODBYE:
            raise TurnedAwayError(wire.unpack_goodbye(message))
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
        if not self.getStream().is_closed():  # the engine would complain on the terminal
            super().send(datagram)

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
        self.schema.check(("welcome", "update"), number, packed)


class Connection:
    """`address` holds an IP address, so dialling never waits for a resolver. `seated` needs a view.

    `game` and `view` are what is known of the table so far, if anything. The authority must keep to them.
    """

    def __init__(
        self,
        base: ShowBase,
        address: Address,
        hello: Hello,
        dial_until: float,
        game: str | None,
        view: TableView[Any, Any] | None,
    ) -> None:
        self.game = game or ""
        self._view = view
        self.ticket: Ticket | None = None
        self.latency: float | None = None
        self.seated = False
        self._address = address
        self._hello = hello
        self._seat: int | None = None
        self._deadline = dial_until
        self._pinged_at = float("-inf")
        self._pings: dict[int, float] = {}
        self._repository = _PlayerRepository(base)
        # The repository's own `connect` does the same through a task whose name all repositories share.
        self._dialling: Any = _http_client().make_channel(False)
        self._dialling.begin_connect_to(DocumentSpec(URLSpec(f"http://{address}")))

    def poll(self, now: float, updates: list[Update[Any, Any]]) -> None:
        """Adds to `updates`, even when it goes on to raise DroppedError or TurnedAwayError."""
        if self._dialling:
            self._dial(now)
        else:
            try:
                self._read(now, updates)  # before any write, which could lose a parting host's last words
            except WireError:
                raise DroppedError(_(NOT_OXS)) from None
        if now >= self._deadline:
            raise NoAnswerError(_(TIMED_OUT))
        if self.ticket and now - self._pinged_at >= wire.PING_INTERVAL:
            # Only an echo shows that the peer still reads. Writing to one that does not ends by blocking.
            nonce = secrets.randbits(32)
            self._pings[nonce] = self._pinged_at = now
            self._repository.send(Datagram(wire.pack_ping(nonce, self.latency or 0)))

    def submit(self, command: Command, revision: int) -> None:
        """Raises WireError for a command that the authority would drop this connection for."""
        codec = wire.command_codec(self.game)
        packed = codec.encode(command)
        codec.decode(packed)
        if len(packed) > _LONGEST_COMMAND or not 0 <= revision < 2**32:
            raise WireError("a command that does not fit its field")
        if self._repository.room:
            self._repository.room.sendUpdate("submit", [revision, packed])

    def close(self) -> None:
        self._dialling = None
        if stream := self._repository.getStream():  # unread bytes would make the close a reset, and lose ours
            for _message in range(_MESSAGES_PER_POLL):
                if not stream.receive_datagram(Datagram()):
                    break
        self._repository.close()

    def _dial(self, now: float) -> None:
        if self._dialling.run():
            return
        if not self._dialling.is_connection_ready():
            raise NoAnswerError(_(UNREACHABLE))
        self._repository.setConnectionHttp(self._dialling)
        self._dialling = None
        self._deadline = now + wire.SILENCE_LIMIT
        self._repository.send(Datagram(wire.pack_hello(self._hello, self._repository.schema.hash)))

    def _read(self, now: float, updates: list[Update[Any, Any]]) -> None:
        stream, datagram, size = self._repository.getStream(), Datagram(), 0
        for _message in range(_MESSAGES_PER_POLL):
            if not stream.receive_datagram(datagram):
                if stream.is_closed():
                    raise NoAnswerError(_(UNREACHABLE))
                return
            self._hear(datagram.get_message(), now, updates)
            size += datagram.get_length()
            if size >= _BYTES_PER_POLL:
                return

    def _hear(self, message: bytes, now: float, updates: list[Update[Any, Any]]) -> None:
        if echo := wire.unpack_ping(message):
            if (sent_at := self._pings.pop(echo[0], None)) is not None:
                self._deadline, self.latency = now + wire.SILENCE_LIMIT, now - sent_at
            return
        self._repository.receive(message)
        for _sender, field, arguments in self._repository.take_calls():
            if field == "welcome":
                self._take_seat(*arguments)
                self._deadline = now + wire.SILENCE_LIMIT
            else:
                updates.append(self._read_update(*arguments))

    def _take_seat(self, seat: int, token: bytes) -> None:
        room = self._repository.room
        if room is None or self.ticket:
            raise WireError("a second welcome")
        code, game, secret = (text.decode("ascii", "replace") for text in (room.code, room.game, token))
        if not (is_code(code) and is_token(secret)):
            raise WireError("a malformed welcome")
        if game not in GAMES:
            raise TurnedAwayError(Reason.VERSION)
        if self.game not in ("", game):
            raise WireError("another game")
        self.game, self._seat = game, seat
        self.ticket = Ticket(self._address.host, self._address.port, code, secret)

    def _read_update(self, packed: bytes) -> Update[Any, Any]:
        if self.ticket is None:
            raise WireError("a view before the welcome")
        update = wire.update_codec(self.game).decode(packed)
        if update.view.seat != self._seat or not could_follow(GAMES[self.game], self._view, update):
            raise WireError("an update that no table sends")
        self._view, self.seated = update.view, True
        return update


@cache
def _http_client() -> HTTPClient:
    """The engine's one way to connect without blocking. No HTTP is spoken, and no proxy is used."""
    client = HTTPClient()
    client.set_proxy_spec("")
    return client
