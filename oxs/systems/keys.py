"""What keys, pad buttons, typed text and a screen reader's requests do to the controls of a layer."""

from collections.abc import Collection

import esper

from oxs.components.board import Cell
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
from oxs.ui.actions import DIRECTIONS, Action, actions_of
from oxs.ui.controls import SLIDER_STEP, snapped
from oxs.ui.editing import Edit, edits_text
from oxs.ui.effects import Copy, Escape, Notify, OpenKeyboard, Paste, Say, Sound, ToggleFullscreen
from oxs.ui.focus import Scrolling, in_tab_order, step
from oxs.ui.input import Key, Request
from oxs.ui.layout import Element
from oxs.ui.reading import read_all, read_boards
from oxs.ui.widget import Effects, Role

_PAGE = 0.8  # of a scroller's height


class Keys:
    def __init__(self) -> None:
        self._boards_read: int | None = None  # the layer whose boards the last key read, so another reads on

    def press(self, layer: int, key: Key, pad_count: int) -> Effects:
        actions, focused = actions_of(key), one_on(layer, Focused)
        reads_on, self._boards_read = self._boards_read == layer, None
        if focused and esper.has_component(focused, Caret) and edits_text(key, bound=bool(actions)):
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
                return _step(layer, focused, way, by_pad=key.pad is not None)
        # The digit row of a French keyboard types no digits, so its keys come by their place.
        digit = [key.name] if key.name.isdigit() and not (key.command or key.alt) else []
        if shortcut := _shortcut(layer, [*actions, *digit], key.repeat):
            return shortcut
        return self._read_aloud(layer, reads_on) if Action.READ in actions and not key.repeat else None

    def _read_aloud(self, layer: int, reads_on: bool) -> Effects:
        elements = layout_of(layer).elements.values()
        boards = "" if reads_on else read_boards(elements)
        self._boards_read = layer if boards else None
        return Say(boards or read_all(elements))


def type_text(layer: int, typed: str) -> Effects:
    for field, caret in all_on(layer, Caret):
        limit = esper.component_for_entity(field, TextField).entry.limit
        return apply_edit(field, caret.edit.inserted(typed, limit))
    # Digits come as text, so that they work on any layout and on the number pad.
    return _shortcut(layer, [typed], repeat=False) if typed.isdigit() else None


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
        return Paste()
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
