"""The main menu. Each entry imports its screen when chosen, so that launch waits for none of them."""

from math import ceil
from typing import ClassVar

from oxs import __version__
from oxs.rules.noughts.board import Board, O, Position
from oxs.screens.common.listing import LISTINGS, Group, MenuEntry
from oxs.screens.common.page import frame
from oxs.screens.common.widgets import as_menu, equal_row, in_groups, tile
from oxs.screens.effects import Decide, Push, Quit
from oxs.screens.noughts.board import PieceSet, board_picture
from oxs.screens.screen import Context, Screen
from oxs.text import _
from oxs.ui.build import CENTRE, caption, column, icon, row, scroller, solid, spacer, text
from oxs.ui.content import Weight
from oxs.ui.controls import Look, button
from oxs.ui.motion import RESTING_AFTER, Transition
from oxs.ui.widget import Effects, Role, Widget

_SHOWPIECE = Position(Board(), "O.X.XOX..", O)
_MOST_TILES_ACROSS = 4
# In an upright window the showpiece has what the logo, the tiles and the buttons leave, if it is enough.
_AROUND_THE_SHOWPIECE, _SMALLEST_SHOWPIECE, _LARGEST_SHOWPIECE = 824, 160, 440


class MainMenu(Screen):
    transition: ClassVar[Transition] = Transition.CUT  # from the splash, which nobody should wait for

    def view(self, ctx: Context) -> Widget:
        games = scroller("games", *_games(), gap=16)
        if ctx.upright:
            left = ctx.height - _AROUND_THE_SHOWPIECE - 400 * (ctx.settings.text_size - 1)
            body = column(_hero(ctx, min(left, _LARGEST_SHOWPIECE)), games, grow=1)
        else:
            body = row(_hero(ctx, 320), column(games, grow=1.5, justify=CENTRE), gap=32, grow=1, align=None)
        return as_menu(frame(body, _utilities(ctx)))

    def on_escape(self, ctx: Context) -> Effects:
        from oxs.screens.common.confirm import Confirm

        return Push(Confirm(_("Quit OXS?"), "", _("Quit"), Quit()))


def _hero(ctx: Context, side: float) -> Widget:
    pieces = PieceSet.of(ctx.theme)
    letters = (solid("o", 120, pieces.inks[1]), solid("x", 120, pieces.inks[0]), solid("s", 120, "silver"))
    return column(
        row(*letters, key="logo", role=Role.HEADING, label="OXS", gap=4, pulse=RESTING_AFTER),
        text(_("Noughts & Crosses"), 24, "muted", Weight.SEMIBOLD, at=CENTRE),
        column(board_picture(_SHOWPIECE, pieces, side), pad=(0, 16)) if side >= _SMALLEST_SHOWPIECE else None,
        gap=8,
        grow=1,
        align=CENTRE,
        justify=CENTRE,
    )


def _games() -> tuple[Widget, ...]:
    """The first way to play is the first choice."""
    entries = [entry for listing in LISTINGS.values() for entry in listing.entries]
    first, *ways = (entry for entry in entries if entry.group is Group.WAYS_TO_PLAY)
    more = [entry for group in (Group.GAMES, Group.EXTRAS) for entry in entries if entry.group is group]
    across = ceil(len(more) / ceil(len(more) / _MOST_TILES_ACROSS))
    rows = (equal_row(*map(_model_tile, line)) for line in in_groups(more, across))
    return (
        _icon_tile(first, primary=True),
        equal_row(*map(_icon_tile, ways)),
        column(caption(_("More to play")), column(*rows, gap=16), gap=8, pad=(0, 8)),
    )


def _icon_tile(entry: MenuEntry, primary: bool = False) -> Widget:
    picture = icon(entry.picture, "on_primary", 48) if primary else icon(entry.picture, "accent.text", 36)
    return tile(_(entry.name), _(entry.detail), picture, Decide(entry.open), primary, key=entry.key)


def _model_tile(entry: MenuEntry) -> Widget:
    picture = solid(entry.picture, 88, entry.ink)
    return tile(_(entry.name), "", picture, Decide(entry.open), upright=True, key=entry.key)


def _utilities(ctx: Context) -> Widget:
    buttons = (
        button(_("Statistics"), Decide(_open_statistics), "chart", Look.OUTLINED, key="statistics"),
        button(_("Settings"), Decide(_open_settings), "gear", Look.OUTLINED, key="settings"),
        button(_("How to play"), Decide(_open_how_to_play), "help", Look.OUTLINED, key="how to play"),
        button(_("Quit"), Quit(), "power", Look.OUTLINED, key="quit"),
    )
    version = text(_("v{version}", version=__version__), ink="muted")
    line = row(*buttons, spacer(), version, gap=8, pad=(8, 8))
    if ctx.width_of(line) <= ctx.width:
        return line
    pairs = (equal_row(*pair, gap=8, align=CENTRE) for pair in in_groups(buttons, 2))
    return row(column(*pairs, gap=8, grow=1), version, gap=16, pad=(8, 8), align=1)


def _open_statistics(ctx: Context) -> Effects:
    from oxs.screens.statistics import Statistics

    return Push(Statistics())


def _open_settings(ctx: Context) -> Effects:
    from oxs.screens.common.settings import SettingsScreen

    return Push(SettingsScreen())


def _open_how_to_play(ctx: Context) -> Effects:
    from oxs.screens.common.how_to_play import HowToPlay

    return Push(HowToPlay())
