"""Where a league stands between its matches."""

from dataclasses import replace

from oxs.rules.game import Outcome
from oxs.rules.league import League, Pair
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.game_screens import GamePage
from oxs.screens.common.interrupted import clock_text
from oxs.screens.common.page import footer, frame, title_bar
from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import Decide, Load, Push, Replace, Save, Work
from oxs.screens.league.computers import play_out, unknown_level
from oxs.screens.league.fixture import HandOver
from oxs.screens.league.podium import Podium
from oxs.screens.league.tables import fixture_list, leaderboard, leaderboard_height, result_words
from oxs.screens.screen import Back, Context
from oxs.storage.league import SavedLeague
from oxs.storage.store import Store
from oxs.text import _, ngettext
from oxs.ui.build import CENTRE, but, caption, column, icon, panel, row, text
from oxs.ui.content import Bar, Weight, tabular
from oxs.ui.controls import Look, button
from oxs.ui.effects import Notify
from oxs.ui.widget import Effects, Role, Widget

_BARS_HEIGHT = 208  # the title above and the buttons below
# However quick two computers are, each result has time to be read before the next.
_SECONDS_A_RESULT = 1.5


class Dashboard(GamePage):
    """`saved` is read again after each match, and stands if another program has cleared it meanwhile.

    Two computers have been `playing` their fixture `since` then, and go on while people play theirs.
    `latest` is the one that they last finished while this showed.
    """

    saved: SavedLeague
    playing: Pair | None = None
    since: float = 0
    latest: Pair | None = None

    def on_show(self, ctx: Context) -> Effects:
        return self.change(latest=None), Load(lambda store: self._catch_up(store, busy=bool(self.playing)))

    def refresh(self, ctx: Context) -> float | None:
        return 1.0 if self.playing else None

    def view(self, ctx: Context) -> Widget:
        league, scale = self.saved.league, ctx.settings.text_size
        table, room = leaderboard(ctx, self.saved), ctx.height - _BARS_HEIGHT - 48 * (scale - 1)
        fixtures, progress = fixture_list(self.saved, self._play), self._progress(ctx)
        wanted = leaderboard_height(league) * scale
        if ctx.upright:
            table = but(table, height=min(room / 2, wanted))
            body = column(progress, table, fixtures, gap=16, pad=(8, 0))
        else:
            side = column(progress, but(fixtures, grow=1), gap=16, grow=4)
            body = row(but(table, grow=5), side, gap=16, pad=(8, 0), align=None, height=min(room, wanted))
        # A game that has only one board calls it by its own name.
        facts = dict.fromkeys((_(self.screens.title), *self.screens.describe(self.saved.options)))
        return frame(
            title_bar(_("Tournament"), "trophy", " · ".join(facts)),
            column(body, grow=1, justify=CENTRE),
            footer(ctx, None if league.finished else self._abandon_button(), self._onward_button()),
        )

    def on_escape(self, ctx: Context) -> Effects:
        return Notify(_("The league is saved. Choose Tournament to carry on.")), Back()

    def _catch_up(self, store: Store, busy: bool) -> Effects:
        saved = store.leagues.load(self.saved.game) or self.saved
        return self.change(saved=saved), None if busy else Decide(
            lambda ctx: self._set_computers_going(ctx, saved)
        )

    def _set_computers_going(self, ctx: Context, saved: SavedLeague) -> Effects:
        players = saved.due_for_computers
        if players is None:
            return self.change(playing=None)
        if problem := unknown_level(saved, players):
            return self.change(playing=None), Notify(problem)

        def ended(outcome: Outcome) -> Effects:
            return (
                Save(
                    lambda store: store.leagues.amend(saved, lambda league: league.record(players, outcome))
                ),
                self.change(latest=players),
                Load(lambda store: self._catch_up(store, busy=False)),
            )

        work = Work(lambda: play_out(self.screens, saved, players), ended, "computers", _SECONDS_A_RESULT)
        return self.change(playing=players, since=ctx.now), work

    def _onward_button(self) -> Widget:
        league, players = self.saved.league, self.saved.next_for_people
        if players is None:
            prizes = Replace(Podium(self.screens, self.saved))
            unfinished = "" if league.finished else _("The computers have not finished their matches.")
            return primary_button(_("Podium"), prizes, "trophy", key="podium", disabled=unfinished)
        index = league.index_of(players)
        words = _("Start Match {number}", number=index + 1)
        return primary_button(words, self._play(players), "play", key=f"start match {index}")

    def _play(self, players: Pair) -> Effects:
        """The fixture moves up to be people's next, so that the matches stay numbered as they are played."""
        saved = self.saved
        if problem := unknown_level(saved, players):
            return Notify(problem)

        def reorder(league: League) -> League:
            return league.brought_forward(players, saved.next_for_people or players)

        def hand_over(ctx: Context) -> Effects:
            return Push(
                HandOver(self.screens, replace(saved, league=reorder(saved.league)), players, Dashboard)
            )

        return Save(lambda store: store.leagues.amend(saved, reorder)), Decide(hand_over)

    def _abandon_button(self) -> Widget:
        abandon = Save(lambda store: store.leagues.clear(self.saved.game)), Back()
        ask = Confirm(_("Abandon the league?"), _("Its results will be lost."), _("Abandon"), abandon)
        return button(_("Abandon"), Push(ask), "trash", Look.OUTLINED, key="abandon")

    def _progress(self, ctx: Context) -> Widget:
        league, total = self.saved.league, len(self.saved.league.fixtures)
        played = [fixture for fixture in league.fixtures if fixture.outcome]
        newest = [fixture for fixture in played if fixture.players == self.latest] or played
        news = result_words(league, newest[-1]) if newest else _("Ready for the first match")
        progress = ngettext(
            "{played} of {count} match played",
            "{played} of {count} matches played",
            total,
            played=len(played),
        )
        return panel(
            text(news, 18, weight=Weight.SEMIBOLD, fit=True, role=Role.STATUS),
            Widget(content=Bar(len(played) / total), height=8),
            text(progress, ink="muted"),
            self._being_played(ctx),
            key="progress",
        )

    def _being_played(self, ctx: Context) -> Widget | None:
        """The line stays, so that nothing shifts. It has no animation, which would slow the search."""
        if len(self.saved.computers) < 2:
            return None
        words, ink, clock = _("No computers are playing"), "muted", None
        if self.playing in self.saved.league.to_play:
            first, second = (self.saved.league.names[player] for player in self.playing)
            words, ink = _("{first} is playing {second}", first=first, second=second), "accent.text"
            clock = caption(tabular(clock_text(int(ctx.now - self.since))), 1, role=Role.NONE)
        return row(icon("computer", ink, 20), text(words, ink=ink, fit=True, grow=1), clock, gap=8)
