"""The pages that set up a game at this device."""

from collections.abc import Callable

from oxs.ai.noughts.levels import Level, Personality
from oxs.rules.game import SEATS, Seat, other
from oxs.rules.noughts.board import MARKS, O, Position, X
from oxs.rules.noughts.game import NOUGHTS
from oxs.rules.noughts.match import SPOOKY as SPOOKY_FORMAT
from oxs.rules.players import Colour
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.players import (
    colour_picker,
    computer_player,
    default_name,
    name_field,
    own_player,
)
from oxs.screens.common.setup import Setup, rules_panel
from oxs.screens.effects import Play, Replace
from oxs.screens.noughts.board import PieceSet, board_picture
from oxs.screens.noughts.format import format_controls, format_of
from oxs.screens.noughts.game import NoughtsGame
from oxs.screens.noughts.listing import LISTING
from oxs.screens.noughts.opponent import Opponent
from oxs.screens.noughts.recorder import NoughtsRecorder
from oxs.screens.noughts.screens import SCREENS, SPOOKY_SCREENS
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.build import CENTRE, but, column, panel, row, text
from oxs.ui.controls import choice, labelled, toggle
from oxs.ui.theme import SPOOKY, Theme
from oxs.ui.widget import Effects, Widget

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
_HAUNTED = Position(SPOOKY_FORMAT.board, "X..O.XO..O..X..O", X)


def _player_panel(setup: Setup, ctx: Context, seat: Seat, default: str, piece: Widget) -> Widget:
    """Edits the name and colour remembered for Player 1 or Player 2."""
    own, rival = ("one", "two") if seat == 0 else ("two", "one")
    name, colour = getattr(setup.draft, f"name_{own}"), getattr(setup.draft, f"colour_{own}")

    def recolour(wanted: Colour) -> Effects:
        taken = wanted == getattr(setup.draft, f"colour_{rival}")
        return setup.edit(**{f"colour_{own}": wanted}, **({f"colour_{rival}": colour} if taken else {}))

    # Translators: {player} is a default name, such as "Player 1".
    name_label, colour_label = _("{player} name", player=default), _("{player} colour", player=default)
    entry = name_field(name_label, name, default, setup.setter(f"name_{own}"), key=f"name {own}")
    picker = colour_picker(colour_label, colour, recolour, key=f"colour {own}")
    return panel(
        row(piece, but(labelled(default, row(entry)), grow=1), gap=24),
        None if ctx.theme.pieces[seat].ink else picker,
        key=f"player {own}",
        label=default,
        gap=16,
        pad=(24, 24),
    )


def _two_players(setup: Setup, ctx: Context, default: Callable[[Seat], str]) -> Widget:
    pieces = PieceSet.of(ctx.theme, (setup.draft.colour_one, setup.draft.colour_two))
    size = 72 if ctx.theme.pieces[X].ink is None else 112
    panels = (_player_panel(setup, ctx, seat, default(seat), pieces.portrait(seat, size)) for seat in SEATS)
    return column(*panels, gap=16, grow=1, justify=CENTRE)


class LocalSetup(Setup):
    def view(self, ctx: Context) -> Widget:
        start = self.start_button(SCREENS.start(self.draft, format_of(self.draft)))
        body = side_by_side(ctx, _two_players(self, ctx, default_name), rules_panel(*format_controls(self)))
        subtitle = _("Take turns at this screen.")
        return page(
            ctx, _("Local 2-Player"), "people", self._preview(ctx), body, buttons=(start,), subtitle=subtitle
        )

    def _preview(self, ctx: Context) -> Widget | None:
        """The chosen board with a winning line on it, where a tall window has room to spare."""
        side = min(400, ctx.height - 1048 * ctx.settings.text_size) // 8 * 8
        if not ctx.upright or side < 200:
            return None
        board = format_of(self.draft).board
        position = Position.empty(board)
        for step in range(board.line - 1):
            position = position.play(step * (board.size + 1)).play(step + 1)
        position = position.play((board.line - 1) * (board.size + 1))
        pieces = PieceSet.of(ctx.theme, (self.draft.colour_one, self.draft.colour_two))
        return row(board_picture(position, pieces, side), justify=CENTRE, pad=(0, 8))


class AiSetup(Setup):
    def view(self, ctx: Context) -> Widget:
        draft = self.draft
        pieces = PieceSet.of(ctx.theme, (draft.colour_one, draft.colour_one))
        you = _player_panel(self, ctx, 0, default_name(0), pieces.portrait(self._seat, 72))
        sides = {
            # Translators: the piece that you play, and whether it moves first or second.
            MARKS[X]: _("{piece}, first", piece=pieces.titles[X]),
            MARKS[O]: _("{piece}, second", piece=pieces.titles[O]),
        }
        side = choice(_("You play"), sides, draft.symbol, self.setter("symbol"), key="symbol")
        players = column(but(you, pad=(24, 16), gap=8), self._computer(), gap=16, grow=1)
        body = side_by_side(ctx, players, rules_panel(side, *format_controls(self)))
        start = self.start_button(self._start())
        return page(ctx, _("vs AI"), "computer", body, buttons=(start,), subtitle=_("Play the computer."))

    @property
    def _seat(self) -> Seat:
        return X if self.draft.symbol == MARKS[X] else O

    def _start(self) -> Effects:
        draft, seat = self.draft, self._seat
        you, computer = own_player(draft, 0), computer_player(draft)
        players = (you, computer) if seat == X else (computer, you)
        opponent = Opponent(Level(draft.level), Personality(draft.personality), draft.adaptive)
        play = Play(NOUGHTS, format_of(draft), players, NoughtsRecorder(), opponent, other(seat))
        return play, Replace(NoughtsGame())

    def _computer(self) -> Widget:
        draft = self.draft
        personalities = {each.value: _(name) for each, name in _PERSONALITIES.items()}
        random = _("Easy plays at random, so it has no personality.") if draft.level == Level.EASY else ""
        adapting = _("Follows your form, from Easy to Hard")
        return panel(
            choice(_("Difficulty"), LISTING.level_names(), draft.level, self._set_level, key="level"),
            text(_(_LEVEL_NOTES[Level(draft.level)]), ink="muted"),
            choice(
                _("Personality"),
                personalities,
                draft.personality,
                self.setter("personality"),
                random,
                key="personality",
            ),
            toggle(_("Adaptive"), draft.adaptive, self._set_adaptive, adapting, key="adaptive"),
            key="computer",
            label=_("Computer"),
        )

    def _set_level(self, level: str) -> Effects:
        return self.edit(level=level, adaptive=self.draft.adaptive and level != Level.PERFECT)

    def _set_adaptive(self, on: bool) -> Effects:
        too_high = on and self.draft.level == Level.PERFECT
        return self.edit(adaptive=on, level=Level.HARD.value if too_high else self.draft.level)


class SpookySetup(Setup):
    def character(self) -> Theme:
        return SPOOKY

    def view(self, ctx: Context) -> Widget:
        haunted = board_picture(_HAUNTED, PieceSet.of(ctx.theme), 560 if ctx.upright else 448)
        players = _two_players(self, ctx, SPOOKY_SCREENS.default_name)
        body = side_by_side(ctx, column(haunted, grow=1, align=CENTRE, pad=(0, 8)), players)
        start = self.start_button(SPOOKY_SCREENS.start(self.draft, SPOOKY_FORMAT))
        subtitle = _("Four in a row, for as many rounds as you dare.")
        return page(ctx, _("Spooky 4×4"), "ghost", body, buttons=(start,), subtitle=subtitle)
