"""Stores what is played at Bulls & Cows: the tallies, the bests and the history."""

from oxs.rules.bulls.match import Match
from oxs.rules.bulls.round import Ending, Round
from oxs.screens.common.recorder import MatchRecorder
from oxs.storage.stats import Result
from oxs.storage.store import Store
from oxs.table.session import Session


class BullsRecorder(MatchRecorder[Round]):
    def begun(self, match: Match) -> bool:
        return match.begun

    def record_round(self, round_: Round, session: Session, store: Store) -> None:
        assert round_.outcome
        side = round_.sides[session.own_seat]
        bests = (side.attempts, side.seconds) if round_.ending is Ending.FOUND else (None, None)
        store.record_bulls_round(session.mode, Result.of(round_.outcome, session.own_seat), *bests)
