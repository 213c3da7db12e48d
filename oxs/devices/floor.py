"""Whose turn it is to be heard. A reader stops speaking when the focus moves or is renamed.

So words wait for a change of focus to reach the reader, and a change that the game makes by itself waits
for the words before it. No reader tells when it has finished, so that is reckoned from their length.
"""

from unicodedata import east_asian_width

from oxs.devices.outline import Item, focus_of

_WORDS_A_SECOND = 2.25  # eSpeak at Orca's first setting says 2.3 to 2.8 of the game's
_LONGEST_WAIT = 20
_AFTER_FOCUS_SECONDS = 0.15
_ROLE = "button"  # stands for whatever a reader adds to a name


class Floor:
    def __init__(self) -> None:
        self._focus: Item | None = None  # as the reader knows it
        self._holding = False
        self._open_at = self._quiet_at = 0.0

    def clear(self) -> None:
        """The player has acted, and wants the answer now."""
        self._quiet_at = 0

    def occupy(self, words: str, now: float) -> None:
        ends = max(now, self._quiet_at) + _word_count(words) / _WORDS_A_SECOND
        self._quiet_at = min(ends, now + _LONGEST_WAIT)

    def is_open(self, now: float) -> bool:
        """Whether words said now would be heard to their end."""
        return not self._holding and now >= self._open_at

    def can_release(self, now: float) -> bool:
        return self._holding and now >= self._quiet_at

    def admit(self, items: list[Item], now: float) -> list[Item]:
        """What to publish. Everything is up to date, except a focus that has to wait."""
        old, new = self._focus, focus_of(items)
        interrupts = (old and (old.path, old.name)) != (new and (new.path, new.name))
        self._holding = bool(old and interrupts and now < self._quiet_at)
        if old and self._holding:
            return _with_focus_on(old, new, items)
        if new and interrupts:
            self.occupy(f"{new.name} {_ROLE}", now)
            if not old or old.path != new.path:
                self._open_at = now + _AFTER_FOCUS_SECONDS
        self._focus = new
        return items


def _word_count(words: str) -> float:
    """Chinese and Japanese have no spaces, and about two of their wide characters to a word."""
    return len(words.split()) + sum(east_asian_width(each) == "W" for each in words) / 2


def _with_focus_on(old: Item, new: Item | None, items: list[Item]) -> list[Item]:
    # Digits typed now would go into a password field, so they must not be echoed here either.
    old = old._replace(secret=bool(new and new.secret))
    others = [item._replace(focused=False) if item is new else item for item in items]
    if any(item.path == old.path for item in items):
        return [old if item.path == old.path else item for item in others]
    # A control that has gone stays without a name, which no reader mentions and no script can mistake.
    return [*others, old._replace(name="", description="", focusable=False)]
