"""A TCP connection that never waits, at either end.

The engine's own sockets cannot carry TLS, block on a peer that stops reading, and abort the process past
1,024 descriptors. So its repositories are handed their messages through these.
"""

import selectors
import socket
from contextlib import suppress
from typing import Any, ClassVar, Protocol

from oxs.table.address import Address

SEND_BUFFER = 256 * 1024
_CHUNK = 16 * 1024  # as much as a TLS record holds, so none is left half read where no selector sees it


class DroppedError(Exception):
    """The connection failed, and another might do better. The message is fit to show to the player."""


class InsecureError(DroppedError):
    """A server that was named with `tls://` did not prove who it is."""


class NoAnswerError(DroppedError):
    """Nothing is listening at the address, or it has fallen silent."""


class Line(Protocol):
    """Where a relay writes for one peer. `unsent` is how much is waiting."""

    closed: bool

    @property
    def unsent(self) -> int: ...

    def write(self, data: bytes) -> None: ...

    def flush(self) -> None: ...

    def close(self) -> None: ...


class Stream:
    """What is written waits for `flush`. A failure sets `closed`."""

    would_block: ClassVar[tuple[type[OSError], ...]] = (BlockingIOError,)

    def __init__(self, connection: socket.socket) -> None:
        self.socket = connection
        self.closed = False
        self._unsent = bytearray()
        connection.setblocking(False)
        with suppress(OSError):  # it has been reset already, as the first read will show
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    @property
    def unsent(self) -> int:
        return len(self._unsent)

    def read(self) -> bytes:
        """One chunk, which is empty if nothing has come."""
        try:
            chunk = self.socket.recv(_CHUNK)
        except self.would_block:
            return b""
        except OSError as error:
            self.fail(error)
            return b""
        self.closed |= not chunk
        return chunk

    def write(self, data: bytes) -> None:
        self._unsent += data

    def flush(self) -> None:
        try:
            while self._unsent:
                del self._unsent[: self.socket.send(self._unsent)]
        except self.would_block:
            self.closed |= len(self._unsent) > SEND_BUFFER
        except OSError as error:
            self.fail(error)

    def fail(self, error: OSError) -> None:
        self.closed = True

    def close(self) -> None:
        self.closed = True
        self.socket.close()


class Dial:
    """Opens a connection to an IP address. The constructor and `poll` raise OSError."""

    def __init__(self, address: Address) -> None:
        place: Any = address.host, address.port
        if "%" in address.host:  # a link-local address needs its interface as a number
            place = socket.getaddrinfo(address.host, address.port, flags=socket.AI_NUMERICHOST)[0][4]
        self._socket = socket.socket(socket.AF_INET6 if ":" in address.host else socket.AF_INET)
        self._socket.setblocking(False)
        try:
            with suppress(BlockingIOError):
                self._socket.connect(place)
        except OSError:
            self._socket.close()
            raise

    def poll(self) -> Stream | None:
        return Stream(self._socket) if self._connected() else None

    def close(self) -> None:
        self._socket.close()

    def _connected(self) -> bool:
        with selectors.DefaultSelector() as selector:
            selector.register(self._socket, selectors.EVENT_WRITE)
            if not selector.select(0):
                return False
        if number := self._socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
            raise OSError(number, "could not connect")
        return True
