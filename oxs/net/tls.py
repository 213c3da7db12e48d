"""TLS between a player and a room server. It is imported only when a server is named with `tls://`."""

import logging
import socket
import ssl
import threading
from pathlib import Path

from oxs.errors import FatalError
from oxs.net.stream import Dial, InsecureError, Stream
from oxs.table.address import Address
from oxs.table.admission import Reason, TurnedAwayError
from oxs.text import N_, _

_log = logging.getLogger(__name__)

_RECORD_HEAD = b"\x16\x03"
_HANDSHAKE_SECONDS = 10.0

_NOT_TLS = N_("{server} did not set up a secure connection. It may not use TLS.")
_OUT_OF_DATE = N_("The certificate of {server} has expired or is not valid yet. Check this computer's date.")
_SELF_SIGNED = N_("The certificate of {server} is self-signed, so this computer does not trust it.")
_UNKNOWN_ISSUER = N_("The certificate of {server} comes from an issuer that this computer does not trust.")
_WRONG_NAME = N_("The certificate of {server} is for another name. Check the address.")
_REJECTED = N_("The certificate of {server} was rejected: {reason}")
# By OpenSSL's codes. Windows and macOS verify for themselves, and give their own reason in words.
_COMPLAINTS = {
    **dict.fromkeys((9, 10), _OUT_OF_DATE),
    18: _SELF_SIGNED,
    **dict.fromkeys((2, 19, 20, 21), _UNKNOWN_ISSUER),
    **dict.fromkeys((62, 64), _WRONG_NAME),
}


class TlsStream(Stream):
    would_block = (BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError)


class TlsDial(Dial):
    """`poll` raises InsecureError too. The system may ask the network about a certificate, hence a thread."""

    def __init__(self, address: Address, name: str) -> None:
        super().__init__(address)
        self._name = name
        self._handshake: threading.Thread | None = None
        self._result: ssl.SSLSocket | OSError | ValueError | None = None

    def poll(self) -> Stream | None:
        if self._handshake is None and self._connected():
            self._handshake = threading.Thread(target=self._shake_hands, daemon=True)
            self._handshake.start()
        match self._result:
            case None:
                return None
            case ssl.SSLSocket() as secured:
                return TlsStream(secured)
            case ssl.SSLCertVerificationError() as error:
                complaint = _COMPLAINTS.get(getattr(error, "verify_code", 0), _REJECTED)
                reason = getattr(error, "verify_message", error)
                raise InsecureError(_(complaint, server=self._name, reason=reason))
        raise InsecureError(_(_NOT_TLS, server=self._name))

    def close(self) -> None:
        if self._handshake is None:  # or the socket is the thread's, and goes when that ends
            super().close()

    def _shake_hands(self) -> None:
        import truststore  # it loads the system's libraries, which no frame should wait for

        try:
            self._socket.settimeout(_HANDSHAKE_SECONDS)
            context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            self._result = context.wrap_socket(self._socket, server_hostname=self._name)
        except (OSError, ValueError) as error:
            self._result = error


class Acceptor:
    """A server's certificate. The constructor raises FatalError."""

    def __init__(self, certificate: Path, key: Path) -> None:
        self._context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._context.num_tickets = 0  # no player resumes a session
        # After a restart every player shakes hands at once, and a larger curve takes six times as long.
        self._context.set_ecdh_curve("prime256v1")
        self._context.options |= ssl.OP_NO_RENEGOTIATION

        def no_password() -> bytes:
            raise FatalError(f"the key in {key} has a passphrase; give the server a copy without one")

        try:
            for path in (certificate, key):
                path.open("rb").close()
            self._context.load_cert_chain(certificate, key, no_password)
        except ssl.SSLError as error:
            if error.reason in ("KEY_VALUES_MISMATCH", "NO_CERTIFICATE_ASSIGNED"):
                raise FatalError(
                    f"the key in {key} is not that of the certificate in {certificate}"
                ) from None
            cause = f" ({error.reason})" if error.reason else ""
            raise FatalError(
                f"{certificate} and {key} are not a certificate and its key as PEM{cause}"
            ) from None
        except OSError as error:
            raise FatalError(f"cannot read {error.filename}: {error.strerror}") from None

    def __call__(self, connection: socket.socket) -> Stream:
        return _AcceptedStream(connection, self._context)


class _AcceptedStream(TlsStream):
    """Reading moves the handshake on. It raises TurnedAwayError once, for a caller in plain text."""

    def __init__(self, connection: socket.socket, context: ssl.SSLContext) -> None:
        super().__init__(connection)
        self._context: ssl.SSLContext | None = context

    def read(self) -> bytes:
        if self._context:
            try:
                head = self.socket.recv(len(_RECORD_HEAD), socket.MSG_PEEK)
                context, self._context = self._context, None
                if not _RECORD_HEAD.startswith(head):
                    raise TurnedAwayError(Reason.TLS_NEEDED)
                self.socket = context.wrap_socket(
                    self.socket, server_side=True, do_handshake_on_connect=False
                )
            except BlockingIOError:
                return b""
            except OSError as error:
                self.fail(error)
                return b""
        return super().read()

    def fail(self, error: OSError) -> None:
        super().fail(error)
        if isinstance(error, ssl.SSLError) and error.reason and "EOF" not in error.reason:
            _log.info("a secure connection failed: %s", error.reason.lower().replace("_", " "))
