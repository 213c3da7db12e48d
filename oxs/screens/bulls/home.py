"""The front page of Bulls & Cows."""

from oxs.screens.bulls.pieces import TileSize, code_tiles, is_short, is_tall, mascots, tray
from oxs.screens.bulls.screens import SCREENS
from oxs.screens.bulls.setup import ComputerSetup, PassAndPlaySetup, SoloSetup
from oxs.screens.bulls.solo import daily_code
from oxs.screens.bulls.solo_results import cracked_in, streak_words
from oxs.screens.bulls.tutorial import Tutorial
from oxs.screens.common.page import footer, frame
from oxs.screens.common.settings import SettingsScreen
from oxs.screens.common.widgets import as_menu, tile
from oxs.screens.effects import Decide, Load, Push
from oxs.screens.league.entry import open_league
from oxs.screens.online.menu import NetworkMenu
from oxs.screens.screen import Context, Screen
from oxs.storage.solo import Day, SoloResults
from oxs.text import _
from oxs.ui.build import CENTRE, but, caption, column, heading, icon, row, scroller, text
from oxs.ui.content import Weight
from oxs.ui.controls import button
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Role, Widget


class BullsHome(Screen):
    results: SoloResults | None = None

    def character(self) -> Theme:
        return BARN

    def on_show(self, ctx: Context) -> Effects:
        return Load(lambda store: self.change(results=store.solo.results))

    def view(self, ctx: Context) -> Widget:
        modes = scroller("modes", *_modes(ctx, self.results), gap=8)
        rules = button(_("Rules"), Push(Tutorial()), "book", key="rules")
        settings = button(_("Settings"), Push(SettingsScreen(BARN)), "gear", key="settings")
        if ctx.upright:
            body = column(_logo(ctx), modes, gap=24, grow=1, justify=CENTRE)
        else:
            beside = column(modes, grow=1, justify=CENTRE)
            body = row(but(_logo(ctx), grow=1.1), beside, gap=32, grow=1, align=None)
        return as_menu(frame(body, footer(ctx, rules, settings)))


def _logo(ctx: Context) -> Widget:
    # Translators: the title takes two lines, and this is the first.
    first = _("Bulls, Cows")
    if ctx.settings.family_friendly:
        second, whole = _("& Muck"), _("Bulls, Cows & Muck")
    else:
        second, whole = _("& Shit"), _("Bulls, Cows & Shit")
    title = column(
        heading(first, 56, at=CENTRE),
        heading(second, 56, "accent.text", CENTRE),
        role=Role.HEADING,
        label=whole,
    )
    herd = but(mascots(0.5 if is_short(ctx) else 1), key="logo", pulse=RESTING_AFTER)
    code = (
        None
        if ctx.upright or ctx.settings.text_size > 1
        else tray(code_tiles("185?", TileSize.LARGE), key="tray")
    )
    motto = text(_("Crack their code before they crack yours."), 20, "muted", Weight.SEMIBOLD, at=CENTRE)
    return column(herd, title, code, motto, gap=8 if is_short(ctx) else 24, align=CENTRE, justify=CENTRE)


def _modes(ctx: Context, results: SoloResults | None) -> tuple[Widget, ...]:
    def mode(name: str, detail: str, icon_name: str, does: Effects) -> Widget:
        entry = tile(name, detail, icon(icon_name, "accent.text", 32), does, key=icon_name)
        return but(entry, pad=(24, 16 if is_tall(ctx) else 8))

    people, together = icon("people", "on_primary", 40), Push(PassAndPlaySetup(ctx.settings))
    first = tile(_("Pass & Play"), _("Two players, one device"), people, together, primary=True, key="people")
    return (
        caption(_("Together"), pad=(4, 0)),
        but(first, pad=(20, 16), gap=12),
        mode(_("Vs Friend"), _("Online, with a room code"), "network", Push(NetworkMenu(SCREENS))),
        mode(_("Tournament"), _("A league for 3 to 8 players"), "trophy", open_league(SCREENS)),
        column(Widget(height=8), caption(_("On your own"), pad=(4, 0))),
        mode(
            _("Vs Computer"), _("Three levels of code breaker"), "computer", Push(ComputerSetup(ctx.settings))
        ),
        mode(_("Solo"), _("Crack a code, and beat par"), "person", Push(SoloSetup(ctx.settings))),
        mode(_("Daily Code"), _today(ctx, results) if results else "", "calendar", Decide(daily_code)),
    )


def _today(ctx: Context, results: SoloResults) -> str:
    day, streak = results.days.get(ctx.today, Day()), results.streak(ctx.today)
    if day.cracked is None:
        news = _("Carry on with today's code") if day.guesses else _("Today's code is waiting")
    else:
        news = cracked_in(len(day.guesses)) if day.cracked else _("A new code comes tomorrow")
    return " · ".join(filter(None, (news, streak_words(streak) if streak else "")))
