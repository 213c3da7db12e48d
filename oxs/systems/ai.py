"""Gives each frame a slice of the computer's search, and of the work that screens have asked for."""

import time
from random import Random

from oxs.components.layer import Layer, Task
from oxs.components.state import AppState
from oxs.screens.effects import After, Cancel, Send, Work
from oxs.systems.system import System

# A job may overrun its slice by a millisecond or so. While nothing moves, no frame waits for it.
SLICE_WHILE_DRAWING = 0.002
SLICE_WHILE_STILL = 0.020
_THOUGHT = "computer's move"


class AiSystem(System):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._thinking_about: object = None

    def process(self) -> None:
        state = self.state
        for layer, effect in state.mail.due:
            if isinstance(effect, Work):
                layer.tasks[effect.name] = Task(effect.start(), effect.then, state.now + effect.not_before)
            elif isinstance(effect, After):
                layer.tasks[effect.name] = _timer(effect, state.now)
            elif isinstance(effect, Cancel):
                layer.tasks.pop(effect.name, None)
        self._prompt_computer()
        if state.mail.due or state.changed:
            state.working |= bool(state.mail.of(Work) or state.mail.of(After))
            return  # this pass is about to change the screen, which comes first
        self._work(SLICE_WHILE_DRAWING)
        state.working = any(not task.done for _, _, task in self._tasks())
        # A result is about to be laid out and drawn, so it never shares a frame with the long slice.
        if not self._hand_over_results() and not state.moving:
            self._work(SLICE_WHILE_STILL - SLICE_WHILE_DRAWING)

    def _tasks(self) -> list[tuple[Layer, str, Task]]:
        """What shows comes before what it covers."""
        layers = self.state.hud, *reversed(self.state.stack)
        return [(layer, name, task) for layer in layers for name, task in layer.tasks.items()]

    def _work(self, seconds: float) -> None:
        stop = time.perf_counter() + seconds
        for _, _, task in self._tasks():
            while not task.done and time.perf_counter() < stop:
                _step(task)

    def _hand_over_results(self) -> bool:
        state, handed_over = self.state, False
        for layer, name, task in self._tasks():
            if task.done and state.now >= task.not_before and not state.transition_begins:
                del layer.tasks[name]
                state.mail.post(layer, task.then(task.result))
                handed_over = True
        return handed_over

    def _prompt_computer(self) -> None:
        """A thought belongs to one view of the table. Any change to it drops the thought."""
        state, session = self.state, self.state.session
        seat = session.computer_seat if session else None
        view = session.views.get(seat) if session and seat is not None else None
        if view is self._thinking_about:
            return
        self._thinking_about = view
        state.hud.tasks.pop(_THOUGHT, None)
        if session and session.computer and view and view.clock_running and view.seat in view.awaited:
            not_before = state.now + session.computer.pause(view, state.chance)
            # Its own stream of chance, so that a seed repeats however the search is sliced.
            job = session.computer.think(view, Random(state.chance.random()))
            state.hud.tasks[_THOUGHT] = Task(job, lambda command: Send(command, seat), not_before)


def _step(task: Task) -> None:
    try:
        next(task.job)
    except StopIteration as stop:
        task.done, task.result = True, stop.value


def _timer(after: After, now: float) -> Task:
    return Task((None for _ in ()), lambda _: after.then, now + after.seconds)
