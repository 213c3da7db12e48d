"""Online scenes, against a friend who sits at a real table with no network in between."""

import time
from dataclasses import replace
from random import Random

from oxs.rules.boards.game import Place
from oxs.rules.bulls.messages import SetSecret
from oxs.rules.players import Colour, Player
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.effects import Push, Save, remember
from oxs.screens.online.effects import HeldSeat
from oxs.screens.online.menu import NetworkMenu
from oxs.screens.online.rejoin import RejoinOffer
from oxs.screens.online.seats import store_seat
from oxs.table.address import Address, Invitation
from oxs.table.admission import Reason, own_abilities
from oxs.table.link import LinkStatus, NearbyGame, Phase, Ticket
from oxs.table.messages import RELEASE_1, Forfeit, Leave, Pause, Ready, Resume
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
        now = self.game.now
        self.table = Table(GAME_SCREENS[game_key].game, options, Random(1), now, own_abilities())
        self.updates = self.table.sit(0, player, now)
        self.status = LinkStatus(Phase.CONNECTED, game_key, latency=0.012, room_code=CODE)
        if server:
            ticket = Ticket(server.host, server.port, CODE, "token")
            self.status = replace(self.status, ticket=ticket, invitation=Invitation(CODE, server))
        else:
            addresses = ("192.168.1.5:7777", "[fd00:1234:5678:9abc:def0:1234:5678:9abc]:7777")
            invitation = Invitation(CODE, Address("192.168.1.5"))
            self.status = replace(self.status, addresses=addresses, invitation=invitation)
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
        if self.table:
            self.status = replace(self.status, game=self.table.game.key)
        return [update for update in updates if update.view.seat == 0]

    def close(self):
        self.updates = []

    start_browsing = stop_browsing = close

    def friend_sits(self, abilities=None):
        return self._deliver(self.table.sit(1, self.friend, self.game.now, abilities))

    def friend_drops(self, excused=False):
        return self._deliver(self.table.drop(1, self.game.now, excused))

    def friend_returns(self):
        return self._deliver(self.table.rejoin(1, self.game.now))

    def friend_sends(self, command):
        return self._deliver(self.table.submit(1, command, self.table.view(1).revision, self.game.now))

    def turns(self, phase, **status):
        self.status = replace(self.status, phase=phase, latency=None, **status)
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
    game.press("Request Pause")
    yield "pause requested"
    game.key("escape")
    yield "options while a pause is requested"
    net.friend_sends(Resume())
    net.friend_sends(Place(0)).wait(10)
    net.friend_sends(Pause())
    yield "pause offered"
    game.press("Decline")
    net.friend_drops().wait(3)
    yield "waiting for the opponent"
    net.friend_drops(excused=True)
    yield "waiting for an opponent who is not at fault"
    net.friend_returns()
    connected = net.status
    net.turns(Phase.RECONNECTING, give_up_at=game.now + 48)
    yield "reconnecting"
    net.turns(Phase.FAILED, problem=Reason.SERVER_STOPPED.words)
    yield "disconnected"
    net.status = connected
    net.friend_sends(Leave())
    yield "opponent left"
    game.press("Lobby")
    yield "lobby after the opponent left"


@tour
def evening(game):
    net = StandIn(game)
    game.press("Network Play").press("Host Game").press("Start")
    net.friend_sits()
    net.friend_sends(Ready()).press("Ready")
    for turn, cell in enumerate((4, 0, 8, 2, 1, 7, 6, 3, 5)):
        net.friend_sends(Place(cell)) if turn % 2 else game.place(cell)
    game.press("Rematch")
    net.friend_sends(Ready())
    net.friend_sends(Forfeit(whole_match=True))
    yield "result in a room"
    game.press("Lobby")
    yield "lobby with a score"
    game.press("Back")
    yield "leaving a room"
    game.press("Cancel").press("Change game")
    yield "change game"
    game.choose("Game", "Bulls & Cows")
    yield "change to bulls and cows"
    game.choose("Game", "Five in a Row").press("Apply")
    net.friend_sends(Leave()).wait(10)
    yield "empty lobby of a newer game"


@tour
def older_friend(game):
    net = StandIn(game)
    game.press("Network Play").press("Host Game").press("Start")
    net.friend_sits(RELEASE_1)
    yield "lobby with an older version"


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
    net = StandIn(game)
    yield from _to_the_lobby(game, net, "bulls", "Create Room")
    game.press("Ready").type("573").key("enter")
    net.friend_sends(SetSecret("185"))
    net.friend_sends(Pause())
    yield "bulls, pause offered"
    game.press("Decline").press("Request Pause")
    yield "bulls, pause requested"
    net.friend_sends(Forfeit(whole_match=True))
    yield "bulls result in a room"


@tour
def hosting_trouble(game):
    net = StandIn(game)
    game.do(remember(room_server="my-pc.local")).press("Network Play")
    yield "network menu with a server"
    game.press("Create Room").fill("Room server", "my-pc.local:0").press("Start")
    yield "host setup with a fault"
    game.fill("Room server", "my-pc.local").press("Start")
    net.friend_sits().press("Ready")
    yield "lobby on a server"
    net.turns(Phase.RECONNECTING, problem=Reason.RESTARTING.words, give_up_at=game.now + 48)
    yield "lobby, reconnecting"
    net.turns(Phase.CONNECTED, problem="")
    net.friend_sends(Ready())
    net.turns(Phase.RECONNECTING, problem=Reason.STORE_DOWN.words)
    yield "the server has lost its store"
    net.turns(Phase.FAILED)
    yield "disconnected, with a way back"
    game.press("Menu").press("Network Play").press("Create Room")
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
    game.do(Push(RejoinOffer(held)))
    yield "offer to rejoin"
    game.press("Not now").press("Network Play").press("Join Game").wait(1).control(f"Rejoin as {held.name}")
    yield "a seat is held"
