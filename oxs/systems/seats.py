"""Finds a match's seats, and puts what they hold together for the screens."""

from typing import TypeVar

import esper

from oxs.components.match import AtControls, Computer, Match, Parting, Remote, Seat
from oxs.table.session import Session

C = TypeVar("C")


def current_match() -> int | None:
    matches = (match for match, _ in esper.get_component(Match))
    return next((match for match in matches if not esper.has_component(match, Parting)), None)


def seats_of(match: int) -> dict[int, Seat]:
    return {entity: seat for entity, seat in esper.get_component(Seat) if seat.match == match}


def seat_with(match: int, kind: type[C]) -> tuple[Seat, C] | None:
    return next((found for _, found in esper.get_components(Seat, kind) if found[0].match == match), None)


def at_controls(match: int) -> Seat:
    (seat,) = (seat for _, (seat, _) in esper.get_components(Seat, AtControls) if seat.match == match)
    return seat


def session_of(match: int, closing: bool = False) -> Session:
    table, computer = esper.component_for_entity(match, Match), seat_with(match, Computer)
    return Session(
        "network" if seat_with(match, Remote) else "ai" if computer else "local",
        at_controls(match).number,
        {seat.number: seat.view for seat in seats_of(match).values() if seat.view},
        table.link.status,
        table.heard_at,
        computer[1].player if computer else None,
        computer[0].number if computer else None,
        closing,
    )


def current_session() -> Session | None:
    match = current_match()
    return None if match is None else session_of(match)
