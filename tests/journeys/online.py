"""Several windowless games on one clock, joined by the real transport on loopback."""

import socket
from random import Random

import pytest

from oxs.cli.opening import opening
from oxs.cli.parser import parse
from oxs.net.network import Network
from oxs.net.server import Server
from oxs.net.stores.sqlite_store import open_store
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.effects import EndSession, Push, Unwind, remember
from oxs.screens.online.menu import NetworkMenu
from oxs.storage.store import Store
from oxs.table.admission import Limits, Reason
from oxs.table.register import Register
from oxs.ui.geometry import Viewport
from oxs.world import World
from tests.driver import Driver, fonts
from tests.net.rig import LOOPBACK, engine, free_udp_ports

_FRAMES_FOR_A_REPLY = 3


def free_port():
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


class Networked(Driver):
    """While `frozen` it gets no frames, like a program that is stopped or killed."""

    frozen = False

    def settle(self):
        for _ in range(_FRAMES_FOR_A_REPLY):
            super().settle()
        return self

    @property
    def code(self):
        return self.words.partition("Room code ")[2][:4]

    @property
    def address(self):
        return self.words.partition("Address ")[2].split("\n")[0]

    @property
    def tally(self):
        """Wins, losses and draws online, as another program would read them from the folder."""
        tally = Store(self.store.folder).stats.by_mode["network"]
        return tally.wins, tally.losses, tally.draws


class Lan:
    def __init__(self, base, folder):
        self.base, self.folder, self.now = base, folder, 1000.0
        self.games, self.servers, self._ports = [], [], free_udp_ports()

    def launch(self, name, *arguments):
        """The game of the player of that name, with their own data folder, started with these arguments."""
        world = World(Store(self.folder / name), 1, Viewport(1280, 720), fonts(), self.now)
        world.connect(lambda: Network(self.base, LOOPBACK, Random(1), self._ports))
        game = Networked(world, self._tick)
        self.games.append(game)
        game.post(remember(name_one=name, port=free_port()))
        world.tick(self.now)
        world.begin(opening(parse(arguments)) if arguments else None)
        return game.settle()

    def serve(self, address=f"{LOOPBACK}:0", **settings):
        """It keeps its rooms, as `oxs serve` does."""
        port = int(address.rpartition(":")[2])
        server = Server(self.base, LOOPBACK, port, Register(Limits()), Random(1), **settings)
        server.keep_rooms_in(open_store(self.folder / "server", server.relay.port))
        self.servers.append(server)
        return f"{LOOPBACK}:{server.relay.port}"

    def stop_server(self):
        self.servers.pop().close(Reason.SERVER_STOPPED)

    def match(self, *options, server=()):
        """Ada hosts, Ben joins by code, and both are ready."""
        ada = self.launch("Ada", "host", *options, *server)
        self.until(lambda: ada.code)
        ben = self.launch("Ben", "join", ada.code, *server)
        self.until(lambda: ben.code)
        ada.press("Ready")
        ben.press("Ready")
        return ada.settle(), ben

    def until(self, condition, seconds=10, step=0.1):
        """Returns how long it took."""
        began = self.now
        while not condition():
            assert self.now - began < seconds, [game.words for game in self.games]
            self._tick(self.now + step)
        took = self.now - began
        for game in self.games:
            if not game.frozen:
                game.settle()
        return took

    def wait(self, seconds):
        end = self.now + seconds
        self.until(lambda: self.now >= end, seconds + 1, step=0.5)

    def close(self):
        for game in self.games:
            game.frozen = False
            game.post((EndSession(), Unwind()))
        self.wait(2)
        for server in self.servers:
            server.close(Reason.SERVER_STOPPED)
        while self.base.task_mgr.hasTaskNamed("oxs-see-off"):
            self.base.task_mgr.step()

    def _tick(self, now):
        self.now = now
        for server in self.servers:
            server.poll(now)
        for game in self.games:
            if not game.frozen:
                game.world.tick(now)
        self.base.task_mgr.step()


@pytest.fixture(scope="module")
def base():
    with engine() as base:
        yield base


@pytest.fixture
def lan(base, tmp_path):
    lan = Lan(base, tmp_path)
    yield lan
    lan.close()


def open_menu(game, key="noughts"):
    return game.do(Push(NetworkMenu(GAME_SCREENS[key])))


def win_a_round(starter, rival):
    for player, cell in zip((starter, rival) * 3, (0, 3, 1, 4, 2), strict=False):
        player.place(cell)
