"""Rooms in a SQLite file in the data folder. When it cannot be written to, play goes on from memory."""

import logging
import os
import sqlite3
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from oxs.net.stores.store import VERSION, RoomStore, pack_room, restore_room
from oxs.storage.disk import spare_name
from oxs.table.room import Room
from oxs.table.rooms import Rooms

_log = logging.getLogger(__name__)

RETRY_SECONDS = 5.0
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
# A commit is handed to the system and not waited for. That survives a kill; a power cut may undo the last.
_SETUP = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, token_hashes TEXT NOT NULL, room BLOB NOT NULL);
PRAGMA user_version = {VERSION};
"""
_ALL = "SELECT CAST(code AS BLOB), CAST(token_hashes AS BLOB), CAST(room AS BLOB) FROM rooms"
_KEEP = "INSERT INTO rooms VALUES (?1, ?2, ?3) ON CONFLICT (code) DO UPDATE SET token_hashes = ?2, room = ?3"


def open_store(folder: Path, port: int) -> RoomStore:
    """A second server on the same folder gets a file of its own, named after its port."""
    usual, own = folder / "rooms.sqlite3", folder / f"rooms-{port}.sqlite3"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(Timeout):
            return SqliteStore(own if own.exists() else usual)
        return SqliteStore(own)
    except (OSError, sqlite3.Error) as error:
        cause = "another server is using it" if isinstance(error, Timeout) else _cause(error)
        _log.warning(
            "cannot keep rooms in %s (%s); running from memory, so a restart ends them", folder, cause
        )
        return RoomStore()


class SqliteStore(RoomStore):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._unsaved: dict[str, Room | None] = {}
        self._retry_at: float | None = None
        self._rows: list[tuple[bytes | None, ...]] = []
        with ExitStack() as opened:
            opened.enter_context(FileLock(path.with_suffix(".lock"), timeout=0, mode=0o600))
            try:
                self._open()
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorname", "") not in _DAMAGE:
                    raise
                kept = path.rename(spare_name(path))
                _log.warning("%s is damaged (%s); it is kept as %s", path, error, kept.name)
                self._open()
            opened.callback(self._database.close)
            self._opened = opened.pop_all()
        self.has_every_room = True

    def restore(self, rooms: Rooms, now: float) -> None:
        for raw_code, hashes, data in self._rows:
            code = (raw_code or b"").decode(errors="replace")
            if not restore_room(rooms, code, data or b"", now):
                rooms.note_damaged(code, (hashes or b"").decode(errors="replace").split())
                self._unsaved[code] = None
        self._rows = []
        _log.info("keeping rooms in %s; %d restored", self._path, len(rooms.by_code))

    def save(self, changes: Mapping[str, Room | None]) -> None:
        self._unsaved.update(changes)
        if not self._unsaved or time.monotonic() < (self._retry_at or 0):
            return
        closed = [(code,) for code, room in self._unsaved.items() if room is None]
        try:
            with self._database:
                self._database.executemany("DELETE FROM rooms WHERE code = ?", closed)
                self._database.executemany(_KEEP, map(_row, filter(None, self._unsaved.values())))
        except sqlite3.Error as error:
            if self.has_every_room:
                _log.warning("cannot write to %s (%s); rooms play on from memory", self._path, error)
            self.has_every_room, self._retry_at = False, time.monotonic() + RETRY_SECONDS
            with suppress(sqlite3.Error):  # the journal may be all that is full, and can then be used again
                self._database.execute("PRAGMA wal_checkpoint")
            return
        if not self.has_every_room:
            _log.info("rooms are being stored again")
        self.has_every_room, self._retry_at = True, None
        self._unsaved.clear()

    def close(self) -> None:
        self._retry_at = None
        self.save({})
        self._opened.close()

    def _open(self) -> None:
        os.close(os.open(self._path, os.O_CREAT | os.O_RDWR, 0o600))
        self._path.chmod(0o600)  # SQLite gives its journal the same mode
        self._database = database = sqlite3.connect(self._path, timeout=0)
        try:
            if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise sqlite3.NotSupportedError(f"{self._path.name} is from a newer version of OXS")
            database.executescript(_SETUP)
            self._rows = database.execute(_ALL).fetchall()
        except sqlite3.Error:
            database.close()
            raise


def _row(room: Room) -> tuple[str, str, bytes]:
    return room.code, " ".join(holder.token_hash for holder in room.holders.values()), pack_room(room)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
