"""Describing a screen opens no file. It runs in a new process, where nothing has been read or imported."""

import subprocess
import sys
import traceback
from pathlib import Path

import pytest

from oxs.screens.effects import Push
from oxs.screens.screen import Screen
from oxs.ui.build import text
from tests.driver import Driver
from tests.scenes import tours

DESCRIBING = {"view", "modal", "refresh"}


class Reading(Screen):
    def view(self, ctx):
        return text(Path(__file__).read_text("utf-8")[:9])


def print_what_views_open(folder):
    def watch(event, arguments):
        if event == "open":
            for frame, _ in traceback.walk_stack(None):
                screen = frame.f_locals.get("self") if frame.f_code.co_name in DESCRIBING else None
                if isinstance(screen, Screen):
                    print(type(screen).__name__, Path(str(arguments[0])).name)

    sys.addaudithook(watch)
    for name, tour in tours().items():
        list(tour(Driver.launch(folder / name)))
    Driver.launch(folder).post(Push(Reading())).tick()


@pytest.mark.system
def test_only_a_view_that_was_written_to_open_a_file_does(tmp_path):
    command = [sys.executable, "-m", "tests.ui.test_disk", tmp_path]
    printed = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True
    )
    assert set(printed.stdout.splitlines()) == {"Reading test_disk.py"}


if __name__ == "__main__":
    print_what_views_open(Path(sys.argv[1]))
