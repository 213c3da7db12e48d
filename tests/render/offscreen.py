"""Checks that need the real renderer, each in a process: `python -m tests.render.offscreen NAME DIR`."""

import gc
import subprocess
import sys
from pathlib import Path

import esper

from oxs.app import App, Launch
from oxs.components.ui import Stale
from oxs.net.network import Network
from oxs.render.batch import Batch
from oxs.screens.effects import remember
from oxs.systems.layers import layout_of, overhead
from oxs.systems.render import RenderSystem
from oxs.ui.input import PointerMoved, Request
from tests.driver import Driver
from tests.journeys.online import free_port
from tests.net.rig import LOOPBACK, free_udp_ports
from tests.render.random_player import play
from tests.scenes import tours


def launch(folder, size=(1280, 720)):
    app = App(Launch(folder, seed=1, size=size, bind="127.0.0.1", screenshot=Path()))
    return app, Driver(app.world, app.frame).settle()


def pixels(app):
    return bytes(app.output.get_screenshot().get_ram_image())


def partial_redraws(folder):
    """After each small change, the picture is the one that drawing everything again would give."""
    app, game = launch(folder)
    game.press("Local 2-Player").press("Start")
    seen = set()
    steps = [lambda cell=cell: game.place(cell) for cell in (0, 3, 3, 1, 4)]
    steps += [lambda: game.send(PointerMoved(780, 500)), lambda: game.key("tab"), lambda: game.place(2)]
    steps += [lambda: game.wait(0.3)] * 3  # among the sparks
    for step in steps:
        step().wait(0.05).wait(0.07)
        patched = pixels(app)
        app.canvas._all_changed = True
        game.wait()
        assert pixels(app) == patched
        seen.add(patched)
    assert len(seen) == len(steps)


def fades_and_shakes(folder):
    """What only moves as a whole is not painted again, and must look as if it had been."""
    app, game = launch(folder, size=(640, 360))
    game.press("Local 2-Player").press("Start").place(0, 3, 1, 4).wait(1)
    for cell in (3, 2):
        game.queue(Request(f"cell {cell}", activate=True)).wait()
        for _ in range(4):
            game.wait(0.06)
            moved = pixels(app)
            for element in game.elements:
                esper.add_component(game.entity(element.key), Stale())
            game.wait()
            assert pixels(app) == moved


def warming_up(folder):
    """With its pictures kept, the game gets to a board without simplepbr, and has it before a piece moves."""
    if not (folder / "cache").exists():
        launch(folder, size=(640, 360))[1].press("Local 2-Player").press("Start")
        subprocess.run([sys.executable, "-m", __spec__.name, "warming_up", folder], check=True)
        return
    game = launch(folder, size=(640, 360))[1].press("Local 2-Player")
    assert "simplepbr" not in sys.modules
    game.press("Start")
    assert "simplepbr" in sys.modules


def rest(folder):
    """A game left alone draws nothing, and the next key wakes it."""
    app, game = launch(folder)
    game.press("Local 2-Player").press("Start").place(0, 3, 1, 4, 2).wait(4).wait(11).wait(1)
    drawn = app.world.frame.drawn
    game.wait(1).wait(1)
    assert app.world.frame.drawn == drawn
    assert game.key("tab").wait(0.1).world.frame.drawn > drawn


def rematches(folder):
    """The running score changes once a match, and the engine must let go of what it was before."""
    app, game = launch(folder, size=(640, 360))
    game.press("Local 2-Player").press("Start")
    buffers = []
    for _ in range(12):
        game.place(0, 3, 1, 4, 2).wait(1).wait(1).press("Rematch").wait(1).wait(1)
        buffers.append(app.output.get_gsg().prepared_objects.get_num_prepared_vertex_buffers())
    assert max(buffers[8:]) <= max(buffers[:6]), buffers


def every_scene(folder):
    """Every scene can be drawn, in fewer than 50 calls."""
    app, game = launch(folder, size=(640, 360))
    calls = {}
    for name, scenes in tours().items():
        for scene in scenes(game.start_afresh(folder / name)):
            game.wait().wait(0.35)
            calls[scene] = app.canvas.draw_calls
    busiest = max(calls, key=calls.get)
    print(f"most draw calls: {calls[busiest]}, in {busiest!r}")
    assert calls[busiest] < 50, busiest


def random_player(folder):
    """20,000 inputs meet no exception or dead end, and leave no entity or node behind."""
    app, game = launch(folder, size=(320, 180))
    # On the usual discovery ports it would find other tests' lobbies, and take their seats.
    app.world.connect(lambda: Network(app.base, LOOPBACK, app.world.chance, free_udp_ports()))
    game.do(remember(port=free_port())).wait(1).wait(1)  # until the splash is gone
    # Drawing each of so many steps would take minutes.
    render = esper.get_processor(RenderSystem)
    draw, passes = render.process, iter(range(sys.maxsize))
    render.process = lambda: draw() if next(passes) % 100 == 0 else None

    def strays():
        draw()
        gc.collect()
        entities = len(list(esper.get_entities())) - len(game.elements) - len(layout_of(overhead()).entities)
        app.canvas._all_changed = True
        draw()
        batches = sum(isinstance(each, Batch) for each in gc.get_objects())
        return entities, batches - app.canvas.draw_calls

    before = strays()
    visits, after = play(game, 20_000, seed=7, at_rest=strays)
    print(visits)
    assert set(after) == {before}, (before, after)
    assert len(visits) >= 25
    app.close()


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
