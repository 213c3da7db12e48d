"""Gives whatever is Thinking a slice of the frame."""

import time

import esper

from oxs.components.match import Thinking
from oxs.components.screen import Task
from oxs.resources import Events, Frame
from oxs.systems.layers import depth_of
from oxs.systems.system import System

# A job may overrun its slice by a millisecond or so. While nothing moves, no frame waits for it.
SLICE_WHILE_DRAWING = 0.002
SLICE_WHILE_STILL = 0.020


class ThinkingSystem(System):
    events: Events
    frame: Frame

    def process(self) -> None:
        if self.events.due or not self.frame.settled:
            return  # this pass is about to change the screen, which comes first
        stop = time.perf_counter() + (SLICE_WHILE_DRAWING if self.frame.moving else SLICE_WHILE_STILL)
        for _, thinking in sorted(esper.get_component(Thinking), key=lambda each: _place_in_line(each[0])):
            while not thinking.done and time.perf_counter() < stop:
                try:
                    next(thinking.job)
                except StopIteration as ended:
                    thinking.done, thinking.result = True, ended.value
                    return  # its result is to be shown without delay


def _place_in_line(entity: int) -> tuple[bool, int, int]:
    """The computer's move comes first, and then what shows before what it covers."""
    task = esper.try_component(entity, Task)
    return (True, -depth_of(task.layer), entity) if task else (False, 0, entity)
