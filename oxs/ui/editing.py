"""One line of text with a caret and a selection."""

import unicodedata
from dataclasses import replace

from oxs.records import Record
from oxs.ui.input import Key
from oxs.ui.typeset import reads_right_to_left

_UNTYPABLE = frozenset({"Cc", "Cs", "Co", "Zl", "Zp"})
_EDITING_KEYS = frozenset({"left", "right", "home", "end", "backspace", "delete", "space"})


def edits_text(key: Key, bound: bool) -> bool:
    """Whether a field that has focus takes the key. Of those `bound` to an action, it takes what it needs."""
    types_a_letter = len(key.name) == 1 and not key.command
    return key.pad is None and (not bound or types_a_letter or key.name in _EDITING_KEYS)


class Edit(Record):
    """The selection runs between `anchor` and `caret`."""

    text: str
    caret: int = 0
    anchor: int = 0

    @classmethod
    def selecting(cls, text: str) -> "Edit":
        return cls(text, len(text), 0)

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def with_text(self, text: str) -> "Edit":
        """Follows a screen that changed the text."""
        return self if text == self.text else Edit(text, len(text), len(text))

    def moved(self, to: int, selecting: bool = False) -> "Edit":
        to = max(0, min(to, len(self.text)))
        return replace(self, caret=to, anchor=self.anchor if selecting else to)

    def inserted(self, typed: str, limit: int) -> "Edit":
        """Typed or pasted text replaces the selection, as far as it fits."""
        start, end = self.span
        typed = "".join(c for c in typed[: limit * 4] if unicodedata.category(c) not in _UNTYPABLE)
        tail = self.text[end:]
        head = unicodedata.normalize("NFC", self.text[:start] + typed)[: max(start, limit - len(tail))]
        return Edit(head + tail, len(head), len(head))

    def after(self, key: Key) -> "Edit | None":
        """None for a key that does not edit."""
        by_word = key.command or key.alt
        onward = key.name == ("left" if reads_right_to_left(self.text) else "right")
        match key.name:
            case "left" | "right" if self.selected and not key.shift:
                return self.moved(self.span[onward])
            case "left" | "right":
                return self.moved(self._step(1 if onward else -1, by_word), key.shift)
            case "home" | "end":
                return self.moved(0 if key.name == "home" else len(self.text), key.shift)
            case "backspace" | "delete":
                reach = self._step(1 if key.name == "delete" else -1, by_word)
                doomed = self if self.selected else self.moved(reach, selecting=True)
                return doomed.inserted("", len(self.text))
            case "a" if key.command:
                return Edit.selecting(self.text)
        return None

    def _step(self, direction: int, by_word: bool) -> int:
        text, at = self.text, self.caret + direction
        while 0 < at < len(text):
            inside_word = by_word and not (text[at - 1] == " " and text[at] != " ")
            if not inside_word and not unicodedata.combining(text[at]):
                break
            at += direction
        return at
