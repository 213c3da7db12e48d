"""What keys, the pointer and layout all do to controls: focus, scroll, work and edit them."""

from typing import TypeVar

import esper

from oxs.components.board import Cell
from oxs.components.screen import NeedsLayout
from oxs.components.ui import Activated, Adjustable, Caret, Control, Focused, Held, OnLayer, Scroll, TextField
from oxs.systems.layers import layout_of
from oxs.ui.content import Entry
from oxs.ui.editing import Edit
from oxs.ui.effects import Notify, Sound
from oxs.ui.focus import in_tab_order, offset_revealing
from oxs.ui.layout import Element
from oxs.ui.widget import Effects

C = TypeVar("C")


def all_on(layer: int, kind: type[C]) -> list[tuple[int, C]]:
    return [(entity, each) for entity, (each, on) in esper.get_components(kind, OnLayer) if on.layer == layer]


def one_on(layer: int, kind: type) -> int | None:
    return next((entity for entity, _ in all_on(layer, kind)), None)


def move_tag(layer: int, tag: type, to: int | None) -> None:
    """Takes it from whichever entity of the layer has it."""
    for entity, _ in all_on(layer, tag):
        esper.remove_component(entity, tag)
    if to is not None:
        esper.add_component(to, tag())


def element_of(entity: int) -> Element:
    on = esper.component_for_entity(entity, OnLayer)
    return layout_of(on.layer).elements[on.key]


def entity_of(layer: int, element: Element) -> int:
    return layout_of(layer).entities[element.key]


def focused_element(layer: int) -> Element | None:
    focused = one_on(layer, Focused)
    return None if focused is None else element_of(focused)


def edit_on(layer: int) -> Edit | None:
    return next((caret.edit for _, caret in all_on(layer, Caret)), None)


def focus_on(layer: int, element: Element | None, reveal: bool = True) -> None:
    entity = entity_of(layer, element) if element else None
    if entity != one_on(layer, Focused):
        move_tag(layer, Focused, entity)
        move_tag(layer, Caret, None)
        if entity and (field := esper.try_component(entity, TextField)):
            esper.add_component(entity, Caret(Edit.selecting(field.entry.text)))
    if element and reveal and (scroller := element.scroller) and scroller is not element:
        scroll(entity_of(layer, scroller), offset_revealing(element, scroller))


def scroll(scroller: int, offset: float) -> None:
    now = esper.component_for_entity(scroller, Scroll)
    offset = max(0, min(offset, now.overflow))
    if offset != now.offset:
        now.offset = offset
        esper.add_component(esper.component_for_entity(scroller, OnLayer).layer, NeedsLayout())


def arrival_sound(entity: int) -> Sound:
    """For the pointer or the focus, as it comes to a control."""
    return Sound("cell_hover" if esper.has_component(entity, Cell) else "button_hover")


def activate(entity: int) -> Effects:
    control = esper.try_component(entity, Control)
    if control and control.disabled:
        return Sound("invalid"), Notify(control.disabled)
    if control is None or control.on_press is None:
        return None
    esper.add_component(entity, Activated())
    move_tag(esper.component_for_entity(entity, OnLayer).layer, Held, entity if control.on_release else None)
    return Sound(control.sound) if control.sound else None, control.on_press


def let_go(layer: int) -> Effects:
    """Of a button that is being held."""
    held = one_on(layer, Held)
    move_tag(layer, Held, None)
    return None if held is None else esper.component_for_entity(held, Control).on_release


def set_value(entity: int, value: float | str) -> Effects:
    holder, control = esper.try_component(entity, Adjustable), esper.component_for_entity(entity, Control)
    return holder.on_change(value) if holder and not control.disabled and value != holder.value else None


def apply_edit(field: int, edit: Edit) -> Effects:
    esper.add_component(field, Caret(edit))
    return set_value(field, edit.text)


def keep_in_view(layer: int, before: dict[str, Element]) -> None:
    """Keeps the focus on something that exists, and a growing list scrolled to its end."""
    elements = layout_of(layer).elements
    for key, element in elements.items():
        if element.widget.follow_end and key in before and element.overflow > before[key].overflow:
            scroll(entity_of(layer, element), element.overflow)
    asking, asked = (
        next((e for e in each.values() if e.widget.autofocus), None) for each in (elements, before)
    )
    focused = focused_element(layer)
    if asking and (asked is None or asking.key != asked.key):
        focus_on(layer, asking)
    elif focused is None or not focused.focusable:
        focus_on(layer, asking or in_tab_order(elements.values(), None, 1))
    elif isinstance(entry := focused.widget.content, Entry):
        for _, caret in all_on(layer, Caret):
            caret.edit = caret.edit.with_text(entry.text)
        if _overflow_around(focused) > _overflow_around(before[focused.key]):  # a complaint is below it now
            focus_on(layer, focused)


def _overflow_around(element: Element) -> float:
    return element.scroller.overflow if element.scroller else 0
