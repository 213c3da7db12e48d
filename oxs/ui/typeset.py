"""Chooses the size and the line breaks of text."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeAlias

from oxs.ui.content import SMALLEST_TEXT, Text, Weight

# The width of a run of text, as a multiple of its size.
Measure: TypeAlias = Callable[[str, Weight], float]

# Text up to this size grows in full with the player's text size. Headings gain only as much as it does.
_BODY_SIZE = 18
_SLACK = 0.01
RIGHT_TO_LEFT = frozenset({"R", "AL"})  # Unicode's classes for the letters of Hebrew, Arabic and their kin


class TextRun(NamedTuple):
    """The characters of a line from `start` up to `end`, which all run one way."""

    start: int
    end: int
    right_to_left: bool = False


# A line's runs, from the left.
Runs: TypeAlias = Callable[[str], tuple[TextRun, ...]]


class FontFacts(Protocol):
    measure: Measure
    runs: Runs

    def can_draw(self, character: str) -> bool: ...


def reads_right_to_left(line: str) -> bool:
    """Only if all its letters do: the game's own sentences, which names are set in, run left to right."""
    directions = set(map(unicodedata.bidirectional, line))
    return "L" not in directions and not directions.isdisjoint(RIGHT_TO_LEFT)


def one_run(line: str) -> tuple[TextRun, ...]:
    return (TextRun(0, len(line)),)


class Setting(NamedTuple):
    """Text as it will be drawn."""

    size: float
    lines: tuple[tuple[str, float], ...]

    @property
    def line_height(self) -> float:
        return round(self.size * (1.4 if self.size < 24 else 1.25))

    @property
    def width(self) -> float:
        return max(width for _, width in self.lines)

    @property
    def height(self) -> float:
        return self.line_height * len(self.lines)


@dataclass(frozen=True)
class Typesetter:
    """It works in layout units, of `scale` pixels each. `text_size` is the player's setting."""

    measure: Measure
    text_size: float = 1.0
    scale: float = 1.0
    runs: Runs = one_run

    def width(self, words: str, size: float, weight: Weight) -> float:
        return (
            self.measure(words, weight) * round(size * self.scale) / self.scale
        )  # glyphs come in whole pixels

    def enlarged(self, size: float) -> float:
        return round(size + min(size, _BODY_SIZE) * (self.text_size - 1))

    def set(self, text: Text, room: float) -> Setting:
        return _set(self, text, room)


@lru_cache(maxsize=1024)
def _set(typesetter: Typesetter, text: Text, room: float) -> Setting:
    size = text.size if text.fixed else typesetter.enlarged(text.size)

    def width(words: str) -> float:
        return typesetter.width(words, size, text.weight)

    # Whole lines shrink only if asked to, but any text shrinks rather than break inside a word.
    for piece in text.text.split("\n" if text.fit else None):
        if width(piece) > room + _SLACK:
            size = max(SMALLEST_TEXT, int(size * room / width(piece)) // 2 * 2)
    lines = [line for paragraph in text.text.split("\n") for line in _wrap(paragraph, room + _SLACK, width)]
    return Setting(size, tuple((line, width(line)) for line in lines))


def _wrap(paragraph: str, room: float, width: Callable[[str], float]) -> list[str]:
    if width(paragraph) <= room:
        return [paragraph]
    lines: list[str] = []
    for word in _words(paragraph, room, width):
        if lines and width(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and width(word) > room:
            fits = next((n for n in range(1, len(word)) if width(word[: n + 1]) > room), len(word) - 1)
            if width(word[fits:]) < room / 2:  # two halves read better than a line and a stray letter
                fits = min(fits, math.ceil(len(word) / 2))
            lines.append(word[:fits])
            word = word[fits:]
        lines.append(word)
    return lines


def _words(paragraph: str, room: float, width: Callable[[str], float]) -> Iterator[str]:
    """A number stays with the word before it, as in `column 3`, if they fit a line."""
    for phrase in re.split(r" (?!\d)", paragraph):
        yield from [phrase] if width(phrase) <= room else phrase.split(" ")
