"""Stores what is played at noughts and crosses: the tallies, the rating and the history."""

from dataclasses import replace
from datetime import UTC, datetime

from oxs.ai.noughts.rating import PROVISIONAL_ROUNDS, Rating, is_rated
from oxs.rules.game import Outcome
from oxs.rules.noughts.board import O, X
from oxs.rules.noughts.match import Match, Round
from oxs.screens.common.recorder import MatchRecorder
from oxs.screens.noughts.opponent import Opponent, round_id
from oxs.storage.rating import RatingPoint
from oxs.storage.stats import Result
from oxs.storage.store import Store
from oxs.table.session import Session


class NoughtsRecorder(MatchRecorder[Round]):
    def record_round(self, round_: Round, session: Session, store: Store) -> None:
        assert round_.outcome
        result = Result.of(round_.outcome, session.own_seat)
        store.record_round(session.mode, round_.board.size, result)
        opponent, this_round = session.computer, round_id(session.views[session.own_seat], round_)
        if isinstance(opponent, Opponent) and is_rated(round_.board, opponent.hinted == this_round):
            # Once a rating is no longer provisional, the number of its rounds makes no difference.
            points = store.rating.latest(PROVISIONAL_ROUNDS)
            rating = Rating(points[-1].rating, len(points)) if points else Rating()
            won = None if result == Result.DRAW else result == Result.WIN
            rating = rating.after_round(opponent.level, round_.board, won)
            store.rating.add(RatingPoint(datetime.now(UTC), rating.points))

    def for_history(self, session: Session) -> Match | None:
        match: Match | None = session.views[session.own_seat].match
        if match and match.format.best_of is None:
            return _sitting(match) if session.closing and match.finished_count else None
        return match if match and match.outcome else None


def _sitting(match: Match) -> Match:
    """Endless rounds end when the players leave, and go to whoever leads, not against whoever left."""
    *earlier, last = match.finished_rounds
    for_x, for_o = match.half_points
    leader = None if for_x == for_o else X if for_x > for_o else O
    return replace(match, round=last, earlier=tuple(earlier), outcome=Outcome(leader))
