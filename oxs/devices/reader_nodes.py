"""Turns an outline into AccessKit's nodes, and AccessKit's actions into requests."""

import itertools
import re
import sys
from typing import Any

import accesskit as kit

from oxs import __version__
from oxs.devices.outline import Item
from oxs.ui.controls import SLIDER_STEP
from oxs.ui.input import Request
from oxs.ui.widget import CONTROLS, Role

_ROLES = {
    Role.NONE: kit.Role.GROUP,
    Role.GROUP: kit.Role.GROUP,
    Role.DIALOG: kit.Role.DIALOG,
    Role.LIST: kit.Role.LIST,
    Role.CHOICE: kit.Role.RADIO_GROUP,
    Role.TEXT: kit.Role.LABEL,
    Role.HEADING: kit.Role.HEADING,
    Role.STATUS: kit.Role.STATUS,
    Role.ITEM: kit.Role.LIST_ITEM,
    Role.IMAGE: kit.Role.IMAGE,
    Role.BUTTON: kit.Role.BUTTON,
    Role.CELL: kit.Role.BUTTON,
    Role.OPTION: kit.Role.RADIO_BUTTON,
    Role.TOGGLE: kit.Role.CHECK_BOX,
    Role.SLIDER: kit.Role.SLIDER,
    Role.FIELD: kit.Role.TEXT_INPUT,
}
_WINDOW = 0
_PERCENT = 100


class Nodes:
    """An item keeps its number while it stays in its place on its screen. No number is used twice."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._fresh = itertools.count(_WINDOW + 1, 2)  # the number after a field's is for its text
        self._numbers: dict[tuple[str, ...], int] = {}
        self._items: dict[int, Item] = {}
        self._saying: tuple[int, str] | None = None

    def forget(self) -> None:
        """Another screen has opened."""
        self._numbers, self._items, self._saying = {}, {}, None

    def update(self, items: list[Item], saying: str) -> Any:
        """The whole tree. Words to say get a new live node, so that the same words can be said twice."""
        self._numbers = {item.path: self._numbers.get(item.path) or next(self._fresh) for item in items}
        self._items = {self._numbers[item.path]: item for item in items}
        self._saying = (next(self._fresh), saying) if saying else self._saying
        window = kit.Node(kit.Role.WINDOW)
        window.set_label(self._title)
        nodes = {_WINDOW: window}
        for number, item in self._items.items():
            nodes[number] = _node(item)
            nodes[self._numbers.get(item.path[:-1], _WINDOW)].push_child(number)
            if item.role is Role.FIELD:
                nodes[number + 1] = _field_text(nodes[number], number + 1, item)
        if self._saying:
            number, words = self._saying
            nodes[number] = kit.Node(kit.Role.LABEL)
            nodes[number].set_value(words)
            nodes[number].set_live(kit.Live.POLITE)
            window.push_child(number)
        update = kit.TreeUpdate(
            next((number for number, item in self._items.items() if item.focused), _WINDOW)
        )
        update.nodes.extend(nodes.items())
        update.tree = tree = kit.Tree(_WINDOW)
        tree.toolkit_name, tree.toolkit_version = self._title, __version__
        return update

    def request(self, asked: Any) -> Request | None:
        """None for a control that has gone, or an action that the game has no use for."""
        item = self._items.get(asked.target)
        if item is None:
            return None
        key, value = item.path[-1], asked.data[1] if asked.data else None
        if asked.action in (kit.Action.FOCUS, kit.Action.CLICK):
            return Request(key, activate=asked.action == kit.Action.CLICK)
        if asked.action == kit.Action.SET_VALUE and isinstance(value, str | float):
            return Request(key, value=value if isinstance(value, str) else value / _PERCENT)
        if asked.action in (kit.Action.INCREMENT, kit.Action.DECREMENT) and isinstance(
            item.value, float | int
        ):
            step = SLIDER_STEP if asked.action == kit.Action.INCREMENT else -SLIDER_STEP
            return Request(key, value=item.value + step)
        return None


def _node(item: Item) -> Any:
    node, rect = kit.Node(_ROLES[item.role]), item.pixels
    node.set_bounds(kit.Rect(rect.x, rect.y, rect.right, rect.bottom))
    node.set_label(item.name)
    # A label's words are its value, and so is what VoiceOver says of a live region.
    if item.role is Role.TEXT or (item.role is Role.STATUS and sys.platform == "darwin"):
        node.set_value(item.name)
    # Liveness is inherited, and only the status itself should speak.
    node.set_live(kit.Live.POLITE if item.role is Role.STATUS and item.name else kit.Live.OFF)
    if item.description:
        node.set_description(item.description)
    if item.disabled:
        node.set_disabled()
    if item.focusable:
        node.add_action(kit.Action.FOCUS)
    if item.role in CONTROLS - {Role.SLIDER, Role.FIELD}:
        node.add_action(kit.Action.CLICK)
    if item.role is Role.DIALOG:
        node.set_modal()
    if isinstance(item.value, bool):
        node.set_toggled(kit.Toggled.TRUE if item.value else kit.Toggled.FALSE)
    elif item.role is Role.SLIDER and isinstance(item.value, float | int):
        node.set_numeric_value(round(item.value * _PERCENT))
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(_PERCENT)
        node.set_numeric_value_step(SLIDER_STEP * _PERCENT)
        for action in (kit.Action.SET_VALUE, kit.Action.INCREMENT, kit.Action.DECREMENT):
            node.add_action(action)
    return node


def _field_text(field: Any, number: int, item: Item) -> Any:
    """Lets a reader echo typing and follow the caret."""
    text, run, rect = str(item.value or ""), kit.Node(kit.Role.TEXT_RUN), item.pixels
    run.set_value(text)
    run.set_bounds(kit.Rect(rect.x, rect.y, rect.right, rect.bottom))
    # AccessKit keeps these lengths in single bytes.
    run.set_character_lengths([len(character.encode()) for character in text])
    run.set_word_lengths([len(word) for word in re.findall(r"\S{1,200}\s{0,50}|\s{1,200}", text)] or [0])
    field.push_child(number)
    field.add_action(kit.Action.SET_VALUE)
    if item.placeholder:
        field.set_placeholder(item.placeholder)
    if item.selection:
        anchor, caret = (kit.TextPosition(number, min(at, len(text))) for at in item.selection)
        field.set_text_selection(kit.TextSelection(anchor, caret))
    return run
