"""Follows the gamepads that come and go, gives each its player, and makes them rumble."""

import math
from collections.abc import Callable
from dataclasses import replace

from oxs.components.state import AppState
from oxs.devices.gamepad import Gamepad
from oxs.devices.ports import Ports
from oxs.systems.system import System
from oxs.ui.actions import DIRECTIONS, Action, actions_of
from oxs.ui.effects import Notify, Rumble
from oxs.ui.input import Device, Key, KeyUp
from oxs.ui.widget import Role

_ENTRANCE_SECONDS = 0.4
_SEARCH_SECONDS = 0.5  # with no pad, asking SDL at every glance would add a tenth to the cost of resting


class GamepadSystem(System):
    """A pad joins with its first press. One that is merely plugged in locks nobody out of their turn."""

    def __init__(self, state: AppState, ports: Ports, attended: Callable[[], bool]) -> None:
        """Pads are heard by every program, so they count only while the window is `attended`."""
        super().__init__(state)
        self._ports, self._attended = ports, attended
        self._open_at, self._search_at = math.inf, 0.0
        self._pads: list[Gamepad] = []
        self._seats: list[Gamepad | None] = []  # a pad that drops out and returns gets its old place

    def process(self) -> None:
        state = self.state
        if not self._ports.is_open:
            self._open_after_launch()
            return
        if not self._pads and state.now < self._search_at:
            return
        self._search_at = state.now + _SEARCH_SECONDS
        self._follow_ports()
        for pad in self._pads:
            for event in pad.poll(state.now):
                if isinstance(event, KeyUp):
                    state.inputs.append(event)
                elif self._attended():
                    self._press(pad, event)
        state.pad_count = len(self._joined)

    @property
    def _joined(self) -> list[Gamepad]:
        return [pad for pad in self._seats if pad]

    def rumble(self, strength: float, seconds: float) -> None:
        for pad in self._joined:
            pad.rumble(strength, seconds)

    def close(self) -> None:
        self._ports.close()
        self._pads, self._seats = [], []

    def _open_after_launch(self) -> None:
        """SDL waits for the first screen to show and to finish its entrance, which would stumble over it."""
        state = self.state
        if not state.settled or state.passage:
            return
        self._open_at = min(self._open_at, state.now + _ENTRANCE_SECONDS)
        if state.now >= self._open_at and self._ports.load():
            self._ports.open()
            self._pads = self._ports.poll()  # those that were there all along need no notice
            if self._pads:
                self._show_symbols_of(self._pads[0])

    def _follow_ports(self) -> None:
        state, plugged_in = self.state, self._ports.poll()
        for pad in [pad for pad in self._pads if pad not in plugged_in]:
            self._pads.remove(pad)
            if pad in self._seats:
                self._seats[self._seats.index(pad)] = None
                state.inputs.append(KeyUp("enter"))  # it may have been holding a button
                if self._joined:
                    self._show_symbols_of(self._joined[0])
            if not self._joined and state.device is Device.GAMEPAD:
                state.device, state.changed = Device.KEYBOARD, True
            self._tell("Gamepad disconnected.")
        for pad in plugged_in:
            if pad not in self._pads:
                self._pads.append(pad)
                self._tell("Gamepad connected.")
                if not self._joined:
                    self._show_symbols_of(pad)

    def _press(self, pad: Gamepad, key: Key) -> None:
        if pad not in self._seats:
            if None not in self._seats:
                self._seats.append(None)
            self._seats[self._seats.index(None)] = pad
            if len(self._joined) == 2:
                self._tell(f"Two gamepads: this one is Player {self._joined.index(pad) + 1} in a local game.")
        number = self._joined.index(pad)
        # The players share one cursor, and on the board only the one to move may steer it.
        if not (
            {*DIRECTIONS, Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL}.intersection(actions_of(key))
            and self._awaits_turn(number)
        ):
            self.state.inputs.append(replace(key, pad=number))
            self._show_symbols_of(pad)

    def _show_symbols_of(self, pad: Gamepad) -> None:
        if pad.family is not self.state.pad_family:
            self.state.pad_family, self.state.changed = pad.family, True

    def _awaits_turn(self, number: int) -> bool:
        surface = self.state.top.surface
        if len(self._joined) < 2 or surface.focused is None or surface.focused.widget.role is not Role.CELL:
            return False
        playable = (each.widget for each in surface.elements.values() if not each.widget.disabled)
        return any(
            getattr(each, "to_move", None) not in (None, number)
            for widget in playable
            for each in widget.components
        )

    def _tell(self, words: str) -> None:
        self.state.mail.post(self.state.hud, Notify(words))


class RumbleSystem(System):
    def __init__(self, state: AppState, pads: GamepadSystem) -> None:
        super().__init__(state)
        self._pads = pads

    def process(self) -> None:
        state = self.state
        rumbles = state.mail.of(Rumble)
        if not state.running:
            self._pads.close()
        # A pad that has been put down for the mouse should not rattle on the desk.
        elif rumbles and state.settings.rumble and state.device is Device.GAMEPAD:
            self._pads.rumble(max(each.strength for each in rumbles), max(each.seconds for each in rumbles))
