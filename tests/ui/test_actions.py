"""The action map is the one place that says what a key or a button does."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pytest

from oxs.screens.common.hints import key_name, pad_name
from oxs.screens.common.how_to_play import HowToPlay
from oxs.screens.effects import Push
from oxs.screens.screen import Screen
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import column
from oxs.ui.content import Text
from oxs.ui.controls import button
from oxs.ui.input import PadFamily
from tests.scenes import tours

DOCS = Path(__file__).parents[2] / "docs"
# These are served before any control is asked. Reading aloud is not among them: it takes what is left.
EVERYWHERE = (
    *MOVE,
    *(Action.CONFIRM, Action.BACK, Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL),
    *(Action.FULLSCREEN, Action.PAGE_UP, Action.PAGE_DOWN),
)


def texts(widget):
    own = [widget.content.text] if isinstance(widget.content, Text) else []
    return own + [words for child in widget.children for words in texts(child)]


def cap_of(game, meaning):
    shown = texts(game.element("hints").widget)
    return shown[shown.index(meaning) - 1]


@pytest.mark.parametrize(
    ("pad", "old", "new", "cap"), [(None, "h", "j", "J"), (0, "pad_x", "pad_y", "Y")], ids=["key", "button"]
)
def test_a_changed_row_changes_what_is_pressed_and_how_to_play(game, monkeypatch, pad, old, new, cap):
    monkeypatch.setattr(Action.HINT, "_value_", Action.HINT.value._replace(keys=("j",), button="pad_y"))
    game.press("vs AI").press("Start").wait(10)
    told = len(game.told)
    assert game.key(old, pad=pad).wait(1).told[told:] == []
    assert game.key(new, pad=pad).wait(1).told[-1].startswith("Hint")
    lines = game.do(Push(HowToPlay())).words.splitlines()
    assert [line for line in lines if "Hint" in line] == [
        f"{each}: Hint, against the computer" for each in "JY"
    ]
    assert cap in texts(game.element("keyboard" if pad is None else "gamepad").widget)


@pytest.mark.parametrize(("pad", "before", "after"), [(None, "Enter", "K"), (0, "A", "X")])
def test_a_changed_row_changes_the_hint(game, monkeypatch, pad, before, after):
    assert cap_of(game.press("Settings").key("down", pad=pad), "Select") == before
    row = Action.CONFIRM.value._replace(keys=("k",), button="pad_x", label="Choose")
    monkeypatch.setattr(Action.CONFIRM, "_value_", row)
    assert cap_of(game.press("Rumble").key("up", pad=pad), "Choose") == after


def test_how_to_play_keeps_the_lines_that_the_first_release_spoke(game):
    assert set(game.press("How to play").words.splitlines()) >= {
        "Arrow keys: Move",
        "Enter: Place or select; so does Space",
        "Tab: Next control",
        "Esc: Pause or go back",
        "H: Hint, against the computer",
        "R: Read the board or screen aloud",
        "F11: Fullscreen; so does F",
        "D-pad: Move; so does the left stick",
        "A: Place, select, or type in a field",
        "LB RB: Previous and next control",
        "B: Go back",
        "X: Hint, against the computer",
        "Y: Read the board or screen aloud",
        "Start: Pause",
    }


def clashes(game):
    offered = [element.widget.shortcut for element in game.elements if element.widget.shortcut]
    claims = defaultdict(list)
    for each in (*EVERYWHERE, *offered):
        names = (*each.value.keys, each.value.button) if isinstance(each, Action) else (each,)
        for name in filter(None, dict.fromkeys(names)):
            claims[name].append(each)
    # Going back from a game is pausing it, and from the pause menu is resuming.
    return [name for name, all_ in claims.items() if len(all_) > 1 and all_ != [Action.BACK, Action.PAUSE]]


@pytest.mark.parametrize("name", tours())
def test_no_scene_offers_two_actions_on_one_key_or_button(name, game):
    assert {scene: found for scene in tours()[name](game) if (found := clashes(game))} == {}


class Offering(Screen):
    shortcuts: tuple

    def view(self, ctx):
        return column(
            *(button("Do", None, key=str(n), shortcut=each) for n, each in enumerate(self.shortcuts))
        )


@pytest.mark.parametrize(
    ("shortcuts", "expected"),
    [
        ((Action.HINT, Action.REVIEW), ["pad_x"]),
        ((Action.HINT, Action.REVEAL), ["h"]),
        ((Action.FULLSCREEN,), ["f11", "f", "alt+enter"]),
        (("1", "1"), ["1"]),
        ((Action.PAUSE, Action.HINT), []),
    ],
)
def test_clashes_are_found(game, shortcuts, expected):
    assert clashes(game.do(Push(Offering(shortcuts)))) == expected


def table_in(page):
    """Each row of the table of actions, by its first cell and without its last."""
    lines = (DOCS / page).read_text("utf-8").partition("| Action |")[2].partition("\n\n")[0].splitlines()
    rows = ([cell.strip() for cell in line.split("|")[1:-2]] for line in lines[2:])
    return {action: cells for action, *cells in rows}


def test_the_manual_lists_the_keys_of_the_map():
    keys = defaultdict(list)
    for action in Action:
        keys[action.value.label] += map(key_name, action.value.keys)
    assert table_in("controls.md") == {label: [", ".join(names)] for label, names in keys.items() if names}


def test_the_manual_lists_the_buttons_of_the_map(game):
    families = (PadFamily.XBOX, PadFamily.PLAYSTATION, PadFamily.NINTENDO, PadFamily.STEAM_DECK)
    pads = [replace(game.context, pad_family=family) for family in families]
    assert table_in("gamepads.md") == {
        action.value.label: [pad_name(pad, action) for pad in pads]
        for action in Action
        if action.value.button
    }
