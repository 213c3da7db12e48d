"""The way into a game's league: a new one, or the offer to resume the one that is stored."""

from typing import Any

from oxs.screens.common.confirm import Confirm
from oxs.screens.common.game_screens import GamePage, GameScreens
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.widgets import explanation, primary_button
from oxs.screens.effects import Load, Push, Replace, Save
from oxs.screens.league.dashboard import Dashboard
from oxs.screens.league.setup import LeagueSetup
from oxs.screens.league.tables import leaderboard
from oxs.screens.screen import Context
from oxs.storage.league import SavedLeague
from oxs.storage.store import Store
from oxs.text import _, ngettext
from oxs.ui.build import CENTRE, but, heading, panel, solid
from oxs.ui.controls import button
from oxs.ui.widget import Effects, Widget


def open_league(screens: GameScreens[Any, Any]) -> Effects:
    def enter(store: Store) -> Effects:
        saved = store.leagues.load(screens.game.key)
        return Push(ResumeOffer(screens, saved) if saved else LeagueSetup.fresh(screens, store.settings))

    return Load(enter)


class ResumeOffer(GamePage):
    saved: SavedLeague

    def view(self, ctx: Context) -> Widget:
        screens, saved = self.screens, self.saved
        afresh = (
            Save(lambda store: store.leagues.clear(saved.game)),
            Replace(LeagueSetup.fresh(screens, ctx.settings)),
        )
        ask = Confirm(
            _("Start a new league?"), _("This one and its results will be lost."), _("Abandon"), afresh
        )
        progress = ngettext(
            "{played} of {count} match played.",
            "{played} of {count} matches played.",
            len(saved.league.fixtures),
            played=sum(fixture.outcome is not None for fixture in saved.league.fixtures),
        )
        offer = panel(
            solid("trophy", 160, "gold"),
            heading(_("Carry on?"), at=CENTRE),
            explanation(progress),
            key="offer",
            gap=16,
            pad=(24, 24),
            align=CENTRE,
            justify=CENTRE,
            grow=2,
        )
        resume = Replace(Dashboard(screens, saved))
        buttons = (
            button(_("New league"), Push(ask), "plus", key="new league"),
            primary_button(_("Resume"), resume, "play", key="resume"),
        )
        body = side_by_side(ctx, but(leaderboard(ctx, saved), grow=3), offer)
        subtitle = _("A league is in progress.")
        return page(ctx, _("Tournament"), "trophy", body, buttons=buttons, subtitle=subtitle)
