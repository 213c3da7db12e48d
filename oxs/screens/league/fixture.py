"""One match of a league: calling its players to the device, and storing its result."""

from dataclasses import dataclass, replace
from typing import Any

from oxs.rules.game import Seat
from oxs.rules.players import Player
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.page import page
from oxs.screens.common.players import figure, player_card
from oxs.screens.effects import Decide, Play, Recorder, Replace
from oxs.screens.league.tables import colour_of, counted
from oxs.screens.screen import Context, Screen
from oxs.storage.league import SavedLeague
from oxs.storage.store import Store
from oxs.table.session import Session
from oxs.ui.build import CENTRE, but, column, heading, row, text
from oxs.ui.controls import Look, button
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Role, Widget


@dataclass(frozen=True)
class HandOver(Screen):
    """For the league's next fixture, whose match returns to the `organiser`."""

    screens: GameScreens[Any, Any]
    saved: SavedLeague
    organiser: type[Screen]

    def character(self) -> Theme:
        return self.screens.character

    def view(self, ctx: Context) -> Widget:
        league = self.saved.league
        call = f"Pass the device to {self._player(0).name} and {self._player(1).name}"
        versus = column(heading("vs", 32, "muted", CENTRE, role=Role.NONE), width=72, justify=CENTRE)
        return page(
            ctx,
            f"Match {self._index + 1} of {len(league.fixtures)}",
            "trophy",
            heading(call, 32, at=CENTRE, role=Role.STATUS, pad=(0, 16)),
            row(self._card(ctx, 0), versus, self._card(ctx, 1), gap=16, pad=(16, 16), align=None),
            buttons=(button("Start", Decide(self._play), "play", Look.PRIMARY, autofocus=True),),
            subtitle="Leaving the match forfeits it.",
        )

    @property
    def _index(self) -> int:
        return self.saved.league.next_index or 0

    def _number(self, seat: Seat) -> int:
        return self.saved.league.fixtures[self._index].players[seat]

    def _player(self, seat: Seat) -> Player:
        return Player(self.saved.league.names[self._number(seat)], colour_of(self._number(seat)))

    def _card(self, ctx: Context, seat: Seat) -> Widget:
        player = self._player(seat)
        standing = next(each for each in self.saved.league.standings if each.player == self._number(seat))
        turn = "Goes first" if seat == 0 else "Goes second"
        form = f"{turn} · {counted(standing.points, 'point')}"
        body = column(
            figure(ctx, self.screens, seat, player.colour, 160),
            heading(player.name, 32, f"{player.colour}.text", CENTRE),
            text(form, 18, "muted", at=CENTRE),
            gap=8,
            pad=(0, 16),
            align=CENTRE,
        )
        return but(player_card(f"seat {seat}", f"{player.name}. {form}", player.colour, True, body), grow=1)

    def _play(self, ctx: Context) -> Effects:
        screens, players = self.screens, (self._player(0), self._player(1))
        recorder = _FixtureRecorder(self.saved, screens.recorder(league=True))
        return Play(screens.game, self.saved.options, players, recorder), Replace(
            screens.screen(self.organiser)
        )


@dataclass(frozen=True)
class _FixtureRecorder:
    """Stores the result the moment there is one, so that closing the window cannot lose it."""

    before: SavedLeague
    record_rounds: Recorder

    def __call__(self, session: Session, store: Store) -> None:
        self.record_rounds(session, store)
        before, outcome = self.before, session.views[session.seat].outcome
        if outcome and store.leagues.load(before.game) in (before, None):
            store.leagues.save(replace(before, league=before.league.record(outcome)))
