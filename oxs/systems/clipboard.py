"""Carries out `Copy` and `Paste`. What is pasted is typed, as one line, into the field that asked."""

from collections.abc import Callable

from oxs.resources import Events, Inputs
from oxs.systems.layers import overhead
from oxs.systems.system import System
from oxs.text import _
from oxs.ui.effects import Copy, Notify, Paste
from oxs.ui.input import Typed

_LONGEST_PASTE = 1024


class ClipboardSystem(System):
    """copykitten waits 24 s for a hung program, with the interpreter locked, so it is asked first."""

    events: Events
    inputs: Inputs
    clipboard_answers: Callable[[], bool]

    def process(self) -> None:
        for sender, effect in self.events.due:
            if isinstance(effect, Copy):
                self._copy(effect.text)
            elif isinstance(effect, Paste):
                self._paste(sender, effect)

    def _copy(self, text: str) -> None:
        import copykitten

        try:
            copykitten.copy(text)
        except copykitten.CopykittenError as error:
            self._tell(_("That was not copied. {reason}", reason=error))

    def _paste(self, sender: int, paste: Paste) -> None:
        import copykitten

        if not self.clipboard_answers():
            self._tell(_("The clipboard did not answer. Copy the text again."))
            return
        try:
            lines = copykitten.paste().lstrip()[:_LONGEST_PASTE].splitlines()
        except copykitten.CopykittenError:
            lines = []
        if lines and paste.whole:
            lines = [" ".join(lines)]
        if lines and paste.then:
            self.events.post(sender, paste.then(lines[0]))
        elif lines:
            self.inputs.queue.appendleft(Typed(lines[0].replace("\t", " ").strip()))
        else:
            self._tell(_("There is no text to paste."))

    def _tell(self, words: str) -> None:
        self.events.post(overhead(), Notify(words))
