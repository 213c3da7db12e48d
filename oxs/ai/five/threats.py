"""The threats on a board, for naming them to players. These take well under a millisecond."""

from enum import StrEnum

from oxs.ai.five.lines import board_lines
from oxs.records import Record
from oxs.rules.boards.position import EMPTY, MARKS, Line
from oxs.rules.five.board import WINNING_RUN, FivePosition
from oxs.rules.game import Seat


class Kind(StrEnum):
    """The most pressing first."""

    OPEN_FOUR = "open four"
    FOUR = "four"
    OPEN_THREE = "open three"


class Threat(Record):
    """`stones` are in order along their line. In `cells` a four makes five, and a three an open four."""

    kind: Kind
    stones: Line
    cells: Line


def threats(position: FivePosition, seat: Seat) -> tuple[Threat, ...]:
    """The most pressing first. A three that is part of a four is left out."""
    found = []
    for line in board_lines():
        marks = position.cells[line.start : line.stop : line.step]
        if marks.count(MARKS[seat]) >= 3:
            found += _along(line, marks, MARKS[seat])
    return tuple(sorted(found, key=lambda threat: list(Kind).index(threat.kind)))


def _along(line: range, marks: str, mark: str) -> list[Threat]:
    fours: dict[Line, set[int]] = {}
    threes: dict[Line, set[int]] = {}
    for start in range(len(line) - WINNING_RUN + 1):
        window = marks[start : start + WINNING_RUN]
        if window.count(mark) == 4 and EMPTY in window:
            _note(fours, line[start:], window)
        # Four cells with a free one at each end.
        if window[0] == EMPTY == marks[start + WINNING_RUN : start + WINNING_RUN + 1]:
            inside = window[1:]
            if inside.count(mark) == 3 and EMPTY in inside:
                _note(threes, line[start + 1 :], inside)
    return [
        Threat(Kind.OPEN_FOUR if len(cells) > 1 else Kind.FOUR, stones, tuple(sorted(cells)))
        for stones, cells in fours.items()
    ] + [
        Threat(Kind.OPEN_THREE, stones, tuple(sorted(cells)))
        for stones, cells in threes.items()
        if not any(set(stones) <= set(four) for four in fours)
    ]


def _note(gaps: dict[Line, set[int]], cells: range, marks: str) -> None:
    stones = tuple(cell for cell, mark in zip(cells, marks, strict=False) if mark != EMPTY)
    gaps.setdefault(stones, set()).add(cells[marks.index(EMPTY)])
