"""The pages that set up a game at this device."""

from collections.abc import Callable

from oxs.ai.boards.adaptive import LEVELS
from oxs.rules.boards.position import MARKS, O, Position, X
from oxs.rules.game import SEATS, Seat, other
from oxs.rules.players import Colour
from oxs.screens.boards.opponent import Opponent
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.view import board_picture
from oxs.screens.common.game_screens import GamePage
from oxs.screens.common.listing import LISTINGS, level_setting
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.players import colour_picker, computer_player, default_name, name_field, own_player
from oxs.screens.common.setup import Setup, rules_panel
from oxs.screens.effects import Play, Replace
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.build import CENTRE, but, column, note, panel, row, text
from oxs.ui.controls import choice, labelled, toggle
from oxs.ui.widget import Effects, Widget

_LEVEL_NOTES = {
    "easy": N_("Plays sensibly, and overlooks things."),
    "medium": N_("Takes wins, blocks yours, and looks a little ahead."),
    "hard": N_("Sees several moves ahead, and punishes slips."),
    "master": N_("Plays as well as it can."),
}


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


def two_players(setup: Setup, ctx: Context, default: Callable[[Seat], str]) -> Widget:
    pieces = PieceSet.of(ctx.theme, (setup.draft.colour_one, setup.draft.colour_two))
    size = 72 if ctx.theme.pieces[X].ink is None else 112
    panels = (_player_panel(setup, ctx, seat, default(seat), pieces.portrait(seat, size)) for seat in SEATS)
    return column(*panels, gap=16, grow=1, justify=CENTRE)


class BoardSetup(GamePage, Setup):
    def rule_controls(self) -> tuple[Widget | None, ...]:
        rules = _(LISTINGS[self.screens.game.key].rules)
        return *self.screens.online_controls(self), note(rules, icon_name="book") if rules else None


class LocalSetup(BoardSetup):
    def view(self, ctx: Context) -> Widget:
        start = self.start_button(self.screens.start(self.draft, self.screens.online_options(self.draft)))
        body = side_by_side(ctx, two_players(self, ctx, default_name), rules_panel(*self.rule_controls()))
        subtitle = self.subtitle()
        return page(
            ctx, _("Local 2-Player"), "people", self._preview(ctx), body, buttons=(start,), subtitle=subtitle
        )

    def subtitle(self) -> str:
        return _("{game}: take turns at this screen.", game=_(self.screens.title))

    def sample(self) -> Position:
        position: Position = self.screens.online_options(self.draft).board.start()
        return position

    def _preview(self, ctx: Context) -> Widget | None:
        """The board, where a tall window has room to spare."""
        side = min(400, ctx.height - 1048 * ctx.settings.text_size) // 8 * 8
        if not ctx.upright or side < 200:
            return None
        pieces = PieceSet.of(ctx.theme, (self.draft.colour_one, self.draft.colour_two))
        return row(board_picture(self.sample(), pieces, side), justify=CENTRE, pad=(0, 8))


class AiSetup(BoardSetup):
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
        players = column(but(you, pad=(24, 16), gap=8), but(self._computer(), grow=1), gap=16, grow=1)
        body = side_by_side(ctx, players, rules_panel(side, *self.rule_controls()))
        start = self.start_button(self._start())
        return page(ctx, _("vs AI"), "computer", body, buttons=(start,), subtitle=self.subtitle())

    def subtitle(self) -> str:
        return _("{game}: play the computer.", game=_(self.screens.title))

    @property
    def level(self) -> str:
        return str(getattr(self.draft, level_setting(self.screens.game.key)))

    def opponent(self) -> Opponent:
        return Opponent(self.level, self._adaptive)

    def about_the_level(self) -> tuple[Widget, ...]:
        return (text(_(_LEVEL_NOTES[self.level]), ink="muted"),)

    @property
    def _adaptive(self) -> bool:
        """The setting serves every game, and this one may have been left at its top level."""
        return self.draft.adaptive and self.level in LEVELS

    @property
    def _seat(self) -> Seat:
        return X if self.draft.symbol == MARKS[X] else O

    def _start(self) -> Effects:
        draft, seat, screens = self.draft, self._seat, self.screens
        you, computer = own_player(draft, 0), computer_player(draft)
        players = (you, computer) if seat == X else (computer, you)
        options = screens.online_options(draft)
        play = Play(screens.game, options, players, screens.recorder(), self.opponent(), other(seat))
        return play, Replace(screens.screen(None))

    def _computer(self) -> Widget:
        levels = LISTINGS[self.screens.game.key].level_names()
        adapting = _("Follows your form, from Easy to Hard")
        return panel(
            choice(_("Difficulty"), levels, self.level, self._set_level, key="level"),
            *self.about_the_level(),
            toggle(_("Adaptive"), self._adaptive, self._set_adaptive, adapting, key="adaptive"),
            key="computer",
            label=_("Computer"),
        )

    def _set_level(self, level: str) -> Effects:
        return self._set(level, self._adaptive and level in LEVELS)

    def _set_adaptive(self, on: bool) -> Effects:
        return self._set(LEVELS[-1] if on and self.level not in LEVELS else self.level, on)

    def _set(self, level: str, adaptive: bool) -> Effects:
        return self.edit(**{level_setting(self.screens.game.key): level}, adaptive=adaptive)
