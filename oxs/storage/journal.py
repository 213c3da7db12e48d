"""A stored file that only grows, one JSON record a line, so that a damaged record loses no other.

No call raises because of the file. Lines are decoded only when asked for. A record that cannot be saved holds
in memory and is tried again with the next.
"""

import json
import os
from collections.abc import Callable
from typing import Generic, TypeVar

from oxs.storage import disk, encodings
from oxs.storage.disk import DamagedError
from oxs.storage.document import VERSION, version_of
from oxs.storage.folder import Folder
from oxs.storage.values import Tree

T = TypeVar("T")
Part = TypeVar("Part")

FILE_LIMIT = 100_000_000
LINE_LIMIT = 100_000


class Journal(Generic[T]):
    """`interpret` raises ValueError, TypeError or LookupError for a record that makes no sense."""

    def __init__(self, folder: Folder, name: str, interpret: Callable[[Tree], T]) -> None:
        self._folder = folder
        self._name = name
        self._path = folder.path / name
        self._interpret = interpret
        self._saved: list[bytes] = []
        self._stamp: tuple[int, ...] | None = None
        self._unsaved: list[bytes] = []
        self._clear_due = False
        self._records: dict[bytes, T] = {}
        self._unreadable: set[bytes] = set()

    def lines(self) -> list[bytes]:
        """Oldest first, less those already found to be unreadable."""
        stamp = disk.stamp(self._path)
        if stamp != self._stamp:
            self._stamp, self._saved = stamp, self._read()
        lines = self._unsaved if self._clear_due else self._saved + self._unsaved
        return [line for line in lines if line not in self._unreadable] if self._unreadable else lines

    def record(self, line: bytes) -> T | None:
        """None, with a notice, for a line that cannot be read."""
        if line not in self._records and (record := self.parse(line, self._interpret)) is not None:
            self._records[line] = record
        if line not in self._records:
            self._unreadable.add(line)
        return self._records.get(line)

    def parse(self, line: bytes, interpret: Callable[[Tree], Part]) -> Part | None:
        """What `interpret` makes of a line, or of the start of one."""
        try:
            tree = json.loads(encodings.decode(line)) if len(line) <= LINE_LIMIT else None
            if not isinstance(tree, dict):
                raise ValueError("not a record")
            if version_of(tree) <= VERSION:
                return interpret(tree)
            self._folder.notice(f"{self._name} has records from a newer OXS. They are kept, but not shown.")
        except (DamagedError, ValueError, TypeError, LookupError, OverflowError, OSError, RecursionError):
            self._folder.notice(f"{self._name} has a damaged record. It is kept, but not shown.")
        return None

    def append(self, tree: Tree) -> None:
        self._unsaved.append(json.dumps({"version": VERSION} | tree, separators=(",", ":")).encode())
        self._folder.save(self._name, self._save)

    def clear(self) -> None:
        if self._unsaved or disk.stamp(self._path):
            self._unsaved, self._clear_due = [], True
            self._folder.save(self._name, self._save)

    def _read(self) -> list[bytes]:
        try:
            return encodings.read_lines(self._path, FILE_LIMIT)
        except (DamagedError, OSError) as error:
            self._folder.notice_unread(self._name, error)
            return []

    def _save(self) -> None:
        data = b"".join(line + b"\n" for line in self._unsaved)
        if self._clear_due:
            disk.write_whole(self._path, data)
        else:
            self._make_appendable()
            self._add(data)
        self._unsaved, self._clear_due, self._stamp = [], False, None

    def _make_appendable(self) -> None:
        try:
            if disk.size_of(self._path, FILE_LIMIT) is None:
                return
        except DamagedError as error:
            self._folder.set_aside(self._name, error)
            return
        with self._path.open("rb") as file:
            opening = file.read(4)
        if encodings.is_wide(opening):
            disk.write_whole(self._path, encodings.as_utf8(self._path.read_bytes()))

    def _add(self, data: bytes) -> None:
        with self._path.open("a+b", buffering=0) as file:
            end = file.seek(0, os.SEEK_END)
            file.seek(max(0, end - 1))
            if file.read(1) not in (b"", b"\n"):
                data = b"\n" + data  # the last save was cut short
            try:
                while data:
                    data = data[file.write(data) :]
                disk.sync(file.fileno())
            except OSError:
                file.truncate(end)
                raise
