"""Widget tree → entities: lays out the trees that have changed, and makes each layer's entities match."""

import esper

from oxs.components.board import LastMove, Symbol
from oxs.components.motion import Entering, Gliding, Highlight, Leaving, Pulse, Reskinning
from oxs.components.scene import Model, Transform
from oxs.components.screen import Description, Layout, NeedsLayout
from oxs.components.ui import (
    Adjustable,
    Bounds,
    Caret,
    Control,
    Focused,
    Held,
    Hovered,
    Label,
    OnLayer,
    Panel,
    Parent,
    Pressed,
    Scroll,
    Shortcut,
    Stale,
    TextField,
)
from oxs.resources import Clock, Display, Events, Storage
from oxs.systems.controls import focus_on, keep_in_view
from oxs.systems.layers import layout_of
from oxs.systems.system import System
from oxs.ui import motion
from oxs.ui.content import Entry, Solid, Switch
from oxs.ui.effects import Focus
from oxs.ui.layout import Element, lay_out
from oxs.ui.moves import SWEEP_SECONDS
from oxs.ui.widget import CONTROLS, Entrance

_OF_A_LOOK = (Panel, Label, Model, Scroll)
_OF_A_CONTROL = (Control, Shortcut, Adjustable, TextField)
_OF_THE_PLAYER = (Hovered, Focused, Pressed, Held, Caret)


class ReconcileSystem(System):
    events: Events
    clock: Clock
    display: Display
    storage: Storage

    def process(self) -> None:
        for entity, leaving in esper.get_component(Leaving):
            if self.clock.now >= leaving.started + leaving.seconds:
                esper.delete_entity(entity, immediate=True)
        self._lay_out()
        for layer, effect in self.events.due:
            if isinstance(effect, Focus) and (element := layout_of(layer).elements.get(effect.key)):
                focus_on(layer, element)
                self._lay_out()

    def _lay_out(self) -> None:
        area, typesetter = self.display.viewport.rect, self.display.typesetter(self.storage.settings)
        # More than once if placing the focus scrolls.
        while waiting := esper.get_components(NeedsLayout, Description, Layout):
            for layer, (_, description, layout) in waiting:
                esper.remove_component(layer, NeedsLayout)
                assert description.tree
                scrolled = esper.get_components(Scroll, OnLayer)
                offsets = {on.key: each.offset for _, (each, on) in scrolled if on.layer == layer}
                before = layout.elements
                layout.elements = lay_out(description.tree, area, typesetter, offsets)
                self._reconcile(layer, layout, before, (description.theme, area, typesetter))
                keep_in_view(layer, before)

    def _reconcile(self, layer: int, layout: Layout, before: dict[str, Element], made_for: object) -> None:
        redrawn, layout.made_for = layout.made_for != made_for, made_for
        old, layout.entities = layout.entities, {}
        for key, element in layout.elements.items():
            was = before.get(key)
            entity = old.pop(key) if was else self._create(layer, element, enters=bool(before))
            layout.entities[key] = entity
            if element.parent and not (was and was.parent and was.parent.key == element.parent.key):
                esper.add_component(entity, Parent(layout.entities[element.parent.key]))
            if was is None or was.widget is not element.widget or was.rect != element.rect:
                _give_behaviour(entity, element, was)
            if was is None or redrawn or _appearance(was) != _appearance(element):
                _give_look(entity, element, was)
                self._start_motion(entity, element, was, redrawn)
        for key, entity in old.items():
            self._retire(entity, before[key], at_once=redrawn)

    def _create(self, layer: int, element: Element, enters: bool) -> int:
        entity = esper.create_entity(OnLayer(layer, element.key))
        if enters and element.entrance is not Entrance.NONE:
            seconds = motion.ENTRANCE_SECONDS.get(element.entrance, motion.CHANGE_SECONDS)
            esper.add_component(entity, Entering(self.clock.now, seconds, element.entrance))
        return entity

    def _start_motion(self, entity: int, element: Element, was: Element | None, redrawn: bool) -> None:
        widget, now = element.widget, self.clock.now
        if widget.pulse != (was.widget.pulse if was else 0):
            esper.add_component(entity, Pulse(now, widget.pulse))
        if was is None:
            return
        # Only controls fade from one skin to the next: a whole panel would be too much to redraw each frame.
        reskinned = was.widget.skin != widget.skin or _switches(was) != _switches(element)
        if reskinned and widget.role in CONTROLS:
            esper.add_component(entity, Reskinning(now, motion.CHANGE_SECONDS, was.widget.skin))
        scrolled = element.parent and was.parent and element.parent.offset != was.parent.offset
        if widget.glide and not (redrawn or scrolled) and was.rect[:2] != element.rect[:2]:
            offset = (was.rect.x - element.rect.x, was.rect.y - element.rect.y)
            esper.add_component(entity, Gliding(now, motion.GLIDE_SECONDS, offset))

    def _retire(self, entity: int, was: Element, at_once: bool) -> None:
        swept = esper.has_component(entity, Symbol) and not self.storage.settings.reduced_motion
        if at_once or not (swept or was.widget.glide):
            esper.delete_entity(entity, immediate=True)
            return
        _remove(entity, Parent, Scroll, *_OF_A_CONTROL, *_OF_THE_PLAYER)
        esper.add_component(entity, Leaving(self.clock.now, SWEEP_SECONDS if swept else motion.GLIDE_SECONDS))


def _give_behaviour(entity: int, element: Element, was: Element | None) -> None:
    widget = element.widget
    if was and _kind(was) != _kind(element):
        _remove(entity, *_OF_A_CONTROL, *_OF_THE_PLAYER)  # it is another kind of thing, and is focused afresh
    elif was and (was.widget.shortcut or was.widget.on_change):
        _remove(entity, Shortcut, Adjustable)
    if _is_worked(element):
        worked = widget.role, widget.on_press, widget.on_release, widget.disabled, widget.sound
        _add(
            entity,
            Control(*worked, widget.repeatable),
            widget.shortcut and Shortcut(widget.shortcut),
            widget.on_change and Adjustable(widget.value, widget.on_change),
            isinstance(widget.content, Entry) and TextField(widget.content, element.rect.inset(*widget.pad)),
        )
    if widget.components != (former := was.widget.components if was else ()):
        _remove(entity, *{*map(type, former)}.difference(map(type, widget.components)))
        _add(entity, *widget.components)
        if esper.has_component(entity, Highlight):
            esper.add_component(entity, Stale())


def _give_look(entity: int, element: Element, was: Element | None) -> None:
    solid = element.widget.content if isinstance(element.widget.content, Solid) else None
    lettering = [part for part in element.parts if part.setting and not part.skin]
    rest = [part for part in element.parts if part.skin or not (part.setting or part.content is solid)]
    if was:
        _remove(entity, *_OF_A_LOOK)
    _add(
        entity,
        Bounds(element.rect, element.clip),
        Stale(),
        rest and Panel(rest, element.widget.skin),
        lettering and Label(lettering),
        element.overflow and Scroll(element.offset, element.overflow),
        solid and Model(solid.model, solid.ink, solid.share, solid.shadow, solid.opacity),
        solid and not esper.has_component(entity, Transform) and Transform(),
    )


def _is_worked(element: Element) -> bool:
    return element.widget.role in CONTROLS or element.widget.shortcut is not None


def _kind(element: Element) -> object:
    return element.widget.role, _is_worked(element), isinstance(element.widget.content, Entry)


def _appearance(element: Element) -> object:
    widget = element.widget
    placed = element.parts, element.rect, element.clip, element.offset, element.overflow
    return placed, widget.disabled, widget.pulse, LastMove in map(type, widget.components)


def _switches(element: Element) -> list[Switch]:
    return [part.content for part in element.parts if isinstance(part.content, Switch)]


def _add(entity: int, *components: object) -> None:
    for component in filter(None, components):
        esper.add_component(entity, component)


def _remove(entity: int, *kinds: type) -> None:
    for kind in kinds:
        esper.try_remove_component(entity, kind)
