"""Model → Tween: decides how each solid thing moves. With reduced motion, none does."""

from dataclasses import dataclass

import esper

from oxs.components.board import Symbol, Winning
from oxs.components.motion import Entering, Floating, Leap, Leaving, Pulse, Turning, Tween
from oxs.components.scene import Model
from oxs.components.screen import InTransition
from oxs.components.ui import OnLayer
from oxs.resources import Clock, Storage
from oxs.ui import moves
from oxs.ui.widget import Entrance

_ENTRANCES = {
    Entrance.TUMBLE: (moves.TUMBLE_SECONDS, moves.tumble),
    Entrance.HOP: (moves.HOP_SECONDS, moves.hop),
}
_LOOPS = {Floating: (moves.HOVER_SECONDS, moves.hover), Turning: (moves.TURN_SECONDS, moves.turn)}
_BETWEEN_LEAPS = 0.1


@dataclass
class SceneSystem(esper.Processor):
    clock: Clock
    storage: Storage

    def process(self) -> None:
        now, moving = self.clock.now, not self.storage.settings.reduced_motion
        for entity, (entering, _) in esper.get_components(Entering, Model):
            if entering.entrance in _ENTRANCES:
                esper.remove_component(entity, Entering)
                if moving:
                    esper.add_component(entity, Tween(now, *_ENTRANCES[entering.entrance]))
        for entity, (winning, on) in esper.get_components(Winning, OnLayer):
            if not esper.has_component(entity, Leap):
                just_won = moving and not esper.has_component(on.layer, InTransition)
                at = now + moves.TUMBLE_SECONDS + winning.place * _BETWEEN_LEAPS
                esper.add_component(entity, Leap(at if just_won else None))
        for entity, leap in esper.get_component(Leap):
            if not esper.has_component(entity, Winning):
                esper.remove_component(entity, Leap)
            elif leap.at is not None and not esper.has_component(entity, Tween):
                esper.add_component(entity, Tween(leap.at, moves.LEAP_SECONDS, moves.leap))
                leap.at = None
        for entity, (leaving, _) in esper.get_components(Leaving, Symbol):
            if leaving.started == now:
                esper.try_remove_component(entity, Winning)
                esper.add_component(entity, Tween(now, leaving.seconds, moves.sweep))
        for kind, (seconds, move) in _LOOPS.items():
            for entity, (pulse, _) in esper.get_components(Pulse, kind):
                if pulse.beat and not esper.has_component(entity, Tween):
                    esper.add_component(entity, Tween(now, seconds, move))
