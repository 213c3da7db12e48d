"""The front page of a board game that has one."""

from oxs.ai.boards.puzzles import all_puzzles
from oxs.rules.boards.position import Position
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.puzzle import PuzzleScreen
from oxs.screens.boards.puzzles import PuzzleList
from oxs.screens.boards.setup import AiSetup, LocalSetup
from oxs.screens.boards.view import board_picture
from oxs.screens.common.game_screens import GamePage
from oxs.screens.common.listing import LISTINGS
from oxs.screens.common.page import footer, frame
from oxs.screens.common.widgets import as_menu, equal_row, explanation, tile
from oxs.screens.effects import Decide, Push
from oxs.screens.league.entry import open_league
from oxs.screens.online.menu import NetworkMenu
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.build import CENTRE, column, heading, icon, row, scroller
from oxs.ui.widget import Effects, Widget


class BoardHome(GamePage):
    showpiece: Position

    def view(self, ctx: Context) -> Widget:
        modes = scroller("modes", *self._modes(ctx), gap=16)
        if ctx.upright:
            body = column(self._logo(ctx), modes, gap=16, grow=1, justify=CENTRE)
        else:
            halves = column(self._logo(ctx), grow=1, justify=CENTRE), column(modes, grow=1.1, justify=CENTRE)
            body = row(*halves, gap=32, grow=1, align=None)
        return as_menu(frame(body, footer(ctx)))

    def _logo(self, ctx: Context) -> Widget:
        key, larger = self.screens.game.key, ctx.settings.text_size - 1
        room = ctx.height - (840 + 400 * larger if ctx.upright else 320 + 240 * larger)
        side, rules = min(room, 432) // 8 * 8, _(LISTINGS[key].rules)
        picture = board_picture(self.showpiece, PieceSet.of(ctx.theme), side) if side >= 240 else None
        title = heading(_(self.screens.title), 48, at=CENTRE, description=rules)
        return scroller(
            "about", title, row(picture, justify=CENTRE) if picture else None, explanation(rules), gap=16
        )

    def _modes(self, ctx: Context) -> tuple[Widget, ...]:
        screens, settings, key = self.screens, ctx.settings, self.screens.game.key

        def mode(name: str, detail: str, icon_name: str, does: Effects) -> Widget:
            return tile(name, detail, icon(icon_name, "accent.text", 36), does, key=icon_name)

        against, local = Push(AiSetup(settings, screens)), Push(LocalSetup(settings, screens))
        lesson = Decide(lambda ctx: Push(PuzzleScreen.of(all_puzzles(key)[0])))
        computer = icon("computer", "on_primary", 48)
        return (
            tile(_("vs AI"), _("Easy to Master"), computer, against, primary=True, key="computer"),
            mode(_("Local 2-Player"), _("Two players, one screen"), "people", local),
            mode(_("Network Play"), _("Host or join"), "network", Push(NetworkMenu(screens))),
            mode(_("Learn to play"), _("Five short lessons on the board"), "book", lesson),
            equal_row(
                mode(_("Puzzles"), "", "puzzle", Push(PuzzleList(key))),
                mode(_("Tournament"), "", "trophy", open_league(screens)),
            ),
        )
