"""Keeps what screens have asked to happen later: Timers, and Tasks that wait for their Thinking."""

import esper

from oxs.components.match import Thinking
from oxs.components.screen import Task, Timer
from oxs.resources import Clock, Events
from oxs.screens.effects import After, Cancel, Work
from oxs.systems.layers import is_live, transition_begins
from oxs.systems.system import System


class TimerSystem(System):
    events: Events
    clock: Clock

    def process(self) -> None:
        now = self.clock.now
        for layer, effect in self.events.due:
            if isinstance(effect, After | Work | Cancel):
                self._set(layer, effect)
        for entity, waiting in _waiting():
            if not is_live(waiting.layer):
                esper.delete_entity(entity, immediate=True)
        if self.events.posted:
            return  # it may cancel them, or close their screen
        for entity, timer in sorted(esper.get_component(Timer), key=lambda each: each[1].due):
            if timer.due <= now:
                esper.delete_entity(entity, immediate=True)
                self.events.post(timer.layer, timer.then)
        for entity, (task, thinking) in sorted(
            esper.get_components(Task, Thinking), key=lambda each: each[0]
        ):
            if thinking.ready(now) and not transition_begins():
                esper.delete_entity(entity, immediate=True)
                self.events.post(task.layer, task.then(thinking.result))

    def _set(self, layer: int, effect: After | Work | Cancel) -> None:
        for entity, waiting in _waiting():
            if (waiting.layer, waiting.name) == (layer, effect.name):
                esper.delete_entity(entity, immediate=True)
        match effect:
            case After(seconds, then, name):
                esper.create_entity(Timer(layer, name, self.clock.now + seconds, then))
            case Work(start, then, name, not_before):
                esper.create_entity(Task(layer, name, then), Thinking(start(), self.clock.now + not_before))


def _waiting() -> list[tuple[int, Timer | Task]]:
    return [*esper.get_component(Timer), *esper.get_component(Task)]
