"""Carries out `Copy` and `Paste`. What is pasted is typed, as one line, into the field that asked."""

from oxs.components.layer import Layer
from oxs.components.state import AppState
from oxs.devices.clipboard import Clipboard
from oxs.systems.system import System
from oxs.ui.effects import Copy, Notify, Paste
from oxs.ui.input import Typed

_LONGEST_PASTE = 1024
_PATIENCE = 2.0


class ClipboardSystem(System):
    def __init__(self, state: AppState, clipboard: Clipboard) -> None:
        super().__init__(state)
        self._clipboard = clipboard
        self._asker: tuple[Layer, str | None] | None = None
        self._asked_at = state.now

    def process(self) -> None:
        state = self.state
        for copy in state.mail.of(Copy):
            self._clipboard.copy(copy.text)
        here = (state.top, state.top.surface.focus)
        if state.mail.of(Paste):
            self._asker, self._asked_at = here, state.now
            self._clipboard.ask()
        if self._asker is None:
            return
        text = self._clipboard.answer()
        if self._asker != here:
            self._asker = None
        elif text is not None:
            self._asker = None
            self._type(text)
        elif state.now - self._asked_at > _PATIENCE:
            self._asker = None
            state.mail.post(state.hud, Notify("The clipboard did not answer. Copy the text again."))

    def _type(self, text: str) -> None:
        lines = text.strip().splitlines()
        if lines:
            self.state.inputs.appendleft(Typed(lines[0][:_LONGEST_PASTE].replace("\t", " ").strip()))
        else:
            self.state.mail.post(self.state.hud, Notify("There is no text to paste."))
