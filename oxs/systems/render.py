"""Paints the entities that are Stale, and draws a frame only if something has changed."""

from contextlib import suppress
from dataclasses import field

import esper

from oxs.components.board import Cell
from oxs.components.match import Match
from oxs.components.motion import Leaving, Moved
from oxs.components.particle import Emitter
from oxs.components.screen import InTransition
from oxs.components.ui import OnLayer, Stale
from oxs.render.canvas import Canvas
from oxs.render.frames import FrameSkippedError
from oxs.render.sheet import Sheet
from oxs.resources import Clock, Display, Frame, Storage
from oxs.systems.controls import all_on
from oxs.systems.drawing import drawing_of
from oxs.systems.layers import depth_of, layout_of, overhead, screen_of, showing, theme_of, transition_begins
from oxs.systems.system import System
from oxs.ui.shapes import Placement


class RenderSystem(System):
    frame: Frame
    clock: Clock
    display: Display
    storage: Storage
    canvas: Canvas
    _sheets: dict[int, Sheet] = field(default_factory=dict)

    def process(self) -> None:
        if self.frame.settled and self.frame.running and not (self.display.minimised or transition_begins()):
            # What was not painted is still stale, and the canvas keeps what it owes.
            with suppress(FrameSkippedError):
                self._draw()

    def _draw(self) -> None:
        canvas, layers, settings = self.canvas, _from_the_back(), self.storage.settings
        typesetter = self.display.typesetter(settings)
        canvas.resize(self.display.viewport)
        if not (canvas.warm or settings.reduced_motion) and _play_is_open():
            canvas.warm_up()
        self._sheets = sheets = {
            layer: sheet for layer, sheet in self._sheets.items() if esper.entity_exists(layer)
        }
        for layer in layers:
            if layer not in sheets:
                sheets[layer] = Sheet()
            leaving = sorted(entity for entity, _ in all_on(layer, Leaving))
            sheets[layer].keep([*layout_of(layer).entities.values(), *leaving])
        for entity, (_, on, placement) in esper.get_components(Moved, OnLayer, Placement):
            if on.layer in layers:
                if not esper.has_component(entity, Stale):
                    sheet = sheets[on.layer]
                    canvas.paint(sheet, entity, sheet.drawing(entity)._replace(transform=placement))
                esper.remove_component(entity, Moved)
        for entity, (_, on) in esper.get_components(Stale, OnLayer):
            if on.layer in layers:
                canvas.paint(sheets[on.layer], entity, drawing_of(entity, theme_of(on.layer), typesetter))
                esper.remove_component(entity, Stale)
        old, new = theme_of(layers[0]), theme_of(overhead())
        share = next((each.progress for _, each in esper.get_component(InTransition)), 1)
        backdrop = [old.colour(ink).mix(new.colour(ink), share) for ink in ("background", "halo")]
        placed = [(sheets[layer], esper.try_component(layer, Placement) or Placement()) for layer in layers]
        canvas.arrange(placed, *backdrop)
        self.frame.drawn += canvas.draw(self.clock.now, particles=bool(esper.get_component(Emitter)))


def _play_is_open() -> bool:
    """Pieces may soon move, and no transition is under way that a long frame would spoil."""
    each = esper.get_component
    return bool(each(Cell) or each(Match)) and not each(InTransition)


def _from_the_back() -> list[int]:
    """A closing overlay stays above the screen it covered; a closing screen lies beneath its successor."""
    leaving = sorted(
        (layer for layer, each in esper.get_component(InTransition) if not each.arriving), key=depth_of
    )
    beneath = [] if leaving and screen_of(leaving[0]).overlay else leaving
    return [*beneath, *showing(), *leaving[len(beneath) :], overhead()]
