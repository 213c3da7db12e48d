"""What a restarted program needs to take its seat again, in `rejoin.json`, which only its owner can read.

Programs that share a data folder keep their tickets apart by name. Times are `time.time()`.
"""

from collections.abc import Mapping
from typing import Any, TypeAlias

from oxs.storage import values
from oxs.storage.document import Document
from oxs.storage.folder import Folder
from oxs.storage.values import Complain, Tree
from oxs.text import _

Ticket: TypeAlias = Mapping[str, str | int]


class Tickets:
    def __init__(self, folder: Folder) -> None:
        self._file = Document(folder, "rejoin.json", _read, {"tickets": None}, private=True)

    def valid(self, now: float) -> dict[str, Ticket]:
        """By name, with the last to expire first."""
        latest_first = sorted(self._file.value.items(), key=lambda entry: -entry[1][0])
        return {name: ticket for name, (expires, ticket) in latest_first if now < expires}

    def save(self, name: str, ticket: Ticket, now: float, lifetime: float) -> None:
        """Replaces any ticket of that name, and drops those that have expired."""

        def edit(tree: Tree) -> None:
            expired = [
                old for old, (expires, _ticket) in _read(tree, values.ignore).items() if expires <= now
            ]
            _drop(tree, *expired)
            values.branch(tree, "tickets")[name] = {"expires": now + lifetime, "ticket": dict(ticket)}

        self._file.change(edit)

    def clear(self, name: str) -> None:
        if name in self._file.value:
            self._file.change(lambda tree: _drop(tree, name))


def _drop(tree: Tree, *names: str) -> None:
    for name in names:
        values.branch(tree, "tickets").pop(name, None)


def _read(tree: Tree, complain: Complain) -> dict[str, tuple[float, Ticket]]:
    entries: Tree = values.read(tree, ("tickets",), values.table, {}, complain)
    found = {}
    for name, entry in entries.items():
        try:
            found[name] = _read_entry(entry)
        except (ValueError, TypeError, LookupError):
            complain(_("a ticket is damaged, so it was ignored"))
    return found


def _read_entry(entry: Any) -> tuple[float, Ticket]:
    ticket = values.table(entry["ticket"])
    if not all(isinstance(value, str | int) for value in ticket.values()):
        raise ValueError("a ticket holds text and whole numbers")
    return values.number(0)(entry["expires"]), ticket
