"""How soon a guest's move shows on both sides, and a drop is noticed: two programs at 60 Hz on loopback.

Run `python benchmarks/network_latency.py`. A time runs from the guest's `send` to the later of the two polls
that return the move. It exits 1 if a target is missed.
"""

import signal
import sys
import time
from random import Random
from statistics import median, quantiles

from tests.net.process import Processes
from tests.net.rig import free_udp_ports

MOVE_TARGET_MS = 70
DROP_TARGET = 3.5


def guest_moves(host, guest, count, idle_seconds):
    """Lets one move be made at a time, after a rest that also shifts it against the pings and frames."""
    times, chance = [], Random(1)
    while len(times) < count:
        time.sleep(idle_seconds + chance.uniform(0.03, 0.08))
        total = guest.state["moves"] + 1
        for player in (host, guest):
            player.tell(total)
        shown = [player.until(moves=total) for player in (host, guest)]
        last = shown[0]["match"]["round"]
        if (last["starter"] + len(last["moves"]) - 1) % 2 == 1:
            times.append(1000 * (max(state["at"] for state in shown) - guest.sent_at))
    return times


def noticing(stopped, watcher, **sign):
    stopped_at = time.monotonic()
    stopped.process.send_signal(signal.SIGSTOP)
    seconds = watcher.until(at=lambda at: at > stopped_at, **sign)["at"] - stopped_at
    stopped.process.send_signal(signal.SIGCONT)
    time.sleep(2)
    watcher.until(phase="CONNECTED", presence=["here", "here"])
    return seconds


def main():
    met = True
    with Processes() as processes:
        settings = {"best_of": None, "ports": free_udp_ports()}
        host = processes.player(**settings)
        guest = processes.player(join=host.until(code=bool)["addresses"][0], seed=2, **settings)
        guest.until(match_number=1)
        for label, count, idle_seconds in (("in brisk play", 150, 0), ("after 1 s of idling", 20, 1)):
            times = guest_moves(host, guest, count, idle_seconds)
            p95 = quantiles(times, n=20, method="inclusive")[-1]
            met &= p95 <= MOVE_TARGET_MS
            print(
                f"{count} moves {label}: median {median(times):.0f} ms, p95 {p95:.0f} ms"
                f"   target: p95 <= {MOVE_TARGET_MS} ms"
            )
        by_host = noticing(guest, host, presence=["here", "dropped"])
        by_guest = noticing(host, guest, phase="RECONNECTING")
    print(
        f"a silent drop is noticed: host {by_host:.1f} s, guest {by_guest:.1f} s   target: <= {DROP_TARGET} s"
    )
    return 0 if met and max(by_host, by_guest) <= DROP_TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
