"""Keeps the notices and the frame counter that float above every screen."""

from dataclasses import field

import esper

from oxs.components.screen import Overhead, ScreenLayer
from oxs.resources import Clock, Events, Frame, Storage
from oxs.screens.common.hud import Hud
from oxs.systems.system import System
from oxs.ui.effects import Notify

_MOST_SHOWN = 3
_LEAST_SECONDS = 3.0
_CHARACTERS_A_SECOND = 20


class NoticeSystem(System):
    events: Events
    frame: Frame
    clock: Clock
    storage: Storage
    _expiries: dict[str, float] = field(default_factory=dict)
    _counted: tuple[float, int] = (0, 0)  # when the frames drawn were last counted, and how many there were
    _rate: int = 0

    def process(self) -> None:
        now = self.clock.now
        for notice in self.events.of(Notify):
            self._expiries[notice.text] = now + _LEAST_SECONDS + len(notice.text) / _CHARACTERS_A_SECOND
        self._expiries = {text: until for text, until in self._expiries.items() if until > now}
        since, frames = self._counted
        if now - since >= 1:
            self._rate = round((self.frame.drawn - frames) / (now - since))
            self._counted = (now, self.frame.drawn)
        hud = Hud(
            tuple(self._expiries)[-_MOST_SHOWN:], self._rate if self.storage.settings.show_fps else None
        )
        for _, (layer, _) in esper.get_components(ScreenLayer, Overhead):
            if layer.screen != hud:
                layer.screen, self.frame.changed = hud, True
