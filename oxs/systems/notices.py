"""Keeps the notices and the frame counter that float above every screen."""

from dataclasses import field

import esper

from oxs.components.screen import Overhead, ScreenLayer
from oxs.resources import Clock, Events, Frame, Storage
from oxs.screens.common.hud import Hud
from oxs.systems.layers import layout_of, overhead, showing, top
from oxs.systems.system import System
from oxs.ui.effects import Notify
from oxs.ui.geometry import Rect
from oxs.ui.widget import CONTROLS, Role

_MOST_SHOWN = 3
_LEAST_SECONDS = 3.0
_CHARACTERS_A_SECOND = 20


class NoticeSystem(System):
    events: Events
    frame: Frame
    clock: Clock
    storage: Storage
    # When each expires, and the screen that it goes with. Those of the program itself have none.
    _shown: dict[str, tuple[float, int | None]] = field(default_factory=dict)
    _counted: tuple[float, int] = (0, 0)  # when the frames drawn were last counted, and how many there were
    _rate: int = 0

    def process(self) -> None:
        now = self.clock.now
        screen = showing()[0]
        for sender, effect in self.events.due:
            if isinstance(effect, Notify):
                until = now + _LEAST_SECONDS + len(effect.text) / _CHARACTERS_A_SECOND
                self._shown[effect.text] = until, None if sender == overhead() else screen
        self._shown = {
            text: each for text, each in self._shown.items() if each[0] > now and each[1] in (None, screen)
        }
        since, frames = self._counted
        if now - since >= 1:
            self._rate = round((self.frame.drawn - frames) / (now - since))
            self._counted = (now, self.frame.drawn)
        rate = self._rate if self.storage.settings.show_fps else None
        hud = Hud(tuple(self._shown)[-_MOST_SHOWN:], rate, _in_the_way() if self._shown else ())
        for _, (layer, _) in esper.get_components(ScreenLayer, Overhead):
            if layer.screen != hud:
                layer.screen, self.frame.changed = hud, True


def _in_the_way() -> tuple[tuple[Rect, ...], ...]:
    """The top screen's controls, with a whole board for its cells; its status; and its other words."""
    elements = layout_of(top()).elements.values()
    worked = (
        each.parent if each.widget.role is Role.CELL else each
        for each in elements
        if each.widget.role in CONTROLS
    )
    status = (each for each in elements if each.widget.role is Role.STATUS)
    words = (each for each in elements if each.widget.role in (Role.TEXT, Role.HEADING, Role.ITEM))
    groups = dict.fromkeys(worked), status, words
    return tuple(tuple(each.rect.overlap(each.clip) for each in group if each) for group in groups)
