"""Where a league stands between its matches."""

from dataclasses import dataclass
from typing import Any

from oxs.rules.league import League
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.page import footer, frame, title_bar
from oxs.screens.effects import Push, Replace, Save
from oxs.screens.league.fixture import HandOver
from oxs.screens.league.podium import Podium
from oxs.screens.league.tables import (
    fixture_list,
    leaderboard,
    leaderboard_height,
    progress_words,
    result_words,
)
from oxs.screens.screen import Back, Context, Screen
from oxs.storage.league import SavedLeague
from oxs.ui.build import CENTRE, but, column, panel, row, text
from oxs.ui.content import Bar, Weight
from oxs.ui.controls import Look, button
from oxs.ui.effects import Notify
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Role, Widget

_BARS_HEIGHT = 208  # the title above and the buttons below


@dataclass(frozen=True)
class Dashboard(Screen):
    """The store has the league as it stands. `begun` serves only if another program clears it meanwhile."""

    screens: GameScreens[Any, Any]
    begun: SavedLeague

    def character(self) -> Theme:
        return self.screens.character

    def view(self, ctx: Context) -> Widget:
        saved = ctx.store.leagues.load(self.begun.game) or self.begun
        league, scale = saved.league, ctx.settings.text_size
        side = column(_progress(league), but(fixture_list(league), grow=1), gap=16, grow=4)
        height = min(ctx.height - _BARS_HEIGHT - 48 * (scale - 1), leaderboard_height(league) * scale)
        body = row(but(leaderboard(ctx, league), grow=5), side, gap=16, pad=(8, 0), align=None, height=height)
        subtitle = " · ".join((self.screens.title, *self.screens.describe(saved.options)))
        return frame(
            title_bar("Tournament", "trophy", subtitle),
            column(body, grow=1, justify=CENTRE),
            footer(ctx, None if league.finished else self._abandon_button(), self._onward_button(saved)),
        )

    def on_escape(self, ctx: Context) -> Effects:
        return Notify("The league is saved. Choose Tournament to carry on."), Back()

    def _onward_button(self, saved: SavedLeague) -> Widget:
        index = saved.league.next_index
        if index is None:
            return button(
                "Podium", Replace(Podium(self.screens, saved)), "trophy", Look.PRIMARY, autofocus=True
            )
        begin = Push(HandOver(self.screens, saved, Dashboard))
        return button(f"Start Match {index + 1}", begin, "play", Look.PRIMARY, autofocus=True)

    def _abandon_button(self) -> Widget:
        abandon = Save(lambda store: store.leagues.clear(self.begun.game)), Back()
        ask = Confirm("Abandon the league?", "Its results will be lost.", "Abandon", abandon)
        return button("Abandon", Push(ask), "trash", Look.QUIET)


def _progress(league: League) -> Widget:
    played = [fixture for fixture in league.fixtures if fixture.outcome]
    news = result_words(league, played[-1]) if played else "The fixtures are drawn"
    return panel(
        text(news, 18, weight=Weight.SEMIBOLD, fit=True, role=Role.STATUS),
        Widget(content=Bar(len(played) / len(league.fixtures)), height=8),
        text(progress_words(league), ink="muted"),
    )
