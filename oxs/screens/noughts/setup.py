"""What noughts and crosses adds to the setup pages, and Spooky's own."""

from oxs.ai.noughts.levels import Level, Personality
from oxs.rules.boards.position import Position, X
from oxs.rules.noughts.board import Board, NoughtsPosition
from oxs.rules.noughts.game import SPOOKY as SPOOKY_FORMAT
from oxs.screens.boards.opponent import Opponent
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.setup import AiSetup, LocalSetup, two_players
from oxs.screens.boards.view import board_picture
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.setup import Setup
from oxs.screens.noughts.opponent import NoughtsOpponent
from oxs.screens.noughts.screens import SPOOKY_SCREENS
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.build import CENTRE, column, text
from oxs.ui.controls import choice
from oxs.ui.theme import SPOOKY, Theme
from oxs.ui.widget import Widget

_PERSONALITIES = {
    Personality.AGGRESSIVE: N_("Aggressive"),
    Personality.BALANCED: N_("Balanced"),
    Personality.DEFENSIVE: N_("Defensive"),
}
_LEVEL_NOTES = {
    Level.EASY: N_("Plays at random."),
    Level.MEDIUM: N_("Takes wins and blocks yours, but misses forks."),
    Level.HARD: N_("Knows every answer, and now and then slips."),
    Level.PERFECT: N_("Never errs, and sets traps."),
}
_HAUNTED = NoughtsPosition(SPOOKY_FORMAT.board, "X..O.XO..O..X..O", X)


class NoughtsLocalSetup(LocalSetup):
    def subtitle(self) -> str:
        return _("Take turns at this screen.")

    def sample(self) -> Position:
        """The chosen board, with a winning line on it."""
        board = Board(self.draft.board, self.draft.line)
        position = board.start()
        for step in range(board.line - 1):
            position = position.play(step * (board.size + 1)).play(step + 1)
        return position.play((board.line - 1) * (board.size + 1))


class NoughtsAiSetup(AiSetup):
    def subtitle(self) -> str:
        return _("Play the computer.")

    def opponent(self) -> Opponent:
        usual = super().opponent()
        return NoughtsOpponent(usual.level, usual.adaptive, personality=Personality(self.draft.personality))

    def about_the_level(self) -> tuple[Widget, ...]:
        personalities = {each.value: _(name) for each, name in _PERSONALITIES.items()}
        random = _("Easy plays at random, so it has no personality.") if self.level == Level.EASY else ""
        chosen, choose = self.draft.personality, self.setter("personality")
        return (
            text(_(_LEVEL_NOTES[Level(self.level)]), ink="muted"),
            choice(_("Personality"), personalities, chosen, choose, random, key="personality"),
        )


class SpookySetup(Setup):
    def character(self) -> Theme:
        return SPOOKY

    def view(self, ctx: Context) -> Widget:
        haunted = board_picture(_HAUNTED, PieceSet.of(ctx.theme), 560 if ctx.upright else 448)
        players = two_players(self, ctx, SPOOKY_SCREENS.default_name)
        body = side_by_side(ctx, column(haunted, grow=1, align=CENTRE, pad=(0, 8)), players)
        start = self.start_button(SPOOKY_SCREENS.start(self.draft, SPOOKY_FORMAT))
        subtitle = _("Four in a row, for as many rounds as you dare.")
        return page(ctx, _("Spooky 4×4"), "ghost", body, buttons=(start,), subtitle=subtitle)
