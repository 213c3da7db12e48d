"""Keeps the notices and the frame counter that float above every screen."""

from oxs.components.state import AppState
from oxs.screens.common.hud import Hud
from oxs.systems.system import System
from oxs.ui.effects import Notify

_MOST_SHOWN = 3
_LEAST_SECONDS = 3.0
_CHARACTERS_A_SECOND = 20


class NoticeSystem(System):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._expiries: dict[str, float] = {}
        self._hud = Hud()
        self._counted = (state.now, 0)
        self._rate = 0

    def process(self) -> None:
        state = self.state
        for notice in state.mail.of(Notify):
            self._expiries[notice.text] = state.now + _LEAST_SECONDS + len(notice.text) / _CHARACTERS_A_SECOND
        self._expiries = {text: until for text, until in self._expiries.items() if until > state.now}
        since, frames = self._counted
        if state.now - since >= 1:
            self._rate = round((state.frames_drawn - frames) / (state.now - since))
            self._counted = (state.now, state.frames_drawn)
        notices = tuple(self._expiries)[-_MOST_SHOWN:]
        rate = self._rate if state.settings.show_fps else None
        if (notices, rate) != (self._hud.notices, self._hud.frame_rate):
            state.hud.screen = self._hud = Hud(notices, rate)
            state.changed = True
