"""Plays in a real window, with time moved by hand: engine_process gamepad|sound FOLDER."""

import sys
import time
from pathlib import Path

from panda3d import core

from oxs.app import App, Launch
from oxs.devices.gamepad import Gamepad
from oxs.ui.input import Key, KeyUp
from tests.devices.thumbs import Thumbs
from tests.driver import Driver


class InjectedPad(Thumbs):
    def __init__(self, app):
        self.game = Driver(app.world, app.frame).settle()
        self._device = app.base.win.get_input_device(0)

    def report(self, button, down):
        (self._device.button_down if down else self._device.button_up)(getattr(core.GamepadButton, button)())


def read_an_engine_device(app):
    """The window's own device is of the class that real pads are, so it proves the calls made on them."""
    device = app.base.win.get_input_device(0)
    pad = Gamepad(device)
    device.button_down(core.GamepadButton.dpad_left())
    device.button_up(core.GamepadButton.dpad_left())
    pad.rumble(0.5, until=1)
    assert pad.poll(now=2) == [Key("left"), KeyUp("left")]


def win_aloud(app):
    game = Driver(app.world, app.frame).settle().press("Local 2-Player").press("Start")
    for cell in (0, 3, 1, 4, 2):
        time.sleep(0.2)  # the mixer keeps real time
        game.place(cell)
    for _ in range(12):
        time.sleep(0.1)
        game.wait(0.1)


if __name__ == "__main__":
    app = App(Launch(Path(sys.argv[2]), seed=1, size=(640, 480)))
    if sys.argv[1] == "gamepad":
        InjectedPad(app).play_to_a_rematch()
        read_an_engine_device(app)
    else:
        win_aloud(app)
    app.close()
