"""Gathers what the keyboard and the pointer report."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import esper

from oxs.resources import Inputs
from oxs.ui.input import Input


@dataclass
class DeviceSystem(esper.Processor):
    inputs: Inputs
    devices: Sequence[Callable[[], Iterable[Input]]]

    def process(self) -> None:
        for poll in self.devices:
            self.inputs.queue.extend(poll())
