"""`oxs serve` on loopback: 400 stored rooms in play over TLS, five times; then empty, and after 10,000 rooms.

Run `python benchmarks/server.py [ROOMS] [RUNS]`. The players are in this process, and their own delays count
against the server, so it needs two idle cores. It exits 1 if a target is missed.
"""

import gc
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import psutil

from benchmarks.crowd import Crowd, load, report, report_faults
from oxs.rules.noughts.game import Format
from oxs.table.admission import Create, JoinRoom
from oxs.table.messages import Leave, Ready
from tests.net.certificates import Certificates
from tests.net.process import Processes
from tests.net.raw import RawPlayer

PLAY_SECONDS = 20
IDLE_SECONDS = 10
CHURN_PER_ROOM = 25
NO_LIMIT = ("--max-per-address", "10000")


def megabytes(server):
    return server.memory_info().rss / 1e6


def core_share(server, work):
    began, used = time.monotonic(), sum(server.cpu_times()[:2])
    work()
    return 100 * (sum(server.cpu_times()[:2]) - used) / (time.monotonic() - began)


def under_load(rooms):
    with Processes() as processes:
        certificates = Certificates(Path(processes.enter_context(tempfile.TemporaryDirectory())))
        process, address, _ = processes.serve(*NO_LIMIT, *certificates.options())
        server, crowd = psutil.Process(process.pid), Crowd([address], 1, certificates.trusted)
        processes.callback(crowd.close)
        crowd.open_rooms(rooms, best_of=7)
        crowd.begin()
        busy = core_share(server, lambda: crowd.run(PLAY_SECONDS))
        crowd.pause()
        crowd.run(3, lambda: not any(room.move_sent_at for room in crowd.rooms))
        times, size = crowd.replies, megabytes(server)
        p99, unanswered = quantiles(times, n=100)[-1], sum(bool(room.move_sent_at) for room in crowd.rooms)
        print(f"{rooms} rooms for {PLAY_SECONDS} s: {busy:.0f}% of a core; {load()}")
        kept_pace = len(times) >= 0.99 * rooms * PLAY_SECONDS and not (unanswered or crowd.resumed_at)
        return all(
            [
                report(
                    f"  reply: median {median(times):.0f} ms, p99 {p99:.0f} ms", "p99 <= 100 ms", p99 <= 100
                ),
                report(f"  memory: {size:.0f} MB", "<= 200 MB", size <= 200),
                report(f"  {len(times):,} moves", "a move a second in each room, and no drop", kept_pace),
                report_faults(crowd),
            ]
        )


def churn(address, count):
    def until(players, condition):
        deadline = time.monotonic() + 20
        while not all(map(condition, players)):
            assert time.monotonic() < deadline, "the server stopped answering"
            time.sleep(0.002)
            for player in players:
                player.listen()
        return players

    for _ in range(count // 20):
        hosts = until([RawPlayer(address, Create("noughts", Format())) for _ in range(20)], lambda p: p.view)
        players = hosts + until([RawPlayer(address, JoinRoom(host.code)) for host in hosts], lambda p: p.view)
        for command, done in ((Ready(), lambda p: p.view.match), (Leave(), lambda p: p.reason)):
            for player in players:
                player.say(player.submission(command))
            until(players, done)
        for player in players:
            player.close()


def at_rest(count):
    with Processes() as processes:
        process, address, _ = processes.serve(*NO_LIMIT)
        server = psutil.Process(process.pid)
        idle = core_share(server, lambda: time.sleep(IDLE_SECONDS))
        met = report(f"empty: {idle:.1f}% of a core", "<= 1%", idle <= 1)

        def after(rooms):
            churn(address, rooms)
            time.sleep(1.5)
            return megabytes(server), server.num_fds()

        (size, descriptors), (later_size, later_descriptors) = after(count // 10), after(count)
        figures = f"{size:.1f} to {later_size:.1f} MB, {descriptors} to {later_descriptors} descriptors"
        flat = later_size - size <= 1 and later_descriptors == descriptors
        return report(f"{count:,} rooms opened and closed: {figures}", "flat, within 1 MB", flat) and met


def main(rooms=400, runs=5):
    gc.disable()  # a collection in the players' process would be timed as the server's delay
    return 0 if all([*(under_load(rooms) for _ in range(runs)), at_rest(CHURN_PER_ROOM * rooms)]) else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
