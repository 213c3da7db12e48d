"""Addresses and ports on a modelled Windows."""

import socket
from itertools import product
from random import Random

import ifaddr
import pytest

from oxs.net.discovery import Advert, Beacon, Browser
from oxs.net.interfaces import ListenError, shareable_ips
from oxs.net.ports import listen
from oxs.rules.noughts.game import Format
from oxs.table.admission import Create
from tests.net.rig import ADA
from tests.net.windows import EXCLUSIVE, Windows, adapter

WIFI = adapter(
    "Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz",
    "2001:db8:1:2::5/64", "2001:db8:1:2:9d3c::77/128", "fd00:1::5/64", "fe80::1c2d/64",
    "192.168.1.5/24", "192.168.1.6/24", "172.20.9.3/22",
)  # fmt: skip
TAILSCALE = adapter("Tailscale", "Tailscale Tunnel", "fd7a:115c:a1e0::1/128", "100.101.102.103/32")
ZEROTIER = adapter("Ethernet 4", "ZeroTier Virtual Port", "fe80::9/64", "10.147.17.8/24")
WSL = adapter("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "fe80::7/64", "172.29.16.1/20")
BARE_CABLE = adapter("Ethernet 2", "Realtek USB GbE Family Controller", "fe80::8/64", "169.254.7.7/16")
UNPLUGGED = [
    adapter(
        "Ethernet", "Intel(R) Ethernet Connection I219-V", "fe80::2/64", "169.254.31.4/16", "10.0.0.9/24"
    ),
    adapter("Bluetooth Network Connection", "Bluetooth Device", "fe80::3/64", "169.254.200.1/16"),
]
OVERLAPPING = [
    pair
    for pair in product([None, "0.0.0.0", "192.168.1.5", "127.0.0.1", "fd00:1::5"], repeat=2)
    if None in pair or pair[0] == pair[1] or ("0.0.0.0" in pair and "fd00:1::5" not in pair)
]


@pytest.fixture
def windows(monkeypatch):
    windows = Windows(monkeypatch)
    windows.connected, windows.disconnected = [WSL, BARE_CABLE, TAILSCALE, ZEROTIER, WIFI], UNPLUGGED
    return windows


def asked(windows, bind):
    windows.sent_to.clear()
    Browser(bind, [27770], "X9P2").poll(0)
    return sorted(windows.sent_to)


def test_the_real_addresses_are_offered_best_first(windows):
    local, vpn = ["192.168.1.5", "172.20.9.3"], ["100.101.102.103", "10.147.17.8"]
    ipv6 = ["2001:db8:1:2::5", "fd7a:115c:a1e0::1", "fd00:1::5"]
    assert shareable_ips(None) == [*local, *vpn, *ipv6, "172.29.16.1"]
    assert shareable_ips("0.0.0.0") == [*local, *vpn, "172.29.16.1"]
    assert shareable_ips("10.147.17.8") == ["10.147.17.8"]


def test_the_local_network_leads_in_any_order_of_adapters(windows):
    for chance in map(Random, range(20)):
        chance.shuffle(windows.connected)
        assert shareable_ips(None)[0] == "192.168.1.5"


def test_a_self_assigned_address_is_offered_only_when_there_is_no_better(windows):
    windows.connected = [WSL, BARE_CABLE]
    assert shareable_ips(None) == ["169.254.7.7", "172.29.16.1"]
    windows.connected = []
    assert shareable_ips(None) == ["127.0.0.1"]


def test_each_connected_network_is_asked_once(windows):
    assert asked(windows, None) == [
        "10.147.17.255", "100.101.102.103", "127.0.0.1", "127.255.255.255", "169.254.255.255",
        "172.20.11.255", "172.29.31.255", "192.168.1.255",
    ]  # fmt: skip
    assert asked(windows, "192.168.1.5") == ["192.168.1.255", "192.168.1.5"]


@pytest.mark.parametrize("prefix", [0, 255])
def test_a_senseless_prefix_means_the_address_alone(windows, prefix):
    windows.connected = [adapter("Work", "WAN Miniport (IKEv2)", f"10.9.9.9/{prefix}")]
    assert shareable_ips(None) == ["10.9.9.9"]
    assert asked(windows, None) == ["10.9.9.9", "127.0.0.1", "127.255.255.255"]


def test_with_no_list_of_adapters_this_computer_can_still_play_itself(windows, monkeypatch):
    def no_data():
        raise OSError("The pipe is being closed.")

    monkeypatch.setattr(ifaddr, "get_adapters", no_data)
    assert shareable_ips(None) == ["127.0.0.1"]
    assert asked(windows, None) == ["127.0.0.1", "127.255.255.255"]


@pytest.mark.parametrize(("first", "second"), OVERLAPPING)
def test_a_second_listener_is_told_that_the_port_is_in_use_until_the_first_closes(windows, first, second):
    with listen(first, 7777, 1) as listener:
        assert listener.option is None  # an exclusive port could not be taken back at once
        with pytest.raises(ListenError, match="Port 7777 is in use"):
            listen(second, 7777, 1)
    assert [listen(second, 7777, 1)] == windows.bound


def test_listeners_on_two_addresses_may_have_one_port(windows):
    assert [listen("192.168.1.5", 7777, 1), listen("127.0.0.1", 7777, 1)] == windows.bound


@pytest.mark.parametrize("option", [socket.SO_REUSEADDR, EXCLUSIVE], ids=["release 1.0.0", "exclusive"])
@pytest.mark.parametrize("bind", [None, "127.0.0.1"])
def test_another_program_keeps_its_port(windows, option, bind):
    other = socket.socket()
    other.setsockopt(socket.SOL_SOCKET, option, 1)
    other.bind(("", 7777))
    with pytest.raises(ListenError, match="Port 7777 is in use"):
        listen(bind, 7777, 1)


@pytest.mark.parametrize("binds", list(product([None, "192.168.1.5"], repeat=2)), ids=str)
def test_a_second_host_takes_the_next_discovery_port(windows, binds):
    for bind in binds:
        Beacon(bind, [27770, 27771], Advert(ADA, Create("noughts", Format()), "X9P2", 7777))
    assert [each.port for each in windows.bound] == [27770, 27771]
