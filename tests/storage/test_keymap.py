"""Keys and buttons in settings.toml, as people type them."""

import tomllib

import pytest

from oxs.cli.stored import print_settings
from oxs.storage.store import Store
from oxs.ui.actions import Action
from oxs.ui.keymap import DEFAULT_KEYMAP


def read(folder, text):
    (folder / "settings.toml").write_text(text, "utf-8")
    store = Store(folder)
    return store.settings.keymap, store.take_notices()


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ('"J"', ("j",)),
        ('["Ctrl + J", "F2"]', ("command+j", "f2")),
        ("j, k", ("j", "k")),
        ('["Alt+Page Up", "cmd+←", "shift++", ","]', ("alt+page_up", "command+left", "shift++", ",")),
        ('"+"', ("+",)),
        ("[]", ()),
        ('""', ()),
    ],
)
def test_keys_as_people_write_them(tmp_path, typed, keys):
    keymap, notices = read(tmp_path, f"[Keys]\nHint = {typed}")
    assert (keymap.keys(Action.HINT), notices) == (keys, [])


def test_two_actions_can_be_swapped_and_escape_still_goes_back(tmp_path):
    keymap, notices = read(tmp_path, "[keys]\nback = 'q'\n[buttons]\nconfirm = 'B'\nback = ['a']")
    assert (keymap.button(Action.CONFIRM), keymap.button(Action.BACK), notices) == ("pad_b", "pad_a", [])
    assert keymap.keys(Action.BACK) == ("escape", "q")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[keys]\nhint = 'hyper'", "keys.hint names 'hyper', which is not a key that can be used"),
        ("[keys]\nhint = ['j', 'super+j']", "keys.hint names 'super+j'"),
        ("[keys]\nhint = 5", "keys.hint names '5'"),
        ("[keys]\nhint = 'р'", "keys.hint names 'р'"),
        ("[keys]\nhint = true", "keys.hint should be text"),
        ("[keys]\nhint = 'q,w,e,y,u,j'", "keys.hint has too many keys"),
        ("[keys]\nhint = 'r'", "keys.hint clashes with keys.read"),
        ("[keys]\nread = 'esc'", "keys.read clashes with keys.back"),
        ("[keys]\nconfirm = []", "keys.confirm cannot be empty"),
        ("[keys]\nhints = 'j'", "'keys.hints' was ignored; is keys.hint meant?"),
        ("keys = 'wasd'", "keys should be a table"),
        ("[buttons]\nhint = 'z'", "buttons.hint should be one of a, b, x, y, lb"),
        ("[buttons]\nback = ''", "buttons.back cannot be empty"),
        ("[buttons]\nstep_back = 'left'", "buttons.step_back clashes with buttons.left"),
    ],
)
def test_a_fault_gets_a_notice_and_the_default(tmp_path, text, problem):
    keymap, (notice,) = read(tmp_path, text)
    assert (keymap, problem in notice) == (DEFAULT_KEYMAP, True), notice


def test_going_back_to_a_default_leaves_no_clash_behind(tmp_path):
    keymap, notices = read(tmp_path, "[keys]\nhint = 'enter'\nconfirm = []\nlines = 'h'")
    assert (keymap, len(notices)) == (DEFAULT_KEYMAP, 3)


def test_every_action_is_printed_and_reads_back(tmp_path, capfd):
    keymap, _notices = read(tmp_path, "[keys]\nhint = ['j', 'ctrl+j']\n[buttons]\nhint = ''")
    print_settings(tmp_path)
    printed = capfd.readouterr().out
    assert len(tomllib.loads(printed)["keys"]) == len(tomllib.loads(printed)["buttons"]) == len(Action)
    assert read(tmp_path, printed) == (keymap, [])
