"""The window's Windows half, under Wine."""

import json
import os
import shutil

import pytest

from tests.bundles import test_windows
from tests.bundles.test_windows import WINE_THROUGH_A_PIPE
from tests.desktop.desktop import PATIENCE, ROOT, wait_for
from tests.desktop.test_input import clipboard, offer
from tests.driver import Driver

pytestmark = [pytest.mark.system, pytest.mark.slow]
desktop, program = test_windows.desktop, test_windows.program

WM_MOUSEWHEEL, WM_IME_CHAR = 0x020A, 0x0286


def launch(desktop, program, *arguments, **options):
    game = desktop.launch(*arguments, command=(*WINE_THROUGH_A_PIPE, program), **options)
    wait_for(lambda: len(game.picture().getcolors(2**24)) > 3000, "a screen")
    game.restore()
    return game


def comes_to(game, geometry):
    wait_for(lambda: game.geometry == geometry, lambda: (game.geometry, geometry))


def test_it_goes_fullscreen_and_back_and_opens_as_it_was_left(desktop, program):
    game = launch(desktop, program)
    assert game.geometry[2:] == (1280, 720)
    game.xdotool("windowsize", "--sync", game.window, 900, 600, "windowmove", "--sync", game.window, 70, 90)
    left = game.geometry
    for geometry in ((0, 0, *desktop.size), left):
        game.key("F11")
        comes_to(game, geometry)
    assert game.close() == 0

    game = launch(desktop, program, data=game.data)
    comes_to(game, left)
    game.manage("add,maximized_vert,maximized_horz")
    wait_for(lambda: game.geometry[2] == desktop.size[0], "a maximised window")
    maximised = game.geometry
    for geometry in ((0, 0, *desktop.size), maximised):
        game.key("F11")
        comes_to(game, geometry)
    assert game.close() == 0

    game = launch(desktop, program, data=game.data)
    comes_to(game, maximised)
    game.manage("remove,maximized_vert,maximized_horz")
    wait_for(lambda: game.geometry[2:] == left[2:], lambda: game.geometry)  # Openbox chooses the place here
    assert (game.close(), game.printed) == (0, "")


def test_logging_off_saves(desktop, program):
    game = launch(desktop, program, "play", "spooky")
    round_ = (*["Return", "Down", "Return", "Up", "Right"] * 3, "Return")
    wait_for(lambda: game.key(*round_) or (game.data / "stats.json").exists(), "a result")
    assert not (game.data / "history.jsonl").exists()
    desktop.run("wine", "wineboot", "--end-session", check=False)
    game.process.wait(PATIENCE)
    assert (game.data / "history.jsonl").exists()


def test_a_trackpad_an_input_method_and_the_clipboard(desktop, program, tmp_path):
    def shows(**facts):
        def last():
            lines = (copy / "shown.jsonl").read_text().split("\n") if (copy / "shown.jsonl").exists() else []
            return json.loads(lines[-2]) if len(lines) > 1 else {}

        wait_for(lambda: facts.items() <= last().items(), last)

    def send(*messages):
        (copy / "new").write_text(json.dumps(messages))
        (copy / "new").rename(copy / "messages.json")

    copy = shutil.copytree(program.parent, tmp_path / "copy", copy_function=os.link)
    shutil.copy(ROOT / "tests" / "bundles" / "messages_in_bundle.py", copy / "sdl2dll.py")
    data = tmp_path / "data"
    data.mkdir()
    (data / "settings.toml").write_text("[accessibility]\ntext_size = 1.5\n")
    plan, game = Driver.launch(data), launch(desktop, copy / program.name, data=data)
    shows(screen="MainMenu")
    game.click(*plan.control("Settings").rect.centre)
    shows(screen="SettingsScreen")
    game.point(640, 300)
    send(*[(WM_MOUSEWHEEL, (-3 & 0xFFFF) << 16)] * 20)  # half a notch in all
    shows(scrolled=28)

    game.key("Escape")
    shows(screen="MainMenu")
    game.click(*plan.control("Local 2-Player").rect.centre)
    shows(screen="NoughtsLocalSetup")
    game.click(*plan.press("Local 2-Player").control("Player 1 name").rect.centre)
    game.type("Al ")
    shows(value="Al ")
    send(*[(WM_IME_CHAR, ord(letter)) for letter in "Юля"])
    shows(value="Al Юля")
    game.key("ctrl+a", "ctrl+x")
    wait_for(lambda: clipboard(game) == "Al Юля", "the text that was cut")
    offer(game, "Zoë".encode())
    wait_for(
        lambda: game.key("ctrl+a", "ctrl+v") or '"Zo\\u00eb"' in (copy / "shown.jsonl").read_text(), "a paste"
    )
