"""Takes a port for this program alone, in the way that each system needs."""

import errno
import socket
import sys

from oxs.net.interfaces import ListenError, own_ips, plain_ip
from oxs.text import _


def listen(bind: str | None, port: int, backlog: int) -> socket.socket:
    """A TCP listener on one address, or on all for None. Raises ListenError.

    It has SO_REUSEADDR everywhere but on Windows. There a port can be taken back at once without it, and
    with it two programs would both listen. SO_EXCLUSIVEADDRUSE would keep out a host that has just restarted.
    """
    try:
        if port and sys.platform != "linux":
            _refuse_overlap(bind, port)
        if bind is None:
            both = socket.has_dualstack_ipv6()
            family = socket.AF_INET6 if both else socket.AF_INET
            return socket.create_server(("", port), family=family, backlog=backlog, dualstack_ipv6=both)
        # This turns the `%eth0` of a link-local address into the number that `bind` needs.
        family, *_details, address = socket.getaddrinfo(bind, port, flags=socket.AI_NUMERICHOST)[0]
        return socket.create_server(address, family=family, backlog=backlog)
    except OSError as error:
        raise ListenError(_explain(error, bind, port)) from None


def open_udp(ip: str, port: int, shared: bool = False) -> socket.socket | None:
    """A socket that may broadcast and never waits, or None if the port cannot be had."""
    try:
        opened = socket.socket(_family(ip), socket.SOCK_DGRAM)
    except OSError:
        return None
    try:
        opened.setblocking(False)
        opened.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        if shared:
            opened.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        elif sys.platform == "win32":  # or one address and all addresses could each be given the port
            opened.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        opened.bind((ip, port))
    except OSError:
        opened.close()
        return None
    return opened


def _refuse_overlap(bind: str | None, port: int) -> None:
    """Windows and macOS let a listener on one address take callers from a listener on all addresses."""
    if bind is None or plain_ip(bind).is_unspecified:
        overlapping = [ip for ip in own_ips() if bind is None or _family(ip) == _family(bind)]
    else:
        overlapping = ["::" if _family(bind) == socket.AF_INET6 else "0.0.0.0"]
    for ip in overlapping:
        if _is_taken(ip, port):
            raise OSError(errno.EADDRINUSE, "in use")


def _is_taken(ip: str, port: int) -> bool:
    """It binds and never listens, so nobody can call meanwhile."""
    try:
        with socket.socket(_family(ip)) as probe:
            if sys.platform != "win32":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((ip, port))
    except OSError as error:
        return error.errno == errno.EADDRINUSE
    return False


def _explain(error: OSError, bind: str | None, port: int) -> str:
    # Windows has no privileged ports. It denies those that another user, or the system, has taken.
    if error.errno == errno.EADDRINUSE or (error.errno == errno.EACCES and sys.platform == "win32"):
        return _("Port {port} is in use. Close the program that has it, or choose another port.", port=port)
    if error.errno == errno.EACCES:
        return _("Port {port} is not open to this user. Choose one above 1023.", port=port)
    if bind is None or error.errno in (errno.EMFILE, errno.ENFILE):
        return _("Cannot listen on port {port}: {reason}.", port=port, reason=error.strerror)
    return _("Cannot listen on {address}: it is not an address of this computer.", address=bind)


def _family(ip: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in ip else socket.AF_INET
