"""Follows the gamepads that come and go, gives each its player, and makes them rumble."""

import math
from dataclasses import field, replace

import esper

from oxs.components.board import Cell
from oxs.components.screen import InTransition
from oxs.components.ui import Control, Focused
from oxs.devices.gamepad import Gamepad
from oxs.devices.ports import Ports
from oxs.resources import Clock, Display, Events, Frame, Inputs, Storage
from oxs.systems.controls import one_on
from oxs.systems.layers import overhead, top
from oxs.systems.system import System
from oxs.text import _
from oxs.ui.actions import DIRECTIONS, Action
from oxs.ui.effects import Notify, Rumble
from oxs.ui.input import Device, Key, KeyUp

_STEERING = {*DIRECTIONS, Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL}
_ENTRANCE_SECONDS = 0.4
_SEARCH_SECONDS = 0.5  # with no pad, asking SDL at every glance would add a tenth to the cost of resting


class GamepadSystem(System):
    """A pad joins with its first press. One that is merely plugged in locks nobody out of their turn.

    Pads are heard by every program, so they count only while the window is attended.
    """

    inputs: Inputs
    events: Events
    frame: Frame
    clock: Clock
    display: Display
    storage: Storage
    ports: Ports
    _open_at: float = math.inf
    _search_at: float = 0
    _pads: list[Gamepad] = field(default_factory=list)
    _seats: list[Gamepad | None] = field(default_factory=list)  # one that drops out returns to its old place

    def process(self) -> None:
        if not self.ports.is_open:
            self._open_after_launch()
            return
        if not self._pads and self.clock.now < self._search_at:
            return
        self._search_at = self.clock.now + _SEARCH_SECONDS
        self._follow_ports()
        for pad in self._pads:
            for event in pad.poll(self.clock.now, self.storage.settings.keymap):
                if isinstance(event, KeyUp):
                    self.inputs.queue.append(event)
                elif self.display.attended:
                    self._press(pad, event)
        self.inputs.pad_count = len(self._joined)

    @property
    def any_plugged_in(self) -> bool:
        return bool(self._pads)

    @property
    def _joined(self) -> list[Gamepad]:
        return [pad for pad in self._seats if pad]

    def rumble(self, strength: float, seconds: float) -> None:
        for pad in self._joined:
            pad.rumble(strength, seconds)

    def close(self) -> None:
        self.ports.close()
        self._pads, self._seats = [], []

    def _open_after_launch(self) -> None:
        """SDL waits for the first screen to show and to finish its entrance, which would stumble over it."""
        if not self.frame.settled or esper.get_component(InTransition):
            return
        self._open_at = min(self._open_at, self.clock.now + _ENTRANCE_SECONDS)
        if self.clock.now >= self._open_at and self.ports.load():
            self.ports.open()
            self._pads = self.ports.poll()  # those that were there all along need no notice
            if self._pads:
                self._show_symbols_of(self._pads[0])

    def _follow_ports(self) -> None:
        plugged_in = self.ports.poll()
        for pad in [pad for pad in self._pads if pad not in plugged_in]:
            self._pads.remove(pad)
            if pad in self._seats:
                self._seats[self._seats.index(pad)] = None
                self.inputs.queue.append(KeyUp("pad_a"))  # it may have been holding a button
                if self._joined:
                    self._show_symbols_of(self._joined[0])
            if not self._joined and self.inputs.device is Device.GAMEPAD:
                self.inputs.device, self.frame.changed = Device.KEYBOARD, True
            self._tell(_("Gamepad disconnected."))
        for pad in plugged_in:
            if pad not in self._pads:
                self._pads.append(pad)
                self._tell(_("Gamepad connected."))
                if not self._joined:
                    self._show_symbols_of(pad)

    def _press(self, pad: Gamepad, key: Key) -> None:
        if pad not in self._seats:
            if None not in self._seats:
                self._seats.append(None)
            self._seats[self._seats.index(None)] = pad
            if len(self._joined) == 2:
                player = self._joined.index(pad) + 1
                self._tell(_("Two gamepads: this one is Player {number} in a local game.", number=player))
        number = self._joined.index(pad)
        key = replace(key, pad=number)
        # The players share one cursor, and on the board only the one to move may steer it.
        if _STEERING.isdisjoint(self.storage.settings.keymap.actions_of(key)) or not self._awaits_turn(
            number
        ):
            self.inputs.queue.append(key)
            self._show_symbols_of(pad)

    def _show_symbols_of(self, pad: Gamepad) -> None:
        if pad.family is not self.inputs.pad_family:
            self.inputs.pad_family, self.frame.changed = pad.family, True

    def _awaits_turn(self, number: int) -> bool:
        focused = one_on(top(), Focused)
        playing = focused and esper.try_components(focused, Cell, Control)
        if len(self._joined) < 2 or not playing:
            return False
        cell, control = playing
        return not control.disabled and cell.to_move not in (None, number)

    def _tell(self, words: str) -> None:
        self.events.post(overhead(), Notify(words))


class RumbleSystem(System):
    events: Events
    frame: Frame
    inputs: Inputs
    storage: Storage
    pads: GamepadSystem

    def process(self) -> None:
        rumbles = self.events.of(Rumble)
        if not self.frame.running:
            self.pads.close()
        # A pad that has been put down for the mouse should not rattle on the desk.
        elif rumbles and self.storage.settings.rumble and self.inputs.device is Device.GAMEPAD:
            self.pads.rumble(max(each.strength for each in rumbles), max(each.seconds for each in rumbles))
