"""The action map is the one place that says what a key or a button does."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pytest

from oxs.screens.common.action_names import GROUPS, action_name
from oxs.screens.common.hints import key_name, pad_name
from oxs.screens.effects import Push
from oxs.screens.screen import Screen
from oxs.ui.actions import Action
from oxs.ui.build import column
from oxs.ui.content import Text
from oxs.ui.controls import button
from oxs.ui.input import PadFamily
from oxs.ui.keymap import DEFAULT_KEYMAP, DEVICES
from tests.ui.shortcuts import clashes, unforeseen

DOCS = Path(__file__).parents[2] / "docs"


def texts(widget):
    own = [widget.content.text] if isinstance(widget.content, Text) else []
    return own + [words for child in widget.children for words in texts(child)]


def cap_of(game, meaning):
    shown = texts(game.element("hints").widget)
    return shown[shown.index(meaning) - 1]


def test_controls_names_every_action_once_and_none_alike():
    assert sorted(action.name for names in GROUPS.values() for action in names) == sorted(Action.__members__)
    assert len(set(map(action_name, Action))) == len(Action)


def test_the_defaults_have_no_clash():
    bound = (
        (action, on, name) for action in Action for on in DEVICES for name in DEFAULT_KEYMAP.bound(action, on)
    )
    assert [each for each in bound if DEFAULT_KEYMAP.rivals(*each)] == []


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


def test_an_unforeseen_meeting_is_found(game):
    assert len(unforeseen(game.do(Push(Offering((Action.HINT, Action.NEW_CODE)))))) == 1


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
