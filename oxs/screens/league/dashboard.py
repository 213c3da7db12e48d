"""Where a league stands between its matches."""

from oxs.rules.league import League
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.game_screens import GamePage
from oxs.screens.common.page import footer, frame, title_bar
from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import Load, Push, Replace, Save
from oxs.screens.league.fixture import HandOver
from oxs.screens.league.podium import Podium
from oxs.screens.league.tables import fixture_list, leaderboard, leaderboard_height, result_words
from oxs.screens.screen import Back, Context
from oxs.storage.league import SavedLeague
from oxs.text import _, ngettext
from oxs.ui.build import CENTRE, but, column, panel, row, text
from oxs.ui.content import Bar, Weight
from oxs.ui.controls import Look, button
from oxs.ui.effects import Notify
from oxs.ui.widget import Effects, Role, Widget

_BARS_HEIGHT = 208  # the title above and the buttons below


class Dashboard(GamePage):
    """`saved` is read again after each match, and stands if another program has cleared it meanwhile."""

    saved: SavedLeague

    def on_show(self, ctx: Context) -> Effects:
        return Load(lambda store: self.change(saved=store.leagues.load(self.saved.game) or self.saved))

    def view(self, ctx: Context) -> Widget:
        league, scale = self.saved.league, ctx.settings.text_size
        table, room = leaderboard(ctx, league), ctx.height - _BARS_HEIGHT - 48 * (scale - 1)
        wanted = leaderboard_height(league) * scale
        if ctx.upright:
            table = but(table, height=min(room / 2, wanted))
            body = column(_progress(league), table, fixture_list(league), gap=16, pad=(8, 0))
        else:
            side = column(_progress(league), but(fixture_list(league), grow=1), gap=16, grow=4)
            body = row(but(table, grow=5), side, gap=16, pad=(8, 0), align=None, height=min(room, wanted))
        subtitle = " · ".join((_(self.screens.title), *self.screens.describe(self.saved.options)))
        return frame(
            title_bar(_("Tournament"), "trophy", subtitle),
            column(body, grow=1, justify=CENTRE),
            footer(ctx, None if league.finished else self._abandon_button(), self._onward_button()),
        )

    def on_escape(self, ctx: Context) -> Effects:
        return Notify(_("The league is saved. Choose Tournament to carry on.")), Back()

    def _onward_button(self) -> Widget:
        index = self.saved.league.next_index
        if index is None:
            prizes = Replace(Podium(self.screens, self.saved))
            return primary_button(_("Podium"), prizes, "trophy", key="podium")
        words = _("Start Match {number}", number=index + 1)
        begin = Push(HandOver(self.screens, self.saved, Dashboard))
        return primary_button(words, begin, "play", key=f"start match {index}")

    def _abandon_button(self) -> Widget:
        abandon = Save(lambda store: store.leagues.clear(self.saved.game)), Back()
        ask = Confirm(_("Abandon the league?"), _("Its results will be lost."), _("Abandon"), abandon)
        return button(_("Abandon"), Push(ask), "trash", Look.OUTLINED, key="abandon")


def _progress(league: League) -> Widget:
    played = [fixture for fixture in league.fixtures if fixture.outcome]
    news = result_words(league, played[-1]) if played else _("The fixtures are drawn")
    total = len(league.fixtures)
    progress = ngettext(
        "{played} of {count} match played", "{played} of {count} matches played", total, played=len(played)
    )
    return panel(
        text(news, 18, weight=Weight.SEMIBOLD, fit=True, role=Role.STATUS),
        Widget(content=Bar(len(played) / total), height=8),
        text(progress, ink="muted"),
        key="progress",
    )
