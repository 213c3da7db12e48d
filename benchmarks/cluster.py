"""Three servers on one Redis, with 1,000 rooms on loopback. One is killed, and one frozen and then continued.

Run `python benchmarks/cluster.py [ROOMS]`. Each player calls a server at random, and the next when cut off,
as with one name for all three. It exits 1 if a target is missed.
"""

import gc
import signal
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from benchmarks.crowd import Crowd, load, report, report_faults
from oxs.net.wire import SILENCE_LIMIT
from tests.net.process import Processes
from tests.net.redis_server import RedisServer

MOVE_SECONDS = 5
FROZEN_SECONDS = 12


def takeover(crowd, fault, cause):
    """From the fault until the last room that it interrupted plays again."""
    began = time.monotonic()
    cause()
    crowd.run(SILENCE_LIMIT + 2)  # by when every player has noticed
    took = crowd.resumed_at - began if crowd.run(30, lambda: not crowd.interrupted) else float("inf")
    return report(f"one server {fault}: every room plays after {took:.1f} s", "<= 10 s", 0 < took <= 10)


def main(rooms=1000):
    gc.disable()
    with Processes() as processes:
        store = RedisServer(processes, Path(processes.enter_context(tempfile.TemporaryDirectory())))
        servers = [processes.serve("--store", store.url, "--max-per-address", "10000") for _ in range(3)]
        (killed, frozen, _), addresses, logs = zip(*servers, strict=True)
        crowd = Crowd(addresses, MOVE_SECONDS, rematches=False)
        processes.callback(crowd.close)
        crowd.open_rooms(rooms, best_of=3)
        crowd.begin()
        crowd.run(2 * MOVE_SECONDS)
        print(f"{rooms:,} rooms: reply median {median(crowd.replies):.0f} ms,", end=" ")
        print(f"p99 {quantiles(crowd.replies, n=100)[-1]:.0f} ms")
        met = takeover(crowd, "killed", killed.kill)
        crowd.run(MOVE_SECONDS)
        thaw_at = time.monotonic() + FROZEN_SECONDS
        met &= takeover(crowd, "frozen", lambda: frozen.send_signal(signal.SIGSTOP))
        crowd.run(thaw_at - time.monotonic())
        frozen.send_signal(signal.SIGCONT)
        crowd.run(27 * MOVE_SECONDS + 30, lambda: all(room.ended for room in crowd.rooms))
        ended, taken = (
            sum(room.ended for room in crowd.rooms),
            [log.read_text().count("took over") for log in logs],
        )
        print(f"rooms taken over by each server: {taken}; {load()}")
        met &= report(f"{ended:,} matches ended, in {len(crowd.replies):,} moves", "all", ended == rooms)
        return 0 if report_faults(crowd) and met else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
