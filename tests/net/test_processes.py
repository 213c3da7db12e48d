"""Two real programs on loopback, on the real clock."""

import signal
import time

import pytest

from oxs.net.dialler import REDIAL_INTERVAL
from tests.net.process import WHOLE_MATCH
from tests.net.rig import free_udp_ports

pytestmark = pytest.mark.system

BOTH_HERE = ["here", "here"]


def pair(processes, **settings):
    settings["ports"] = free_udp_ports()
    host = processes.player(**settings)
    guest = processes.player(join=host.until(phase="CONNECTED")["code"], seed=2, **settings)
    return host, guest, settings


def finish(*players, matches=1):
    for player in players:
        player.tell(WHOLE_MATCH)
    first, second = (player.until(match_number=matches, outcome=bool) for player in players)
    assert first["match"] == second["match"]
    assert not first["outcome"]["by_forfeit"]
    assert first["match"]["finished_count"] >= 2


def test_a_best_of_3_and_a_rematch_and_a_host_who_then_exits(processes):
    host, guest, _ = pair(processes, matches=2)
    finish(host, guest, matches=2)
    host.tell("leave")
    assert host.process.wait(10) == 0
    assert guest.until(problem=bool)["presence"] == ["left", "here"]


def test_a_killed_guest_starts_again_and_finishes_the_match(processes):
    host, guest, settings = pair(processes, moves=3)
    before = guest.until(moves=3)
    guest.process.kill()
    host.until(presence=["here", "dropped"])
    again = processes.player(join=before["code"], ticket=before["ticket"], **settings)
    assert again.until(presence=BOTH_HERE)["match"] == before["match"]
    finish(host, again)


def test_each_side_is_stopped_and_resumed(processes):
    host, guest, _ = pair(processes, moves=3)
    guest.until(moves=3)
    guest.process.send_signal(signal.SIGSTOP)
    host.until(presence=["here", "dropped"])
    guest.process.send_signal(signal.SIGCONT)
    guest.until(phase="RECONNECTING")
    guest.until(phase="CONNECTED")
    host.process.send_signal(signal.SIGSTOP)
    guest.until(phase="RECONNECTING")
    time.sleep(2 * REDIAL_INTERVAL)  # nothing answers while the guest calls again
    host.process.send_signal(signal.SIGCONT)
    finish(host, guest)


def test_the_window_expires_for_a_killed_guest(processes):
    host, guest, _ = pair(processes, moves=3, window=1)
    guest.until(moves=3)
    guest.process.kill()
    assert host.until(presence=["here", "left"])["outcome"] == {"winner": 0, "by_forfeit": True}


def test_a_guest_whose_host_was_killed_ends_with_no_result(processes):
    host, guest, _ = pair(processes, moves=3, window=1)
    guest.until(moves=3)
    host.process.kill()
    guest.until(phase="RECONNECTING")
    assert guest.until(phase="FAILED")["outcome"] is None
