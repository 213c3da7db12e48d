"""The front page of Bulls & Cows."""

from dataclasses import dataclass

from oxs.rules.bulls.codes import Clue
from oxs.screens.bulls.pieces import Tile, code_tiles, picture, tray
from oxs.screens.bulls.screens import SCREENS
from oxs.screens.bulls.setup import ComputerSetup, PassAndPlaySetup
from oxs.screens.bulls.tutorial import Tutorial
from oxs.screens.common.page import as_menu, footer, frame, tile
from oxs.screens.common.settings import SettingsScreen
from oxs.screens.effects import Push
from oxs.screens.league.entry import open_league
from oxs.screens.online.menu import NetworkMenu
from oxs.screens.screen import Context, Screen
from oxs.ui.build import CENTRE, column, heading, icon, row, scroller, text
from oxs.ui.content import Weight
from oxs.ui.controls import button
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Role, Widget


@dataclass(frozen=True)
class BullsHome(Screen):
    def character(self) -> Theme:
        return BARN

    def view(self, ctx: Context) -> Widget:
        modes = column(scroller("modes", *_modes(ctx), gap=16), grow=1, justify=CENTRE)
        rules = button("Rules", Push(Tutorial()), "book")
        settings = button("Settings", Push(SettingsScreen(BARN)), "gear")
        body = row(_logo(ctx), modes, gap=32, grow=1, align=None)
        return as_menu(frame(body, footer(ctx, rules, settings)))


def _logo(ctx: Context) -> Widget:
    third = "Muck" if ctx.settings.family_friendly else "Shit"
    herd = row(
        *(picture(kind, 176 if kind is Clue.COW else 128) for kind in Clue),
        key="logo",
        align=1,
        pulse=RESTING_AFTER,
    )
    title = column(
        heading("Bulls, Cows", 56, at=CENTRE),
        heading(f"& {third}", 56, "accent.text", CENTRE),
        role=Role.HEADING,
        label=f"Bulls, Cows & {third}",
    )
    code = tray(code_tiles("185?", Tile.LARGE), key="tray")
    motto = text("Crack their code before they crack yours.", 20, "muted", Weight.SEMIBOLD, at=CENTRE)
    return column(herd, title, code, motto, gap=24, grow=1.1, align=CENTRE, justify=CENTRE)


def _modes(ctx: Context) -> tuple[Widget, ...]:
    def mode(name: str, detail: str, icon_name: str, does: Effects) -> Widget:
        return tile(name, detail, icon(icon_name, "accent.text", 36), does)

    together = Push(PassAndPlaySetup(ctx.settings))
    return (
        tile("Pass & Play", "Two players, one device", icon("people", "on_primary", 48), together, True),
        mode("Vs Friend", "Online, with a room code", "network", Push(NetworkMenu(SCREENS))),
        mode("Tournament", "A league for 3 to 8 players", "trophy", open_league(SCREENS)),
        mode("Vs Computer", "Three levels of code breaker", "computer", Push(ComputerSetup(ctx.settings))),
    )
