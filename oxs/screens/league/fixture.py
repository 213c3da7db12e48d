"""One match of a league: handing the device to its players, and storing its result."""

from dataclasses import dataclass, replace

from oxs.rules.game import Seat
from oxs.rules.players import Player
from oxs.screens.common.game_screens import GamePage
from oxs.screens.common.page import page
from oxs.screens.common.players import player_card
from oxs.screens.common.widgets import explanation, primary_button
from oxs.screens.effects import Decide, Play, Recorder, Replace
from oxs.screens.league.tables import colour_of, points_words
from oxs.screens.screen import Context, Screen
from oxs.storage.league import SavedLeague
from oxs.storage.store import Store
from oxs.table.session import Session
from oxs.text import _, pgettext
from oxs.ui.build import CENTRE, but, column, heading, row
from oxs.ui.widget import Effects, Role, Widget


class HandOver(GamePage):
    """For the league's next fixture, whose match returns to the `organiser`."""

    saved: SavedLeague
    organiser: type[Screen]

    def view(self, ctx: Context) -> Widget:
        league = self.saved.league
        instruction = _(
            "Pass the device to {first} and {second}", first=self._player(0).name, second=self._player(1).name
        )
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
            _("Match {number} of {total}", number=self._index + 1, total=len(league.fixtures)),
            "trophy",
            heading(instruction, 32, at=CENTRE, role=Role.STATUS, pad=(0, 16)),
            cards,
            buttons=(start,),
            subtitle=_("Leaving the match forfeits it."),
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
        screens, players = self.screens, (self._player(0), self._player(1))
        recorder = _FixtureRecorder(self.saved, screens.recorder(league=True))
        play = Play(screens.game, self.saved.options, players, recorder)
        return play, Replace(screens.screen(self.organiser))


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
