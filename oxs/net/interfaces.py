"""This machine's own addresses, and what `--bind` allows. Nothing here sends a packet."""

import errno
import socket
import sys
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Network, ip_address

from panda3d.core import ConnectionManager

LOOPBACK = IPv4Interface("127.0.0.1/8")


class ListenError(Exception):
    """The message is fit to show to the player."""


def plain_ip(text: str) -> IPv4Address | IPv6Address:
    """Raises ValueError for a name. A dual-stack socket's `::ffff:a.b.c.d` gives `a.b.c.d`."""
    address = ip_address("127.0.0.1" if text.lower() == "localhost" else text.strip("[]"))
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def is_loopback(host: str | None) -> bool:
    try:
        return host is not None and plain_ip(host).is_loopback
    except ValueError:
        return False


def listening_ip(bind: str | None) -> str | None:
    """The address to listen on, or None for all. Raises ListenError."""
    try:
        return None if bind is None or plain_ip(bind) == IPv6Address("::") else str(plain_ip(bind))
    except ValueError:
        raise ListenError(f"Cannot listen on {bind}: it is not an IP address.") from None


def origin_of(ip: str) -> str:
    """What counts as one address for the limits. An IPv6 household has a whole /64 to itself."""
    try:
        address = plain_ip(ip)
    except ValueError:
        return "unknown"
    return str(address if address.version == 4 else IPv6Network((int(address), 64), strict=False))


def own_networks() -> list[IPv4Interface]:
    """Each IPv4 address of this machine with its network, loopback last."""
    found = [IPv4Interface(f"{ip}/{mask}") for ip, mask in _interfaces() if ip.version == 4 and mask]
    return [*(network for network in found if not network.is_loopback), LOOPBACK]


def shareable_ips(bind: str | None) -> list[str]:
    """The addresses to tell a friend, likeliest first."""
    if bind is not None and not plain_ip(bind).is_unspecified:
        return [bind]
    reachable = [ip for ip, _ in _interfaces() if not (ip.is_loopback or ip.is_link_local)]
    ips = [str(ip) for ip in sorted(reachable, key=lambda ip: ip.version) if bind is None or ip.version == 4]
    return ips or [str(LOOPBACK.ip)]


def explain_listening(bind: str | None, port: int) -> ListenError:
    """Asks the system why a port cannot be listened on, since the engine does not say."""
    try:
        with socket.socket(socket.AF_INET6 if bind and ":" in bind else socket.AF_INET) as probe:
            if sys.platform != "win32":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((bind or "", port))
    except OSError as error:
        if error.errno == errno.EACCES:
            return ListenError(f"Port {port} is not open to this user. Choose one above 1023.")
        if error.errno != errno.EADDRINUSE:
            return ListenError(f"Cannot listen on {bind}: it is not an address of this computer.")
    return ListenError(f"Port {port} is in use. Close the program that has it, or choose another port.")


def _interfaces() -> list[tuple[IPv4Address | IPv6Address, str | None]]:
    manager = ConnectionManager()  # it owns the entries, so it must outlive the loop
    found = []
    for interface in manager.get_interfaces():
        if interface.has_ip() and (ip := interface.get_ip().get_ip_string()):
            mask = interface.get_netmask().get_ip_string() if interface.has_netmask() else None
            found.append((plain_ip(ip), mask))
    return found
