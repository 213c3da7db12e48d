"""What keys, pad buttons, typed text and a screen reader's requests do to a surface."""

from collections.abc import Sequence

from oxs.ui.actions import DIRECTIONS, Action, actions_of
from oxs.ui.content import Entry
from oxs.ui.controls import SLIDER_STEP, snapped
from oxs.ui.editing import Edit
from oxs.ui.effects import Copy, Escape, Notify, OpenKeyboard, Paste, Say, Sound, ToggleFullscreen
from oxs.ui.focus import in_tab_order, neighbour
from oxs.ui.input import Key, Request
from oxs.ui.layout import Element
from oxs.ui.reading import read_all, read_boards
from oxs.ui.surface import Surface
from oxs.ui.widget import Effects, Role

_SCROLL_STEP = 64


def press_key(surface: Surface, key: Key, pad_count: int) -> Effects:
    focused = surface.focused
    typing = surface.edit is not None and key.pad is None
    surface.touched = True
    boards_read, surface.boards_read = surface.boards_read, False
    actions = actions_of(key)
    if (
        focused
        and typing
        and (
            key.name in ("left", "right", "space")
            or (len(key.name) == 1 and not actions)
            or not actions
            or (len(key.name) == 1 and not key.command)
            or key.name in ("home", "end", "backspace", "delete")
        )
    ):
        return _edit(surface, focused, key)
    if Action.FULLSCREEN in actions:
        return None if key.repeat else ToggleFullscreen()
    if Action.BACK in actions:
        return None if key.repeat else Escape()
    if Action.NEXT_CONTROL in actions or Action.PREVIOUS_CONTROL in actions:
        step = 1 if Action.NEXT_CONTROL in actions else -1
        return _move_focus(surface, in_tab_order(surface.elements.values(), focused, step))
    if Action.PAGE_UP in actions or Action.PAGE_DOWN in actions:
        return _page(surface, 1 if Action.PAGE_DOWN in actions else -1)
    if focused and actions and actions[0] in DIRECTIONS:
        return _step(surface, focused, key, actions[0])
    if focused and Action.CONFIRM in actions:
        return _confirm(surface, focused, key, pad_count)
    shortcut = _shortcut(surface, actions, key.repeat)
    return shortcut or (
        _read_aloud(surface, boards_read) if Action.READ in actions and not key.repeat else None
    )


def type_text(surface: Surface, typed: str) -> Effects:
    focused = surface.focused
    if focused and surface.edit and isinstance(focused.widget.content, Entry):
        return surface.apply_edit(focused, surface.edit.inserted(typed, focused.widget.content.limit))
    # Digits come as text, so that they work on any layout and on the number pad.
    return _shortcut(surface, [typed], repeat=False) if typed.isdigit() else None


def serve_request(surface: Surface, request: Request) -> Effects:
    element = surface.find(request.key)
    if element is None or not element.focusable:
        return None
    surface.focus_on(element)
    surface.touched = True
    content, value = element.widget.content, request.value
    if isinstance(value, str) and isinstance(content, Entry):
        return surface.apply_edit(element, Edit("").inserted(value, content.limit))
    if isinstance(value, float) and element.widget.role is Role.SLIDER:
        return surface.set_value(element, snapped(value))
    if request.activate:
        # A click has no length, so a button to hold stays held until the next one.
        return surface.release() if surface.held == element.key else surface.activate(element)
    return None


def _move_focus(surface: Surface, target: Element | None) -> Effects:
    if target is None:
        return None
    surface.focus_on(target)
    return surface.release(), Sound("cell_hover" if target.widget.role is Role.CELL else "button_hover")


def _read_aloud(surface: Surface, boards_read: bool) -> Effects:
    boards = "" if boards_read else read_boards(surface.elements.values())
    surface.boards_read = bool(boards)
    return Say(boards or read_all(surface.elements.values()))


def _page(surface: Surface, direction: int) -> Effects:
    scrollers = (element for element in surface.elements.values() if element.overflow)
    scroller = (surface.focused.scroller if surface.focused else None) or next(scrollers, None)
    if scroller:
        surface.scroll(scroller, scroller.offset + direction * scroller.rect.height * 0.8)
    return None


def _edit(surface: Surface, field: Element, key: Key) -> Effects:
    edit = surface.edit
    if edit is None:
        return None
    if (key.name == "v" and key.command) or (key.name == "insert" and key.shift):
        return Paste()
    if key.name in ("c", "x") and key.command and edit.selected:
        cut = surface.apply_edit(field, edit.inserted("", len(edit.text))) if key.name == "x" else None
        return Copy(edit.selected), cut
    edited = edit.after(key)
    return surface.apply_edit(field, edited) if edited else None


def _step(surface: Surface, focused: Element, key: Key, way: Action) -> Effects:
    across, down = DIRECTIONS[way]
    widget = focused.widget
    if across and widget.role is Role.SLIDER and isinstance(widget.value, float | int):
        return surface.set_value(focused, snapped(widget.value + across * SLIDER_STEP))
    if down and focused.overflow and surface.scroll(focused, focused.offset + down * _SCROLL_STEP):
        return None
    target = neighbour(surface.elements.values(), focused, way)
    scroller = focused.scroller
    # Text may lie beyond a scroller's last control.
    leaving = down and scroller and not (target and target.scroller is scroller)
    if leaving and scroller and surface.scroll(scroller, scroller.offset + down * _SCROLL_STEP):
        return None
    if target and target.widget.follows_focus and target.parent is focused.parent:
        return _move_focus(surface, target), target.widget.on_press
    # The keyboard has Tab, so its arrows stay on a board in play. A pad has to be able to walk off.
    fenced = widget.role is Role.CELL and key.pad is None and not widget.disabled
    return None if target and fenced and target.widget.role is not Role.CELL else _move_focus(surface, target)


def _confirm(surface: Surface, focused: Element, key: Key, pad_count: int) -> Effects:
    widget = focused.widget
    if key.repeat and not (widget.repeatable and widget.role is Role.BUTTON):
        return None
    if isinstance(widget.content, Entry) and key.pad is not None:
        return OpenKeyboard(widget)
    if widget.role is Role.FIELD and widget.on_press is None:
        return _move_focus(surface, in_tab_order(surface.elements.values(), focused, 1))
    if (
        pad_count > 1
        and key.pad is not None
        and any(getattr(each, "to_move", None) not in (None, key.pad) for each in widget.components)
    ):
        return Sound("invalid"), Notify("It is the other player's turn.")
    return surface.activate(focused)


def _shortcut(surface: Surface, names: Sequence[Action | str], repeat: bool) -> Effects:
    element = next((e for e in surface.elements.values() if e.widget.shortcut in names), None)
    return surface.activate(element) if element and (element.widget.repeatable or not repeat) else None
