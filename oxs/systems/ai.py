"""Seat + Computer → Thinking → a command."""

from random import Random

import esper

from oxs.components.match import Computer, Seat, Thinking
from oxs.resources import Clock, Events
from oxs.screens.effects import Send
from oxs.systems.layers import overhead
from oxs.systems.system import System


class AiSystem(System):
    events: Events
    clock: Clock
    chance: Random

    def process(self) -> None:
        for entity, (seat, computer) in esper.get_components(Seat, Computer):
            if seat.view is not computer.asked:  # a thought belongs to one view, and any change drops it
                computer.asked = seat.view
                esper.try_remove_component(entity, Thinking)
                self._start_thinking(entity, seat, computer)
            thinking = esper.try_component(entity, Thinking)
            # Whatever is on its way may yet change the view.
            if thinking and thinking.ready(self.clock.now) and not self.events.posted:
                esper.remove_component(entity, Thinking)
                self.events.post(overhead(), Send(thinking.result, seat.number))

    def _start_thinking(self, entity: int, seat: Seat, computer: Computer) -> None:
        view = seat.view
        if view and view.clock_running and seat.number in view.awaited:
            not_before = self.clock.now + computer.player.pause(view, self.chance)
            # Its own stream of chance, so that a seed repeats however the search is sliced.
            job = computer.player.think(view, Random(self.chance.random()))
            esper.add_component(entity, Thinking(job, not_before))
