"""Real keys on several layouts, real clicks and the real clipboard."""

import os
import signal
import subprocess
import time

import pytest

from tests import needs
from tests.desktop.desktop import Desktop, wait_for
from tests.desktop.watched import Watched, at_rest
from tests.desktop.xlib import cursor_picture

pytestmark = pytest.mark.system

# Key codes name places on the keyboard, whatever the layout prints there.
DIGIT_ROW, NUMBER_PAD, NUM_LOCK = {1: 10, 2: 11, 3: 12}, {1: 87, 2: 88, 3: 89}, 77
SHIFT, CONTROL, ALT_GR, LEFT_BRACKET, E, V, ZERO = 50, 37, 108, 34, 26, 55, 19
INSERT, PAD_INSERT, CAPS_LOCK, PAD_FIVE, W = 118, 90, 66, 84, 25


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    needs.programs("setxkbmap", "xclip")
    with Desktop(tmp_path_factory.mktemp("input")) as desktop:
        yield Watched(desktop, "--size", "768x540")


@pytest.fixture
def game(running):
    """At the local game's setup."""
    running.desktop.run("setxkbmap", "us")
    running.point(2, 2)
    running.go_home()
    running.press("Local 2-Player")
    running.expect(screen="NoughtsLocalSetup")
    yield running
    assert running.printed == ""


@pytest.fixture
def field(game):
    game.press("Player 1 name")
    game.expect(focus="Player 1 name")
    return game


def offer(game, data):
    """Another program copies."""
    command = ("xclip", "-quiet", "-selection", "clipboard")
    owner = game.desktop.start(*command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
    owner.stdin.write(data)
    owner.stdin.close()
    wait_for(lambda: clipboard(game).split() == data.decode().split(), "xclip to take the clipboard")
    return owner


def clipboard(game, *options):
    return game.desktop.run("xclip", "-o", "-selection", "clipboard", *options, check=False)


def test_a_held_enter_acts_once(game):
    game.xdotool("keydown", "Return")
    game.expect(screen="BoardMatch")
    time.sleep(1)  # nothing may happen, though X begins to repeat the key after 0.66 s
    game.xdotool("keyup", "Return", "key", "Right")
    game.expect(focus="Row 1, column 2: empty", board="." * 9)


def test_a_held_key_stays_down_when_the_game_overtakes_the_x_server(tmp_path):
    """By default X repeats a key as a release and then a press, and the game could read between the two."""
    with Desktop(tmp_path) as desktop:
        game = Watched(desktop, "play", "local", "--size", "768x540", data=at_rest(tmp_path / "data"))
        game.focus()
        game.xdotool("keydown", "Up")
        core = {min(os.sched_getaffinity(0))}
        for process in (game.process, desktop.server):
            os.sched_setaffinity(process.pid, core)
        os.sched_setscheduler(desktop.server.pid, os.SCHED_IDLE, os.sched_param(0))
        shown = game.until(lambda shown: shown["repeats"] >= 10 or shown["releases"])
        desktop.server.kill()  # on a busy machine it would be slow to end by itself
        assert shown["releases"] == 0


def test_a_double_click_acts_once(game):
    game.press("Start", times=2)
    game.expect(screen="BoardMatch")
    game.press("Row 2, column 2: empty", times=2)
    game.key("Left", "Return")
    game.expect(board="...OX....")


def test_the_cursor_shows_what_a_click_would_do(game):
    def over(point, unlike):
        game.point(*point)
        return wait_for(lambda: (now := cursor_picture(game.desktop.display)) not in unlike and now, point)

    game.point(2, 2)
    game.expect(hover=None)
    game.key("shift+Tab")  # a later frame shows that the one which set the cursor is over
    game.until(lambda shown: shown["focus"] != "Start")
    game.key("Tab")
    game.expect(focus="Start")
    arrow = cursor_picture(game.desktop.display)
    beam = over(game.centre("Player 1 name"), [arrow])
    hand = over(game.centre("Start"), [arrow, beam])
    game.key("Return")
    game.expect(screen="BoardMatch")
    game.key("Return")
    barred = over(game.centre("Row 1, column 1: X"), [arrow, beam, hand])
    assert over(game.centre("Row 1, column 2: empty"), [barred]) == hand
    assert over((2, 2), [hand]) == arrow


def test_typing_on_several_layouts(field):
    field.type("Off")  # F is a letter here, not fullscreen
    field.key("alt+Left", "End", "ctrl+1", NUM_LOCK, *NUMBER_PAD.values(), NUM_LOCK)
    field.expect(value="Off123", size=[768, 540])
    field.desktop.run("setxkbmap", "fr")
    field.key(f"{SHIFT}+{LEFT_BRACKET}", E, DIGIT_ROW[2], f"{SHIFT}+{DIGIT_ROW[2]}")
    field.xdotool("keydown", ALT_GR, "key", ZERO, "keyup", ALT_GR)
    field.expect(value="Off123ëé2@")
    field.desktop.run("setxkbmap", "ru")
    field.key(V)
    field.expect(value="Off123ëé2@м")
    field.xdotool("keydown", "BackSpace")
    field.expect(value="")
    field.xdotool("keyup", "BackSpace")


def test_digits_work_a_keypad_from_azerty_and_the_number_pad(game):
    def digits():
        return game.shown["digits"]

    game.desktop.run("setxkbmap", "fr")
    before = digits()
    game.key(DIGIT_ROW[1], DIGIT_ROW[2], f"{SHIFT}+{DIGIT_ROW[3]}")
    game.expect(digits=before + "123")
    game.key(NUMBER_PAD[2], NUM_LOCK, NUMBER_PAD[3], NUMBER_PAD[1], NUM_LOCK)  # the first is an arrow
    game.expect(digits=before + "12331")


@pytest.mark.parametrize("modifier", [INSERT, PAD_INSERT, CAPS_LOCK])
def test_a_key_with_a_screen_readers_modifier_is_left_alone(game, modifier):
    game.key("Return")
    game.expect(screen="BoardMatch")
    game.xdotool("keydown", modifier, "key", "Return", "Down", "keyup", modifier, "key", modifier)
    game.key("Right", "Return")
    game.expect(board=".X.......")


def test_paste_and_copy(field):
    offer(field, "\n Привет\tZoë \r\nsecond line".encode())
    field.key("ctrl+v")
    field.expect(value="Привет Zoë")
    field.key("ctrl+a", "ctrl+x")
    field.expect(value="")
    wait_for(lambda: clipboard(field) == "Привет Zoë", "the text that was cut")
    assert "UTF8_STRING" in clipboard(field, "-target", "TARGETS")
    field.desktop.run("setxkbmap", "ru")
    field.key(f"{CONTROL}+{V}")
    field.expect(value="Привет Zoë")


def test_a_huge_paste_no_owner_and_an_owner_that_never_answers(field):
    offer(field, b"W" * 3_000_000)
    field.key("shift+Insert")
    field.expect(value="W" * 16)
    assert len(clipboard(field)) == 3_000_000  # its owner is not left waiting for us

    owner = offer(field, b"late")
    owner.send_signal(signal.SIGSTOP)
    field.key("ctrl+a", "ctrl+v", "o", "k")
    field.expect(value="ok")
    field.until(lambda shown: any("did not answer" in notice for notice in shown["notices"]))
    owner.kill()
    owner.wait()
    field.key("ctrl+v")
    assert field.until(lambda shown: "There is no text to paste." in shown["notices"])["value"] == "ok"


@pytest.mark.parametrize("layout", ["us", "fr", "ru"])
def test_the_number_pad_places_on_3x3_but_not_without_num_lock(game, layout):
    game.desktop.run("setxkbmap", layout)
    game.key("Return")
    game.expect(screen="BoardMatch")
    game.key(PAD_FIVE, NUM_LOCK, NUMBER_PAD[1], NUMBER_PAD[3], NUM_LOCK, "Up")
    game.expect(focus="Row 2, column 3: empty", board="......X.O")


@pytest.mark.parametrize(("layout", "cap"), [("fr", "Z"), ("ru", "W")])
def test_a_key_is_rebound_on_any_layout(game, layout, cap):
    game.desktop.run("setxkbmap", layout)
    game.go_home()
    game.press("Settings")
    game.expect(screen="SettingsScreen")
    game.key("shift+Tab", "shift+Tab", "shift+Tab", "shift+Tab", "shift+Tab")
    game.expect(focus="Controls")
    game.key("Return")
    game.expect(screen="ControlsScreen")
    game.press("Move down, other key: none")
    game.expect(screen="Listen")
    game.xdotool("keydown", INSERT, "key", E, "keyup", INSERT)  # a screen reader's command
    game.key(W)
    game.expect(screen="ControlsScreen", focus=f"Move down, other key: {cap}")
    game.key(W)
    game.expect(focus="Move left, other key: none")
    game.key("Escape")
    game.expect(screen="KeepChanges")
    game.press("Discard")
    game.expect(screen="SettingsScreen")
