"""The half of window.py that runs inside the game's process. It imports little, since it is timed too."""

import gc
import json
import os
import sys
import time
from typing import NamedTuple

from oxs.cli.main import main

gc.disable()  # as `main` does before it imports the rest

import esper  # noqa: E402

from oxs.components.screen import InTransition  # noqa: E402
from oxs.systems.controls import focused_element  # noqa: E402
from oxs.systems.layers import screen_of, top  # noqa: E402
from oxs.systems.seats import current_session  # noqa: E402

FRAME = 1 / 60
# A 5×5 game that nearly fills the board before its last move wins.
MOVES = (17, 0, 13, 24, 7, 16, 1, 22, 10, 21, 11, 14, 5, 9, 6, 8, 20, 15, 2, 18, 23)


class TimedEngine:
    """Counts the time spent inside the engine's drawing, which is not Python's."""

    def __init__(self, engine):
        self.engine, self.seconds = engine, 0.0

    @property
    def windows(self):
        return self.engine.windows

    def render_frame(self):
        started = time.thread_time()
        self.engine.render_frame()
        self.seconds += time.thread_time() - started


class Cost(NamedTuple):
    """A frame's CPU time for the whole process and for Python alone, and how many meshes it lit."""

    cpu: float
    python: float
    meshes: int


def p99(samples):
    return sorted(samples)[int(len(samples) * 0.99)]


def memory():
    import psutil

    return psutil.Process().memory_info().rss


def play_frames(app, seconds, every_frame=True):
    """Returns a `Cost` for each frame that was drawn.

    With `every_frame` the game's clock waits for slow frames. In real time there would be fewer of them, and
    they would count for too little.
    """
    engine, clock, costs = app.canvas._engine, app.world.clock, []
    end = (clock.now if every_frame else time.perf_counter()) + seconds - FRAME / 2
    while clock.now < end:
        started = time.monotonic()
        drawn, cpu, own = app.world.frame.drawn, time.process_time(), time.thread_time() - engine.seconds
        app.frame(clock.now + FRAME if every_frame else None)
        python = time.thread_time() - engine.seconds - own
        time.sleep(max(0, started + FRAME - time.monotonic()))
        if app.world.frame.drawn > drawn:
            costs.append(Cost(time.process_time() - cpu, python, app.canvas.live_meshes))
    return costs


def request(app, key):
    from oxs.ui.input import Request

    app.world.inputs.queue.append(Request(key, activate=True))


def launch(app):
    app.frame()
    assert type(screen_of(top())).__name__ == "MainMenu"
    assert not esper.get_component(InTransition)
    assert app.world.inputs.held_until <= app.world.clock.now
    return {"ready": time.monotonic()}


def warm_up(app):
    app.canvas._engine = TimedEngine(app.canvas._engine)
    play_frames(app, 1)
    gc.freeze()
    gc.enable()


def mean_cpu(costs):
    return {name: sum(cost.cpu for cost in each) / len(each) for name, each in costs.items()}


def searches_in_drawn_frames(app):
    """A list that gains the time of each from now on."""
    from oxs.systems.thinking import ThinkingSystem

    search, searches = esper.get_processor(ThinkingSystem), []
    think = search.process

    def timed():
        started = time.perf_counter()
        think()
        if app.world.frame.moving and app.world.frame.working:
            searches.append(time.perf_counter() - started)

    search.process = timed
    return searches


def start(app, call):
    from oxs.cli.opening import opening
    from oxs.cli.parser import parse
    from oxs.screens.effects import Decide

    app.world.events.post(top(), Decide(opening(parse(call.split()))))
    play_frames(app, 0.6, every_frame=False)


def frames(app):
    from oxs.ui.moves import TUMBLE_SECONDS

    warm_up(app)
    costs = {"settled": [], "tumbling": [], "celebrating": [], "leaping": [], "sweeping": []}
    for _ in range(3):
        for cell in MOVES[:-1]:
            request(app, f"cell {cell}")
            costs["tumbling"] += [cost for cost in play_frames(app, TUMBLE_SECONDS) if cost.meshes]
        play_frames(app, 0.1)
        costs["settled"] += play_frames(app, 2)
        request(app, f"cell {MOVES[-1]}")
        tumble, leap = play_frames(app, TUMBLE_SECONDS), play_frames(app, 3 - TUMBLE_SECONDS)
        costs["celebrating"] += tumble + leap
        costs["leaping"] += [cost for cost in leap if cost.meshes]
        assert current_session().views[0].outcome.winner is not None
        play_frames(app, 3, every_frame=False)
        request(app, "rematch")
        costs["sweeping"] += [cost for cost in play_frames(app, 0.6) if cost.meshes]
    assert not any(cost.meshes for cost in costs["settled"])
    figures = mean_cpu(costs) | {
        "python": p99([each.python for each in costs["celebrating"]]),
        "memory": memory(),
    }
    searches = searches_in_drawn_frames(app)
    for first in (0, 7, 12, 2):
        start(app, "play ai --board 5 --level perfect")
        for cell in (first, 18, 6, 16, 8):
            request(app, f"cell {cell}")
            play_frames(app, 1.1, every_frame=False)
    return figures | {"search": p99(searches)}


def crowded(app):
    """Five in a Row from its 120th piece on, and then Master at both of its games."""
    from oxs.ui.moves import TUMBLE_SECONDS

    warm_up(app)
    # In stripes two cells wide that shift with each row, so that no line reaches five.
    sides = (
        [cell for cell in range(30, 195) if (cell % 15 // 2 + cell // 15) % 2 == side] for side in (0, 1)
    )
    moves = [cell for pair in zip(*sides, strict=False) for cell in pair]
    for cell in moves[:120]:
        request(app, f"cell {cell}")
    play_frames(app, 1)
    costs = {"settled": [], "tumbling": [], "placing": []}
    for cell in moves[120:150]:
        request(app, f"cell {cell}")
        tumble = play_frames(app, TUMBLE_SECONDS)
        costs["placing"] += tumble[:1]
        costs["tumbling"] += [cost for cost in tumble if cost.meshes]
    assert len(current_session().views[0].match.round.moves) == 150
    play_frames(app, 0.1)
    costs["settled"] += play_frames(app, 4)
    figures, searches = mean_cpu(costs) | {"memory": memory()}, searches_in_drawn_frames(app)
    for game in ("ultimate", "five"):
        start(app, f"play {game} --level master")
        for _ in range(8):
            position = current_session().views[0].match.round.position
            request(app, f"cell {position.free_cells[len(position.free_cells) // 2]}")
            play_frames(app, 1.5, every_frame=False)
    return figures | {"search": p99(searches)}


def rounds(app):
    from tests.driver import Driver

    gc.enable()
    game, marks = Driver(app.world, app.frame).settle(), []
    for count in range(1, 2001):
        for cell in (0, 3, 1, 4, 2):
            request(app, f"cell {cell}")
        game.settle().press("Rematch").listener.effects.clear()
        if count in (200, 1000, 2000):
            marks.append(memory())
    return {"memory": marks}


def waking(app):
    """Prints the time of the first frame after each key. Reduced motion has no pulse to keep it awake."""
    from oxs.screens.effects import remember

    app.world.events.post(top(), remember(reduced_motion=True))
    frame, last = app.frame, [None]

    def watched():
        drawn = app.world.frame.drawn
        frame()
        if app.world.frame.drawn > drawn and last[0] != focused_element(top()).key:
            last[0] = focused_element(top()).key
            print(time.monotonic(), flush=True)

    app.frame = watched
    real_run(app)


PROBES = {
    "launch": (launch, ""),
    "frames": (frames, "play local --board 5"),
    "crowded": (crowded, "play five"),
    "rounds": (rounds, "play local --size 640x360"),
    "waking": (waking, "play local --board 5"),
}

if __name__ == "__main__":
    from oxs import app as program

    real_run = program.App.run
    chosen, call = PROBES[sys.argv[1]]

    def run_probe(app):
        print(json.dumps(chosen(app)), flush=True)
        os._exit(0)

    program.App.run = run_probe
    sys.exit(main([*call.split(), "--data-dir", sys.argv[2]]))
