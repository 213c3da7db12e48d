"""Keeps the window and the `Display` in step: size, fullscreen, focus, the title, the cursor and closing."""

from dataclasses import field

import esper

from oxs.components.ui import Bounds, Caret, Control, Hovered
from oxs.render.native.base import Cursor
from oxs.render.window import TITLE, Window, viewport_of
from oxs.resources import Clock, Display, Events, Frame
from oxs.screens.effects import AskToQuit, SetFullscreen, remember
from oxs.systems.controls import one_on
from oxs.systems.layers import overhead, top
from oxs.systems.system import System
from oxs.ui.effects import ToggleFullscreen
from oxs.ui.geometry import Rect
from oxs.ui.widget import Role

_MANAGER_PATIENCE = 3.0


class DisplaySystem(System):
    display: Display
    events: Events
    frame: Frame
    clock: Clock
    window: Window
    _fullscreen: bool = field(init=False)  # as last seen
    _answer_due: float | None = None
    _cursor: Cursor = Cursor.ARROW
    _field: Rect | None = None
    _news: str = ""

    def __post_init__(self) -> None:
        self._fullscreen = self.window.fullscreen

    def process(self) -> None:
        window = self.window
        if not self.frame.running:
            return
        window.poll()
        if not window.minimised and viewport_of(window.output) != self.display.viewport:
            self.display.viewport, self.frame.changed = viewport_of(window.output), True
        self.display.attended, self.display.minimised = window.attended, window.minimised
        for _, effect in self.events.due:
            match effect:
                case SetFullscreen(on):
                    self.display.fullscreen = on
                case ToggleFullscreen():
                    self._choose_fullscreen(not self.display.fullscreen)
        self._follow_fullscreen()
        self._show_news()
        self._show_cursor()
        self._offer_input_method()
        if self.frame.settled and window.take_close_request():
            self.events.post(overhead(), AskToQuit())
            if not window.attended:  # closed from the taskbar, where a question would go unseen
                window.native.bring_forward()

    def _choose_fullscreen(self, on: bool) -> None:
        self.display.fullscreen = on
        self.events.post(overhead(), remember(fullscreen=on))

    def _follow_fullscreen(self) -> None:
        """Only one request is out at a time, so any other change is the window manager's own, and stands."""
        window = self.window
        changed, self._fullscreen = window.fullscreen != self._fullscreen, window.fullscreen
        if self._answer_due is None:
            if changed:
                self._choose_fullscreen(window.fullscreen)
        elif changed:
            self._answer_due = None
        elif self.clock.now > self._answer_due:
            self._answer_due = None
            self._choose_fullscreen(window.fullscreen)
        if self._answer_due is None and self.display.fullscreen != window.fullscreen:
            self._answer_due = self.clock.now + _MANAGER_PATIENCE
            window.native.set_fullscreen(self.display.fullscreen)
            window.note_change()

    def _show_news(self) -> None:
        if self.display.news != self._news:
            self._news = news = self.display.news
            self.window.native.set_title(f"{news} – {TITLE}" if news else TITLE)
            self.window.native.call_for_attention(bool(news))

    def _show_cursor(self) -> None:
        hovered = one_on(top(), Hovered)
        control = hovered and esper.component_for_entity(hovered, Control)
        if not control:
            cursor = Cursor.ARROW
        elif control.disabled or control.sound == "invalid":
            cursor = Cursor.BLOCKED
        else:
            cursor = Cursor.TEXT if control.role is Role.FIELD else Cursor.HAND
        if cursor is not self._cursor:
            self._cursor = cursor
            self.window.native.set_cursor(cursor)

    def _offer_input_method(self) -> None:
        typing_in = one_on(top(), Caret) if self.display.attended else None
        rect = esper.component_for_entity(typing_in, Bounds).rect if typing_in else None
        field = Rect(*(at * self.display.viewport.scale for at in rect)) if rect else None
        if field != self._field:
            self._field = field
            self.window.native.compose_at(field)
