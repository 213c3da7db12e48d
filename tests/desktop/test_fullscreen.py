"""Fullscreen and drawing, with a window manager that is slow, or has ideas of its own."""

import subprocess
import sys
import time
import tomllib
from random import Random

import pytest
from PIL import Image

from tests.desktop.desktop import OXS, PATIENCE, ROOT, Desktop, stalled, stop, wait_for
from tests.desktop.watched import Watched, at_rest

pytestmark = pytest.mark.system

DISPLAY = (1152, 720)


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path, DISPLAY, manager=True) as desktop:
        desktop.run("xdotool", "mousemove", 0, DISPLAY[1] - 1)  # where it hovers over nothing
        yield desktop


def match(desktop, name="data", size=(640, 400)):
    game = Watched(
        desktop, "play", "local", "--size", "{}x{}".format(*size), data=at_rest(desktop.folder / name)
    )
    game.key("Return")
    game.expect(board="X........")
    return game


def agrees(game, fullscreen):
    """The window, the game and the stored setting."""
    wait_for(lambda: (game.geometry == (0, 0, *game.desktop.size)) == fullscreen, lambda: game.geometry)
    game.expect(fullscreen=fullscreen, size=list(game.geometry[2:]))

    def stored():
        settings = tomllib.loads((game.data / "settings.toml").read_text())
        return settings.get("display", {}).get("fullscreen", False)

    wait_for(lambda: stored() == fullscreen, "the setting")


@pytest.fixture(scope="module")
def whole_menu(tmp_path_factory):
    folder = tmp_path_factory.mktemp("menu")
    command = (*OXS, "--size", "1920x1080", "--data-dir", folder, "--screenshot", folder / "menu.png")
    subprocess.run(command, cwd=ROOT, check=True)
    return Image.open(folder / "menu.png").convert("RGB")


@pytest.mark.parametrize("manager", [True, False])
def test_a_first_launch_in_fullscreen_shows_the_whole_menu(tmp_path, whole_menu, manager):
    still = (0, 360, 1920, 1080)  # below the logo and the focus ring, which pulse
    with Desktop(tmp_path, (1920, 1080), manager) as desktop:
        desktop.run("xdotool", "mousemove", 0, 1079)
        desktop.launch("--fullscreen")
        wait_for(
            lambda: desktop.picture().crop(still).tobytes() == whole_menu.crop(still).tobytes(), "the menu"
        )


@pytest.mark.parametrize(
    "mishap", ["skipped_frames", "a_resize_that_the_driver_misses", "a_minimised_window"]
)
def test_a_lost_frame_is_made_up_for(desktop, mishap):
    command = (sys.executable, "-m", "tests.desktop.lost_frames", mishap, desktop.folder, desktop.manager.pid)
    assert desktop.start(*command, cwd=ROOT).wait(PATIENCE) == 0


def test_a_resize_and_f11_in_one_frame_and_a_slow_manager(desktop):
    game = match(desktop)
    with stalled(game.process):
        game.xdotool("windowsize", "--sync", game.window, 900, 620, "key", "F11")
    agrees(game, fullscreen=True)
    with stalled(desktop.manager):
        game.key("F11", "Right", "Return")
        game.expect(board="XO.......")
        time.sleep(0.5)  # how slow the manager is: the game hears nothing, and must keep waiting
    agrees(game, fullscreen=False)
    assert (game.geometry[2:], game.printed) == ((900, 620), "")


def test_the_game_follows_the_real_window(desktop):
    game = match(desktop)
    for presses, fullscreen in ((31, True), (30, True), (1, False), (30, False)):
        game.xdotool("key", "--delay", 5, *["F11"] * presses, "Right")
        game.expect(focus="Row 1, column 2: empty")
        game.key("Left")
        game.expect(focus="Row 1, column 1: X")
        agrees(game, fullscreen)
    game.manage("add,fullscreen")
    agrees(game, fullscreen=True)
    game.point(*game.centre("Forfeit"))  # a change of cursor must not make the manager's word vanish
    game.expect(hover="Forfeit")
    assert "FULLSCREEN" in game.xprop("_NET_WM_STATE")
    game.key("F11")
    agrees(game, fullscreen=False)


def test_after_300_mixed_events_the_picture_is_that_of_a_fresh_game(desktop):
    chance, game = Random(13), match(desktop)
    other = desktop.start("xev", "-name", "other", "-geometry", "20x20+0+0", stdout=subprocess.DEVNULL)
    other_window = desktop.run("xdotool", "search", "--sync", "--name", "^other$").strip()

    def resize():
        game.xdotool("windowsize", game.window, chance.randint(1, 1100), chance.randint(1, 690))

    def f11():
        game.xdotool("windowactivate", game.window, "key", "F11")

    def stall():
        with stalled(desktop.manager):
            chance.choice((resize, f11))()
            time.sleep(chance.choice((0.02, 0.05, 0.15, 0.5)))  # how long the manager does nothing

    def with_the_manager(command, window):
        return lambda: game.xdotool(command, window)

    minimise, restore = (with_the_manager(verb, game.window) for verb in ("windowminimize", "windowactivate"))
    events = (resize, f11, stall, minimise, restore, with_the_manager("windowactivate", other_window))
    for count, event in enumerate(chance.choices(events, (5, 4, 1, 2, 2, 2), k=300), 1):
        event()
        time.sleep(chance.random() * 0.04)  # the next event must come whether or not this one is over
        if count % 100 == 0:
            game.restore()
            game.key("Right" if count < 300 else "Down", "Return")
    game.expect(board="XOX..O...")
    stop(other)
    wait_for(lambda: game.manage("remove,fullscreen") or not game.shown["fullscreen"], "a window")
    agrees(game, fullscreen=False)
    game.xdotool("windowsize", game.window, 800, 560, "windowmove", game.window, 100, 50)
    game.expect(size=[800, 560], screen="BoardMatch")
    picture = game.settled_picture()
    assert game.printed == ""
    stop(game.process)

    fresh = match(desktop, "fresh", (800, 560))
    fresh.key("Right", "Return", "Right", "Return", "Down", "Return")
    fresh.comes_to(picture)
