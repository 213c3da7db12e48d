"""This machine's own addresses, and what `--bind` allows. Nothing here sends a packet.

The engine's own list is never asked for: a tunnel device crashes it, and on Windows it is wrong.
"""

import re
import socket
import struct
import sys
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface, IPv6Network, ip_address
from typing import NamedTuple

from oxs.text import _

LOOPBACK = IPv4Interface("127.0.0.1/8")
# A VPN may connect, or the Wi-Fi change, while a game waits.
RESCAN_INTERVAL = 5.0

# Names only set the order in which addresses are offered, so a wrong guess hides nothing.
_VPN_NAME = re.compile(r"(?i)\b(u?tun|tap|wg|zt|ppp|ipsec)|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx")
_VIRTUAL_NAME = re.compile(
    r"(?i)\b(docker|podman|br-|virbr|lx[cd]br|vmnet|vboxnet|bridge1\d\d|wsl|default switch|virtualbox host)"
)
_UNIQUE_LOCAL = IPv6Network("fc00::/7")
_SIOCGIFFLAGS = 0x8913
_IFF_RUNNING = 0x40
_IFREQ = struct.Struct("16sH22x")


class ListenError(Exception):
    """The message is fit to show to the player."""


class _Kind(IntEnum):
    """What an address leads to, in the order in which a friend is likely to be there."""

    LOCAL_NETWORK = 0
    VPN = 1
    GLOBAL_IPV6 = 2
    PRIVATE_IPV6 = 3
    SELF_ASSIGNED = 4
    VIRTUAL_MACHINES = 5


class _OwnAddress(NamedTuple):
    interface: IPv4Interface | IPv6Interface
    kind: _Kind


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
        raise ListenError(_("Cannot listen on {address}: it is not an IP address.", address=bind)) from None


def origin_of(ip: str) -> str:
    """What counts as one address for the limits. An IPv6 household has a whole /64 to itself."""
    try:
        address = plain_ip(ip)
    except ValueError:
        return "unknown"
    return str(address if address.version == 4 else IPv6Network((int(address), 64), strict=False))


def own_ips() -> list[str]:
    """Every address at which this machine can be called, loopback last."""
    return [*(str(own.interface.ip) for own in _own_addresses()), str(LOOPBACK.ip), "::1"]


def own_networks() -> list[IPv4Interface]:
    """Each IPv4 address of this machine with its network, loopback last."""
    found = (own.interface for own in _own_addresses())
    return [*(interface for interface in found if isinstance(interface, IPv4Interface)), LOOPBACK]


def shareable_ips(bind: str | None) -> list[str]:
    """The addresses to tell a friend, likeliest first."""
    if bind is not None and not plain_ip(bind).is_unspecified:
        return [bind]
    found = [own for own in _own_addresses() if bind is None or own.interface.version == 4]
    if any(own.kind < _Kind.SELF_ASSIGNED for own in found):  # else it may be a bare cable to the friend
        found = [own for own in found if own.kind != _Kind.SELF_ASSIGNED]
    one_each: dict[object, str] = {}  # of several addresses in one network, any will do
    for own in found:
        one_each.setdefault(own.interface.network, str(own.interface.ip))
    return list(one_each.values()) or [str(LOOPBACK.ip)]


def _own_addresses() -> list[_OwnAddress]:
    """Those of the connected adapters, likeliest first, less loopback and IPv6's link-local ones."""
    import ifaddr

    try:
        adapters = ifaddr.get_adapters()
    except (OSError, ValueError):  # a sandbox that hides them, or an adapter's name that is not UTF-8
        return []
    found = []
    for adapter in adapters:
        for entry in adapter.ips:
            interface = _with_network(
                entry.ip if isinstance(entry.ip, str) else entry.ip[0], entry.network_prefix
            )
            ip = interface.ip
            useless = ip.is_loopback or ip.is_unspecified or (ip.version == 6 and ip.is_link_local)
            if not useless and _is_connected(adapter.name, ip):
                found.append(
                    _OwnAddress(interface, _kind(interface, f"{adapter.nice_name} {entry.nice_name}"))
                )
    return sorted(found, key=lambda own: own.kind)


def _with_network(ip: str, prefix: int) -> IPv4Interface | IPv6Interface:
    """Windows gives 255 for an unknown prefix, and one of 0 would hold the whole internet."""
    if ":" in ip:
        return IPv6Interface((ip, 64))  # Windows gives a temporary address no network at all
    return IPv4Interface((ip, prefix if 0 < prefix <= 32 else 32))


def _kind(interface: IPv4Interface | IPv6Interface, names: str) -> _Kind:
    if _VIRTUAL_NAME.search(names):
        return _Kind.VIRTUAL_MACHINES
    if interface.ip.is_link_local:
        return _Kind.SELF_ASSIGNED
    if interface.version == 6:
        return _Kind.PRIVATE_IPV6 if interface.ip in _UNIQUE_LOCAL else _Kind.GLOBAL_IPV6
    return _Kind.VPN if _VPN_NAME.search(names) or interface.network.prefixlen > 30 else _Kind.LOCAL_NETWORK


def _is_connected(adapter: str, ip: IPv4Address | IPv6Address) -> bool:
    """ifaddr lists adapters that are down too. Windows refuses to bind to those, and Linux has a flag."""
    try:
        with socket.socket(socket.AF_INET6 if ip.version == 6 else socket.AF_INET) as probe:
            probe.bind((str(ip), 0))
            if sys.platform == "linux":
                import fcntl

                _name, flags = _IFREQ.unpack(
                    fcntl.ioctl(probe, _SIOCGIFFLAGS, _IFREQ.pack(adapter.encode(), 0))
                )
                return bool(flags & _IFF_RUNNING)
    except OSError:
        return False
    return True
