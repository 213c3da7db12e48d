"""Says whether anything moves, thinks, falls due or is online. The wait for the next frame follows."""

import math

import esper

from oxs.components.match import Remote, Thinking
from oxs.components.motion import TIMED, Highlight, Pulse
from oxs.components.particle import Emitter, Particle
from oxs.components.screen import Description, InTransition, Timer
from oxs.resources import Clock, Frame
from oxs.systems.discovery import is_browsing
from oxs.systems.layers import showing, transition_begins
from oxs.systems.system import System


class ActivitySystem(System):
    frame: Frame
    clock: Clock

    def process(self) -> None:
        frame, each = self.frame, esper.get_component
        frame.moving = (
            any(each(kind) for kind in (*TIMED, InTransition, Emitter, Particle))
            or any(pulse.beat for _, pulse in each(Pulse))
            or any(highlight.changing for _, highlight in each(Highlight))
        )
        frame.working = any(
            not thinking.done or (thinking.ready(self.clock.now) and not transition_begins())
            for _, thinking in each(Thinking)
        )
        refreshes = (esper.component_for_entity(layer, Description).refresh_at for layer in showing())
        timers = (timer.due for _, timer in each(Timer))
        thoughts = (thinking.not_before for _, thinking in each(Thinking))
        frame.next_due = min((*filter(None, refreshes), *timers, *thoughts), default=math.inf)
        frame.online = bool(each(Remote)) or is_browsing()
