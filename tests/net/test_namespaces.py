"""Two machines made of network namespaces, joined by a cable that leads nowhere else."""

import subprocess

import pytest

from tests import needs
from tests.net.process import WHOLE_MATCH

pytestmark = pytest.mark.system


class Machine:
    """The namespace lasts as long as the process that holds it, so a failed test leaves none behind."""

    def __init__(self, processes):
        holder = processes.start("unshare", "--net", "sh", "-c", "echo; exec cat", stdin=subprocess.PIPE)
        assert holder.stdout.readline() == "\n", "could not make a namespace"
        self.pid = holder.pid
        self.inside = ("nsenter", f"--net=/proc/{holder.pid}/ns/net")

    def run(self, command, given=None):
        ran = subprocess.run([*self.inside, *command.split()], input=given, text=True, capture_output=True)
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    def filter(self, rule="", hook="input"):
        chain = f"chain wire {{ type filter hook {hook} priority 0\n {rule}\n }}"
        self.run("nft -f -", f"flush ruleset\ntable inet test {{\n {chain}\n }}\n")

    def counted_none(self):
        return "counter packets 0 " in self.run("nft list ruleset")


@pytest.fixture
def machines(processes):
    needs.root()
    needs.programs("ip", "nft", "nsenter", "unshare")
    first, second = Machine(processes), Machine(processes)
    first.run(f"ip link add name cable type veth peer name cable netns {second.pid}")
    for number, machine in enumerate((first, second), 1):
        machine.run(f"ip address add 10.77.0.{number}/24 broadcast + dev cable")
        machine.run(f"ip address add fd77::{number}/64 dev cable nodad")
        machine.run("ip link set cable up")
        machine.run("ip link set lo up")
    return first, second


def assert_same_ending(host, guest, matches=1):
    host.tell(WHOLE_MATCH)
    guest.tell(WHOLE_MATCH)
    first, second = (player.until(120, match_number=matches, outcome=bool) for player in (host, guest))
    assert first["match"] == second["match"]
    assert not first["outcome"]["by_forfeit"]


def test_a_game_found_with_no_typing_survives_a_partition(processes, machines):
    host = processes.player(machines[0].inside, bind=None, moves=4)
    guest = processes.player(machines[1].inside, bind=None, moves=4, browse=True)
    assert guest.until(moves=4)["ticket"]["host"] == "10.77.0.1"
    for machine in machines:
        machine.filter("drop")
    host.tell(5)  # a move that the guest cannot hear of
    host.until(moves=5, presence=["here", "dropped"])
    assert guest.until(phase="RECONNECTING")["moves"] == 4
    for machine in machines:
        machine.filter()
    assert_same_ending(host, guest)


def test_a_match_joined_by_code_survives_one_packet_in_ten_being_lost(processes, machines):
    host = processes.player(machines[0].inside, bind="10.77.0.1", matches=2)
    guest = processes.player(
        machines[1].inside, bind="10.77.0.2", matches=2, join=host.until(code=bool)["code"]
    )
    guest.until(phase="CONNECTED")
    for machine in machines:
        machine.filter("numgen inc mod 10 == 3 counter drop")
    assert_same_ending(host, guest, matches=2)
    assert not any(machine.counted_none() for machine in machines)


def test_a_host_shows_its_addresses_and_is_reached_over_ipv6(processes, machines):
    addresses = processes.player(machines[0].inside, bind=None).until(code=bool)["addresses"]
    assert [address.rpartition(":")[0] for address in addresses] == ["10.77.0.1", "[fd77::1]"]
    assert processes.player(machines[1].inside, bind=None, join=addresses[1]).until(match_number=1)


def test_bound_to_loopback_not_one_packet_leaves(processes, machines):
    machines[0].filter('oifname "cable" meta l4proto { tcp, udp } counter', hook="output")
    host = processes.player(machines[0].inside, moves=2)
    assert processes.player(machines[0].inside, moves=2, browse=True).until(moves=2)
    assert "--bind" in processes.player(machines[0].inside, join="10.77.0.2").until(phase="FAILED")["problem"]
    assert host.until(moves=2)
    assert machines[0].counted_none()
