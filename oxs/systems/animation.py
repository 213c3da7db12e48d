"""Moves the poses of entities on, until each comes to rest."""

import esper

from oxs.components.layer import Layer
from oxs.components.state import AppState
from oxs.components.visual import Animating, Leaving, Stale, Visual
from oxs.systems.system import System
from oxs.ui import motion
from oxs.ui.effects import Shake
from oxs.ui.input import Device


class AnimationSystem(System):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._then = state.now
        self._attention: tuple[object, ...] = ()
        self._attended: list[int] = []
        self._top: Layer | None = None

    def process(self) -> None:
        state = self.state
        for layer, effect in state.mail.due:
            if isinstance(effect, Shake):
                _shake(layer, effect.key)
        self._follow_attention()
        # What has only just begun to move must not skip the time that the game spent at rest.
        elapsed = state.now - self._then if state.moving else 0
        self._then = state.now
        animating = esper.get_components(Visual, Animating)
        state.moving = bool(animating)
        for entity, (visual, _) in animating:
            leaving = esper.has_component(entity, Leaving)
            busy = self._advance(visual, elapsed, leaving)
            if leaving and not busy:
                del visual.layer.entities[visual.element.key]
                esper.delete_entity(entity, immediate=True)
                continue
            esper.add_component(entity, Stale())
            if not busy:
                esper.remove_component(entity, Animating)

    def _follow_attention(self) -> None:
        """Wakes the entities that gain or lose the pointer, a press or the focus."""
        state, layer = self.state, self.state.top
        surface = layer.surface
        keys = (surface.hover, surface.pressed, surface.held, surface.flashed, surface.focus)
        entities = [layer.entities[key] for key in keys if key in layer.entities]
        attention = (layer, *keys, *entities, surface.edit, state.device)
        if attention == self._attention:
            return
        if layer is not self._top:  # pulses rest while their screen is covered
            self._top = layer
            self._attended += layer.entities.values()
        for entity in filter(esper.entity_exists, self._attended + entities):
            esper.add_component(entity, Animating())
        if surface.focus in layer.entities:
            esper.component_for_entity(layer.entities[surface.focus], Visual).focus_from = state.now
        if surface.flashed in layer.entities:
            esper.component_for_entity(layer.entities[surface.flashed], Visual).pose.press = 1
        surface.flashed = None
        self._attention, self._attended = attention, entities

    def _advance(self, visual: Visual, elapsed: float, leaving: bool) -> bool:
        """Returns whether there is more to come."""
        state, pose, element = self.state, visual.pose, visual.element
        surface, key = visual.layer.surface, element.key
        live = visual.layer is state.top and not element.widget.disabled
        # Focus shows to those who steer it, and in a field, where it marks the caret.
        focused = visual.layer is state.top and surface.focus == key
        focused = focused and (state.device is not Device.POINTER or surface.edit is not None)
        goals = (
            ("hover", live and surface.hover == key, motion.HOVER_SECONDS),
            ("press", live and key in (surface.pressed, surface.held), motion.PRESS_SECONDS),
            ("focus", focused, motion.PRESS_SECONDS),
            ("entered", True, motion.ENTRANCE_SECONDS.get(element.entrance, motion.CHANGE_SECONDS)),
            ("changed", True, motion.CHANGE_SECONDS),
            ("shaken", True, motion.SHAKE_SECONDS),
            ("glided", True, motion.GLIDE_SECONDS),
            ("gone", leaving, motion.GLIDE_SECONDS),
        )
        busy = False
        for name, goal, seconds in goals:
            value = getattr(pose, name)
            if value != goal:
                value = min(1, value + elapsed / seconds) if goal else max(0, value - elapsed / seconds)
                setattr(pose, name, value)
                busy |= value != goal
        pulses = not (state.settings.reduced_motion or leaving) and visual.layer in (state.top, state.hud)
        pose.beat = self._beat(visual.pulse_from, element.widget.pulse if pulses else 0)
        pose.focus_beat = self._beat(visual.focus_from, motion.RESTING_AFTER if pulses and focused else 0)
        return busy or bool(pose.beat or pose.focus_beat)

    def _beat(self, since: float, seconds: float) -> float:
        beat = self.state.now - since
        return max(beat, 1e-6) if beat < seconds else 0


def _shake(layer: Layer, key: str) -> None:
    for element in layer.surface.elements.values():
        if any(each.key == key for each in (element, *element.ancestors)):
            entity = layer.entities[element.key]
            esper.component_for_entity(entity, Visual).pose.shaken = 0
            esper.add_component(entity, Animating())
