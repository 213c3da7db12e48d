"""Finished matches of every game in `history.jsonl`, each whole enough to review."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, partial

from oxs.rules.game import UNFINISHED, Outcome, Seat
from oxs.rules.players import MODES, Colour, Mode, Player, clean_name
from oxs.rules.work import Job
from oxs.storage import matches, values
from oxs.storage.folder import Folder
from oxs.storage.journal import Journal
from oxs.storage.matches import Match, read_pair
from oxs.storage.rivalries import Rivalries
from oxs.storage.values import Tree

# A line opens with its game, names and outcome, so head-to-head records need read no further.
_HEAD = re.compile(rb'\{"version":1,"game":"\w++","players":\[[^]]++\],"winner":\w++(?:,"forfeit":true)?')


@dataclass(frozen=True)
class MatchRecord:
    """`match` is a finished match or a view of one. `seat` is the one played from here, 0 in local play.

    `level` names the computer's level, and `league` marks a fixture.
    """

    date: datetime
    mode: Mode
    players: tuple[Player, Player]
    match: Match
    seat: Seat = 0
    level: str = ""
    league: bool = False

    def __post_init__(self) -> None:
        if self.match.outcome is None:
            raise ValueError("only a finished match is history")

    @property
    def game(self) -> str:
        return matches.game_of(self.match.format)

    @property
    def outcome(self) -> Outcome:
        assert self.match.outcome is not None
        return self.match.outcome


@dataclass(frozen=True)
class Page:
    """`number` counts from 0. `total` is the matches on all `pages`, of which there is at least one."""

    records: tuple[MatchRecord, ...]
    number: int
    pages: int
    total: int


class History:
    """Each call looks at the file, so keep what it returns and do not ask in every frame."""

    def __init__(self, folder: Folder) -> None:
        self._journal = Journal(folder, "history.jsonl", _read_record)

    def add(self, record: MatchRecord) -> None:
        self._journal.append(_write_record(record))

    def clear(self) -> None:
        self._journal.clear()

    def newest(self, count: int) -> Job[list[MatchRecord]]:
        """Quick however long the history is, where a page has to wait until the matches are counted."""
        return self._journal.newest(count)

    def read_page(self, number: int, size: int) -> Job[Page]:
        """Newest first. A number past the end gives the last page."""
        while True:
            number = max(0, min(number, _pages((yield from self._journal.count()), size) - 1))
            records = yield from self._journal.newest(size, skip=number * size)
            if records or number == 0:
                return (yield from self.as_page(records, number, size))
            number -= 1

    def as_page(self, records: list[MatchRecord], number: int, size: int) -> Job[Page]:
        """Counts the matches, less any that proved unreadable while these records were read."""
        total = yield from self._journal.count()
        return Page(tuple(records), number, _pages(total, size), total)

    def rivalries(self) -> Job[Rivalries]:
        read = lru_cache(maxsize=2048)(partial(self._journal.parse, interpret=_read_head))
        rivalries = Rivalries()
        for batch in self._journal.batches():
            for head, count in Counter(map(_head, batch)).items():
                if (found := read(head)) and found[1] != UNFINISHED:
                    rivalries.add(found[0], found[1].winner, count)
            yield
        return rivalries


def _pages(total: int, size: int) -> int:
    return max(1, -(-total // size))


def _head(line: bytes) -> bytes:
    """A line that is cut short, or laid out by another program, is left to be read whole."""
    head = _HEAD.match(line)
    return head[0] + b"}" if head and line[-2:] == b"]}" else line


@lru_cache(maxsize=1024)
def _shown(name: str) -> str:
    return clean_name(name, "Player")


def _read_head(tree: Tree) -> tuple[tuple[str, str], Outcome]:
    first, second = (_shown(values.text(name)) for name in read_pair(tree["players"]))
    matches.read_game(tree["game"])  # a match of no known game does not count
    return (first, second), matches.read_outcome(tree)


def _write_record(record: MatchRecord) -> Tree:
    return {
        "game": record.game,
        "players": [player.name for player in record.players],
        **matches.write_outcome(record.outcome),
        "date": values.date_text(record.date),
        "mode": record.mode,
        "colours": [player.colour for player in record.players],
        "seat": record.seat,
        "level": record.level,
        "league": record.league,
        **matches.write_match(record.match),
    }


def _read_record(tree: Tree) -> MatchRecord:
    names, _ = _read_head(tree)
    colours = read_pair(tree["colours"])
    return MatchRecord(
        values.moment(tree["date"]),
        values.one_of(MODES)(tree["mode"]),
        (Player(names[0], Colour(colours[0])), Player(names[1], Colour(colours[1]))),
        matches.read_match(tree),
        matches.read_seat(tree["seat"]),
        clean_name(values.text(tree["level"]), ""),
        values.switch(tree["league"]),
    )
