"""Control + Bounds → Hovered, Focused, Pressed, and the effects of the controls that are worked."""

import unicodedata
from dataclasses import field, replace

import esper

from oxs.components.screen import NeedsLayout
from oxs.components.ui import Caret, Hovered, Listening
from oxs.resources import Clock, Display, Events, Frame, Inputs, Storage
from oxs.systems.controls import all_on, let_go, move_tag, one_on
from oxs.systems.keys import Keys, serve_request
from oxs.systems.layers import layout_of, top
from oxs.systems.pointing import Pointing
from oxs.systems.system import System
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.effects import Notify, Sound
from oxs.ui.input import Device, Input, Key, KeyUp, PointerButton, PointerMoved, Request, Typed, Wheel
from oxs.ui.keymap import Keymap
from oxs.ui.widget import Effects


class InputSystem(System):
    inputs: Inputs
    events: Events
    frame: Frame
    clock: Clock
    display: Display
    storage: Storage
    _keys: Keys = field(default_factory=Keys)
    _pointing: Pointing = field(default_factory=Pointing)
    _hovered_layout: object = None

    def process(self) -> None:
        layer = top()
        if self.inputs.device is Device.POINTER and layout_of(layer).elements is not self._hovered_layout:
            self._hovered_layout = layout_of(layer).elements
            self._pointing.hover(layer)  # what lies under a resting pointer may have changed
        # Each input must meet the screen that the last one left, so one with effects ends the pass.
        while self.inputs.queue and not (
            self.events.posted or self.frame.changed or esper.has_component(layer, NeedsLayout)
        ):
            self.inputs.taken += 1
            self.events.post(layer, self._take(layer, self.inputs.queue.popleft()))

    def _take(self, layer: int, event: Input) -> Effects:
        inputs, now, pointing = self.inputs, self.clock.now, self._pointing
        keymap = self.storage.settings.keymap
        self._note_device(layer, event)
        if isinstance(event, KeyUp):
            self._keys.release()
        if isinstance(event, PointerMoved):
            pointing.at = event.x, event.y
        if isinstance(event, Typed) and event.text.isdigit():
            inputs.presses_held_until = 0  # whoever types has moved on
        if now < inputs.all_held_until or (now < inputs.presses_held_until and _is_press(event, keymap)):
            pointing.cancel(layer)
            return let_go(layer) if _is_release(event) else None  # or what is held would stay so
        inputs.presses_taken += isinstance(event, Key | Request | PointerButton)
        typesetter = self.display.typesetter(self.storage.settings)
        for _entity, listening in all_on(layer, Listening):
            key = Key(event.text) if isinstance(event, Typed) and event.text.isdigit() else event
            if isinstance(key, Key) and _device_of(key) is listening.device:
                return listening.hear(key)
        match event:
            case Key():
                return self._keys.press(layer, event, keymap, inputs.pad_count)
            case KeyUp():
                return let_go(layer)
            case Typed(text):
                text, refusal = self._drawable(text) if one_on(layer, Caret) else (text, None)
                return refusal, self._keys.type(layer, text) if text else None
            case Request(value=str(text)):
                text, refusal = self._drawable(text)
                return refusal, serve_request(layer, replace(event, value=text))
            case Request():
                return serve_request(layer, event)
            case PointerMoved():
                return pointing.move(layer, typesetter)
            case PointerButton(down):
                return pointing.press(layer, typesetter, now) if down else pointing.release(layer)
            case Wheel(notches):
                pointing.wheel(layer, notches)
        return None

    def _drawable(self, text: str) -> tuple[str, Effects]:
        """The text less what no font here can draw, and the reason if anything was left out."""
        missing = [each for each in dict.fromkeys(text) if not self.display.fonts.can_draw(each)]
        if not missing:
            return text, None
        name = unicodedata.name(missing[0], "").lower() or f"U+{ord(missing[0]):X}"
        reason = _("No font on this computer can draw “{character}”, so it was left out.", character=name)
        # What joined or modified it would be left dangling.
        kept = (c for c in text if c not in missing and c not in "\u200d\ufe0f")
        return "".join(kept), (Sound("invalid"), Notify(reason))

    def _note_device(self, layer: int, event: Input) -> None:
        device = self.inputs.device
        if isinstance(event, Key):
            device = _device_of(event)
        elif isinstance(event, PointerButton):
            device = Device.POINTER
        if device is not self.inputs.device:
            self.inputs.device, self.frame.changed = device, True
            move_tag(layer, Hovered, None)


def _device_of(key: Key) -> Device:
    return Device.KEYBOARD if key.pad is None else Device.GAMEPAD


def _is_release(event: Input) -> bool:
    return isinstance(event, KeyUp) or event == PointerButton(down=False)


def _is_press(event: Input, keymap: Keymap) -> bool:
    confirms = isinstance(event, Key) and Action.CONFIRM in keymap.actions_of(event)
    return confirms or isinstance(event, PointerButton)
