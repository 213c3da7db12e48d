"""What goes wrong before an online match begins, and the way back to a seat."""

import time

from oxs.screens.effects import Save, remember
from oxs.screens.online.effects import HeldSeat
from oxs.screens.online.seats import store_seat
from oxs.table.admission import Reason
from oxs.table.link import Phase, Ticket
from tests.scenes import tour
from tests.scenes.online import CODE, StandIn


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
