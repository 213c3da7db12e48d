"""Slides and fades whole layers during a transition."""

from oxs.components.state import Passage
from oxs.screens.screen import Transition
from oxs.systems.system import System
from oxs.ui.motion import ease_in_out, ease_out
from oxs.ui.shapes import Placement

_ZOOM = 0.06


class TransitionSystem(System):
    def process(self) -> None:
        state, passage = self.state, self.state.passage
        if passage is None:
            return
        seconds = passage.transition.value
        passage.progress = min(1, (state.now - passage.started) / seconds) if seconds else 1
        leaving, arriving = self._placements(passage)
        for layer in state.showing:
            layer.placement = arriving if layer in passage.arriving else Placement()
        for layer in passage.leaving:
            layer.placement = leaving
        state.moving = True
        if passage.progress == 1:
            state.passage = None

    def _placements(self, passage: Passage) -> tuple[Placement, Placement]:
        share = ease_in_out(passage.progress)
        if passage.transition is Transition.OVERLAY:
            return Placement(opacity=1 - share), Placement(opacity=share)
        # One goes before the other comes, or their text would tangle.
        going, coming = max(0, 1 - share * 2), max(0, share * 1.6 - 0.6) if share < 1 else 1
        if self.state.settings.reduced_motion:
            return Placement(opacity=going), Placement(opacity=coming)
        if passage.transition is Transition.SLIDE:
            width = self.state.viewport.rect.width * (-1 if passage.backwards else 1)
            slid = ease_out(passage.progress)
            return Placement(across=-width * slid), Placement(across=width * (1 - slid))
        zoom = -_ZOOM if passage.backwards else _ZOOM
        return Placement(scale=1 + zoom * share, opacity=going), Placement(
            scale=1 - zoom * (1 - share), opacity=coming
        )
