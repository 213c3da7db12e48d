"""Says whether anything moves, thinks or is online, from which the wait for the next frame follows."""

import esper

from oxs.components.match import Remote, Thinking
from oxs.components.motion import TIMED, Highlight, Pulse
from oxs.components.particle import Emitter, Particle
from oxs.components.screen import InTransition
from oxs.resources import Clock, Frame
from oxs.systems.discovery import is_browsing
from oxs.systems.layers import transition_begins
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
        frame.online = bool(each(Remote)) or is_browsing()
