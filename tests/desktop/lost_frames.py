"""Loses frames on purpose in a real window: lost_frames MISHAP FOLDER MANAGER_PID."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from panda3d import core
from PIL import ImageGrab

from oxs.app import App, Launch
from oxs.screens.effects import remember
from tests.desktop.desktop import wait_for
from tests.driver import Driver


class SkippingEngine:
    """In every third frame the real engine awaits a window manager that has been stalled."""

    def __init__(self, app, manager):
        self._window, self._engine, self._manager = app.output, app.base.graphics_engine, manager
        self.frames = 0

    @property
    def windows(self):
        return self._engine.windows

    def render_frame(self):
        self.frames += 1
        if self.frames % 3:
            self._engine.render_frame()
            return
        active = [output for output in self._engine.windows if output.active]
        os.kill(self._manager, signal.SIGSTOP)
        try:
            for output in active:
                output.active = False
            self._window.request_properties(core.WindowProperties(origin=(self.frames, 40)))
            self._engine.render_frame()
            for output in active:
                output.active = True
            self._engine.render_frame()
        finally:
            os.kill(self._manager, signal.SIGCONT)


def picture(app):
    def drawn():
        before = app.world.frame.drawn
        app.canvas.expose()
        app.frame(app.world.clock.now + 1)
        return app.world.frame.drawn > before

    wait_for(drawn, "a frame")
    return bytes(app.canvas._buffer.get_screenshot().get_ram_image())


def play(game, watching=False):
    """A slow window manager lets several steps share a frame, unless each is watched until it is drawn."""
    for act, target in (
        (game.press, "Local 2-Player"),
        (game.press, "Start"),
        (game.place, 4),
        (game.place, 0),
    ):
        before = game.world.frame.drawn
        act(target)
        if watching:
            wait_for(lambda before=before: game.wait().world.frame.drawn > before, target)
    return game.wait(1).wait(1)


def skipped_frames(folder, manager):
    app = App(Launch(folder / "skipping", seed=1, size=(640, 400)))
    game = Driver(app.world, app.frame).settle().do(remember(reduced_motion=True))
    pictures, real = app.canvas._context.pictures, app.canvas._engine
    app.canvas._engine = canvas = SkippingEngine(app, manager)
    pictures.studio._engine = studio = SkippingEngine(app, manager)
    play(game, watching=True)
    patched = picture(app)
    assert min(canvas.frames, studio.frames) >= 3

    app.canvas._engine = pictures.studio._engine = real
    pictures.lit.cache_clear()
    pictures.shadow.cache_clear()
    pictures._cache._folder = folder / "another cache"
    play(game.start_afresh(folder / "again", reduced_motion=True))
    assert picture(app) == patched


def a_resize_that_the_driver_misses(folder, _):
    """Mesa looks at the window's size once between swaps, so it misses a resize just after a read."""
    app = App(Launch(folder, seed=1, size=(640, 400)))
    game = Driver(app.world, app.frame).settle().wait(1)
    app.output.get_screenshot()
    window = app.output.get_window_handle().get_int_handle()
    subprocess.run(("xdotool", "windowsize", "--sync", str(window), "800", "500"), check=True)
    wait_for(
        lambda: app.base.graphics_engine.render_frame() or app.output.get_x_size() == 800, "the new size"
    )
    for _ in range(5):
        game.wait(0.1)
    x, y = app.window.native.origin()
    corners = [(x + across, y + down) for across in (0, 799) for down in (0, 499)]
    wait_for(lambda: all(any(ImageGrab.grab().getpixel(corner)[:3]) for corner in corners), "a backdrop", 5)


def a_minimised_window(folder, _):
    """Nothing is drawn for it, however much moves, and it comes back up to date."""

    def until(minimised, command):
        subprocess.run(("xdotool", command, str(app.output.get_window_handle().get_int_handle())), check=True)
        wait_for(lambda: game.wait(0.1).world.display.minimised == minimised, command)

    app = App(Launch(folder, seed=1, size=(640, 400)))
    game = Driver(app.world, app.frame).settle().do(remember(reduced_motion=True))
    expected = play(game) and picture(app)
    game.start_afresh(folder / "again", reduced_motion=True)
    until(True, "windowminimize")
    engine, app.canvas._engine = app.canvas._engine, None
    play(game)
    app.canvas._engine = engine
    until(False, "windowactivate")
    assert picture(app) == expected


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]), int(sys.argv[3]))
