"""What the pointer does to a surface. A tap is a click, and dragging scrolls."""

import math

from oxs.ui.content import Entry
from oxs.ui.controls import snapped
from oxs.ui.editing import Edit
from oxs.ui.effects import Sound
from oxs.ui.entry import EntryRuler
from oxs.ui.focus import control_at
from oxs.ui.input import WHEEL_NOTCH
from oxs.ui.layout import Element
from oxs.ui.paint import KNOB
from oxs.ui.surface import Surface
from oxs.ui.typeset import Typesetter
from oxs.ui.widget import Effects, Role

_DOUBLE_CLICK_SECONDS = 0.35
_STILL = 8
_SCROLL_BAR_REACH = 12


class Pointing:
    """It outlives screens, so that a double click's second half cannot land on the next one."""

    def __init__(self) -> None:
        self._at = (-1.0, -1.0)
        self._down_at = self._at
        self._down_when = -math.inf
        self._was_repeatable = True
        self._drag: tuple[str, float] | None = None  # the scroller, and its offset when grasped

    def track(self, x: float, y: float) -> None:
        self._at = (x, y)

    def hover(self, surface: Surface) -> Effects:
        element = control_at(surface.elements.values(), *self._at)
        key = element.key if element else None
        if key == surface.hover:
            return None
        surface.hover = key
        if element is None or element.widget.disabled or element.widget.sound == "invalid":
            return None
        return Sound("cell_hover" if element.widget.role is Role.CELL else "button_hover")

    def move(self, surface: Surface, typesetter: Typesetter) -> Effects:
        pressed = surface.find(surface.pressed)
        if pressed and pressed.widget.role in (Role.SLIDER, Role.FIELD):
            return self._point_within(surface, pressed, typesetter, selecting=True)
        if self._drag and (scroller := surface.find(self._drag[0])):
            pulled = self._at[1] - self._down_at[1]
            if self._down_at[0] > scroller.rect.right - _SCROLL_BAR_REACH:
                pulled *= -(1 + scroller.overflow / scroller.rect.height)
            if abs(pulled) > _STILL or surface.pressed is None:
                surface.pressed = None
                surface.scroll(scroller, self._drag[1] - pulled)
        return self.hover(surface)

    def press(self, surface: Surface, typesetter: Typesetter, now: float) -> Effects:
        again = now - self._down_when < _DOUBLE_CLICK_SECONDS and math.dist(self._at, self._down_at) < _STILL
        self._down_at, self._down_when = self._at, -math.inf if again else now
        scroller = self._scroller(surface)
        self._drag = (scroller.key, scroller.offset) if scroller else None
        element = control_at(surface.elements.values(), *self._at)
        if element is None:
            return None
        widget = element.widget
        if again and isinstance(widget.content, Entry):
            surface.edit = Edit.selecting(widget.content.text)
            return None
        if again and not self._was_repeatable:
            return None
        self._was_repeatable = widget.repeatable or widget.role is Role.SLIDER
        if not widget.disabled:  # or a stray click would take Enter away from what it was about to do
            surface.focus_on(element, reveal=False)
        surface.pressed = element.key
        if widget.on_release:
            return surface.activate(element)
        return self._point_within(surface, element, typesetter, selecting=False)

    def release(self, surface: Surface) -> Effects:
        element, surface.pressed, self._drag = surface.find(surface.pressed), None, None
        if surface.held:
            return surface.release()
        if element and element.under(*self._at) and element.widget.role is not Role.FIELD:
            return surface.activate(element)
        return None

    def wheel(self, surface: Surface, notches: float) -> None:
        if scroller := self._scroller(surface):
            surface.scroll(scroller, scroller.offset + notches * WHEEL_NOTCH)

    def _scroller(self, surface: Surface) -> Element | None:
        return next(
            (e for e in reversed(surface.elements.values()) if e.overflow and e.under(*self._at)), None
        )

    def _point_within(
        self, surface: Surface, element: Element, typesetter: Typesetter, selecting: bool
    ) -> Effects:
        widget, x = element.widget, self._at[0]
        if widget.role is Role.SLIDER:
            track = element.rect.inset(KNOB / 2, 0)
            return surface.set_value(element, snapped((x - track.x) / track.width))
        if isinstance(widget.content, Entry) and surface.edit:
            ruler = EntryRuler(
                widget.content, element.rect.inset(*widget.pad), surface.edit.caret, typesetter
            )
            surface.edit = surface.edit.moved(ruler.index_at(x), selecting)
        return None
