"""`kill -9` of a room server, again and again, while 400 stored rooms play over TLS on loopback.

Run `python benchmarks/server_kills.py [ROOMS] [KILLS]`. It exits 1 if a target is missed.
"""

import gc
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from benchmarks.crowd import Crowd, load, report, report_faults
from tests.net.certificates import Certificates
from tests.net.process import Processes


def main(rooms=400, kills=20):
    gc.disable()
    with Processes() as processes, ThreadPoolExecutor(1) as starter:
        folder = Path(processes.enter_context(tempfile.TemporaryDirectory()))
        certificates = Certificates(folder)
        options = ("--max-per-address", "10000", *certificates.options())
        server, address, _ = processes.serve(*options, folder=folder)
        crowd, waits = Crowd([address], 1, certificates.trusted), []
        processes.callback(crowd.close)
        crowd.open_rooms(rooms, best_of=7)
        crowd.begin()
        for _ in range(kills):
            crowd.run(crowd.chance.uniform(1, 2.5))
            server.kill()
            server.wait()
            began = time.monotonic()
            starting = starter.submit(processes.serve, *options, folder=folder, port=address.port)
            crowd.run(10, lambda: crowd.interrupted == rooms)
            resumed = crowd.run(30, lambda: not crowd.interrupted)
            waits.append(crowd.resumed_at - began if resumed else float("inf"))
            server = starting.result()[0]
        print(f"{rooms} rooms, {kills} kills, {len(crowd.replies):,} moves; {load()}")
        figures = f"from starting the process until every room plays: median {median(waits):.1f} s"
        met = report(f"{figures}, most {max(waits):.1f} s", "<= 5 s", max(waits) <= 5)
        return 0 if report_faults(crowd) and met else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
