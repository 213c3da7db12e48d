"""Changing keys and buttons in Settings, with each device alone, and the number pad on 3×3."""

import tomllib
from random import Random

import pytest

from oxs.screens.common.how_to_play import HowToPlay
from oxs.screens.common.rebinding import PAD_PATIENCE
from oxs.screens.effects import Push, remember
from oxs.ui.actions import Action
from oxs.ui.input import Device, Key, KeyUp, Typed
from oxs.ui.keymap import BUTTONS, DEFAULT_KEYMAP, DEVICES
from tests.driver import Driver
from tests.scenes.bulls import home
from tests.ui.test_actions import cap_of


@pytest.fixture
def controls(game):
    return game.press("Settings").press("Controls")


def with_keys(game, **keys):
    keymap = DEFAULT_KEYMAP
    for name, chords in keys.items():
        keymap = keymap.with_bound(Action[name], Device.KEYBOARD, tuple(chords.split()))
    return game.do(remember(keymap=keymap))


def stored(folder):
    return tomllib.loads((folder / "settings.toml").read_text("utf-8"))


def test_a_new_key_and_button_work_in_place_of_the_old_and_are_kept(controls, tmp_path):
    controls.choose("Controls", "On a board").press("Hint, key: H").key("j")
    assert (controls.focus, controls.told[-1]) == ("Hint, key: J", "“Hint” is now on J.")
    controls.press("Hint, gamepad: X").key("pad_rs", pad=0).press("Use it here")
    assert controls.press("Apply").press("Back").press("Back").screen == "MainMenu"
    assert (stored(tmp_path)["keys"], stored(tmp_path)["buttons"]) == (
        {"hint": "j"},
        {"hint": "rs", "lines": ""},
    )

    game = Driver.launch(tmp_path).press("vs AI").press("Start").wait(10)
    told = len(game.told)
    assert game.key("h").wait(1).told[told:] == []
    assert game.key("j").wait(1).told[-1].startswith("Hint")
    assert cap_of(game, "Hint") == "J"
    game.place(0).wait(10)
    told = len(game.told)
    assert game.key("pad_x", pad=0).wait(1).told[told:] == []
    assert game.key("pad_rs", pad=0).wait(1).told[-1].startswith("Hint")
    lines = game.do(Push(HowToPlay())).words.splitlines()
    assert [line for line in lines if "Hint" in line] == [
        f"{each}: Hint, against the computer" for each in ("J", "RS")
    ]


def test_a_pad_alone_swaps_select_and_back(controls):
    def pad(*names):
        return controls.key(*names, pad=0)

    while controls.focus != "Place or select, gamepad: A":
        pad("pad_rb")
    assert "“Go back” gets A." in pad("pad_a", "pad_b").words
    assert pad("right", "pad_a").focus == "Place or select, gamepad: B"
    assert cap_of(controls, "Select") == "B"
    assert "Keep your changes?" in pad("pad_a").words
    assert pad("pad_b").screen == "SettingsScreen"
    assert controls.store.settings.keymap.button(Action.CONFIRM) == "pad_b"


def test_every_device_can_leave_the_listening_dialog(controls):
    for slot, leave in [
        ("Pause, other key: none", lambda: controls.key("escape")),
        ("Pause, other key: none", lambda: controls.key("pad_b", pad=0)),
        ("Pause, gamepad: Start", lambda: controls.key("escape")),
        ("Pause, gamepad: Start", lambda: controls.click("Cancel")),
        ("Pause, gamepad: Start", lambda: controls.wait(PAD_PATIENCE).settle()),
    ]:
        assert controls.press(slot).screen == "Listen"
        assert (leave().focus, controls.settings.keymap) == (slot, DEFAULT_KEYMAP)


def test_what_cannot_be_a_key_is_explained_or_passed_over(controls):
    controls.press("Pause, other key: none").send(Key("enter", repeat=True), Key("insert"), Key("caps_lock"))
    assert (controls.screen, controls.notices) == ("Listen", ())
    assert controls.type("4").told[-1].startswith("Digits are kept")
    assert controls.key("f4", alt=True).told[-1].startswith("That key cannot be used")
    assert controls.key("+", command=True).focus == "Pause, other key: Ctrl++"


def test_a_clash_is_explained_and_can_be_cancelled(controls):
    controls.press("Read aloud, other key: Ctrl+R").key("h")
    assert "H is in use" in controls.words
    assert "“Hint” gets Ctrl+R." in controls.words
    assert controls.key("enter").settings.keymap == DEFAULT_KEYMAP
    controls.press("Pause, other key: none").key("h")
    assert "“Hint” is left with none." in controls.words


def test_actions_that_never_meet_may_share_a_key(controls):
    controls.choose("Controls", "On a board").press("Hint, key: H").key("g")
    assert controls.settings.keymap.actions_of(Key("g")) == [Action.HINT, Action.TYPE_GUESS]


def test_nothing_that_is_needed_to_get_about_can_be_left_without_a_key(controls):
    controls.press("Pause, other key: none").key("down")
    assert controls.told[-1] == "↓ is all that “Move down” has. Change that first."
    assert "Remove" not in controls.press("Move down, key: ↓").names
    controls.key("down").press("Fullscreen, gamepad: none").key("pad_a", pad=0)
    assert controls.told[-1] == "A is all that “Place or select” has. Change that first."
    assert controls.press("Go back, key: Esc").told[-1] == "Esc always goes back."
    assert controls.settings.keymap == DEFAULT_KEYMAP


def test_no_run_of_changes_leaves_a_clash_or_loses_escape():
    chance, keymap = Random(1), DEFAULT_KEYMAP
    for _ in range(300):
        action, device = chance.choice(list(Action)), chance.choice(DEVICES)
        name = chance.choice(
            BUTTONS if device is Device.GAMEPAD else [*"ahpr", "left", "enter", "space", "tab"]
        )
        after = keymap.taken_over(action, device, name, keymap.bound(action, device)[:1])
        keymap = keymap if after.stranded(device) else after
        assert Action.BACK in keymap.actions_of(Key("escape"))
        assert not any(keymap.rivals(each, on, name) for each, on, names in keymap.changes for name in names)
        assert all(len(names) < 2 for _each, on, names in keymap.changes if on is Device.GAMEPAD)


def test_pressing_a_key_again_offers_to_remove_it_and_nothing_then_names_it(controls):
    controls.press("Read aloud, other key: Ctrl+R").key("r", command=True).press("Remove")
    controls.press("Read aloud, key: R").click("Remove").press("Read aloud, gamepad: Y").click("Remove")
    assert controls.settings.keymap.keys(Action.READ) == ()
    assert "aloud" not in controls.do(Push(HowToPlay())).words


def test_back_asks_and_leaves_other_settings_on_trial(game, tmp_path):
    game.press("Settings").press("Rumble").press("Controls").press("Pause, other key: none").key("f2")
    assert "Keep your changes?" in game.key("escape").words
    assert (game.press("Discard").settings.keymap, game.settings.rumble) == (DEFAULT_KEYMAP, False)
    game.press("Controls").press("Pause, other key: none").key("f2").press("Back").press("Keep")
    game.press("Back").press("Discard")
    assert (game.settings.keymap.keys(Action.PAUSE), game.settings.rumble) == (("escape", "f2"), True)


def test_reset(game, tmp_path):
    with_keys(game, HINT="j").press("Settings").press("Controls").press("Reset").press("Reset").press("Apply")
    assert (stored(tmp_path)["keys"], Driver.launch(tmp_path).settings.keymap) == ({}, DEFAULT_KEYMAP)
    assert game.press("Reset").told[-1] == "The controls are at their defaults."


def test_a_letter_that_leads_into_a_field_is_not_typed_there_and_the_way_out_stays(game):
    with_keys(game, NEXT_CONTROL="q", UP="w", DOWN="z", CONFIRM="k").press("Settings")
    while game.focus != "Port":
        game.send(Key("q"), Typed("q"), KeyUp("q"))
    assert game.focused.widget.value == "7777"
    assert game.send(Key("q"), Typed("q"), KeyUp("q")).focused.widget.value == "q"
    assert game.key("tab").focus == "Room server"


def test_hints_and_how_to_play_follow(game):
    with_keys(game, LEFT="j", UP="u", DOWN="m", RIGHT="k", PAUSE="f2", PLACE_B="x", REVEAL="")
    assert cap_of(game.press("How to play"), "Move") == "JUMK"
    assert {"J U M K: Move", "Esc: Go back", "F2: Pause"} <= set(game.words.splitlines())
    home(game.press("Back")).press("Pass & Play").press("Start")
    assert game.control("Hold to reveal").widget.description == ""
    assert game.key("f2").screen == "Paused"


def tap(game, *digits):
    for digit in digits:
        game.send(Typed(digit), KeyUp(digit))
    return game


def test_the_number_pad_places_on_3x3_as_it_is_laid_out(game):
    tap(game.press("Local 2-Player").press("Start"), *"7530")
    assert (game.board, game.focus) == ("X...O...X", "Row 3, column 3: X")
    assert game.key("1").board == "X...O.O.X"  # as AZERTY's digit row sends it


def test_a_held_digit_is_one_press_of_two(game):
    game.do(remember(press_twice=True)).press("Local 2-Player").press("Start")
    assert game.send(Typed("8"), Typed("8"), KeyUp("8")).board == "." * 9
    assert tap(game, "8").board == ".X......."


def test_digits_place_nothing_on_a_larger_board(game):
    game.do(remember(board=4, line=4)).press("Local 2-Player").press("Start")
    assert tap(game, *"159").board == "." * 16
