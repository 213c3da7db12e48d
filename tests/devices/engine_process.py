"""Plays in a real window, with time moved by hand: engine_process gamepad|sound FOLDER."""

import sys
from pathlib import Path

from oxs.app import App, Launch
from tests.desktop.desktop import wait_for
from tests.devices.virtual_pad import VirtualPad
from tests.driver import Driver


def record(recording, seconds):
    """The mixer keeps real time, so this waits for its file to grow. With no sound device there is none."""
    if recording.exists():
        header = wait_for(lambda: recording.read_bytes()[:32], "the start of the recording")
        wanted = recording.stat().st_size + seconds * int.from_bytes(header[28:], "little")  # bytes a second
        wait_for(lambda: recording.stat().st_size >= wanted, "the recording to grow")


def win_aloud(app, recording):
    game = Driver(app.world, app.frame).settle().press("Local 2-Player").press("Start")
    for cell in (0, 3, 1, 4, 2):
        record(recording, 0.2)
        game.place(cell)
    for _ in range(12):
        record(recording, 0.1)
        game.wait(0.1)


if __name__ == "__main__":
    app = App(Launch(Path(sys.argv[2]), seed=1, size=(640, 480)))
    if sys.argv[1] == "gamepad":
        pad = VirtualPad(Driver(app.world, app.frame).settle())
        pad.play_to_a_rematch()
        assert app.base.devices is None, "the engine opens devices too"
    else:
        win_aloud(app, Path(sys.argv[2]) / "heard.wav")
    app.close()
