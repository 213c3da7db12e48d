"""One match of a league: handing the device to its players, and storing its result."""

from dataclasses import dataclass

from oxs.rules.game import SEATS, Seat
from oxs.rules.league import Pair
from oxs.screens.common.game_screens import GamePage
from oxs.screens.common.page import page
from oxs.screens.common.players import player_card
from oxs.screens.common.widgets import explanation, primary_button
from oxs.screens.effects import Decide, Play, Recorder, Replace
from oxs.screens.league.computers import result_of
from oxs.screens.league.tables import player_of, points_words
from oxs.screens.screen import Context, Screen
from oxs.storage.league import SavedLeague
from oxs.storage.store import Store
from oxs.table.session import Session
from oxs.text import _, pgettext
from oxs.ui.build import CENTRE, but, column, heading, row
from oxs.ui.widget import Effects, Role, Widget


class HandOver(GamePage):
    """For a fixture with a person in it, whose match returns to the `organiser`."""

    saved: SavedLeague
    players: Pair
    organiser: type[Screen]

    def view(self, ctx: Context) -> Widget:
        league = self.saved.league
        versus = heading(pgettext("between two players", "vs"), 32, "muted", CENTRE, role=Role.NONE)
        first, second = self._card(ctx, 0), self._card(ctx, 1)
        if ctx.upright:
            cards = column(first, versus, second, gap=16, pad=(64, 16))
        else:
            between = column(versus, min_width=72, justify=CENTRE)
            cards = row(but(first, grow=1), between, but(second, grow=1), gap=16, pad=(16, 16), align=None)
        start = primary_button(_("Start"), Decide(self._play), "play", key="start")
        return page(
            ctx,
            _(
                "Match {number} of {total}",
                number=league.index_of(self.players) + 1,
                total=len(league.fixtures),
            ),
            "trophy",
            heading(self._instruction(), 32, at=CENTRE, role=Role.STATUS, pad=(0, 16)),
            cards,
            buttons=(start,),
            subtitle=_("Leaving the match forfeits it."),
        )

    @property
    def _computer_seat(self) -> Seat | None:
        return next((seat for seat in SEATS if self.players[seat] in self.saved.computers), None)

    def _instruction(self) -> str:
        names, seat = self.saved.league.names, self._computer_seat
        first, second = (names[player] for player in self.players)
        if seat is None:
            return _("Pass the device to {first} and {second}", first=first, second=second)
        computer, person = (first, second) if seat == 0 else (second, first)
        if len(names) - len(self.saved.computers) == 1:
            return _("You play {name}", name=computer)
        return _("Pass the device to {name}", name=person)

    def _card(self, ctx: Context, seat: Seat) -> Widget:
        player = player_of(self.saved.league, self.players[seat])
        standing = next(each for each in self.saved.league.standings if each.player == self.players[seat])
        turn = _("Goes first") if seat == 0 else _("Goes second")
        form = f"{turn} · {points_words(standing.points)}"
        body = column(
            self.screens.figure(ctx, seat, player.colour, 160),
            heading(player.name, 32, f"{player.colour}.text", CENTRE),
            explanation(form),
            gap=8,
            pad=(0, 16),
            align=CENTRE,
        )
        return player_card(
            f"seat {seat}", _("{name}. {details}", name=player.name, details=form), player.colour, True, body
        )

    def _play(self, ctx: Context) -> Effects:
        screens, saved, (first, second) = self.screens, self.saved, self.players
        players = player_of(saved.league, first), player_of(saved.league, second)
        recorder = _FixtureRecorder(saved, self.players, screens.recorder(league=True))
        options = screens.with_assists(saved.options, (first in saved.assisted, second in saved.assisted))
        if (seat := self._computer_seat) is None:
            play = Play(screens.game, options, players, recorder)
        else:
            computer = screens.computer(saved.computers[self.players[seat]])
            play = Play(
                screens.game, screens.against_computer(options, seat), players, recorder, computer, seat
            )
        return play, Replace(screens.screen(self.organiser))


@dataclass(frozen=True)
class _FixtureRecorder:
    """Stores the result the moment there is one, so that closing the window cannot lose it."""

    saved: SavedLeague
    players: Pair
    record_rounds: Recorder

    def __call__(self, session: Session, store: Store) -> None:
        self.record_rounds(session, store)
        if outcome := result_of(session.views[session.seat]):
            store.leagues.amend(self.saved, lambda league: league.record(self.players, outcome))
