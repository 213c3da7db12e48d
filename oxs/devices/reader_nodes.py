"""Turns an outline into AccessKit's nodes, and AccessKit's actions into requests."""

import itertools
import re
from typing import Any

import accesskit as kit

from oxs import __version__, languages
from oxs.devices.outline import Item
from oxs.text import language_header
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
_WINDOW, _VOICE = 0, 1
_PERCENT = 100


class Nodes:
    """An item keeps its number while it stays in its place on its screen. No number is used twice."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._fresh = itertools.count(_VOICE + 1, 2)  # the number after a field's is for its text
        self._numbers: dict[tuple[str, ...], int] = {}
        self._items: dict[int, Item] = {}

    def update(self, items: list[Item], saying: str, zoom: float) -> Any:
        """The whole tree, whose one live node holds `saying`. Bounds are multiplied by `zoom`."""
        self._numbers = {item.path: self._numbers.get(item.path) or next(self._fresh) for item in items}
        self._items = {self._numbers[item.path]: item for item in items}
        window = kit.Node(kit.Role.WINDOW)
        window.set_label(self._title)
        window.set_language(language_header("Language").replace("_", "-") or languages.ENGLISH)
        nodes = {_WINDOW: window, _VOICE: _voice(saying)}
        for number, item in self._items.items():
            bounds = kit.Rect(*(zoom * edge for edge in _edges(item)))
            nodes[number] = _node(item, bounds)
            nodes[self._numbers.get(item.path[:-1], _WINDOW)].push_child(number)
            if item.role is Role.FIELD:
                nodes[number + 1] = _field_text(nodes[number], number + 1, item, bounds)
        window.push_child(_VOICE)
        focus = next((number for number, item in self._items.items() if item.focused), _WINDOW)
        update = kit.TreeUpdate(focus)
        update.nodes.extend(nodes.items())
        update.tree = tree = kit.Tree(_WINDOW)
        tree.toolkit_name, tree.toolkit_version = self._title, __version__
        return update

    def request(self, asked: Any) -> Request | None:
        """None for a control that has gone, or an action that the game has no use for."""
        item = self._items.get(asked.target)
        if item is None or not item.focusable:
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


def _edges(item: Item) -> tuple[float, float, float, float]:
    return item.pixels.x, item.pixels.y, item.pixels.right, item.pixels.bottom


def _voice(saying: str) -> Any:
    """An alert, since Orca drops any other node's announcement that comes within 0.1 s of the last."""
    node = kit.Node(kit.Role.ALERT)
    if saying:
        node.set_live(kit.Live.POLITE)
        node.set_label(saying)
        node.set_value(saying)  # which is what VoiceOver says of a live region
    return node


def _node(item: Item, bounds: Any) -> Any:
    node = kit.Node(kit.Role.PASSWORD_INPUT if item.secret else _ROLES[item.role])
    node.set_bounds(bounds)
    node.set_label(item.name)
    if item.role is Role.TEXT:
        node.set_value(item.name)  # a label's words are its value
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


def _field_text(field: Any, number: int, item: Item, bounds: Any) -> Any:
    """Lets a reader echo typing and follow the caret."""
    text, run = str(item.value or ""), kit.Node(kit.Role.TEXT_RUN)
    run.set_value(text)
    run.set_bounds(bounds)
    # AccessKit keeps these lengths in single bytes.
    run.set_character_lengths([len(character.encode()) for character in text])
    run.set_word_lengths([len(word) for word in re.findall(r"\S{1,200}\s{0,50}|\s{1,200}", text)] or [0])
    field.push_child(number)
    if not item.secret:
        field.add_action(kit.Action.SET_VALUE)
    if item.placeholder:
        field.set_placeholder(item.placeholder)
    if item.selection:
        anchor, caret = (kit.TextPosition(number, min(at, len(text))) for at in item.selection)
        field.set_text_selection(kit.TextSelection(anchor, caret))
    return run
