"""Pads are SDL's virtual ones, since no test machine has one plugged in."""

import signal
import subprocess
import sys
from random import Random

import pytest

from oxs.screens.effects import Quit, remember
from oxs.ui.effects import Rumble
from oxs.ui.input import Device
from tests.desktop.desktop import ROOT, Desktop, wait_for
from tests.devices.virtual_pad import BUTTONS, Hub


@pytest.fixture
def hub(game):
    with Hub(game) as hub:
        yield hub


@pytest.fixture
def pad(game, hub):
    """At the first cell of a local game on 5×5."""
    game.press("Local 2-Player").choose("Board", "5×5").press("Start")
    return hub.plug()


def column(game):
    return int(game.focus.partition("column ")[2][0])


def test_a_match_from_launch_to_rematch(game, hub):
    hub.plug().play_to_a_rematch()


@pytest.mark.system
def test_the_same_match_in_a_real_window(tmp_path):
    with Desktop(tmp_path) as desktop:
        command = (sys.executable, "-m", "tests.devices.engine_process", "gamepad", tmp_path)
        game = desktop.start(*command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        assert (game.communicate(timeout=120)[0], game.returncode) == ("", 0)
    assert (tmp_path / "stats.json").exists()


@pytest.mark.parametrize("button", ["dpright", None])
@pytest.mark.parametrize("axis", ["never", "together", "later"])
def test_a_d_pad_moves_once_however_it_is_reported(game, pad, button, axis):
    if button:
        pad.report(button, True)
    if axis == "later":
        game.wait(0.02)
    pad.lean(0 if axis == "never" else 1, 0)
    if button:
        pad.report(button, False)
    game.wait(0.02)
    pad.lean(0, 0)
    game.wait(2)
    assert column(game) == (2 if button or axis != "never" else 1)


def test_a_resting_stick_does_not_drift(game, pad):
    for x, y in [(0.2, 0), (0.2, -0.2), (0.3, -0.3)] * 20:
        pad.lean(x, y)
        game.wait(0.2)
    assert game.focus == "Row 1, column 1: empty"


def test_a_trembling_stick_moves_once_and_down_is_down(game, pad):
    for x, y in [(0.3, 0.6), (0.4, 0.5), (0.62, 0.6), (0.5, 0.45), (0.58, 0.6), (0, 0)]:
        pad.lean(x, y)
    assert game.focus == "Row 2, column 1: empty"


def test_a_held_stick_repeats_after_a_pause(game, pad):
    pad.lean(1, 0)
    columns = [column(game.wait(seconds)) for seconds in (0.3, 0.11, 0.05, 0.08)]
    pad.lean(0, 0)
    assert [*columns, column(game.wait(1))] == [2, 3, 3, 4, 4]


def test_a_held_button_starts_a_game_and_places_nothing(game, hub):
    pad = hub.plug()
    pad.tap("a")
    pad.report("a", True)
    for _ in range(20):
        game.wait(0.1)
    assert game.board == "." * 9


def test_start_pauses_and_resumes_and_shoulders_step(game, pad):
    pad.tap("start")
    assert game.screen == "Paused"
    pad.tap("start", "rightshoulder", "rightshoulder", "leftshoulder")
    assert (game.screen, column(game)) == ("BoardMatch", 2)


def test_a_pad_rebinds_one_of_its_own_buttons(game, hub):
    game.press("Settings").press("Controls")
    pad = hub.plug()
    while not game.focus.startswith("Pause, gamepad"):
        pad.tap("rightshoulder")
    for button in ("a", "leftstick", "dpright", "a"):  # the stick is in use, so it asks
        pad.tap(button)
    assert game.focus == "Pause, gamepad: LS"
    game.press("Apply").press("Back").press("Back").press("Local 2-Player").press("Start")
    pad.tap("start")
    assert game.focus == "Row 1, column 1: empty"
    pad.tap("leftstick")
    assert game.focus == "Resume"


def test_play_goes_on_by_keyboard_when_the_pad_is_pulled_out(game, hub, pad):
    pad.tap("a")
    pad.lean(1, 0)
    pad.unplug()
    assert (game.world.inputs.pad_count, game.world.inputs.device) == (0, Device.KEYBOARD)
    assert game.wait(1).wait(1).key("enter").board.startswith("XO.")
    assert [words for words in game.told if "Gamepad" in words] == [
        "Gamepad connected.",
        "Gamepad disconnected.",
    ]


def test_a_second_pad_that_nobody_touches_takes_no_seat(game, hub, pad):
    hub.plug()
    pad.tap("a", "dpright", "a")
    assert game.board.startswith("XO.")


def test_two_pads_each_play_their_own_side(game, hub, pad):
    second = hub.plug()
    pad.tap("dpright")
    second.tap("dpright", "a")
    assert (column(game), game.board.strip("."), game.world.inputs.pad_count) == (2, "", 2)
    assert game.told[-2:] == [
        "Two gamepads: this one is Player 2 in a local game.",
        "It is the other player's turn.",
    ]
    pad.tap("a", "dpright")
    second.tap("dpright", "a")
    assert game.board.startswith(".XO.")


def test_a_pad_that_returns_has_its_side_again(game, hub, pad):
    second = hub.plug()
    pad.tap("dpright")
    second.tap("y")
    pad.unplug()
    second.tap("a", "dpright", "a", "dpright")
    hub.plug().tap("a")
    assert game.board.startswith(".XOX")


def test_other_devices_and_a_window_in_the_background_are_ignored(game, hub, pad):
    hub.plug(kind="WHEEL").tap("a")
    hub.game.world.display.attended = False
    pad.tap("a")
    assert game.board.strip(".") == ""


def test_rumble_starts_stops_and_obeys_the_setting(game, pad):
    pad.tap("a")
    wait_for(lambda: game.wait(0.02) and len(pad.motors) > 1, "the motors to stop")  # SDL keeps real time
    strength, stopped = pad.motors
    assert (strength > 0, stopped) == (True, 0)
    game.key("right", "enter")
    game.do(remember(rumble=False))
    pad.tap("dpright", "a")
    assert (game.board[:3], len(pad.motors)) == ("XOX", 2)


def test_quitting_stills_the_motors(game, hub, pad):
    pad.tap("a")
    game.do(Rumble(1, seconds=60))
    assert pad.motors[-1] == 0xFFFF
    pad.sdl.SDL_JoystickClose(pad.joystick)  # the test's own hold on it
    game.do(Quit())
    assert pad.motors[-1] == 0


@pytest.mark.parametrize("wiring", ["dpup:h0.1,dpright:h0.2", "dpup:-a7,dpright:+a6"], ids=["hat", "axes"])
def test_a_d_pad_may_be_a_hat_or_two_axes(game, hub, pad, wiring):
    other = hub.plug(0x1234, 0x5678, mapping=f"a:b0,{wiring},")
    for _ in range(2):
        for hat, axis in (("right", 1), ("centered", 0)):
            other.move_hat(hat)
            other.move_axis(6, axis)
            game.wait(0.02)
    assert column(game.wait(2)) == 3


@pytest.mark.parametrize("seed", range(4))
def test_nothing_stays_held_however_pads_come_and_go(game, hub, pad, seed):
    chance, pads = Random(seed), [pad]
    harmless = [button for button in BUTTONS if button not in ("a", "b", "start")]
    for _ in range(80):
        if not pads or chance.random() < 0.1:
            pads.append(hub.plug())
        elif chance.random() < 0.1:
            pads.pop(chance.randrange(len(pads))).unplug()
        elif chance.random() < 0.3:
            chance.choice(pads).lean(chance.uniform(-1, 1), chance.uniform(-1, 1))
        else:
            chance.choice(pads).report(chance.choice(harmless), down=chance.random() < 0.6)
        hub.game.world.display.attended = chance.random() < 0.9
        game.wait(chance.choice((0, 0.02, 0.5)))
    for each in pads:
        each.lean(0, 0)
        for button in harmless:
            each.report(button, False)
    hub.game.world.display.attended = True
    game.wait(0.02).listener.effects.clear()
    resting = game.focus
    assert ([game.wait(0.5).focus for _ in range(3)], game.listener.effects) == ([resting] * 3, [])
    assert game.world.inputs.pad_count <= len(pads)


@pytest.mark.filterwarnings("ignore:Using SDL2 binaries")
def test_a_pad_that_was_there_at_launch_works_with_no_notice(game, hub):
    import sdl2

    sdl2.SDL_SetHint(sdl2.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
    sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_JOYSTICK)
    try:
        pad = hub.plug()
        wait_for(lambda: game.wait(0.1) and sdl2.SDL_WasInit(sdl2.SDL_INIT_GAMECONTROLLER))
        pad.choose("How to play")
        assert [words for words in game.told if "connected" in words] == []
    finally:
        hub.system.close()
        sdl2.SDL_Quit()


def test_where_sdl_cannot_load_the_keyboard_plays_on_and_the_log_says_why(game, hub, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "sdl2", None)
    wait_for(lambda: game.wait(0.1) and "Gamepads will not work" in caplog.text)
    assert game.key("enter", "enter", "enter").board == "X........"
    assert len(caplog.records) == 1


@pytest.mark.system
def test_sdl_comes_after_the_menu_prints_nothing_and_leaves_signals_alone(tmp_path):
    script = """
import os, pathlib, signal, sys
from tests.devices.virtual_pad import Hub
from tests.driver import Driver
game = Driver.launch(pathlib.Path(sys.argv[1]))
hub = Hub(game)
assert game.wait().screen == "MainMenu" and "sdl2" not in sys.modules
hub.plug().tap("a")
os.kill(os.getpid(), signal.SIGTERM)
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (-signal.SIGTERM, "", "")
