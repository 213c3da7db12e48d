"""Plays a best of 3 the same way every time. Release 1.0.0 runs it too, so it imports only what both have.

As a program it obeys one JSON line for each match, and prints the room's code and then the result.
"""

import json
import sys
import time
from dataclasses import asdict, replace

from oxs.rules.bulls.codes import score
from oxs.table.games import GAMES
from oxs.table.messages import Ready

SECRETS, GUESSES = ("185", "209"), ("209", "851")


def options_of(game):
    usual = replace(GAMES[game].options_type(), best_of=3)
    return replace(usual, hard=True) if game == "bulls" else usual


def next_command(game, view):
    """The host goes first wherever both could, so that the order of events is fixed."""
    command = {kind.__name__: kind for kind in GAMES[game].command_types}
    if view.match is None:
        due = view.chairs[1].presence == "here" and view.chairs[0].ready == bool(view.seat)
        return Ready() if due and not view.chairs[view.seat].ready else None
    if view.awaited[:1] != (view.seat,) or not view.clock_running:
        return None
    round_ = view.match.round
    if round_.outcome:
        return command["NextRound"]()
    if game != "bulls":
        return command["Place"](round_.position.free_cells[0])
    if round_.unlocked:
        return command["SetSecret"](SECRETS[view.seat])
    if round_.pending:
        return command["Validate"](score(SECRETS[view.seat], round_.pending))
    return command["Guess"](GUESSES[view.seat])


class Bot:
    """Once in each match it asks for a rematch too soon, to be refused."""

    def __init__(self, link):
        self.link, self.view, self.refusals, self._acted_on = link, None, [], None

    def poll(self, now):
        for update in self.link.poll(now):
            self.view = update.view
            self.refusals += filter(None, [update.refusal])
        view = self.view
        if view and (view.revision, len(self.refusals)) != self._acted_on:
            self._acted_on = view.revision, len(self.refusals)
            if command := next_command(self.link.status.game, view):
                too_soon = view.match and not self.refusals
                self.link.send(view.seat, Ready() if too_soon else command, view.revision, now)

    def close(self):
        self.link.close()

    @property
    def result(self):
        view, problem = self.view, self.link.status.problem
        if view and view.outcome:
            return {"outcome": asdict(view.outcome), "rounds": len(view.match.finished_rounds)}
        return problem and {"problem": problem}


def main():
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import load_prc_file_data

    import oxs
    from oxs.net.network import Network
    from oxs.rules.players import Colour, Player
    from oxs.table.address import parse_address, parse_target

    load_prc_file_data("", "audio-library-name null\nnotify-level-device fatal")
    base = ShowBase(windowType="none")
    print(json.dumps(oxs.__file__), flush=True)
    for order in map(json.loads, sys.stdin):
        network = Network(base, "127.0.0.1", None, order["ports"])
        server = order.get("server") and parse_address(order["server"])
        if game := order.get("host"):
            link = network.host(game, options_of(game), Player("Ada", Colour.BLUE), 0, server)
        else:
            link = network.join(parse_target(order["join"]), Player("Ben", Colour.ORANGE), server)
        bot, told = Bot(link), not game
        while not bot.result:
            base.task_mgr.step()
            bot.poll(time.monotonic())
            if not told and (told := link.status.room_code):
                print(json.dumps({"code": told, "addresses": link.status.addresses}), flush=True)
            time.sleep(0.002)
        print(json.dumps({**bot.result, "refusals": bot.refusals}), flush=True)
        bot.close()
        while base.task_mgr.hasTaskNamed("oxs-see-off"):
            base.task_mgr.step()


if __name__ == "__main__":
    main()
