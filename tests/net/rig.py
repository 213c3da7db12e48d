"""Real links on loopback in one process, on a clock that the test winds."""

import builtins
import socket
import time
from contextlib import contextmanager
from random import Random

from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data, unload_prc_file

from oxs.net.network import Network
from oxs.net.server import Server
from oxs.net.stores.sqlite_store import open_store
from oxs.net.stream import Stream
from oxs.rules.noughts.game import Format
from oxs.rules.players import Colour, Player
from oxs.table.address import Address, parse_address
from oxs.table.admission import Limits, Reason
from oxs.table.link import Phase
from oxs.table.messages import Ready
from oxs.table.register import Register

LOOPBACK = "127.0.0.1"
ADA = Player("Ada", Colour.BLUE)
BEN = Player("Ben", Colour.ORANGE)
FRAME = 1 / 60


@contextmanager
def engine():
    """A ShowBase with no window. A process can hold only one, so any that exists is borrowed."""
    if hasattr(builtins, "base"):
        yield builtins.base
        return
    settings = load_prc_file_data("tests", "audio-library-name null\nnotify-level-device fatal")
    base = ShowBase(windowType="none")
    try:
        yield base
    finally:
        base.destroy()
        unload_prc_file(settings)


def free_udp_ports(count=3):
    probes = [socket.socket(type=socket.SOCK_DGRAM) for _ in range(count)]
    for probe in probes:
        probe.bind((LOOPBACK, 0))
    ports = [probe.getsockname()[1] for probe in probes]
    for probe in probes:
        probe.close()
    return ports


class Side:
    """A link with all that it has reported. While `frozen` it is not polled, like a stopped program."""

    def __init__(self, rig, link):
        self.rig, self.link = rig, link
        self.view = None
        self.events, self.refusals = [], []
        self.frozen = False

    @property
    def status(self):
        return self.link.status

    @property
    def address(self):
        return parse_address(self.status.addresses[0])

    @property
    def moves(self):
        return self.view.match.round.moves

    def presence(self, seat):
        return self.view.chairs[seat].presence

    def poll(self, now):
        for update in [] if self.frozen else self.link.poll(now):
            self.view = update.view
            self.events += update.events
            self.refusals += filter(None, [update.refusal])

    def send(self, command):
        self.link.send(self.view.seat, command, self.view.revision, self.rig.now)

    def do(self, command):
        self.send(command)
        self.rig.run(4)

    def play(self, command):
        """Waits for the answer, however many frames that takes."""
        before = self.view
        self.send(command)
        self.rig.until(lambda: self.view is not before)
        self.rig.run(2)

    def settled(self):
        self.rig.until(lambda: self.status.phase != Phase.CONNECTING)
        self.rig.run(2)
        return self


class Rig:
    def __init__(self, base, bind=LOOPBACK):
        self.base = base
        self.now = 1000.0
        self.pace = 0.0  # real seconds for each of its own, where a thread or another process takes part
        self.ports = free_udp_ports()
        self.network = Network(base, bind, Random(1), self.ports)
        self._polled, self._closers = [], []

    def add(self, part):
        """Anything with `poll(now)` and `close()`."""
        self._polled.append(part)
        self._closers.append(part.close)
        return part

    def host(self, options=None, game="noughts", port=0, server=None):
        return self._side(self.network.host(game, options or Format(), ADA, port, server)).settled()

    def dial(self, target, server=None, ticket=None):
        return self._side(self.network.join(target, BEN, server, ticket))

    def join(self, target, server=None, ticket=None):
        return self.dial(target, server, ticket).settled()

    def serve(self, folder=None, port=0, accept=Stream, **limits):
        server = Server(self.base, LOOPBACK, port, Register(Limits(**limits)), Random(1), accept=accept)
        if folder:
            server.keep_rooms_in(open_store(folder, server.relay.port))
        return self.running(server)

    def running(self, server):
        self._polled.append(server)
        self._closers.append(lambda: server in self._polled and self.stop(server))
        return server, Address(LOOPBACK, server.relay.port)

    def stop(self, server):
        self._polled.remove(server)
        server.close(Reason.SERVER_STOPPED)

    def match(self, options=None, game="noughts", server=None):
        """Two players in a match that has just begun."""
        host = self.host(options, game, server=server)
        guest = self.join(host.status.room_code, server) if server else self.join(host.address)
        return self.begin(host, guest)

    def begin(self, host, guest):
        host.do(Ready())
        guest.do(Ready())
        self.until(lambda: host.view.playing and guest.view.playing)
        return host, guest

    def resume(self, *sides):
        """Waits until these players are connected, and their clock runs again."""
        self.run(2)
        return self.until(
            lambda: all(s.status.phase == Phase.CONNECTED and s.view.clock_running for s in sides)
        )

    def run(self, frames=1, each=FRAME):
        for _ in range(frames):
            self.now += each
            time.sleep(each * self.pace)
            for part in self._polled:
                part.poll(self.now)
            self.base.task_mgr.step()

    def wait(self, seconds):
        self.run(round(seconds * 4), each=0.25)

    def until(self, condition, seconds=10, each=FRAME):
        """Returns how long it took on the rig's clock."""
        began = self.now
        while not condition():
            assert self.now - began < seconds, "it never happened"
            self.run(each=each)
        return self.now - began

    def close(self):
        for close in reversed(self._closers):
            close()
        while self.base.task_mgr.hasTaskNamed("oxs-see-off"):
            self.base.task_mgr.step()

    def _side(self, link):
        side = Side(self, link)
        self._polled.append(side)
        self._closers.append(link.close)
        return side
