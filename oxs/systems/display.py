"""Keeps the window and the state in step: size, fullscreen and the cursor."""

from oxs.components.state import AppState
from oxs.render.window import Cursor, Window
from oxs.screens.effects import Quit, SetFullscreen, remember
from oxs.systems.system import System
from oxs.ui.effects import ToggleFullscreen
from oxs.ui.widget import Role


class DisplaySystem(System):
    def __init__(self, state: AppState, window: Window) -> None:
        super().__init__(state)
        self._window = window

    def process(self) -> None:
        state, window = self.state, self._window
        for _, effect in state.mail.due:
            match effect:
                case SetFullscreen(on):
                    state.fullscreen = on
                case ToggleFullscreen():
                    state.fullscreen = not state.fullscreen
                    state.mail.post(state.hud, remember(fullscreen=state.fullscreen))
        window.set_fullscreen(state.fullscreen)
        window.set_cursor(self._cursor())
        if window.viewport != state.viewport:
            state.viewport, state.changed = window.viewport, True
        if window.take_close_request():
            state.mail.post(state.hud, Quit())

    def _cursor(self) -> Cursor:
        surface = self.state.top.surface
        element = surface.find(surface.hover)
        if element is None:
            return Cursor.ARROW
        if element.widget.disabled or element.widget.sound == "invalid":
            return Cursor.BLOCKED
        return Cursor.TEXT if element.widget.role is Role.FIELD else Cursor.HAND
