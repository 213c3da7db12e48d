"""The half of history.py that runs inside the game's process: a tour of all that touches the big files."""

import gc
import json
import sys
import time

from oxs.cli.main import main
from oxs.systems.controls import focused_element
from oxs.systems.layers import top

FRAME = 1 / 60
LINGER = 0.8  # seconds, which outlasts any transition
STARTER_WINS = (0, 3, 1, 4, 2)


class Tour:
    """Plays in real time, and keeps for each part its longest frame and its longest wait for work to end."""

    def __init__(self, app):
        from tests.driver import Driver

        self.app, self.game = app, Driver(app.world)
        self.parts, self.figures = {}, None

    def part(self, name):
        self.figures = self.parts.setdefault(name, {"frame": 0, "cpu": 0, "wait": 0})
        return self

    def note(self, **seconds):
        for name, figure in seconds.items():
            self.figures[name] = max(self.figures[name], figure)

    def timed(self, action):
        began, cpu = time.perf_counter(), time.thread_time()
        action()
        self.note(frame=time.perf_counter() - began, cpu=time.thread_time() - cpu)

    def play(self):
        frame, began = self.app.world.frame, time.monotonic()
        while frame.working or time.monotonic() < began + LINGER:
            due = time.monotonic() + FRAME
            self.timed(self.app.frame)
            if frame.working:
                self.note(wait=time.monotonic() - began)
            if frame.moving or not frame.working:
                time.sleep(max(0, due - time.monotonic()))
        self.game.listener.effects.clear()
        return self

    def request(self, key, **what):
        from oxs.ui.input import Request

        self.app.world.inputs.queue.append(Request(key, **what))
        return self.play()

    def press(self, *names):
        for name in names:
            self.request(self.game.control(name).key, activate=True)
        return self

    def place(self, cells):
        for cell in cells:
            self.request(f"cell {cell}", activate=True)
        return self

    def expect(self, words):
        assert words in self.game.words, f"{words!r} is not in {self.game.words!r}"
        return self


def tour(app, matches, ratings):
    from oxs.screens.effects import Unwind

    def home():
        app.world.events.post(top(), Unwind())
        walk.play()

    walk = Tour(app).part("").play()
    gc.freeze()
    gc.enable()
    walk.part("Statistics and its chart").press("Statistics").expect(f"{ratings:,} rounds")
    walk.part("History and head to head").press("History").expect(f"{matches:,} finished").expect(", drawn ")
    walk.part("Turning pages").press("Older matches", "Oldest matches", "Newer matches", "Newest matches")
    for typed in ("p", "pl", "guest 9", ""):
        walk.part("Finding a name").request(walk.game.control("Find a name").key, value=typed)
    for index in range(3):
        walk.part("Opening a review").request(f"match {index}", activate=True).press("Back")
    walk.part("Leaving History").press("Back", "Back")
    walk.part("A game's start").press("vs AI", "Start").expect("Your rating")
    walk.part("A rated round's end").press("Forfeit", "Forfeit", "Menu")
    walk.part("A game's start").press("Local 2-Player", "Start").place(STARTER_WINS[:-1])
    walk.part("A won match's end").place(STARTER_WINS[-1:]).press("Menu")
    walk.part("Puzzles").press("Puzzles")
    walk.request(focused_element(top()).key, activate=True)
    home()
    walk.part("Statistics and its chart").press("Statistics").expect(f"{ratings + 1:,} rounds")
    walk.part("History and head to head").press("History").expect(f"{matches + 2:,} finished")
    if sys.argv[4] == "clear":
        walk.part("Clearing the history").press("Clear History", "Clear").expect("No matches yet")
        walk.part("Clearing the statistics").press("Back", "Clear Statistics", "Clear").expect("Not rated")
    walk.part("Quitting").timed(app.close)
    del walk.parts[""]
    print(json.dumps(walk.parts), flush=True)


if __name__ == "__main__":
    gc.disable()  # as `main` does before this import
    from oxs import app as program

    program.App.run = lambda app: tour(app, int(sys.argv[2]), int(sys.argv[3]))
    sys.exit(main(["--data-dir", sys.argv[1], "--size", "1280x720", "--seed", "1"]))
