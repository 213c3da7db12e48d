"""InTransition → Placement: slides and fades whole layers."""

import esper

from oxs.components.screen import InTransition, ScreenLayer
from oxs.resources import Clock, Display, Storage
from oxs.systems.system import System
from oxs.ui.motion import Transition, ease_in_out, ease_out
from oxs.ui.shapes import Placement

_ZOOM = 0.06


class TransitionSystem(System):
    clock: Clock
    display: Display
    storage: Storage

    def process(self) -> None:
        for layer, _ in esper.get_components(Placement, ScreenLayer):
            esper.remove_component(layer, Placement)
        for layer, moving in esper.get_component(InTransition):
            seconds = moving.transition.value
            moving.progress = min(1, (self.clock.now - moving.started) / seconds) if seconds else 1
            if moving.progress == 1:
                esper.remove_component(layer, InTransition)
            else:
                esper.add_component(layer, self._placement(moving))

    def _placement(self, moving: InTransition) -> Placement:
        share, arriving = ease_in_out(moving.progress), moving.arriving
        if moving.transition is Transition.OVERLAY:
            return Placement(opacity=share if arriving else 1 - share)
        # One goes before the other comes, or their text would tangle.
        opacity = max(0, share * 1.6 - 0.6 if arriving else 1 - share * 2)
        if self.storage.settings.reduced_motion:
            return Placement(opacity=opacity)
        way = -1 if moving.backwards else 1
        if moving.transition is Transition.SLIDE:
            return Placement(
                across=way * self.display.viewport.rect.width * (arriving - ease_out(moving.progress))
            )
        return Placement(scale=1 + way * _ZOOM * (share - arriving), opacity=opacity)
