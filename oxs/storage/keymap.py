"""The `[keys]` and `[buttons]` tables of `settings.toml`. What is read always leaves the game playable."""

import re
from collections.abc import Callable

from oxs.storage import values
from oxs.storage.keys import nearest, slip
from oxs.storage.values import Complain, Tree, UnfitError, fold, quoted
from oxs.text import N_, _
from oxs.ui.actions import Action
from oxs.ui.input import Device
from oxs.ui.keymap import BUTTONS, DEFAULT_KEYMAP, Keymap, can_bind

TABLES = {"keys": Device.KEYBOARD, "buttons": Device.GAMEPAD}

_ACTIONS = {action.name.lower(): action for action in Action}
_MOST_KEYS = 4
_MODIFIERS = {"shift": "shift", "alt": "alt"} | dict.fromkeys(
    ("ctrl", "control", "cmd", "command"), "command"
)
_ARROWS = {"←": "left", "↑": "up", "↓": "down", "→": "right"}
_OTHER_SPELLINGS = {
    "esc": "escape",
    "return": "enter",
    "del": "delete",
    "pageup": "page_up",
    "pagedown": "page_down",
}


def read_keymap(tree: Tree, complain: Complain) -> Keymap:
    keymap = DEFAULT_KEYMAP
    for table, device in TABLES.items():
        typed: Tree = values.read(tree, (table,), values.table, {}, complain)
        reader: Callable[[object], tuple[str, ...]] = _keys if device is Device.KEYBOARD else _button
        for name in list(typed)[: 4 * len(_ACTIONS)]:
            if action := _ACTIONS.get(name):
                names = values.read(tree, (table, name), reader, keymap.bound(action, device), complain)
                keymap = keymap.with_bound(action, device, names)
            elif meant := nearest(name, _ACTIONS):  # any other may be a later release's
                complain(slip((table, name), f"{table}.{meant}"))
        while fault := _first_fault(keymap, table):
            action, problem = fault
            complain(_("{problem}, so it was ignored", problem=problem))
            keymap = keymap.with_bound(action, device, DEFAULT_KEYMAP.bound(action, device))
    return keymap


def write_keymap(tree: Tree, keymap: Keymap, since: Keymap | None = None) -> None:
    """Puts in what differs from `since`, or every action. One that is back at its default is taken out."""
    for table, device in TABLES.items():
        for name, action in _ACTIONS.items() if keymap != since else ():
            bound = keymap.bound(action, device)
            if since and bound == since.bound(action, device):
                continue
            entries = values.branch(tree, table)
            if since and bound == DEFAULT_KEYMAP.bound(action, device):
                entries.pop(name, None)
            elif device is Device.KEYBOARD:
                keys = [each.replace("command+", "ctrl+") for each in bound]
                entries[name] = keys[0] if len(keys) == 1 else keys
            else:
                entries[name] = "".join(bound).removeprefix("pad_")


def keymap_shape() -> Tree:
    return dict.fromkeys(TABLES, dict.fromkeys(_ACTIONS, ""))


def _first_fault(keymap: Keymap, table: str) -> tuple[Action, str] | None:
    """Of the actions that were changed. Those at their defaults have none among themselves."""
    device = TABLES[table]
    changed = {action for action, on, _names in keymap.changes if on is device}
    for name, action in reversed(_ACTIONS.items()):
        if action not in changed:
            continue
        key = f"{table}.{name}"
        if action in keymap.stranded(device):
            return action, _("{key} cannot be empty", key=key)
        for bound in keymap.bound(action, device):
            if rivals := keymap.rivals(action, device, bound):
                other = f"{table}.{rivals[0].name.lower()}"
                return action, _("{key} clashes with {other}", key=key, other=other)
    return None


def _keys(value: object) -> tuple[str, ...]:
    # A list that was typed without its quotes or brackets arrives as one text.
    typed = (
        value
        if isinstance(value, list)
        else re.split(r"(?<=[^\s+]),", values.text(value), maxsplit=_MOST_KEYS)
    )
    if len(typed) > _MOST_KEYS:
        raise UnfitError(N_("{key} has too many keys"))
    return tuple(_key(each) for each in map(values.text, typed) if each.strip())


def _key(typed: str) -> str:
    *held, name = re.split(r"(?<=\w)\+", "".join(typed.lower().split()), maxsplit=1)
    name = _ARROWS.get(name, name) if len(name) == 1 else _OTHER_SPELLINGS.get(fold(name), fold(name))
    chord = f"{_MODIFIERS.get(held[0])}+{name}" if held else name
    if not can_bind(chord):
        raise UnfitError(N_("{key} names {typed}, which is not a key that can be used"), typed=quoted(typed))
    return chord


def _button(value: object) -> tuple[str, ...]:
    if value in ("", []):
        return ()
    by_name = {each.removeprefix("pad_"): each for each in BUTTONS}
    alone = value[0] if isinstance(value, list) and len(value) == 1 else value
    return (by_name[values.one_of(by_name)(alone)],)
