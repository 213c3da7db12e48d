"""Stores each finished round once, and each finished match in the history, for any game."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from oxs.rules.game import UNFINISHED, Numbered, Outcome
from oxs.storage.stats import Result
from oxs.storage.store import Store
from oxs.table.session import Session

if TYPE_CHECKING:
    from oxs.storage.matches import Match


class AnyRound(Numbered, Protocol):
    @property
    def outcome(self) -> Outcome | None: ...


Round = TypeVar("Round", bound=AnyRound)


class MatchRecorder(Generic[Round]):
    """It goes by the view, not by events, so a round that ends during a reconnection still counts.

    `league` marks the matches as fixtures in the history.
    """

    def __init__(self, league: bool = False) -> None:
        # Neither launch nor a winning move should wait for the history to load.
        from oxs.storage.history import MatchRecord

        self._new_record = MatchRecord
        self._league = league
        self._match_number: int | None = None
        self._last_counted = (0, 0)
        self._filed = False

    def record_round(self, round_: Round, session: Session, store: Store) -> None:
        """Counts a finished round, from the side of `session.own_seat`."""
        assert round_.outcome
        assert session.status.game
        store.record_game_round(
            session.status.game, session.mode, Result.of(round_.outcome, session.own_seat)
        )

    def begun(self, match: Any) -> bool:
        """A match that is left before it has begun leaves no trace."""
        return True

    def for_history(self, session: Session) -> "Match | None":
        """The match as the history should keep it, once there is one to keep."""
        match: Match | None = session.views[session.own_seat].match
        return match if match is None or match.outcome else as_left(session, UNFINISHED)

    def __call__(self, session: Session, store: Store) -> None:
        view = session.views.get(session.own_seat)
        if view is None or view.match is None:
            return
        finished = {(round_.number, round_.replay): round_ for round_ in view.match.finished_rounds}
        if view.match_number != self._match_number:
            # A restarted program that rejoins a match has stored what was finished already.
            rejoined = self._match_number is None
            self._match_number = view.match_number
            self._last_counted = max(finished) if rejoined and finished else (0, 0)
            self._filed = rejoined and view.outcome is not None
        if not self.begun(view.match):
            return
        for place, round_ in finished.items():
            if place > self._last_counted:
                self._last_counted = place
                self.record_round(round_, session, store)
        if not self._filed and (match := self.for_history(session)):
            self._filed = True
            self._file(match, session, store)

    def _file(self, match: "Match", session: Session, store: Store) -> None:
        seat, players = session.own_seat, session.views[session.own_seat].players
        date, level = datetime.now(UTC), str(session.computer.level) if session.computer else ""
        store.history.add(self._new_record(date, session.mode, players, match, seat, level, self._league))


def as_left(session: Session, outcome: Outcome) -> Any:
    """The match with only its finished rounds, once the session is closing. None if it has none."""
    match = session.views[session.own_seat].match
    if not (session.closing and match and match.finished_rounds):
        return None
    *earlier, last = match.finished_rounds
    return replace(match, round=last, earlier=tuple(earlier), outcome=outcome)
