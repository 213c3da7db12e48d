"""While the window is in the background: an offline clock stops, and an online game calls for attention."""

from oxs.resources import Display, Events, Frame
from oxs.screens.online.news import news_of
from oxs.systems.controls import let_go
from oxs.systems.layers import Contexts, screen_of, stack, top
from oxs.systems.seats import current_session
from oxs.systems.system import System


class BackgroundSystem(System):
    events: Events
    frame: Frame
    display: Display
    contexts: Contexts
    _was_attended: bool = True
    _paused: bool = False
    _known: str = ""  # the news that the player has seen

    def process(self) -> None:
        if self.display.attended:
            self._was_attended, self._paused, self.display.news = True, False, ""
            return
        session = current_session()
        news = news_of(session) if session and session.mode == "network" else ""
        if self._was_attended:
            self._was_attended, self._known = False, news
            self.events.post(top(), let_go(top()))  # its key will come up elsewhere
        if news != self._known:
            self._known = self.display.news = news
        # Only once: whoever resumes from here does so through a screen reader or a script, and means it.
        if not self._paused and session and self.frame.settled:
            for layer in stack():
                if pause := screen_of(layer).stop_clock(self.contexts.of(layer)):
                    self._paused = True
                    self.events.post(layer, pause)
