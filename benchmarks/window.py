"""Launch, frames, rest and memory of the real window at 720p, against an empty Panda3D window.

Usage: python benchmarks/window.py [launch] [frames] [crowded] [rest] [rounds]
It starts its own Xvfb, and measures both in the same run. Exits with 1 if a target is missed.
"""

import ctypes
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.desktop.desktop import Desktop, stop, wait_for  # noqa: E402

LAUNCHES = 25
EMPTY = """
import json, os, sys, time
from panda3d.core import load_prc_file_data
load_prc_file_data("", "win-size 1280 720\\nsync-video 0")
from direct.showbase.ShowBase import ShowBase
base = ShowBase()
base.task_mgr.step()
figures = {"ready": time.monotonic()}
if sys.argv[1] == "frames":
    import psutil
    started = time.process_time()
    for _ in range(300):
        base.task_mgr.step()
        time.sleep(0.01)
    figures |= {"frame": (time.process_time() - started) / 300, "memory": psutil.Process().memory_info().rss}
print(json.dumps(figures), flush=True)
os._exit(0)
"""
missed = []


def report(name: str, figure: float, target: float, unit: str, detail: str = "") -> None:
    if figure > target:
        missed.append(name)
    verdict = "MISSED" if figure > target else "met"
    print(f"{name:44}{figure:8.2f} {unit:3} target ≤ {target:<4g} {verdict:7}{detail}", flush=True)


def ask(desktop: Desktop, *command: str) -> dict:
    started = time.monotonic()
    process = desktop.start(
        sys.executable, *command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    return json.loads(process.communicate()[0].splitlines()[-1]) | {"started": started}


def probe(desktop: Desktop, name: str) -> dict:
    return ask(desktop, "-m", "benchmarks.window_probes", name, str(desktop.folder / name))


def launch(desktop: Desktop) -> None:
    runs = [(ask(desktop, "-c", EMPTY, "launch"), probe(desktop, "launch")) for _ in range(LAUNCHES + 1)][1:]
    pairs = [[run["ready"] - run["started"] for run in pair] for pair in runs]
    # Each is compared with its neighbour in time, since a shared machine's speed drifts.
    ratio = statistics.median(game / empty for empty, game in pairs)
    empty, game = map(statistics.median, zip(*pairs, strict=True))
    report("Launch to a usable menu", ratio, 1.8, "×", f"{game:.2f} s against {empty:.2f} s")


def report_frame(name: str, game: float, empty: float, target: float) -> None:
    report(name, game / empty, target, "×", f"{game * 1000:.1f} ms against {empty * 1000:.1f} ms")


def frames(desktop: Desktop) -> None:
    empty, game = ask(desktop, "-c", EMPTY, "frames"), probe(desktop, "frames")
    # The leap is the dearest part of a celebration, so it is held to that target on its own as well.
    for name, target in {"settled": 2, "tumbling": 4.5, "celebrating": 8, "leaping": 8}.items():
        report_frame(f"CPU for a frame, {name}", game[name], empty["frame"], target)
    # It draws the whole board again, as a change of screen does, and has no target.
    print(f"{'CPU for a frame, sweeping':44}{game['sweeping'] / empty['frame']:8.2f} ×")
    report("Python in a frame, celebrating, p99", game["python"] * 1000, 4, "ms")
    report("Search in a drawn frame, p99", game["search"] * 1000, 6, "ms")
    detail = f"{game['memory'] / 1e6:.0f} MB against {empty['memory'] / 1e6:.0f} MB"
    report("Memory", game["memory"] / empty["memory"], 1.5, "×", detail)


def crowded(desktop: Desktop) -> None:
    empty, game = ask(desktop, "-c", EMPTY, "frames"), probe(desktop, "crowded")
    for name, target in {"settled": 2, "tumbling": 4.5}.items():
        report_frame(f"Among 120 pieces, CPU for a frame, {name}", game[name], empty["frame"], target)
    print(f"{'The first frame of the tumble':44}{game['placing'] * 1000:8.2f} ms")
    print(f"{'Memory':44}{game['memory'] / empty['memory']:8.2f} ×")
    report("Master's search in a drawn frame, p99", game["search"] * 1000, 6, "ms")


def rounds(desktop: Desktop) -> None:
    early, middle, late = (mark / 1e6 for mark in probe(desktop, "rounds")["memory"])
    report("Growth from round 200 to round 1,000", middle - early, 2, "MB", f"from {early:.0f} MB")
    report("Growth from round 1,000 to round 2,000", late - middle, 2, "MB")


def rest(desktop: Desktop) -> None:
    game = desktop.launch("play", "local", "--board", "5")
    game.focus()
    game.key("Return")
    time.sleep(13)
    process = psutil.Process(game.process.pid)
    before = sum(process.cpu_times()[:2])
    time.sleep(15)
    report("CPU when left alone", (sum(process.cpu_times()[:2]) - before) / 15 * 100, 1.5, "%")
    stop(game.process)

    command = (sys.executable, "-m", "benchmarks.window_probes", "waking", desktop.folder / "waking")
    waking = desktop.start(*command, cwd=ROOT, stdout=subprocess.PIPE)
    desktop.run("xdotool", "windowfocus", "--sync", wait_for(desktop.windows).pop())
    waking.stdout.readline()
    delays = []
    for press in range(40):
        time.sleep(0.5 + press * 0.001)
        sent = press_tab(desktop.display)
        delays.append(float(waking.stdout.readline()) - sent)
    report("A key at rest to its frame, worst of 40", max(delays) * 1000, 50, "ms")


def press_tab(name: str) -> float:
    """Through XTest, since starting xdotool takes longer than what is measured. Returns when it was sent."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(name.encode()))
    code, sent = x11.XKeysymToKeycode(display, 0xFF09) & 0xFF, time.monotonic()
    for down in (1, 0):
        xtest.XTestFakeKeyEvent(display, code, down, 0)
    x11.XCloseDisplay(display)
    return sent


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a warm launch has its bytecode
    parts = {part.__name__: part for part in (launch, frames, crowded, rest, rounds)}
    for part in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch, Desktop(scratch) as own_desktop:
            parts[part](own_desktop)
    sys.exit(bool(missed))
