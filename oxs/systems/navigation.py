"""Keeps the stack of ScreenLayers, and starts the transitions between them."""

from dataclasses import replace

import esper

from oxs.components.screen import Description, InTransition, Layout, Open, Overhead, ScreenLayer
from oxs.components.ui import Hovered, OnLayer, Pressed
from oxs.resources import Clock, Events, Frame, Inputs, Storage
from oxs.screens.effects import Push, Replace, Unwind
from oxs.screens.screen import Back, Change, Screen
from oxs.systems.controls import all_on, let_go, move_tag
from oxs.systems.layers import Contexts, depth_of, screen_of, showing, stack, theme_of, top
from oxs.systems.system import System
from oxs.ui.effects import OpenKeyboard, Sound
from oxs.ui.theme import Theme, theme_for
from oxs.ui.widget import Effect


def create_layer(screen: Screen, theme: Theme, tag: Open | Overhead, depth: int = 0) -> int:
    return esper.create_entity(ScreenLayer(screen, depth), Description(theme), Layout(), tag)


class NavigationSystem(System):
    events: Events
    frame: Frame
    inputs: Inputs
    clock: Clock
    storage: Storage
    contexts: Contexts

    def process(self) -> None:
        if not (self.events.due or self.events.posted):  # or one of them may yet need its sender
            _delete_closed_layers()
        if not self.frame.changed:
            return
        before, depth = showing(), len(stack())
        for sender, effect in self.events.due:
            self._obey(sender, effect)
        self._follow_summons()
        self._follow_modal()
        if showing() != before:
            self.events.post(top(), screen_of(top()).on_show(self.contexts.of(top())))
            self._start_transition(before, backwards=len(stack()) < depth)

    def _obey(self, sender: int, effect: Effect) -> None:
        is_open = esper.has_component(sender, Open)
        match effect:
            case Change(fields):
                layer = esper.component_for_entity(sender, ScreenLayer)
                layer.screen = replace(layer.screen, **fields)
            case Push(screen):
                self._open(screen)
            case OpenKeyboard(field):
                from oxs.screens.common.keyboard import ScreenKeyboard  # launch does not wait for it

                self._open(ScreenKeyboard.editing(field))
            case Replace(screen) if is_open:
                _close_from(depth_of(sender))
                self._open(screen)
            case Back(then) if is_open and depth_of(sender) > 0:
                _close_from(depth_of(sender))
                self.events.post(top(), then)
            case Unwind(to):
                kept = (depth_of(layer) for layer in stack() if to and isinstance(screen_of(layer), to))
                _close_from(max(kept, default=0) + 1)

    def _open(self, screen: Screen) -> int:
        own_theme = theme_for(screen.character(), self.storage.settings.colour_scheme)
        layer = create_layer(screen, theme_of(top()) if screen.overlay else own_theme, Open(), len(stack()))
        self.events.post(layer, screen.on_open(self.contexts.of(layer)))
        return layer

    def _follow_summons(self) -> None:
        for layer in stack()[: -len(showing())]:
            if effects := screen_of(layer).summons(self.contexts.of(layer)):
                _close_from(depth_of(layer) + 1)
                self.events.post(layer, effects)
                return

    def _follow_modal(self) -> None:
        base, *overlays = showing()
        wanted = screen_of(base).modal(self.contexts.of(base))
        lowest = esper.component_for_entity(overlays[0], ScreenLayer) if overlays else None
        if wanted != (lowest.screen if lowest and lowest.modal else None):
            _close_from(depth_of(base) + 1)
            if wanted:
                esper.component_for_entity(self._open(wanted), ScreenLayer).modal = True

    def _start_transition(self, before: list[int], backwards: bool) -> None:
        after, now = showing(), self.clock.now
        leaving = [layer for layer in before if layer not in after]
        arriving = [layer for layer in after if layer not in before]
        for layer in before:
            move_tag(layer, Hovered, None)
            move_tag(layer, Pressed, None)
            self.events.post(layer, let_go(layer))
        for layer, _ in esper.get_component(InTransition):
            esper.remove_component(layer, InTransition)
        transition = screen_of((leaving if backwards or not arriving else arriving)[0]).transition
        for layer in (*leaving, *arriving):
            esper.add_component(layer, InTransition(transition, now, layer in arriving, backwards))
        if screen_of(before[0]).holds_input_on_leaving:
            self.inputs.all_held_until = max(self.inputs.all_held_until, now + transition.value)
            self.events.post(top(), Sound("menu") if transition.value else None)


def _close_from(depth: int) -> None:
    for layer in stack()[depth:]:
        esper.remove_component(layer, Open)


def _delete_closed_layers() -> None:
    for layer, _ in esper.get_component(ScreenLayer):
        if not any(esper.has_component(layer, kind) for kind in (Open, Overhead, InTransition)):
            for entity, _ in (*all_on(layer, OnLayer), (layer, None)):
                esper.delete_entity(entity, immediate=True)
