"""Stores what is played at a board: the tallies, the rating, the ladder's medals and the history."""

from datetime import UTC, datetime
from typing import Any

from oxs.ai.boards.rating import PROVISIONAL_ROUNDS, Rating, level_ratings
from oxs.rules.boards.match import Match, Round
from oxs.rules.boards.position import O, X
from oxs.rules.game import Outcome
from oxs.screens.boards.opponent import Opponent, round_id
from oxs.screens.common.recorder import MatchRecorder, as_left
from oxs.storage.rating import RatingPoint
from oxs.storage.stats import Result
from oxs.storage.store import Store
from oxs.table.session import Session

_POINTS = {Result.WIN: 1.0, Result.DRAW: 0.5, Result.LOSS: 0.0}


class BoardRecorder(MatchRecorder[Round]):
    def record_round(self, round_: Round, session: Session, store: Store) -> None:
        assert round_.outcome
        result, opponent = Result.of(round_.outcome, session.own_seat), session.computer
        self.count(round_, result, session, store)
        if not isinstance(opponent, Opponent):
            return
        hinted = opponent.hinted == round_id(session.views[session.own_seat], round_)
        if opponent.rung:
            store.ladder.award(opponent.rung.id, medals_for(opponent, round_, session))
            return
        store.record_level_round(round_.board.game, opponent.level, result)
        if not round_.board.lopsided:
            _rate(store, round_.board.game, opponent.level, result, hinted)

    def count(self, round_: Round, result: Result, session: Session, store: Store) -> None:
        store.record_game_round(round_.board.game, session.mode, result)

    def begun(self, match: Match) -> bool:
        return match.begun

    def for_history(self, session: Session) -> Any:
        match: Match | None = session.views[session.own_seat].match
        if match and match.format.best_of is None:
            return as_left(session, _outcome_when_left(match))
        return super().for_history(session)


def medals_for(opponent: Opponent, round_: Round, session: Session) -> int:
    assert opponent.rung
    assert round_.outcome
    winner, seat = round_.outcome.winner, session.own_seat
    hinted = opponent.hinted == round_id(session.views[seat], round_)
    return opponent.rung.medals(None if winner is None else winner == seat, hinted, round_.starter != seat)


def _rate(store: Store, game: str, level: str, result: Result, hinted: bool) -> None:
    # Once a rating is no longer provisional, the number of its rounds makes no difference.
    points = store.rating(game).latest(PROVISIONAL_ROUNDS)
    before = Rating(points[-1].rating, len(points)) if points else Rating()
    after = before.after(level_ratings(game)[level], _POINTS[result])
    if not hinted or after.points < before.points:
        store.rating(game).add(RatingPoint(datetime.now(UTC), after.points))


def _outcome_when_left(match: Match) -> Outcome:
    """Endless rounds go to whoever leads, not against whoever left."""
    for_x, for_o = match.half_points
    if for_x == for_o:
        return Outcome(None)
    return Outcome(X if for_x > for_o else O)
