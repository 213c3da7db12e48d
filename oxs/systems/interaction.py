"""Gives input to the top layer, and makes the effects that have been asked for due."""

import unicodedata
from dataclasses import replace

from oxs.components.layer import Layer
from oxs.components.state import AppState
from oxs.screens.effects import AskToQuit, Decide, EndSession, IgnoreSecondPress, Quit, Unwind
from oxs.systems.system import System
from oxs.ui.actions import Action, actions_of
from oxs.ui.effects import Escape, Notify, Rumble, Say, Shake, Sound
from oxs.ui.input import Device, Input, Key, KeyUp, PointerButton, PointerMoved, Request, Typed, Wheel
from oxs.ui.keys import press_key, serve_request, type_text
from oxs.ui.pointing import Pointing
from oxs.ui.widget import Effect, Effects, effects_of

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
            case AskToQuit():
                questions = (each.screen.before_quit(state.context(each)) for each in reversed(state.stack))
                asked = any(each.screen.asks_to_quit for each in state.stack)
                action = Quit() if asked else next(filter(None, questions), Quit())
            case Quit(forced):
                state.running = False
                farewells = tuple(each.screen.on_quit(state.context(each)) for each in state.stack)
                action = (None if forced else farewells, EndSession(forfeit=False), Unwind())
            case _:
                return [effect]
        return [each for part in effects_of(action) for each in self._resolved(sender, part)]

    def _take(self, event: Input) -> Effects:
        state, surface, pointing = self.state, self.state.top.surface, self._pointing
        self._note_device(event)
        if isinstance(event, PointerMoved):
            pointing.track(event.x, event.y)
        if isinstance(event, Typed) and event.text.isdigit():
            state.presses_held_until = 0  # whoever types has moved on
        if state.now < state.input_held_until or (state.now < state.presses_held_until and _is_press(event)):
            surface.pressed = None
            return surface.release() if _is_release(event) else None  # or what is held would stay so
        match event:
            case Key():
                return press_key(surface, event, state.pad_count)
            case KeyUp():
                return surface.release()
            case Typed(text):
                text, refusal = self._drawable(text) if surface.edit else (text, None)
                return refusal, type_text(surface, text) if text else None
            case Request(value=str(text)):
                text, refusal = self._drawable(text)
                return refusal, serve_request(surface, replace(event, value=text))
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
            case Wheel(notches):
                pointing.wheel(surface, notches)
        return None

    def _drawable(self, text: str) -> tuple[str, Effects]:
        """The text less what no font here can draw, and the reason if anything was left out."""
        missing = [character for character in dict.fromkeys(text) if not self.state.fonts.can_draw(character)]
        if not missing:
            return text, None
        name = unicodedata.name(missing[0], "").lower() or f"U+{ord(missing[0]):X}"
        refusal = Sound("invalid"), Notify(f"No font on this computer can draw “{name}”, so it was left out.")
        # What joined or modified it would be left dangling.
        kept = (c for c in text if c not in missing and c not in "\u200d\ufe0f")
        return "".join(kept), refusal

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


def _is_release(event: Input) -> bool:
    return isinstance(event, KeyUp) or event == PointerButton(down=False)


def _is_press(event: Input) -> bool:
    return isinstance(event, PointerButton) or (
        isinstance(event, Key) and Action.CONFIRM in actions_of(event)
    )
