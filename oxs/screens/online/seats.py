"""Stores the seats that this program holds elsewhere, so that it can take them again if it is killed.

Times are `time.time()`, which outlasts the program.
"""

from contextlib import suppress

from oxs.games import KEYS
from oxs.rules.game import Seat
from oxs.rules.players import clean_name
from oxs.screens.online.effects import HeldSeat
from oxs.storage.store import Store
from oxs.storage.tickets import Ticket as StoredTicket
from oxs.table.address import Address, Target, parse_address, parse_code, parse_target
from oxs.table.link import Ticket


def seat_key(code: str, seat: Seat) -> str:
    """Both players of a room may share one data folder."""
    return f"{code}-{seat}"


def store_seat(store: Store, key: str, held: HeldSeat, now: float, lifetime: float) -> None:
    ticket = held.ticket
    stored: StoredTicket = {
        "host": ticket.host,
        "port": ticket.port,
        "code": ticket.code,
        "token": ticket.token,
        "tls": int(ticket.tls),
        "game": held.game,
        "name": held.name,
        "target": str(held.target),
        "server": str(held.server or ""),
    }
    store.tickets.save(key, stored, now, lifetime)


def held_seats(store: Store, now: float) -> tuple[HeldSeat, ...]:
    """A guest's seat comes before that of the same room's creator."""
    seats = []
    for _, stored in sorted(store.tickets.valid(now).items(), reverse=True):
        with suppress(KeyError, ValueError):
            seats.append(_read(stored))
    return tuple(held for held in seats if held.game in KEYS)


def ticket_for(target: Target, seats: tuple[HeldSeat, ...]) -> Ticket | None:
    """A name cannot be resolved here, so its port must do. The link shows a ticket only to its issuer."""
    if not isinstance(target, Address):
        code = target if isinstance(target, str) else target.code
        return next((held.ticket for held in seats if held.ticket.code == code), None)
    on_port = [held for held in seats if held.ticket.port == target.port]
    exact = [held for held in on_port if target == held.target or target.host == held.ticket.host]
    return next((held.ticket for held in exact or on_port), None)


def _read(stored: StoredTicket) -> HeldSeat:
    text = {key: str(value) for key, value in stored.items()}
    ticket = Ticket(
        text["host"], int(text["port"]), parse_code(text["code"]), text["token"], bool(stored.get("tls"))
    )
    server = parse_address(text["server"]) if text["server"] else None
    return HeldSeat(text["game"], clean_name(text["name"], "?"), parse_target(text["target"]), server, ticket)
