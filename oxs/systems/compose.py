"""Asks the screens that show to describe themselves, when something has changed."""

from oxs.systems.system import System
from oxs.ui.theme import theme_for


class ComposeSystem(System):
    def process(self) -> None:
        state = self.state
        if not state.changed:
            return
        state.changed = False
        showing = state.showing
        theme = theme_for(showing[0].screen.character(), state.settings.colour_scheme)
        for layer in (*showing, state.hud):
            layer.theme = theme
            ctx = state.context(layer)
            if not state.mail.posted:  # or it could ask again for what is already on its way
                state.mail.post(layer, layer.screen.on_update(ctx))
            layer.tree = layer.screen.view(ctx)
            layer.surface.moved = True
            seconds = layer.screen.refresh(ctx)
            layer.refresh_at = None if seconds is None else state.now + seconds
