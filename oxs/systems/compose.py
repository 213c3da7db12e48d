"""ScreenLayer → Description: has the screens that show describe themselves, once something has changed."""

from datetime import date

import esper

from oxs.components.screen import Description, NeedsLayout
from oxs.resources import Clock, Events, Frame, Storage
from oxs.systems.layers import Contexts, overhead, screen_of, showing
from oxs.systems.system import System
from oxs.ui.effects import Focus, Shake, Sparks
from oxs.ui.theme import theme_for


class ComposeSystem(System):
    events: Events
    frame: Frame
    clock: Clock
    storage: Storage
    contexts: Contexts
    _day: date | None = None

    def process(self) -> None:
        events, now, today = self.events, self.clock.now, self.clock.today()
        layers = {layer: esper.component_for_entity(layer, Description) for layer in (*showing(), overhead())}
        if self._day != today or any(each.refresh_at and each.refresh_at <= now for each in layers.values()):
            self._day, self.frame.changed = today, True
        # While more is on its way, the screens would only have to be described again.
        aimed = any(isinstance(effect, Focus | Shake | Sparks) for _, effect in events.due)
        if not self.frame.changed or (events.posted and not aimed):
            return
        self.frame.changed = False
        theme = theme_for(screen_of(next(iter(layers))).character(), self.storage.settings.colour_scheme)
        for layer, description in layers.items():
            description.theme = theme
            screen, ctx = screen_of(layer), self.contexts.of(layer)
            if not events.posted:  # or it could ask again for what is already on its way
                events.post(layer, screen.on_update(ctx))
            description.tree, seconds = screen.view(ctx), screen.refresh(ctx)
            description.refresh_at = None if seconds is None else now + seconds
            esper.add_component(layer, NeedsLayout())
