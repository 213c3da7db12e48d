"""Tween → Transform, and the flat motions → Placement: moves everything on, until it comes to rest."""

import math

import esper

from oxs.components.board import Previews
from oxs.components.motion import (
    TIMED,
    Entering,
    Gliding,
    Highlight,
    Leaving,
    Moved,
    Pulse,
    Reskinning,
    Shaking,
    Timed,
    Tween,
)
from oxs.components.scene import Model, Transform
from oxs.components.ui import (
    Activated,
    Bounds,
    Caret,
    Control,
    Focused,
    Held,
    Hovered,
    OnLayer,
    Parent,
    Pressed,
    Stale,
)
from oxs.resources import Clock, Events, Frame, Inputs, Storage
from oxs.systems.controls import edit_on, one_on
from oxs.systems.layers import layout_of, overhead, top
from oxs.systems.system import System
from oxs.ui import motion
from oxs.ui.effects import Shake
from oxs.ui.input import Device
from oxs.ui.shapes import Placement
from oxs.ui.widget import Entrance, Role

# Slow pulses look no smoother for changing in every frame, so the focus ring and the rest take turns.
_BEATS_A_SECOND = 30


class AnimationSystem(System):
    events: Events
    frame: Frame
    inputs: Inputs
    clock: Clock
    storage: Storage
    _then: float = 0
    _attention: object = None
    _attention_since: float = 0
    _previewed: tuple[int, ...] = ()

    def process(self) -> None:
        for layer, effect in self.events.due:
            if isinstance(effect, Shake) and (entity := layout_of(layer).entities.get(effect.key)):
                self._shake(entity)
        timed = self._advance_timed()
        restyled = {*self._advance_pulses(), *self._advance_highlights()}
        restyled.update(entity for entity, each in timed if _changes_look(entity, each))
        for entity in {*restyled, *(entity for entity, _ in timed)}:
            esper.add_component(entity, self._placement(entity))
            esper.add_component(entity, Stale() if entity in restyled else Moved())

    def _shake(self, entity: int) -> None:
        esper.add_component(entity, Shaking(self.clock.now, motion.SHAKE_SECONDS))
        for child, parent in esper.get_component(Parent):
            if parent.entity == entity:
                self._shake(child)

    def _advance_timed(self) -> list[tuple[int, Timed]]:
        moved: list[tuple[int, Timed]] = []
        for kind in TIMED:
            for entity, timed in esper.get_component(kind):
                if self.clock.now < timed.started:
                    continue
                timed.progress = min(1, (self.clock.now - timed.started) / timed.seconds)
                if isinstance(timed, Tween):
                    esper.add_component(entity, Transform(*timed.move(timed.progress)))
                if timed.progress == 1 and kind is not Leaving:
                    esper.remove_component(entity, kind)
                moved.append((entity, timed))
        return moved

    def _advance_pulses(self) -> list[int]:
        """They rest while their screen is covered."""
        moved, live = [], () if self.storage.settings.reduced_motion else (top(), overhead())
        for entity, (pulse, on) in esper.get_components(Pulse, OnLayer):
            was, pulse.beat = pulse.beat, self._beat(pulse.since, pulse.seconds if on.layer in live else 0)
            if was != pulse.beat or not pulse.seconds:
                moved.append(entity)
            if self.clock.now >= pulse.since + pulse.seconds:
                esper.remove_component(entity, Pulse)
        return moved

    def _advance_highlights(self) -> list[int]:
        layer, now = top(), self.clock.now
        # What has only just begun to move must not skip the time that the game spent at rest.
        elapsed, self._then = now - self._then if self.frame.moving else 0, now
        focused = one_on(layer, Focused)
        attention = focused, edit_on(layer), self.inputs.device
        moved = []
        if attention != self._attention:
            self._attention, self._attention_since = attention, now
            if focused:  # its caret may have moved
                moved.append(focused)
        for tag in (Hovered, Pressed, Held, Focused, Activated):
            for entity, (_, on) in esper.get_components(tag, OnLayer):
                if on.layer == layer or tag is Activated:
                    _highlight(entity, dips=tag is Activated)
        self._previewed = self._previewed_on(layer, focused)
        for entity in self._previewed:
            _highlight(entity, dips=False)
        for entity, (highlight, on) in esper.get_components(Highlight, OnLayer):
            before = highlight.hover, highlight.press, highlight.focus, highlight.beat
            easing = self._ease(entity, highlight, on.layer == layer, elapsed)
            if before != (highlight.hover, highlight.press, highlight.focus, highlight.beat) or easing:
                moved.append(entity)
            if not (highlight.changing or highlight.hover or highlight.press or highlight.focus):
                esper.remove_component(entity, Highlight)
        return moved

    def _previewed_on(self, layer: int, focused: int | None) -> tuple[int, ...]:
        steered = focused if self.inputs.device is not Device.POINTER else None
        for entity in (one_on(layer, Hovered), steered):
            if entity and (previews := esper.try_component(entity, Previews)):
                return tuple(layout_of(layer).entities[key] for key in previews.keys)
        return ()

    def _ease(self, entity: int, highlight: Highlight, on_top: bool, elapsed: float) -> bool:
        """Returns whether it has further to go."""
        has, control = esper.has_component, esper.try_component(entity, Control)
        live = on_top and not (control and control.disabled)
        # Focus shows to those who steer it, and in a field, where it marks the caret.
        steered = self.inputs.device is not Device.POINTER or has(entity, Caret)
        hover = (live and has(entity, Hovered)) or entity in self._previewed
        focus = on_top and steered and has(entity, Focused)
        press = live and (has(entity, Pressed) or has(entity, Held))
        highlight.hover = _towards(hover, highlight.hover, elapsed / motion.HOVER_SECONDS)
        highlight.press = _towards(press, highlight.press, elapsed / motion.PRESS_SECONDS)
        highlight.focus = _towards(focus, highlight.focus, elapsed / motion.PRESS_SECONDS)
        pulses = focus and not self.storage.settings.reduced_motion
        highlight.beat = self._beat(self._attention_since, motion.RESTING_AFTER if pulses else 0, turn=0.5)
        arrived = (highlight.hover, highlight.press, highlight.focus) == (hover, press, focus)
        highlight.changing = bool(highlight.beat) or not arrived
        return not arrived

    def _beat(self, since: float, seconds: float, turn: float = 0) -> float:
        now = self.clock.now
        stepped = (math.floor(now * _BEATS_A_SECOND - turn) + turn) / _BEATS_A_SECOND
        return max(stepped - since, 1e-6) if now - since < seconds else 0

    def _placement(self, entity: int) -> Placement:
        of, rect = esper.try_component, esper.component_for_entity(entity, Bounds).rect
        steps = []
        if entering := of(entity, Entering):
            steps.append(motion.entering(entering.entrance, entering.progress))
        if (leaving := of(entity, Leaving)) and not esper.has_component(entity, Model):
            steps.append(motion.leaving(rect, leaving.progress))
        if shaking := of(entity, Shaking):
            steps.append(motion.shaking(shaking.progress))
        if gliding := of(entity, Gliding):
            steps.append(motion.gliding(gliding.offset, gliding.progress))
        if highlight := of(entity, Highlight):
            role = control.role if (control := of(entity, Control)) else Role.NONE
            steps.append(motion.swelling(rect, role, highlight.hover, highlight.press))
        placement = motion.together(steps)
        return Placement(opacity=placement.opacity) if self.storage.settings.reduced_motion else placement


def _changes_look(entity: int, timed: Timed) -> bool:
    """The others only shift, scale or fade it as a whole. A disabled control has an opacity of its own."""
    drawn = isinstance(timed, Entering) and timed.entrance is Entrance.DRAW
    control = esper.try_component(entity, Control)
    return drawn or isinstance(timed, Tween | Reskinning) or bool(control and control.disabled)


def _highlight(entity: int, dips: bool) -> None:
    if not esper.has_component(entity, Highlight):
        esper.add_component(entity, Highlight())
    if dips:
        esper.remove_component(entity, Activated)
        esper.component_for_entity(entity, Highlight).press = 1


def _towards(goal: bool, value: float, step: float) -> float:
    return min(1, value + step) if goal else max(0, value - step)
