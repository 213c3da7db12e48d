"""How soon a guest's move is drawn on both sides: two whole programs, each in its own loop, on loopback.

Run `python benchmarks/online_move.py`. A time runs from the guest's press, which falls anywhere in a frame,
to the end of the later of the two frames that first draw the piece. It exits 1 if the target is missed.
The last run leaves the drawing out, to show how much of the time is the graphics driver's.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from types import SimpleNamespace

import esper

from oxs.app import App, Launch
from oxs.cli.opening import opening
from oxs.cli.parser import parse
from oxs.screens.effects import Quit
from oxs.systems.render import RenderSystem
from oxs.ui.input import Request
from oxs.ui.widget import CONTROLS, Role
from tests.journeys.online import free_port
from tests.onlooker import Onlooker

TARGET_MS = 70
# What it is called, the guest's moves, the seconds that each player rests before a move, and whether to draw.
RUNS = (
    ("in brisk play", 60, 0.15, True),
    ("after idling", 20, 1.2, True),
    ("laid out but not drawn", 60, 0.15, False),
)
ONWARD = ("Ready", "Next round", "Rematch")


class Bot(Onlooker, esper.Processor):
    """Comes after the drawing. It prints when it pressed each cell, and when it first drew each piece."""

    def __init__(self, world, moves, rest):
        super().__init__(world)
        self.left, self.rest, self.chance = 2 * moves + 2, rest, Random(1)
        self.pieces, self.drawn, self.due, self.next_press = 0, 0, None, None

    def process(self):
        world, session = self.world, self.session
        if not (self.running and world.frame.settled and session and session.views):
            return
        now, table = time.monotonic(), session.views[session.seat]
        controls = {e.key: e.widget for e in self.elements if e.widget.role in CONTROLS}
        cells = {key: widget for key, widget in controls.items() if widget.role is Role.CELL}
        free = [key for key, widget in cells.items() if widget.label.endswith("empty")]
        if len(cells) - len(free) > self.pieces:
            self.drawn += 1
            print("drew", self.drawn, now, flush=True)
        self.pieces = len(cells) - len(free)
        onward = [key for key, widget in controls.items() if widget.label in ONWARD and not widget.disabled]
        wanted = onward or (free if table.seat in table.awaited else [])
        if self.drawn >= self.left:
            world.events.post(self.layer, Quit())
        elif not wanted or now < world.inputs.held_until:
            self.due = None
        elif self.due is None:
            self.due = now + self.rest + self.chance.uniform(0, 0.05)
        self.next_press = (wanted[0], not onward) if wanted else None
        self.press_if_due()

    def press_if_due(self):
        if self.due is not None and (now := time.monotonic()) >= self.due:
            key, is_move = self.next_press
            if is_move:
                print("pressed", self.drawn + 1, self.due, flush=True)
            self.world.inputs.queue.append(Request(key, activate=True))
            self.due = now + 1  # by when it will have been answered


def play(moves, rest, drawing, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        first = opening(parse(arguments))
        app = App(Launch(Path(folder), 1, (1280, 720), False, "127.0.0.1", Path(), first))
        bot = Bot(app.world, int(moves), float(rest))
        app.world.add(bot)
        app.senses.append(SimpleNamespace(process=bot.press_if_due))  # heard between frames, as a key is
        if drawing != "True":
            esper.remove_processor(RenderSystem)
        app.frame()
        print("open", 0, 0, flush=True)
        app.run()


def measure(*run):
    port, programs = str(free_port()), []
    try:
        for call in (("host", "--port", port, "--board", "5", "--line", "5"), ("join", f"127.0.0.1:{port}")):
            command = [sys.executable, __file__, *map(str, run), *call]
            programs.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            programs[-1].stdout.readline()
        printed = [program.communicate(timeout=300)[0] for program in programs]
    finally:
        for program in programs:
            program.kill()
    host, guest = ({(what, n): float(at) for what, n, at in map(str.split, p.splitlines())} for p in printed)
    pressed = {n: at for (what, n), at in guest.items() if what == "pressed" and ("drew", n) in host}
    return [1000 * (max(host["drew", n], guest["drew", n]) - at) for n, at in pressed.items()]


def main():
    met = True
    for label, *run in RUNS:
        times = measure(*run)
        p95 = quantiles(times, n=20, method="inclusive")[-1]
        met &= p95 <= TARGET_MS
        figures = f"median {median(times):.0f} ms, p95 {p95:.0f} ms"
        print(f"{len(times)} moves {label}: {figures}   target: p95 <= {TARGET_MS} ms", flush=True)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(play(*sys.argv[1:]) if sys.argv[1:] else main())
