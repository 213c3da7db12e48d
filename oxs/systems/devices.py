"""Gathers what the keyboard and the pointer report."""

from collections.abc import Callable, Iterable, Sequence

from oxs.resources import Inputs
from oxs.systems.system import System
from oxs.ui.input import Input


class DeviceSystem(System):
    inputs: Inputs
    devices: Sequence[Callable[[], Iterable[Input]]]

    def process(self) -> None:
        for poll in self.devices:
            self.inputs.queue.extend(poll())
