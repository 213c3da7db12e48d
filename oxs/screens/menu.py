"""The main menu. Each entry imports its screen when chosen, so that launch waits for none of them."""

from math import ceil
from typing import ClassVar

from oxs import __version__, languages
from oxs.rules.boards.position import O
from oxs.rules.noughts.board import Board, NoughtsPosition
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.view import board_picture
from oxs.screens.common.listing import LISTINGS, Group, MenuEntry
from oxs.screens.common.page import PAGE_WIDTH, frame
from oxs.screens.common.widgets import as_menu, equal_row, in_groups, squeezed, tile
from oxs.screens.effects import Decide, Load, Push, Quit
from oxs.screens.screen import Context, Screen
from oxs.screens.today import Today, today_cards
from oxs.text import _
from oxs.ui.build import CENTRE, PANEL, caption, column, icon, row, scroller, solid, spacer, text
from oxs.ui.content import Weight
from oxs.ui.controls import Look, button
from oxs.ui.effects import Focus
from oxs.ui.motion import RESTING_AFTER, Transition
from oxs.ui.widget import Effects, Role, Widget

_SHOWPIECE = NoughtsPosition(Board(), "O.X.XOX..", O)
_MOST_TILES_ACROSS = 4
# In an upright window the showpiece has what the logo, the tiles and the buttons leave, if it is enough.
_AROUND_THE_SHOWPIECE, _SMALLEST_SHOWPIECE, _LARGEST_SHOWPIECE = 872, 160, 440
_OFFER_HEIGHT = 56
_GAMES_GROW = 1.7  # beside the logo, which grows by 1


class MainMenu(Screen):
    transition: ClassVar[Transition] = Transition.CUT  # from the splash, which nobody should wait for

    today: Today | None = None
    system_language: str | None = None

    def on_show(self, ctx: Context) -> Effects:
        spoken = None if ctx.settings.language else languages.system_language()
        return Load(lambda store: self.change(today=Today.read(store, ctx.today), system_language=spoken))

    def on_update(self, ctx: Context) -> Effects:
        return self.on_show(ctx) if self.today and self.today.day != ctx.today else None

    def view(self, ctx: Context) -> Widget:
        waiting = equal_row(*today_cards(self.today)) if self.today else None
        games = scroller("games", *_games(ctx), waiting, gap=12)
        offer = self._language_offer(ctx)
        if ctx.upright:
            left = ctx.height - _AROUND_THE_SHOWPIECE - 400 * (ctx.settings.text_size - 1)
            side = min(left - (_OFFER_HEIGHT if offer else 0), _LARGEST_SHOWPIECE)
            body = column(_hero(ctx, side, offer), games, grow=1)
        else:
            hero = _hero(ctx, 320 - (_OFFER_HEIGHT if offer else 0), offer)
            body = row(hero, column(games, grow=_GAMES_GROW, justify=CENTRE), gap=24, grow=1, align=None)
        return as_menu(frame(body, _utilities(ctx)))

    def _language_offer(self, ctx: Context) -> Widget | None:
        code = self.system_language
        if ctx.settings.language or code is None or code == languages.ENGLISH:
            return None
        from oxs.screens.common.language import language_offer

        return language_offer(code, Focus(_entries()[0].key))

    def on_escape(self, ctx: Context) -> Effects:
        from oxs.screens.common.confirm import Confirm

        return Push(Confirm(_("Quit OXS?"), "", _("Quit"), Quit()))


def _hero(ctx: Context, side: float, offer: Widget | None) -> Widget:
    pieces = PieceSet.of(ctx.theme)
    size = 120 if ctx.wide or ctx.upright else 104
    letters = (solid("o", size, pieces.inks[1]), solid("x", size, pieces.inks[0]), solid("s", size, "silver"))
    return column(
        row(*letters, key="logo", role=Role.HEADING, label="OXS", gap=4, pulse=RESTING_AFTER),
        text(_("Noughts & Crosses"), 24, "muted", Weight.SEMIBOLD, at=CENTRE),
        column(board_picture(_SHOWPIECE, pieces, side), pad=(0, 16)) if side >= _SMALLEST_SHOWPIECE else None,
        offer,
        gap=8,
        grow=1,
        align=CENTRE,
        justify=CENTRE,
    )


def _entries() -> list[MenuEntry]:
    return [entry for listing in LISTINGS.values() for entry in listing.entries]


def _games(ctx: Context) -> tuple[Widget, ...]:
    """The first way to play is the first choice."""
    entries = _entries()
    (first, *ways), games, extras = ([entry for entry in entries if entry.group is group] for group in Group)
    across = ceil(len(games) / ceil(len(games) / _MOST_TILES_ACROSS))
    game_rows = (equal_row(*(_game_tile(ctx, entry) for entry in line)) for line in in_groups(games, across))
    extras_across = _MOST_TILES_ACROSS if ctx.settings.text_size == 1 else 2
    extra_rows, page = in_groups(extras, extras_across), min(ctx.width - 32, PAGE_WIDTH)
    extra_width = (
        page if ctx.upright else (page - 24) * _GAMES_GROW / (1 + _GAMES_GROW)
    ) / extras_across - 16
    return (
        _icon_tile(first, primary=True),
        equal_row(*map(_icon_tile, ways)),
        column(caption(_("More to play")), column(*game_rows, gap=16), gap=8),
        *(equal_row(*(squeezed(ctx, _extra(each), extra_width) for each in line)) for line in extra_rows),
    )


def _icon_tile(entry: MenuEntry, primary: bool = False) -> Widget:
    name = str(entry.picture)
    picture = icon(name, "on_primary", 48) if primary else icon(name, "accent.text", 36)
    return tile(_(entry.name), _(entry.detail), picture, Decide(entry.open), primary, key=entry.key)


def _game_tile(ctx: Context, entry: MenuEntry) -> Widget:
    size = 88 if ctx.settings.text_size == 1 else 56
    picture = solid(entry.picture, size) if isinstance(entry.picture, str) else entry.picture(ctx.theme, size)
    return tile(_(entry.name), "", picture, Decide(entry.open), upright=True, key=entry.key)


def _extra(entry: MenuEntry) -> Widget:
    return button(
        _(entry.name), Decide(entry.open), str(entry.picture), key=entry.key, skin=PANEL, pad=(4, 8)
    )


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
