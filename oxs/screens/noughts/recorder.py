"""Stores each finished round."""

from oxs.rules.noughts.match import Match
from oxs.storage.stats import Result
from oxs.storage.store import Store
from oxs.table.session import Session


class NoughtsRecorder:
    """It goes by the view, not by events, so a round that ends during a reconnection still counts."""

    def __init__(self) -> None:
        self._match_number: int | None = None
        self._counted = 0

    def __call__(self, session: Session, store: Store) -> None:
        view = session.views.get(session.own_seat)
        if view is None or not isinstance(view.match, Match):
            return
        match = view.match
        if view.match_number != self._match_number:
            # A restarted program that rejoins a match has counted its finished rounds already.
            self._counted = match.finished_count if self._match_number is None else 0
            self._match_number = view.match_number
        new = match.finished_count - self._counted
        for round_ in match.finished_rounds[-new:] if new > 0 else ():
            if round_.outcome:
                store.record_round(session.mode, round_.board.size, Result.of(round_.outcome, view.seat))
        self._counted = max(self._counted, match.finished_count)
