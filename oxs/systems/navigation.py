"""Keeps the stack of screens, and starts the transitions between them."""

from dataclasses import replace

from oxs.components.layer import Layer
from oxs.components.state import AppState, Passage
from oxs.screens.common.keyboard import ScreenKeyboard
from oxs.screens.effects import Push, Replace, Unwind
from oxs.screens.screen import Back, Change, Screen
from oxs.systems.system import System
from oxs.ui.effects import OpenKeyboard, Sound
from oxs.ui.theme import theme_for
from oxs.ui.widget import Effect


class NavigationSystem(System):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._day = state.calendar()

    def process(self) -> None:
        state = self.state
        before, depth = state.showing, len(state.stack)
        state.changed |= any(
            layer.refresh_at is not None and layer.refresh_at <= state.now for layer in before
        )
        if self._day != (today := state.calendar()):
            self._day, state.changed = today, True
        if not state.changed:
            return
        for sender, effect in state.mail.due:
            self._obey(sender, effect)
        self._follow_modal()
        if state.showing != before:
            state.mail.post(state.top, state.top.screen.on_show(state.context(state.top)))
            self._start_passage(before, backwards=len(state.stack) < depth)

    def _obey(self, sender: Layer, effect: Effect) -> None:
        state, stack = self.state, self.state.stack
        match effect:
            case Change(fields):
                sender.screen = replace(sender.screen, **fields)
            case Push(screen):
                open_screen(state, screen)
            case OpenKeyboard(field):
                open_screen(state, ScreenKeyboard.editing(field))
            case Replace(screen) if sender in stack:
                del stack[stack.index(sender) :]
                open_screen(state, screen)
            case Back(then) if sender in stack[1:]:
                del stack[stack.index(sender) :]
                state.mail.post(state.top, then)
            case Unwind(to):
                while len(stack) > 1 and not (to and isinstance(state.top.screen, to)):
                    stack.pop()

    def _follow_modal(self) -> None:
        state = self.state
        base, *overlays = state.showing
        wanted = base.screen.modal(state.context(base))
        if wanted != (overlays[0].screen if overlays and overlays[0].derived else None):
            del state.stack[state.stack.index(base) + 1 :]
            if wanted:
                open_screen(state, wanted).derived = True

    def _start_passage(self, before: list[Layer], backwards: bool) -> None:
        state, after = self.state, self.state.showing
        leaving = [layer for layer in before if layer not in after]
        arriving = [layer for layer in after if layer not in before]
        for layer in before:
            layer.surface.hover = layer.surface.pressed = None
            state.mail.post(layer, layer.surface.release())
        transition = (leaving if backwards or not arriving else arriving)[0].screen.transition
        state.passage = Passage(transition, state.now, leaving, arriving, backwards)
        if before[0].screen.holds_input_on_leaving:
            state.input_held_until = max(state.input_held_until, state.now + transition.value)
            state.mail.post(state.top, Sound("menu") if transition.value else None)


def open_screen(state: AppState, screen: Screen) -> Layer:
    theme = theme_for(screen.character(), state.settings.colour_scheme)
    layer = Layer(screen, theme=state.top.theme if screen.overlay else theme)
    state.stack.append(layer)
    state.mail.post(layer, screen.on_open(state.context(layer)))
    return layer
