"""Model → Tween: decides how each solid thing moves. With reduced motion, none does."""

from functools import partial

import esper

from oxs.components.board import Symbol, Winning
from oxs.components.motion import Entering, Floating, Leap, Leaving, Pulse, Turning, Tween
from oxs.components.scene import Model, Transform
from oxs.components.screen import InTransition
from oxs.components.ui import OnLayer, Stale
from oxs.resources import Clock, Storage
from oxs.systems.system import System
from oxs.ui import moves
from oxs.ui.widget import Entrance

_ENTRANCES = {
    Entrance.TUMBLE: (moves.TUMBLE_SECONDS, moves.tumble),
    Entrance.HOP: (moves.HOP_SECONDS, moves.hop),
}
_LOOPS = {Floating: (moves.HOVER_SECONDS, moves.hover), Turning: (moves.TURN_SECONDS, moves.turn)}
_BETWEEN_LEAPS = moves.LEAP_SECONDS / 3  # a wave, with at most three pieces to light at once


class SceneSystem(System):
    clock: Clock
    storage: Storage

    def process(self) -> None:
        self._start_entrances()
        self._start_leaps()
        self._start_sweeps()
        self._start_loops()
        if self.storage.settings.reduced_motion:
            for entity, _ in esper.get_component(Tween):
                esper.remove_component(entity, Tween)
                esper.add_component(entity, Transform())
                esper.add_component(entity, Stale())

    def _start_entrances(self) -> None:
        for entity, (entering, _) in esper.get_components(Entering, Model):
            if entering.entrance in _ENTRANCES:
                esper.remove_component(entity, Entering)
                esper.add_component(entity, Tween(self.clock.now, *_ENTRANCES[entering.entrance]))

    def _start_leaps(self) -> None:
        """The winners wait for the last piece to settle. If a screen opens with them, they stay still."""
        for entity, (winning, on) in esper.get_components(Winning, OnLayer):
            if not esper.has_component(entity, Leap):
                at = self.clock.now + moves.TUMBLE_SECONDS + winning.place * _BETWEEN_LEAPS
                esper.add_component(entity, Leap(None if esper.has_component(on.layer, InTransition) else at))
        for entity, leap in esper.get_component(Leap):
            if not esper.has_component(entity, Winning):
                esper.remove_component(entity, Leap)
            elif leap.at is not None and not esper.has_component(entity, Tween):
                esper.add_component(entity, Tween(leap.at, moves.LEAP_SECONDS, moves.leap))
                leap.at = None

    def _start_sweeps(self) -> None:
        """All go in step, so however many there are, each side's piece is lit once."""
        for entity, (leaving, transform, _) in esper.get_components(Leaving, Transform, Symbol):
            esper.remove_component(entity, Symbol)
            esper.try_remove_component(entity, Winning)
            sweep = partial(moves.sweep, start=transform)
            esper.add_component(entity, Tween(leaving.started, leaving.seconds, sweep))

    def _start_loops(self) -> None:
        """Only whole periods are played, so a model is at rest when its pulse ends."""
        for kind, (seconds, move) in _LOOPS.items():
            for entity, (pulse, _) in esper.get_components(Pulse, kind):
                fits = self.clock.now + seconds <= pulse.since + pulse.seconds
                if pulse.beat and fits and not esper.has_component(entity, Tween):
                    esper.add_component(entity, Tween(self.clock.now, seconds, move))
