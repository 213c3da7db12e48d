"""Finds the screens' entities, and gives a screen its context."""

from random import Random

import esper

from oxs.components.screen import Description, InTransition, Layout, Open, Overhead, ScreenLayer
from oxs.records import Fields
from oxs.resources import Clock, Display, Inputs, Storage
from oxs.screens.common.hud import Hud
from oxs.screens.screen import Context, Screen
from oxs.systems.seats import current_session
from oxs.ui.theme import Theme


def stack() -> list[int]:
    """The open screens, from the bottom."""
    return sorted((layer for layer, _ in esper.get_component(Open)), key=depth_of)


def top() -> int:
    """The only layer that takes input."""
    return stack()[-1]


def showing() -> list[int]:
    """The topmost full screen, and the overlays on it."""
    layers = stack()
    return layers[max(index for index, layer in enumerate(layers) if not screen_of(layer).overlay) :]


def overhead() -> int:
    return esper.get_component(Overhead)[0][0]


def is_live(layer: int) -> bool:
    """Whether its timers and tasks still count."""
    return layer == overhead() or (esper.entity_exists(layer) and esper.has_component(layer, Open))


def notices() -> tuple[str, ...]:
    hud = screen_of(overhead())
    return hud.notices if isinstance(hud, Hud) else ()


def transition_begins() -> bool:
    """Nothing has moved yet, so there is nothing to draw. Laying out and painting get a frame each."""
    return any(each.progress == 0 for _, each in esper.get_component(InTransition))


def depth_of(layer: int) -> int:
    return esper.component_for_entity(layer, ScreenLayer).depth


def screen_of(layer: int) -> Screen:
    screen: Screen = esper.component_for_entity(layer, ScreenLayer).screen
    return screen


def theme_of(layer: int) -> Theme:
    return esper.component_for_entity(layer, Description).theme


def layout_of(layer: int) -> Layout:
    return esper.component_for_entity(layer, Layout)


class Contexts(Fields):
    """Handed to the systems that call screens, which then need none of these resources themselves."""

    clock: Clock
    display: Display
    inputs: Inputs
    storage: Storage
    chance: Random

    def of(self, layer: int) -> Context:
        area = self.display.viewport.rect
        return Context(
            settings=self.storage.settings,
            saved_settings=self.storage.store.settings,
            theme=theme_of(layer),
            measure=self.display.fonts.measure,
            width=area.width,
            height=area.height,
            device=self.inputs.device,
            pad_family=self.inputs.pad_family,
            fullscreen=self.display.fullscreen,
            notice_showing=bool(notices()),
            now=self.clock.now,
            today=self.clock.today(),
            chance=self.chance,
            open_session=current_session(),
            kept=self.storage.kept,
        )
