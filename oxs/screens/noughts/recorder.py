"""Noughts and crosses is also counted by the size of its board."""

from oxs.rules.boards.match import Round
from oxs.screens.boards.recorder import BoardRecorder
from oxs.storage.stats import Result
from oxs.storage.store import Store
from oxs.table.session import Session


class NoughtsRecorder(BoardRecorder):
    def count(self, round_: Round, result: Result, session: Session, store: Store) -> None:
        store.record_round(session.mode, round_.board.size, result)
