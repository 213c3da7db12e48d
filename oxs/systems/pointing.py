"""What the pointer does to the controls of a layer. A tap is a click, and dragging scrolls."""

import math

import esper

from oxs.components.board import Cell
from oxs.components.ui import Bounds, Caret, Control, Held, Hovered, OnLayer, Pressed, Scroll, TextField
from oxs.systems.controls import (
    activate,
    arrival_sound,
    element_of,
    focus_on,
    let_go,
    move_tag,
    one_on,
    scroll,
    set_value,
)
from oxs.ui.controls import snapped
from oxs.ui.editing import Edit
from oxs.ui.entry import EntryRuler
from oxs.ui.input import WHEEL_NOTCH
from oxs.ui.paint import KNOB
from oxs.ui.typeset import Typesetter
from oxs.ui.widget import Effects, Role

_DOUBLE_CLICK_SECONDS = 0.35
_STILL = 8
_SCROLL_BAR_REACH = 12


class Pointing:
    """It outlives screens, so that a double click's second half cannot land on the next one."""

    def __init__(self) -> None:
        self.at = (-1.0, -1.0)
        self._down_at = self.at
        self._down_when = -math.inf
        self._was_repeatable = True
        self._drag: tuple[int, float] | None = None  # the scroller, and its offset when grasped
        self._just_played: int | None = None  # a cell, which shows as taken only once the pointer comes back

    def hover(self, layer: int) -> Effects:
        entity = self._under(layer, Control)
        if entity == self._just_played:
            entity = None
        else:
            self._just_played = None
        if entity == one_on(layer, Hovered):
            return None
        move_tag(layer, Hovered, entity)
        if entity is None:
            return None
        control = esper.component_for_entity(entity, Control)
        return None if control.disabled or control.sound == "invalid" else arrival_sound(entity)

    def move(self, layer: int, typesetter: Typesetter) -> Effects:
        pressed = one_on(layer, Pressed)
        if pressed and esper.component_for_entity(pressed, Control).role in (Role.SLIDER, Role.FIELD):
            return self._point_within(pressed, typesetter, selecting=True)
        dragged = self._drag and esper.try_components(self._drag[0], Scroll, Bounds, OnLayer)
        if self._drag and dragged and dragged[2].layer == layer:
            pulled, overflow, rect = self.at[1] - self._down_at[1], dragged[0].overflow, dragged[1].rect
            if self._down_at[0] > rect.right - _SCROLL_BAR_REACH:
                pulled *= -(1 + overflow / rect.height)
            if abs(pulled) > _STILL or pressed is None:
                move_tag(layer, Pressed, None)
                scroll(self._drag[0], self._drag[1] - pulled)
        return self.hover(layer)

    def press(self, layer: int, typesetter: Typesetter, now: float) -> Effects:
        again = now - self._down_when < _DOUBLE_CLICK_SECONDS and math.dist(self.at, self._down_at) < _STILL
        self._down_at, self._down_when = self.at, -math.inf if again else now
        scroller, entity = self._under(layer, Scroll), self._under(layer, Control)
        self._drag = (scroller, esper.component_for_entity(scroller, Scroll).offset) if scroller else None
        if entity is None:
            return None
        control = esper.component_for_entity(entity, Control)
        if again and (caret := esper.try_component(entity, Caret)):
            caret.edit = Edit.selecting(caret.edit.text)
            return None
        if again and not self._was_repeatable:
            return None
        self._was_repeatable = control.repeatable or control.role is Role.SLIDER
        if not control.disabled:  # or a stray click would take Enter away from what it was about to do
            focus_on(layer, element_of(entity), reveal=False)
        move_tag(layer, Pressed, entity)
        return activate(entity) if control.on_release else self._point_within(entity, typesetter, False)

    def cancel(self, layer: int) -> None:
        """Ends a press or a drag, with no effect."""
        self._drag = None
        move_tag(layer, Pressed, None)

    def release(self, layer: int) -> Effects:
        pressed = one_on(layer, Pressed)
        self.cancel(layer)
        if one_on(layer, Held):
            return let_go(layer)
        if pressed is None or pressed != self._under(layer, Control):
            return None
        control = esper.component_for_entity(pressed, Control)
        if esper.has_component(pressed, Cell) and not (control.sound == "invalid" or control.repeatable):
            self._just_played = pressed
            move_tag(layer, Hovered, None)
        return None if control.role is Role.FIELD else activate(pressed)

    def wheel(self, layer: int, notches: float) -> None:
        if scroller := self._under(layer, Scroll):
            scroll(scroller, esper.component_for_entity(scroller, Scroll).offset + notches * WHEEL_NOTCH)

    def _under(self, layer: int, kind: type) -> int | None:
        """The smallest, since one scroller may lie within another."""
        found = [
            (bounds.rect.height, entity)
            for entity, (_, bounds, on) in esper.get_components(kind, Bounds, OnLayer)
            if on.layer == layer and bounds.rect.contains(*self.at) and bounds.clip.contains(*self.at)
        ]
        return min(found)[1] if found else None

    def _point_within(self, entity: int, typesetter: Typesetter, selecting: bool) -> Effects:
        if esper.component_for_entity(entity, Control).role is Role.SLIDER:
            track = esper.component_for_entity(entity, Bounds).rect.inset(KNOB / 2, 0)
            return set_value(entity, snapped((self.at[0] - track.x) / track.width))
        if typing := esper.try_components(entity, TextField, Caret):
            field, caret = typing
            ruler = EntryRuler(field.entry, field.inner, caret.edit.caret, typesetter)
            caret.edit = caret.edit.moved(ruler.index_at(self.at[0]), selecting)
        return None
