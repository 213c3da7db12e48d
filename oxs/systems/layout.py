"""Lays out the trees that have changed, and reconciles their elements into entities."""

import esper

from oxs.components.layer import Layer
from oxs.components.state import AppState
from oxs.components.visual import Animating, Leaving, Stale, Visual
from oxs.systems.system import System
from oxs.ui.content import Switch
from oxs.ui.effects import Focus
from oxs.ui.layout import Element, lay_out
from oxs.ui.widget import CONTROLS, Entrance, Widget


class LayoutSystem(System):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        # What each layer's pictures were made for. When that changes, all are made again, and none glides.
        self._dressed: dict[Layer, object] = {}

    def process(self) -> None:
        state = self.state
        self._forget_closed_layers()
        self._lay_out_what_moved()
        for layer, effect in state.mail.due:
            if isinstance(effect, Focus) and (element := layer.surface.find(effect.key)):
                layer.surface.focus_on(element)
                self._lay_out_what_moved()

    def _lay_out_what_moved(self) -> None:
        for layer in (*self.state.showing, self.state.hud):
            if layer.surface.moved and layer.tree:
                self._lay_out(layer, layer.tree)

    def _forget_closed_layers(self) -> None:
        state = self.state
        leaving = state.passage.leaving if state.passage else []
        for layer in [each for each in self._dressed if each not in (*state.stack, *leaving, state.hud)]:
            del self._dressed[layer]
            for entity in layer.entities.values():
                esper.delete_entity(entity, immediate=True)

    def _lay_out(self, layer: Layer, tree: Widget) -> None:
        state, surface = self.state, layer.surface
        for _ in range(2):  # placing focus may scroll
            if surface.moved:
                surface.moved = False
                surface.show(lay_out(tree, state.viewport.rect, state.typesetter, surface.offsets))
        dress = (layer.theme, state.viewport, state.typesetter)
        fresh, redressed = layer not in self._dressed, self._dressed.get(layer) != dress
        self._dressed[layer] = dress
        old, layer.entities = layer.entities, {}
        for key, element in surface.elements.items():
            if key in old and not esper.has_component(old[key], Leaving):
                layer.entities[key] = old.pop(key)
                self._update(layer.entities[key], element, redressed)
            else:
                layer.entities[key] = self._create(layer, element, fresh)
        for key, entity in old.items():
            slides_off = esper.component_for_entity(entity, Visual).element.widget.glide and not redressed
            if slides_off and key not in layer.entities:
                layer.entities[key] = entity
                esper.add_component(entity, Leaving())
                esper.add_component(entity, Animating())
            else:
                esper.delete_entity(entity, immediate=True)

    def _create(self, layer: Layer, element: Element, fresh: bool) -> int:
        visual = Visual(layer, element, pulse_from=self.state.now)
        if not fresh and element.entrance is not Entrance.NONE:
            visual.pose.entered = 0
        return esper.create_entity(visual, Animating(), Stale())

    def _update(self, entity: int, element: Element, redressed: bool) -> None:
        visual = esper.component_for_entity(entity, Visual)
        old, visual.element = visual.element, element
        if not redressed and _appearance(old) == _appearance(element):
            return
        # Only controls fade from one skin to the next: a whole panel would be too much to redraw each frame.
        reskinned = old.widget.skin != element.widget.skin or _switches(old) != _switches(element)
        if reskinned and element.widget.role in CONTROLS:
            visual.old_skin, visual.pose.changed = old.widget.skin, 0
        if element.widget.pulse != old.widget.pulse:
            visual.pulse_from = self.state.now
        scrolled = element.parent and old.parent and element.parent.offset != old.parent.offset
        if element.widget.glide and not (redressed or scrolled) and old.rect[:2] != element.rect[:2]:
            visual.pose.glide_from = (old.rect.x - element.rect.x, old.rect.y - element.rect.y)
            visual.pose.glided = 0
        esper.add_component(entity, Animating())
        esper.add_component(entity, Stale())


def _appearance(element: Element) -> object:
    widget = element.widget
    return (
        element.parts,
        element.rect,
        element.clip,
        element.offset,
        element.overflow,
        widget.disabled,
        widget.pulse,
    )


def _switches(element: Element) -> list[Switch]:
    return [part.content for part in element.parts if isinstance(part.content, Switch)]
