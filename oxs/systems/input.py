"""Gathers what the devices report."""

from collections.abc import Callable, Iterable

from oxs.components.state import AppState
from oxs.systems.system import System
from oxs.ui.input import Input


class InputSystem(System):
    def __init__(self, state: AppState, *devices: Callable[[], Iterable[Input]]) -> None:
        super().__init__(state)
        self._devices = devices

    def process(self) -> None:
        for poll in self._devices:
            self.state.inputs.extend(poll())
