"""Asks the screens that show to describe themselves, when something has changed."""

from oxs.systems.system import System
from oxs.ui.effects import Focus, Shake, Sparks
from oxs.ui.theme import theme_for


class ComposeSystem(System):
    def process(self) -> None:
        state = self.state
        # While more is on its way, the screens would only have to be described again.
        aimed = any(isinstance(effect, Focus | Shake | Sparks) for _, effect in state.mail.due)
        if not state.changed or (state.mail.posted and not aimed):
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
