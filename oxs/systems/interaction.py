"""Gives input to the top layer, and makes the effects that have been asked for due."""

from oxs.components.layer import Layer
from oxs.components.state import AppState
from oxs.screens.effects import Decide, EndSession, IgnoreSecondPress, Quit, Unwind
from oxs.systems.system import System
from oxs.ui.effects import Escape, Notify, Rumble, Say, Shake, Sound
from oxs.ui.input import Device, Input, Key, KeyUp, PointerButton, PointerMoved, Request, Typed, Wheel
from oxs.ui.keys import press_key, serve_request, type_text
from oxs.ui.pointing import Pointing
from oxs.ui.widget import Action, Effect, effects_of

_SCREENS_UNCHANGED_BY = (Sound, Say, Rumble, Shake, Notify)
_DOUBLE_PRESS_SECONDS = 0.35


class InteractionSystem(System):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._pointing = Pointing()
        self._hovered_layout: object = None

    def process(self) -> None:
        state, mail = self.state, self.state.mail
        surface = state.top.surface
        if state.device is Device.POINTER and surface.elements is not self._hovered_layout:
            self._hovered_layout = surface.elements
            self._pointing.hover(surface)  # what lies under a resting pointer may have changed
        # Each input must meet the screen that the last one left, so one with effects ends the pass.
        while state.inputs and not (mail.posted or state.changed or surface.moved):
            mail.post(state.top, self._take(state.inputs.popleft()))
        posted, mail.posted = mail.posted, []
        mail.due = [(sender, each) for sender, effect in posted for each in self._resolved(sender, effect)]
        if any(not isinstance(effect, _SCREENS_UNCHANGED_BY) for _, effect in mail.due):
            state.changed = True

    def _resolved(self, sender: Layer, effect: Effect) -> list[Effect]:
        """Some effects only stand for what the screens would do."""
        state = self.state
        match effect:
            case Escape():
                action = sender.screen.on_escape(state.context(sender))
            case Decide(decide):
                action = decide(state.context(sender))
            case IgnoreSecondPress():
                state.presses_held_until = state.now + _DOUBLE_PRESS_SECONDS
                return []
            case Quit():
                state.running = False
                farewells = tuple(each.screen.on_quit(state.context(each)) for each in state.stack)
                action = (farewells, EndSession(forfeit=False), Unwind())
            case _:
                return [effect]
        return [each for part in effects_of(action) for each in self._resolved(sender, part)]

    def _take(self, event: Input) -> Action:
        state, surface, pointing = self.state, self.state.top.surface, self._pointing
        self._note_device(event)
        if isinstance(event, PointerMoved):
            pointing.track(event.x, event.y)
        if isinstance(event, Typed) and event.text.isdigit():
            state.presses_held_until = 0  # whoever types has moved on
        if state.now < state.input_held_until or (state.now < state.presses_held_until and _is_press(event)):
            surface.pressed = None
            return None
        match event:
            case Key():
                return press_key(surface, event, state.pad_count)
            case KeyUp():
                return surface.release()
            case Typed(text):
                return type_text(surface, text)
            case Request():
                return serve_request(surface, event)
            case PointerMoved():
                return pointing.move(surface, state.typesetter)
            case PointerButton(down):
                return (
                    pointing.press(surface, state.typesetter, state.now)
                    if down
                    else pointing.release(surface)
                )
            case Wheel(steps):
                pointing.wheel(surface, steps)
        return None

    def _note_device(self, event: Input) -> None:
        state = self.state
        device = state.device
        if isinstance(event, Key):
            device = Device.KEYBOARD if event.pad is None else Device.GAMEPAD
        elif isinstance(event, PointerButton):
            device = Device.POINTER
        if device is not state.device:
            state.device, state.changed = device, True
            state.top.surface.hover = None


def _is_press(event: Input) -> bool:
    return isinstance(event, PointerButton) or (isinstance(event, Key) and event.name in ("enter", "space"))
