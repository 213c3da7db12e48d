"""What keys, pad buttons, typed text and a screen reader's requests do to the controls of a layer."""

from collections.abc import Collection

import esper

from oxs.components.board import BoardKeys, Cell
from oxs.components.ui import Adjustable, Caret, Control, Focused, Held, Scroll, Shortcut, TextField
from oxs.systems.controls import (
    activate,
    all_on,
    apply_edit,
    arrival_sound,
    element_of,
    entity_of,
    focus_on,
    focused_element,
    let_go,
    one_on,
    scroll,
    set_value,
)
from oxs.systems.layers import layout_of
from oxs.text import _
from oxs.ui.actions import DIRECTIONS, LEAPS, QUESTIONS, Action
from oxs.ui.controls import SLIDER_STEP, snapped
from oxs.ui.editing import Edit, edits_text
from oxs.ui.effects import Copy, Escape, Notify, OpenKeyboard, Paste, Say, Sound, ToggleFullscreen
from oxs.ui.focus import Scrolling, in_tab_order, step
from oxs.ui.input import Key, Request
from oxs.ui.keymap import DEFAULT_KEYMAP, Keymap
from oxs.ui.layout import Element
from oxs.ui.reading import read_all, read_boards
from oxs.ui.widget import Effects, Role

_PAGE = 0.8  # of a scroller's height
_NUMBER_PAD = "789456123"
# Letters cannot lead out of a text field, so there these keep their default keys too.
_WAYS_OUT = {Action.UP, Action.DOWN, Action.CONFIRM, Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL}


class Keys:
    def __init__(self) -> None:
        self._boards_read: int | None = None  # the layer whose boards the last key read, so another reads on
        self._letter_spent = (
            False  # on an action, which may have led into a field: it must not be typed there
        )
        self._digit_down = ""

    def release(self) -> None:
        self._letter_spent, self._digit_down = False, ""

    def type(self, layer: int, typed: str) -> Effects:
        for field, caret in all_on(layer, Caret):
            limit = esper.component_for_entity(field, TextField).entry.limit
            return None if self._letter_spent else apply_edit(field, caret.edit.inserted(typed, limit))
        # Digits come as text, so that they work on any layout and on the number pad.
        return self._digit(layer, typed) if typed.isdigit() else None

    def press(self, layer: int, key: Key, keymap: Keymap, pad_count: int) -> Effects:
        actions, focused = keymap.actions_of(key), one_on(layer, Focused)
        reads_on, self._boards_read = self._boards_read == layer, None
        in_field = focused is not None and esper.has_component(focused, Caret)
        if not key.repeat:
            self._letter_spent = bool(actions) and len(key.name) == 1 and not in_field
        if in_field and key.pad is None:
            actions = [each for each in DEFAULT_KEYMAP.actions_of(key) if each in _WAYS_OUT] or actions
        bound = any(action not in (Action.COPY, Action.PASTE) for action in actions)  # a field has its own
        if focused and in_field and edits_text(key, bound):
            return _edit(focused, key)
        match actions[0] if actions else None:
            case Action.FULLSCREEN:
                return None if key.repeat else ToggleFullscreen()
            case Action.BACK:
                return None if key.repeat else Escape()
            case Action.NEXT_CONTROL | Action.PREVIOUS_CONTROL as way:
                return _tab(layer, 1 if way is Action.NEXT_CONTROL else -1)
            case Action.PAGE_DOWN | Action.PAGE_UP as way:
                return _page(layer, 1 if way is Action.PAGE_DOWN else -1)
            case Action.CONFIRM if focused:
                return _confirm(layer, focused, key, pad_count)
            case Action() as way if focused and way in DIRECTIONS:
                # A screen may give an arrow to a button, but not on its board, and a pad has to get about.
                taken = key.pad is None and not esper.has_component(focused, Cell)
                shortcut = _shortcut(layer, actions, key.repeat) if taken else None
                return shortcut or _step(layer, focused, way, by_pad=key.pad is not None)
            case Action() as leap if focused and leap in LEAPS:
                return _ask_board(layer, focused, leap) or _step(layer, focused, LEAPS[leap], by_pad=False)
            case Action() as question if question in QUESTIONS and not key.repeat:
                if answer := _ask_board(layer, focused, question):
                    return answer
        # The digit row of a French keyboard types no digits, so its keys come by their place.
        if key.name.isdigit() and not (key.command or key.alt):
            return self._digit(layer, key.name)
        if shortcut := _shortcut(layer, actions, key.repeat):
            return shortcut
        return self._read_aloud(layer, reads_on) if Action.READ in actions and not key.repeat else None

    def _digit(self, layer: int, digit: str) -> Effects:
        """On 3×3 it works the cell that lies where it does on the number pad."""
        held, self._digit_down = digit == self._digit_down, digit
        cells = {cell.index: entity for entity, cell in all_on(layer, Cell)}
        if len(cells) != len(_NUMBER_PAD):
            return _shortcut(layer, [digit], repeat=False)
        if held or digit not in _NUMBER_PAD:
            return None
        cell = cells[_NUMBER_PAD.index(digit)]
        focus_on(layer, element_of(cell))
        return activate(cell)

    def _read_aloud(self, layer: int, reads_on: bool) -> Effects:
        elements = layout_of(layer).elements.values()
        boards = "" if reads_on else read_boards(elements)
        self._boards_read = layer if boards else None
        return Say(boards or read_all(elements))


def serve_request(layer: int, request: Request) -> Effects:
    element = layout_of(layer).elements.get(request.key)
    if element is None or not element.focusable:
        return None
    focus_on(layer, element)
    entity, value = entity_of(layer, element), request.value
    if isinstance(value, str) and (field := esper.try_component(entity, TextField)):
        return apply_edit(entity, Edit("").inserted(value, field.entry.limit))
    if isinstance(value, float) and element.widget.role is Role.SLIDER:
        return set_value(entity, snapped(value))
    if request.activate:
        # A click has no length, so a button to hold stays held until the next one.
        return let_go(layer) if esper.has_component(entity, Held) else activate(entity)
    return None


def _ask_board(layer: int, focused: int | None, action: Action) -> Effects:
    cell = esper.try_component(focused, Cell) if focused else None
    return next(
        (keys.respond(action, cell.index if cell else None) for _, keys in all_on(layer, BoardKeys)), None
    )


def _move_focus(layer: int, target: Element | None) -> Effects:
    if target is None:
        return None
    focus_on(layer, target)
    return let_go(layer), arrival_sound(entity_of(layer, target))


def _tab(layer: int, way: int) -> Effects:
    return _move_focus(layer, in_tab_order(layout_of(layer).elements.values(), focused_element(layer), way))


def _page(layer: int, way: int) -> Effects:
    focused = focused_element(layer)
    scrollers = (element for element in layout_of(layer).elements.values() if element.overflow)
    if scroller := (focused and focused.scroller) or next(scrollers, None):
        entity = entity_of(layer, scroller)
        scroll(entity, esper.component_for_entity(entity, Scroll).offset + way * scroller.rect.height * _PAGE)
    return None


def _edit(field: int, key: Key) -> Effects:
    edit = esper.component_for_entity(field, Caret).edit
    if (key.name == "v" and key.command) or (key.name == "insert" and key.shift):
        return Paste(whole=esper.component_for_entity(field, TextField).entry.takes_lines)
    if key.name in ("c", "x") and key.command and edit.selected:
        cut = apply_edit(field, edit.inserted("", len(edit.text))) if key.name == "x" else None
        return Copy(edit.selected), cut
    edited = edit.after(key)
    return apply_edit(field, edited) if edited else None


def _step(layer: int, focused: int, way: Action, by_pad: bool) -> Effects:
    across, held = DIRECTIONS[way][0], esper.try_component(focused, Adjustable)
    if across and held and isinstance(held.value, float | int):  # a slider
        return set_value(focused, snapped(held.value + across * SLIDER_STEP))
    here = element_of(focused)
    there = step(layout_of(layer).elements.values(), here, way)
    if isinstance(there, Scrolling):
        scroll(entity_of(layer, there.scroller), there.offset)
        return None
    if there is None:
        return None
    target = entity_of(layer, there)
    if there.widget.follows_focus and there.parent is here.parent:
        return _move_focus(layer, there), esper.component_for_entity(target, Control).on_press
    # The keyboard has Tab, so its arrows stay on a board in play. A pad has to be able to walk off.
    fenced = esper.has_component(focused, Cell) and not (by_pad or here.widget.disabled)
    return None if fenced and not esper.has_component(target, Cell) else _move_focus(layer, there)


def _confirm(layer: int, focused: int, key: Key, pad_count: int) -> Effects:
    control, cell = esper.try_component(focused, Control), esper.try_component(focused, Cell)
    if control is None or (key.repeat and not (control.repeatable and control.role is Role.BUTTON)):
        return None
    if key.pad is not None and esper.has_component(focused, TextField):
        return OpenKeyboard(element_of(focused).widget)
    if control.role is Role.FIELD and control.on_press is None:
        return _tab(layer, 1)
    if pad_count > 1 and key.pad is not None and cell and cell.to_move not in (None, key.pad):
        return (
            activate(focused)
            if control.disabled
            else (Sound("invalid"), Notify(_("It is the other player's turn.")))
        )
    return activate(focused)


def _shortcut(layer: int, actions: Collection[Action | str], repeat: bool) -> Effects:
    for entity, shortcut in all_on(layer, Shortcut):
        if shortcut.action in actions:
            return (
                activate(entity)
                if not repeat or esper.component_for_entity(entity, Control).repeatable
                else None
            )
    return None
