"""Whether an update from another machine is one that a table could have sent.

The codec vouches for each value alone. This checks them against each other and against the view before, so
that the screens may assume of a remote table all that holds for a local one.
"""

from typing import Any

from oxs.rules.game import Event, Game
from oxs.table.messages import (
    GameChanged,
    MatchAbandoned,
    MatchEnded,
    MatchStarted,
    PauseDeclined,
    Presence,
    PresenceChanged,
    TableView,
    Update,
)
from oxs.table.table import CLAIM_AFTER_SILENCE

MOST_EVENTS = 8
_REVISIONS = 2**32
_ROUNDING = 0.001


def could_follow(
    game: Game[Any, Any, Any], before: TableView[Any, Any] | None, update: Update[Any, Any]
) -> bool:
    """`before` is the last view that was believed. Any number of updates may have been missed since."""
    view = update.view
    return (
        _chairs_fit(view)
        and _times_fit(game, view)
        and _match_fits(game, view)
        and (before is None or _moves_on(before, view))
        and len(update.events) <= MOST_EVENTS
        and all(_event_fits(game, view, event) for event in update.events)
    )


def _chairs_fit(view: TableView[Any, Any]) -> bool:
    presences = {chair.presence for chair in view.chairs}
    return (
        all(chair.player.name for chair in view.chairs)
        and view.chairs[view.seat].presence in (Presence.HERE, Presence.LEFT)
        and (Presence.EMPTY not in presences or view.match is None)
        and (Presence.LEFT not in presences or view.outcome is not None)
        and (view.playing or not any(chair.wants_pause for chair in view.chairs))
    )


def _times_fit(game: Game[Any, Any, Any], view: TableView[Any, Any]) -> bool:
    both_here = all(chair.presence == Presence.HERE for chair in view.chairs)
    dropped = view.rival.presence == Presence.DROPPED
    return (
        view.clock >= 0
        and view.clock_running == (both_here and view.playing and not view.paused)
        and (view.reconnect_left is not None) == dropped
        and 0 <= (view.reconnect_left or 0) <= game.reconnect_seconds
        and (view.claim_in is None or view.playing)
        and 0 <= (view.claim_in or 0) <= CLAIM_AFTER_SILENCE + _ROUNDING
    )


def _match_fits(game: Game[Any, Any, Any], view: TableView[Any, Any]) -> bool:
    if not (0 <= view.revision < _REVISIONS and game.playable_apart(view.options)):
        return False
    if view.match is None:
        return (view.match_number, view.outcome, view.awaited) == (0, None, ())
    return (
        view.match_number > 0
        and (view.outcome, view.awaited) == (game.outcome(view.match), game.awaited(view.match))
        and game.could_show(view.match, view.options, view.seat, view.clock)
    )


def _moves_on(before: TableView[Any, Any], view: TableView[Any, Any]) -> bool:
    if view.seat != before.seat or view.revision < before.revision or view.clock < before.clock:
        return False
    if view.cleared != before.cleared:
        return view.cleared > before.cleared
    settled = before.outcome is not None and view.match_number == before.match_number
    return (
        view.options == before.options
        and view.match_number >= before.match_number
        and (not settled or view.match == before.match)
    )


def _event_fits(game: Game[Any, Any, Any], view: TableView[Any, Any], event: Event) -> bool:
    match event:
        case PresenceChanged(seat, presence):
            return view.chairs[seat].presence == presence
        case MatchStarted() | PauseDeclined():
            return view.playing
        case MatchEnded(outcome):
            return view.outcome == outcome
        case GameChanged() | MatchAbandoned():
            return view.match is None
    return view.match is not None and game.could_tell(event, view.match)
