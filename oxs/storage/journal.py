"""A stored file that only grows, one JSON record a line, so that a damaged record loses no other.

No call raises because of the file. It is read newest first and in slices, and is never held in memory, so it
needs no limit. A record that cannot be saved holds in memory and is tried again with the next.
"""

import itertools
import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from oxs.rules.work import Job
from oxs.storage import disk, encodings, lines
from oxs.storage.disk import DamagedError
from oxs.storage.document import VERSION, version_of
from oxs.storage.folder import Folder
from oxs.storage.lines import LINE_LIMIT, Lines
from oxs.storage.values import Tree, quoted
from oxs.text import _

T = TypeVar("T")
Part = TypeVar("Part")

_SENSELESS = (ValueError, TypeError, LookupError, OverflowError, OSError, RecursionError)
_LINES_IN_A_BATCH = 100


@dataclass
class _Snapshot:
    """The journal at one moment. Block 0 holds what is unsaved, and the file's blocks follow."""

    stamp: tuple[int, ...]
    unsaved: list[bytes]
    saved: Lines | None
    counts: dict[int, int] = field(default_factory=dict)


class Journal(Generic[T]):
    """`interpret` raises ValueError, TypeError or LookupError for a record that makes no sense."""

    def __init__(self, folder: Folder, name: str, interpret: Callable[[Tree], T]) -> None:
        self._folder = folder
        self._name = name
        self._path = folder.path / name
        self._interpret = interpret
        self._decoder = json.JSONDecoder(object_pairs_hook=self._table)
        self._latest: _Snapshot | None = None
        self._unsaved: list[bytes] = []
        self._clear_due = False
        self._unreadable: set[int] = set()  # the hashes of lines

    def batches(self) -> Iterator[list[bytes]]:
        """Every line not known to be unreadable, newest first. A job should yield after each batch."""
        snapshot = self._snapshot()
        for number in itertools.count():
            if (block := self._block(snapshot, number)) is None:
                return
            for start in range(0, len(block) or 1, _LINES_IN_A_BATCH):
                yield block[start : start + _LINES_IN_A_BATCH]

    def count(self) -> Job[int]:
        """The lines not known to be unreadable. It is quick until the file changes."""
        snapshot = self._snapshot()
        while self._block(snapshot, len(snapshot.counts)) is not None:
            yield
        return sum(snapshot.counts.values())

    def newest(self, wanted: int, skip: int = 0) -> Job[list[T]]:
        """Up to so many records, newest first, after `skip` of the lines that `count` counts."""
        snapshot = self._snapshot()
        records: list[T] = []
        for number in itertools.count():
            if number in snapshot.counts and snapshot.counts[number] <= skip:
                skip -= snapshot.counts[number]
                continue
            if (block := self._block(snapshot, number)) is None:
                break
            for line in block[skip:]:
                if (record := self.parse(line, self._interpret)) is None:
                    self._unreadable.add(hash(line))
                    snapshot.counts[number] -= 1
                else:
                    records.append(record)
                    if len(records) == wanted:
                        return records
                yield
            skip = max(0, skip - len(block))
            yield
        return records

    def parse(self, line: bytes, interpret: Callable[[Tree], Part]) -> Part | None:
        """What `interpret` makes of a line, or of the start of one. None, with a notice, if nothing."""
        text, guessed = encodings.decode_line(line)
        try:
            tree = self._tree(text)
            if tree.get("version") == VERSION or version_of(tree) <= VERSION:
                part = interpret(tree)
                if guessed:
                    self._folder.notice_problem(self._name, _(encodings.LATIN_NOTICE))
                return part
            self._folder.notice(
                _("{file} has records from a newer OXS. They are kept, but not shown.", file=self._name)
            )
        except _SENSELESS:
            self._folder.notice(_("{file} has a damaged record. It is kept, but not shown.", file=self._name))
        return None

    def append(self, tree: Tree) -> None:
        text = json.dumps({"version": VERSION} | tree, separators=(",", ":"))
        try:
            self._interpret(self._tree(text))
        except _SENSELESS as error:
            self._folder.notice(
                _(
                    "{file} was not added to: the record would be unreadable ({reason}).",
                    file=self._name,
                    reason=error,
                )
            )
            return
        self._unsaved.append(text.encode())
        self._latest = None
        self._folder.save(self._name, self._save)

    def clear(self) -> None:
        if self._unsaved or disk.stamp(self._path):
            self._unsaved, self._clear_due, self._latest = [], True, None
            self._folder.save(self._name, self._save)

    def _tree(self, text: str) -> Tree:
        if len(text) > LINE_LIMIT:
            raise ValueError(_("it is too long"))
        tree = self._decoder.decode(text)
        if not isinstance(tree, dict):
            raise ValueError("it is not a record")
        return tree

    def _table(self, pairs: list[tuple[str, Any]]) -> Tree:
        table = dict(pairs)
        if len(table) < len(pairs):
            ((key, _times),) = Counter(key for key, _value in pairs).most_common(1)
            problem = _("a record gives {key} twice, so the last was used", key=quoted(key))
            self._folder.notice_problem(self._name, problem)
        return table

    def _snapshot(self) -> _Snapshot:
        stamp = disk.stamp(self._path)
        if self._latest is None or self._latest.stamp != stamp:
            self._latest = _Snapshot(stamp, self._unsaved[::-1], None)
            try:
                self._latest.saved = None if self._clear_due else Lines(self._path)
            except (DamagedError, OSError) as error:
                self._folder.notice_unread(self._name, error)
        return self._latest

    def _block(self, snapshot: _Snapshot, number: int) -> list[bytes] | None:
        block: list[bytes] | None = snapshot.unsaved
        try:
            if number:
                block = snapshot.saved.block(number - 1) if snapshot.saved else None
        except OSError as error:
            self._folder.notice_unread(self._name, error)
            return None
        if block is None:
            return None
        if self._unreadable:
            block = [line for line in block if hash(line) not in self._unreadable]
        snapshot.counts[number] = len(block)
        return block

    def _save(self) -> None:
        if self._clear_due:
            lines.replace(self._path, self._unsaved)
        else:
            try:
                disk.size_of(self._path)
            except DamagedError as error:
                self._folder.set_aside(self._name, error)
            lines.append(self._path, self._unsaved)
        self._unsaved, self._clear_due, self._latest = [], False, None
