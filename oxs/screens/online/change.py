"""The host's choice of another game, or of other rules, for a room that stays open."""

from oxs.screens.common.game_screens import GAME_SCREENS, GamePage
from oxs.screens.common.listing import game_choice
from oxs.screens.common.page import page
from oxs.screens.common.setup import Setup, rules_panel
from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import Decide, Push, Send
from oxs.screens.screen import Back, Context
from oxs.table.games import key_of
from oxs.table.link import Phase
from oxs.table.messages import ChangeGame, Ready
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import but, note
from oxs.ui.effects import Focus
from oxs.ui.widget import Effects, Widget


def open_change(ctx: Context) -> Effects:
    """No match may start while the host is choosing."""
    table = ctx.table
    screens = GAME_SCREENS[key_of(table.options)]
    draft = screens.settings_for(ctx.settings, table.options)
    return Send(Ready(False)) if table.chairs[table.seat].ready else None, Push(ChangeSetup(draft, screens))


def change_obstacle(ctx: Context) -> str:
    """Why the host can change nothing in this room, if that is so."""
    table = ctx.table
    if table.evening is None:
        return _("The room server has an older version of OXS, so the game cannot be changed here.")
    if table.parties and not all(each.changes_game for each in table.parties.seats):
        return _("{name} has an older version of OXS, so the game cannot be changed.", name=table.rival_name)
    return ""


class ChangeSetup(GamePage, Setup):
    def _choose(self, game: str) -> Effects:
        return Decide(lambda ctx: self.change(screens=GAME_SCREENS[game]))  # which loads it only then

    def view(self, ctx: Context) -> Widget:
        key, options = self.screens.game.key, self.screens.online_options(self.draft)
        games = game_choice(GAME_SCREENS, key, self._choose)
        obstacle = _obstacle(ctx, key, options)
        change = None if options == ctx.table.options else Send(ChangeGame(key, options))
        apply = primary_button(
            _("Apply"),
            (self.remembered(), change, Back(Focus("ready"))),
            "check",
            key="apply",
            shortcut=Action.START,
            disabled=obstacle,
        )
        warning = note(obstacle, "warning", "warning") if obstacle else None
        rules = but(rules_panel(games, *self.screens.online_controls(self), warning), grow=0, min_height=440)
        subtitle = _("The room, its code and the score stay as they are.")
        return page(ctx, _("Change game"), "flag", rules, buttons=(apply,), subtitle=subtitle)


def _obstacle(ctx: Context, key: str, options: object) -> str:
    table = ctx.table
    if ctx.session.status.phase is not Phase.CONNECTED:
        return _("The connection was lost.")
    refusal = table.parties and table.parties.obstacle(key, options)
    return change_obstacle(ctx) or (refusal.words(table.rival_name) if refusal else "")
