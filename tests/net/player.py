"""A program that plays noughts and crosses through a link at 60 frames a second, for tests to start.

Its argument is JSON. It prints a JSON line whenever its state changes, and obeys lines on its input:
a number lets the table's moves reach that total, and `leave` ends it.
"""

import json
import os
import sys
import time
from dataclasses import asdict
from random import Random

from oxs.net.discovery import PORTS
from oxs.net.network import Network
from oxs.rules.boards.game import NextRound, Place
from oxs.rules.noughts.game import NOUGHTS, Format
from oxs.table.address import parse_address, parse_target
from oxs.table.link import Phase, Ticket
from oxs.table.messages import Ready
from tests.net.rig import ADA, BEN, FRAME, LOOPBACK, engine

PATIENCE = 0.5
BROWSING_SECONDS = 40


def connect(network, settings):
    server = parse_address(settings["server"]) if "server" in settings else None
    if settings.get("browse"):
        network.start_browsing()
        deadline = time.monotonic() + BROWSING_SECONDS
        while not (games := network.nearby(time.monotonic())):
            assert time.monotonic() < deadline, "no game was found nearby"
            time.sleep(FRAME)
        network.stop_browsing()
        return network.join(games[0].address, BEN)
    if "join" in settings:
        ticket = Ticket(**settings["ticket"]) if "ticket" in settings else None
        return network.join(parse_target(settings["join"]), BEN, server, ticket)
    return network.host("noughts", Format(best_of=settings.get("best_of", 3)), ADA, 0, server)


def move_count(view):
    rounds = (*view.match.earlier, view.match.round) if view.match else ()
    return sum(len(round_.moves) for round_ in rounds)


def next_command(view, matches, move_limit, chance):
    if view.match is None or view.outcome:
        return Ready() if view.match_number < matches and not view.chairs[view.seat].ready else None
    if view.seat not in view.awaited or not view.clock_running:
        return None
    if view.match.round.outcome:
        return NextRound()
    return (
        Place(chance.choice(view.match.round.position.free_cells)) if move_count(view) < move_limit else None
    )


def describe(status, view):
    state = {
        "phase": status.phase.name,
        "problem": status.problem,
        "code": status.room_code,
        "addresses": status.addresses,
        "ticket": status.ticket and asdict(status.ticket),
    }
    if view:
        state |= {
            "presence": [chair.presence for chair in view.chairs],
            "match_number": view.match_number,
            "moves": move_count(view),
            "outcome": view.outcome and asdict(view.outcome),
            "match": view.match and asdict(view.match),
        }
    return state


def play(base, settings):
    NOUGHTS.reconnect_seconds = settings.get("window", NOUGHTS.reconnect_seconds)
    network = Network(base, settings.get("bind", LOOPBACK), Random(1), settings.get("ports", PORTS))
    link = connect(network, settings)
    chance, move_limit = Random(settings.get("seed", 1)), settings.get("moves", 0)
    view, said, sent_at = None, None, 0
    os.set_blocking(0, False)
    while True:
        now = time.monotonic()
        base.task_mgr.step()
        for update in link.poll(now):
            view, sent_at = update.view, 0
        if (state := describe(link.status, view)) != said:
            said = state
            print(json.dumps({**state, "at": time.monotonic()}), flush=True)
        try:
            orders = os.read(0, 1024).decode().split() or ["leave"]
        except BlockingIOError:
            orders = []
        for order in orders:
            if order == "leave":
                link.close()
                return
            move_limit = int(order)
        if view and link.status.phase == Phase.CONNECTED and now - sent_at >= PATIENCE:
            command = next_command(view, settings.get("matches", 1), move_limit, chance)
            if command:
                sent_at = now
                print(json.dumps({"sent": type(command).__name__, "at": time.monotonic()}), flush=True)
                link.send(view.seat, command, view.revision, now)
        time.sleep(max(0, now + FRAME - time.monotonic()))  # the rest of the frame


if __name__ == "__main__":
    with engine() as base:
        play(base, json.loads(sys.argv[1]))
