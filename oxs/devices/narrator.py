"""Chooses the words for what happens on the screens, and gathers them into one utterance."""

from collections.abc import Collection, Hashable

from oxs.devices.outline import Item, focus_of
from oxs.text import _
from oxs.ui.reading import after_opening, sentences, split_sentences
from oxs.ui.widget import CONTAINERS, CONTROLS, Role

_FEW_LINES = 4


class Narrator:
    """It tells screens apart by any value that stands for each."""

    def __init__(self, reads_dialogs: bool) -> None:
        """`reads_dialogs` is for a reader that does not read a dialog's text as the focus enters it."""
        self._reads_dialogs = reads_dialogs
        self._has_offered = False
        self._about_focus: tuple[Hashable, str] | None = None
        self._statuses: dict[Hashable, dict[tuple[str, ...], Item]] = {}
        self._unsaid: list[tuple[Hashable, str]] = []

    @property
    def has_words(self) -> bool:
        return bool(self._unsaid)

    def tell(self, words: str, screen: Hashable = None) -> None:
        """Words about a `screen` are dropped if it closes before they are said."""
        if words and (screen, words) not in self._unsaid[-1:]:
            self._unsaid.append((screen, words))

    def introduce(self, screen: Hashable, items: list[Item], reading_key: str) -> None:
        """Its title, and the first time what comes with it. A screen with no title has a status instead."""
        title = next((item for item in items if item.role in (Role.DIALOG, Role.HEADING, Role.STATUS)), None)
        if title is None or title.role is Role.STATUS or focus_of(items) is None:
            return
        if title.role is Role.DIALOG:
            self.tell(title.description if self._reads_dialogs else "", screen)
        elif screen in self._statuses:
            self.tell(title.name, screen)
        else:
            offers = _is_for_reading(items) or not self._has_offered
            offer = _("Press {key} to read this screen.", key=reading_key) if offers and reading_key else ""
            self._has_offered = True
            self.tell(sentences([title.name, title.description, offer]), screen)

    def confirm_choice(self, items: list[Item], before: list[Item]) -> None:
        """Orca says that an option was chosen only if it saw the space bar pressed."""
        focus = focus_of(items)
        chosen = focus is not None and focus.role is Role.OPTION and focus.value
        if focus and chosen and any(item.path == focus.path and not item.value for item in before):
            self.tell(_("{option} chosen", option=focus.name))

    def follow(self, screen: Hashable, items: list[Item], returned: bool) -> None:
        """Tells what has changed in each status, and the status itself to one who has `returned` to it."""
        before = self._statuses.get(screen, {})
        self._statuses[screen] = now = {item.path[1:]: item for item in items if item.role is Role.STATUS}
        focus = focus_of(items)
        for path, status in now.items():
            was, details = before.get(path), split_sentences(status.description)
            if was is None or returned or status.name != was.name:
                self._tell_status(status.name, focus, screen)
            known = split_sentences(was.description) if was else []
            known += [each for _screen, words in self._unsaid[-2:] for each in split_sentences(words)]
            self.tell(sentences(each for each in details if each not in known), screen)

    def keep_only(self, screens: Collection[Hashable]) -> None:
        self._statuses = {screen: each for screen, each in self._statuses.items() if screen in screens}
        self._unsaid = [(screen, words) for screen, words in self._unsaid if screen in (None, *screens)]

    def utterance(self) -> str:
        unsaid, self._unsaid = self._unsaid, []
        return sentences(words for _screen, words in unsaid)

    def _tell_status(self, words: str, focus: Item | None, screen: Hashable) -> None:
        if focus and (rest := after_opening(words, focus.name)) is not None:
            # The reader says that name by itself, and what was to follow the last one is out of date.
            self._unsaid = [each for each in self._unsaid if each != self._about_focus]
            words = rest
            self._about_focus = screen, words
        self.tell(words, screen)


def _is_for_reading(items: list[Item]) -> bool:
    """Whether Tab would pass most of it by."""
    controls = sum(item.role in CONTROLS for item in items)
    lines = sum(item.role not in CONTROLS | CONTAINERS for item in items)
    return lines > max(controls, _FEW_LINES)
