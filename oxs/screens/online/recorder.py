"""Stores what is played in a room, whose game may change, and which may be left and joined again."""

from dataclasses import replace

from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.effects import Recorder
from oxs.storage.store import Store
from oxs.table.games import key_of
from oxs.table.session import Session


class RoomRecorder:
    """Each time that the table is cleared, the recorder of its game is closed and a new one begun."""

    def __init__(self) -> None:
        self._open: tuple[Recorder, Session] | None = None  # with the last session that it was given
        self._sitting: tuple[str | None, int] | None = None

    def __call__(self, session: Session, store: Store) -> None:
        if view := session.views.get(session.seat):
            game, sitting = key_of(view.options), (session.status.room_code, view.cleared)
            if sitting != self._sitting:
                self._close(store)
            record = self._open[0] if self._open else GAME_SCREENS[game].recorder()
            # The link may know of a later game than this view does.
            latest = replace(session, status=replace(session.status, game=game), closing=False)
            record(latest, store)
            self._open, self._sitting = (record, latest), sitting
        if session.closing:
            self._close(store)

    def _close(self, store: Store) -> None:
        if self._open:
            (record, last), self._open = self._open, None
            record(replace(last, closing=True), store)
