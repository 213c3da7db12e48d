"""`oxs serve` on loopback: empty, with 400 rooms in play, and after 10,000 rooms have come and gone.

Run `python benchmarks/server.py`. The players are bare sockets in this process, and their own delays count
against the server, so it needs two idle cores. It exits 1 if a target is missed.
"""

import gc
import selectors
import sys
import time
from random import Random
from statistics import median, quantiles

import psutil

from oxs.rules.noughts.game import NextRound, Place
from oxs.rules.noughts.match import Format
from oxs.table.admission import Create, JoinRoom, Reason
from oxs.table.messages import Leave, Presence, Ready
from tests.net.process import Processes
from tests.net.raw import RawPlayer

ROOMS = 400
PLAY_SECONDS = 30
IDLE_SECONDS = 10
CHURNED_ROOMS = 10_000
CREATE = Create("noughts", Format(best_of=7))


class Crowd:
    """All the players' sockets, read together and kept alive."""

    def __init__(self, address):
        self._address = address
        self._selector = selectors.DefaultSelector()
        self._swept_at = 0

    def enter(self, requests):
        players = [RawPlayer(self._address, request) for request in requests]
        for player in players:
            self._selector.register(player.socket, selectors.EVENT_READ, player)
        self.until(lambda: all(player.view or player.reason for player in players))
        return players

    def leave(self, players):
        for player in players:
            if not player.reason:
                player.say(player.submission(Leave()))
        self.until(lambda: all(player.reason for player in players))
        for player in players:
            self._selector.unregister(player.socket)
            player.close()

    def hear(self):
        """The players who have just been told something."""
        players = [key.data for key, _ in self._selector.select(0.002)]
        for player in players:
            player.listen()
        if (now := time.monotonic()) - self._swept_at > 0.05:
            self._swept_at = now
            for key in self._selector.get_map().values():
                key.data.keep_alive(now)
        return players

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, "the server stopped answering"
            self.hear()


class Room:
    """Makes a move when asked, and keeps its own record of the board to hold the server's against."""

    def __init__(self, players, due):
        self.players, self.due = players, due
        self.sent_at = None
        self.sound = True
        self._board = ()

    def move(self, chance):
        view = self.players[0].view
        if (
            not self.sent_at
            and view.match
            and not view.match.round.outcome
            and view.match.round.moves == self._board
        ):
            cell = chance.choice(view.match.round.position.free_cells)
            mover = self.players[view.awaited[0]]
            self._board += (cell,)
            self.sent_at, self.due = time.monotonic(), self.due + 1
            mover.say(mover.submission(Place(cell)))

    def check(self):
        """Returns the milliseconds that a move took, once both players have seen it."""
        first, second = (player.view for player in self.players)
        self.sound &= all(chair.presence == Presence.HERE for chair in first.chairs)
        if (
            not self.sent_at
            or first.revision != second.revision
            or first.match.round.moves == self._board[:-1]
        ):
            return None
        took, self.sent_at = 1000 * (time.monotonic() - self.sent_at), None
        self.sound &= first.match == second.match and first.match.round.moves == self._board
        if first.match.round.outcome:
            self._board = ()
            for player in self.players:
                player.say(player.submission(Ready() if first.outcome else NextRound()))
        return took


def open_rooms(crowd, count):
    creators = crowd.enter([CREATE] * count)
    return list(zip(creators, crowd.enter([JoinRoom(creator.code) for creator in creators]), strict=True))


def start_matches(crowd, pairs):
    players = [player for pair in pairs for player in pair]
    for player in players:
        player.say(player.submission(Ready()))
    crowd.until(lambda: all(player.view.match for player in players))
    return players


def play(crowd, pairs):
    chance, began, times = Random(1), time.monotonic(), []
    rooms = [Room(pair, began + number / len(pairs)) for number, pair in enumerate(pairs)]
    room_of = {player: room for room in rooms for player in room.players}
    while (now := time.monotonic()) < began + PLAY_SECONDS + 1:
        for room in rooms:
            if room.due <= now and room.due < began + PLAY_SECONDS:
                room.move(chance)
        for player in crowd.hear():
            del player.updates[:-1]
            times += filter(None, [room_of[player].check()])
    return times, sum(not room.sound or room.sent_at is not None for room in rooms)


def churn(crowd, count):
    for _ in range(count // 20):
        crowd.leave(start_matches(crowd, open_rooms(crowd, 20)))


def megabytes(server):
    return server.memory_info().rss / 1e6


def core_share(server, work):
    began, used = time.monotonic(), sum(server.cpu_times()[:2])
    result = work()
    return 100 * (sum(server.cpu_times()[:2]) - used) / (time.monotonic() - began), result


def report(figures, target, met):
    print(f"{figures}   target: {target}{'' if met else '   MISSED'}", flush=True)
    return met


def main():
    gc.disable()  # a collection in the players' process would be timed as the server's delay
    with Processes() as processes:
        process, address, log = processes.serve("--max-per-address", "10000")
        processes.callback(
            lambda: process.poll() is None or print("The server died:", log.read_text()[-2000:])
        )
        server, crowd, met = psutil.Process(process.pid), Crowd(address), True

        idle, _ = core_share(server, lambda: time.sleep(IDLE_SECONDS))
        met &= report(f"empty: {idle:.1f}% of a core", "<= 1%", idle <= 1)

        pairs = [pair for _ in range(ROOMS // 20) for pair in open_rooms(crowd, 20)]
        players = start_matches(crowd, pairs)
        [extra] = crowd.enter([CREATE])
        crowd.leave([extra])
        words = extra.reason.words
        met &= report(f"room {ROOMS + 1}: {words!r}", "a polite refusal", extra.reason == Reason.SERVER_FULL)
        busy, (times, spoiled) = core_share(server, lambda: play(crowd, pairs))
        p99, size, due = quantiles(times, n=100)[-1], megabytes(server), ROOMS * PLAY_SECONDS
        print(f"{ROOMS} rooms for {PLAY_SECONDS} s: {busy:.0f}% of a core")
        met &= report(
            f"  reply: median {median(times):.0f} ms, p99 {p99:.0f} ms", "p99 <= 100 ms", p99 <= 100
        )
        met &= report(f"  memory: {size:.0f} MB", "<= 200 MB", size <= 200)
        figures = f"  {len(times):,} moves, {spoiled} games lost or crossed"
        met &= report(figures, f"{due:,} moves, none", len(times) == due and not spoiled)
        crowd.leave(players)

        def settled():
            time.sleep(1.5)
            return megabytes(server), server.num_fds()

        size, descriptors = settled()
        churn(crowd, CHURNED_ROOMS)
        later_size, later_descriptors = settled()
        figures = f"{size:.1f} to {later_size:.1f} MB, {descriptors} to {later_descriptors} descriptors"
        flat = later_size - size <= 1 and later_descriptors == descriptors
        met &= report(f"{CHURNED_ROOMS:,} rooms opened and closed: {figures}", "flat, within 1 MB", flat)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
