"""Online scenes, against a friend who sits at a real table with no network in between."""

import time
from random import Random

from oxs.rules.noughts.game import Place
from oxs.rules.players import Colour, Player
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.effects import Push, Save, remember
from oxs.screens.online.effects import HeldSeat
from oxs.screens.online.menu import NetworkMenu
from oxs.screens.online.seats import store_seat
from oxs.table.address import Address
from oxs.table.admission import Reason
from oxs.table.link import LinkStatus, NearbyGame, Phase, Ticket
from oxs.table.messages import Forfeit, Leave, Pause, Ready, Resume
from oxs.table.table import Table
from tests.scenes import tour

CODE = "X9P2"


class StandIn:
    """Both the network and its one link. The test moves the friend, and sets `status` as it likes."""

    def __init__(self, game):
        self.game, self.games, self.updates, self.table = game, (), [], None
        self.friend = Player(game.settings.name_two or "Ben", Colour.ORANGE)
        game.world.connect(lambda: self)

    def host(self, game_key, options, player, port, server):
        self.table = Table(GAME_SCREENS[game_key].game, options, Random(1), self.game.now)
        self.updates = self.table.sit(0, player, self.game.now)
        addresses = ("192.168.1.5:7777", "[fd00:1234:5678:9abc:def0:1234:5678:9abc]:7777")
        self.status = LinkStatus(
            Phase.CONNECTED, game_key, latency=0.012, room_code=CODE, addresses=addresses
        )
        return self

    def join(self, target, player, server, ticket):
        self.table, self.status = None, LinkStatus(Phase.CONNECTING)
        return self

    def nearby(self, now):
        return self.games

    def send(self, seat, command, revision, now):
        self.updates += self.table.submit(seat, command, revision, now)

    def poll(self, now):
        updates, self.updates = self.updates + (self.table.tick(now) if self.table else []), []
        return [update for update in updates if update.view.seat == 0]

    def close(self):
        self.updates = []

    start_browsing = stop_browsing = close

    def friend_sits(self):
        return self._deliver(self.table.sit(1, self.friend, self.game.now))

    def friend_drops(self):
        return self._deliver(self.table.drop(1, self.game.now))

    def friend_returns(self):
        return self._deliver(self.table.rejoin(1, self.game.now))

    def friend_sends(self, command):
        return self._deliver(self.table.submit(1, command, self.table.view(1).revision, self.game.now))

    def turns(self, phase, **status):
        self.status = LinkStatus(phase, self.status.game, **status)
        return self.game.settle()

    def _deliver(self, updates):
        self.updates += updates
        return self.game.settle()


def _to_the_lobby(game, net, key, host):
    game.do(Push(NetworkMenu(GAME_SCREENS[key])))
    yield f"{key} network menu"
    game.press(host)
    yield f"{key} host setup"
    game.press("Start")
    yield f"{key} empty lobby"
    net.friend_sits()
    net.friend_sends(Ready())
    yield f"{key} lobby"


@tour
def hosting(game):
    net = StandIn(game)
    yield from _to_the_lobby(game, net, "noughts", "Host Game")
    game.press("Ready").place(4)
    yield "online match"
    game.key("escape")
    yield "pause requested"
    net.friend_sends(Resume())
    net.friend_sends(Place(0)).wait(10)
    net.friend_sends(Pause())
    yield "pause offered"
    game.press("Decline")
    net.friend_drops().wait(3)
    yield "waiting for the opponent"
    net.friend_returns()
    connected = net.status
    net.turns(Phase.RECONNECTING, give_up_at=game.now + 48)
    yield "reconnecting"
    net.turns(Phase.FAILED, problem=Reason.SERVER_STOPPED.words)
    yield "disconnected"
    net.status = connected
    net.friend_sends(Leave())
    yield "opponent left"


@tour
def kept_waiting(game):
    net = StandIn(game)
    game.press("Network Play").press("Host Game").choose("Match", "Best of 3").press("Start")
    net.friend_sits()
    net.friend_sends(Ready()).press("Ready")
    net.friend_sends(Forfeit(whole_match=False)).press("Next round").wait(121)
    yield "kept waiting between rounds"


@tour
def joining(game):
    net = StandIn(game)
    game.do(Push(NetworkMenu(GAME_SCREENS["noughts"]))).press("Join Game")
    yield "join"
    net.games = tuple(
        NearbyGame(net.friend.name, key, screens.online_options(game.settings), code, Address("host"))
        for (key, screens), code in zip(GAME_SCREENS.items(), (CODE, "7KWM"), strict=False)
    )
    game.do(remember(recent_addresses=("192.168.1.5:7777", "my-pc.local:7777")))
    game.fill("Room code or address", "192.168.1").press("Join")
    yield "join with games nearby"
    game.fill("Room code or address", CODE).press("Join")
    yield "connecting"
    net.turns(Phase.FAILED, problem=Reason.FULL.words)
    yield "could not join"


@tour
def bulls_room(game):
    yield from _to_the_lobby(game, StandIn(game), "bulls", "Create Room")


@tour
def hosting_trouble(game):
    net = StandIn(game)
    game.do(remember(room_server="my-pc.local")).press("Network Play")
    yield "network menu with a server"
    game.press("Create Room").fill("Port", "0").press("Start")
    yield "host setup with a fault"
    game.fill("Port", "7777").press("Start")
    net.turns(Phase.CONNECTED, room_code=CODE, ticket=Ticket("my-pc.local", 7777, CODE, "token"))
    net.friend_sits().press("Ready")
    yield "lobby on a server"
    net.turns(Phase.RECONNECTING, room_code=CODE, give_up_at=game.now + 48)
    yield "lobby, reconnecting"
    game.press("Back")
    net.host = lambda *request: net.join(None, None, None, None)
    game.press("Start")
    yield "asking for a room"
    net.turns(Phase.FAILED, problem=Reason.SERVER_FULL.words)
    yield "could not host"


@tour
def rejoining(game):
    net = StandIn(game)
    held = HeldSeat("noughts", net.friend.name, CODE, None, Ticket("127.0.0.1", 7777, CODE, "token"))
    game.do(Save(lambda store: store_seat(store, CODE, held, time.time(), 600)))
    game.press("Network Play").press("Join Game").wait(1).control(f"Rejoin as {held.name}")
    yield "a seat is held"
