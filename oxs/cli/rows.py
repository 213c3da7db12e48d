"""Lines of positions, typed with spaces or saved by a spreadsheet, split into their fields."""

import csv
import re
from itertools import dropwhile

from oxs.ai.noughts.notation import FIELDS
from oxs.storage.values import QUOTES

# A comma is the likeliest to be part of a note, so it is tried last.
_SEPARATORS = "\t;|,"
_WORD = re.compile(rf"[^\s{_SEPARATORS}{QUOTES}]+")
# Joining files leaves byte order marks inside; web pages and old editors leave the others.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_FORMULA_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)")
_WHOLE_POSITION = re.compile(r"\d+[\s,;|]+\d+[\s,;|]")
_SPACED = re.compile(r"\s*\d+\s+\d+\s")


class Rows:
    """Each line is split alone, so that it can be answered at once. A header says which column is which."""

    def __init__(self) -> None:
        self._columns: list[int] | None = None

    def fields(self, line: str) -> list[str] | None:
        """In the order of `FIELDS`. None for a line that is not meant as a position."""
        line, words = _plain(line), words_of(line)
        cells = _cells(line)
        failed_formula = cells and _FORMULA_ERROR.fullmatch(cells[0])
        if not words or (words[0].startswith(("#", "sep=")) and not failed_formula):
            return None
        names = [name.lower() for name in cells or words]
        if set(FIELDS) <= set(names) and not words[0].isdigit():
            self._columns = [names.index(name) for name in FIELDS]
            return None
        if self._columns and len(row := cells or words) > max(self._columns):
            return [row[column] for column in self._columns]
        if not cells or _SPACED.match(line):
            return words
        return list(dropwhile(lambda cell: not cell, cells))  # empty columns on the left are a margin


def words_of(line: str) -> list[str]:
    """Whatever separates or quotes them."""
    return _WORD.findall(_plain(line))


def _plain(line: str) -> str:
    return line.translate(_INVISIBLE).translate(_FULL_WIDTH)


def _cells(line: str) -> list[str]:
    """Empty unless the line has a column for each field."""
    for separator in _SEPARATORS:
        row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        cells = [cell.strip().strip(QUOTES) for cell in row]
        filled = list(filter(None, cells))
        if len(cells) >= len(FIELDS) and len(filled) > 1 and not _WHOLE_POSITION.match(filled[0]):
            return cells
    return []
