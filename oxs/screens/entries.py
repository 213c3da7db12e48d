"""The screens that the main menu leads to. Each is imported when it is first wanted, not at launch."""

from oxs.screens.screen import Context, Screen
from oxs.ui.widget import Effects


def local(ctx: Context) -> Screen:
    from oxs.screens.noughts.setup import LocalSetup

    return LocalSetup(ctx.settings)


def ai(ctx: Context) -> Screen:
    from oxs.screens.noughts.setup import AiSetup

    return AiSetup(ctx.settings)


def spooky(ctx: Context) -> Screen:
    from oxs.screens.noughts.setup import SpookySetup

    return SpookySetup(ctx.settings)


def network(ctx: Context) -> Screen:
    from oxs.screens.noughts.screens import SCREENS
    from oxs.screens.online.menu import NetworkMenu

    return NetworkMenu(SCREENS)


def league(ctx: Context) -> Effects:
    from oxs.screens.league.entry import open_league
    from oxs.screens.noughts.screens import SCREENS

    return open_league(SCREENS)


def bulls(ctx: Context) -> Screen:
    from oxs.screens.bulls.home import BullsHome

    return BullsHome()


def puzzles(ctx: Context) -> Screen:
    from oxs.screens.noughts.puzzles import PuzzleList

    return PuzzleList()


def statistics(ctx: Context) -> Screen:
    from oxs.screens.statistics import Statistics

    return Statistics()


def settings(ctx: Context) -> Screen:
    from oxs.screens.common.settings import SettingsScreen

    return SettingsScreen()


def how_to_play(ctx: Context) -> Screen:
    from oxs.screens.common.how_to_play import HowToPlay

    return HowToPlay()
