"""The pages that set up a game at this device."""

from dataclasses import dataclass

from oxs.ai.noughts.levels import Level, Personality
from oxs.rules.game import SEATS, Seat
from oxs.rules.noughts.board import MARKS, O, Position, X
from oxs.rules.noughts.match import SPOOKY as SPOOKY_FORMAT
from oxs.rules.players import Colour
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.players import colour_picker, name_field
from oxs.screens.common.setup import Setup
from oxs.screens.noughts.board import Dress, board_picture
from oxs.screens.noughts.format import format_controls, format_of, level_names
from oxs.screens.noughts.start import (
    SPOOKY_NAMES,
    USUAL_NAMES,
    human_seat,
    start_against_computer,
    start_local,
)
from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, but, column, panel, row, section, text
from oxs.ui.controls import choice, labelled, toggle
from oxs.ui.theme import SPOOKY, Theme
from oxs.ui.widget import Effects, Widget

_PERSONALITIES = {each.value: each.value.capitalize() for each in Personality}
_LEVEL_NOTES = {
    Level.EASY: "Plays at random.",
    Level.MEDIUM: "Takes wins and blocks yours, but misses forks.",
    Level.HARD: "Knows every answer, and now and then slips.",
    Level.PERFECT: "Never errs, and sets traps.",
}
_HAUNTED = Position(SPOOKY_FORMAT.board, "X..O.XO..O..X..O", X)


def player_panel(
    setup: Setup, seat: Seat, default: str, piece: Widget, coloured: bool, *more: Widget
) -> Widget:
    """Edits the name and colour remembered for Player 1 or Player 2."""
    own, rival = ("one", "two") if seat == 0 else ("two", "one")
    name, colour = getattr(setup.draft, f"name_{own}"), getattr(setup.draft, f"colour_{own}")

    def recolour(wanted: Colour) -> Effects:
        taken = wanted == getattr(setup.draft, f"colour_{rival}")
        return setup.edit(**{f"colour_{own}": wanted}, **({f"colour_{rival}": colour} if taken else {}))

    entry = labelled(default, row(name_field(f"{default} name", name, default, setup.setter(f"name_{own}"))))
    picker = colour_picker(f"{default} colour", colour, recolour) if coloured else None
    return panel(row(piece, but(entry, grow=1), gap=24), picker, *more, label=default, gap=16, pad=(24, 24))


def _two_players(setup: Setup, ctx: Context, names: tuple[str, str]) -> Widget:
    dress = Dress.of(ctx.theme, (setup.draft.colour_one, setup.draft.colour_two))
    coloured = ctx.theme.pieces[0].ink is None
    panels = (player_panel(setup, seat, names[seat], dress.piece(seat, 72), coloured) for seat in SEATS)
    return column(*panels, gap=16, grow=1, justify=CENTRE)


@dataclass(frozen=True)
class LocalSetup(Setup):
    def view(self, ctx: Context) -> Widget:
        rules = section("Game", "flag", *format_controls(self), gap=16, pad=(24, 24), grow=1)
        start = self.start_button(start_local(self.draft, format_of(self.draft)))
        body = side_by_side(ctx, _two_players(self, ctx, USUAL_NAMES), rules)
        return page(
            ctx, "Local 2-Player", "people", body, buttons=(start,), subtitle="Take turns at this screen."
        )


@dataclass(frozen=True)
class AiSetup(Setup):
    def view(self, ctx: Context) -> Widget:
        draft = self.draft
        dress = Dress.of(ctx.theme, (draft.colour_one, draft.colour_one))
        coloured = ctx.theme.pieces[0].ink is None
        you = player_panel(self, 0, USUAL_NAMES[0], dress.piece(human_seat(draft), 72), coloured)
        sides = {MARKS[X]: f"{dress.names[X].title()}, first", MARKS[O]: f"{dress.names[O].title()}, second"}
        side = choice("You play", sides, draft.symbol, self.setter("symbol"))
        rules = section("Game", "flag", side, *format_controls(self), gap=16, pad=(24, 24), grow=1)
        body = side_by_side(
            ctx, column(but(you, pad=(24, 16), gap=8), self._computer(), gap=16, grow=1), rules
        )
        start = self.start_button(start_against_computer(draft, format_of(draft)))
        return page(ctx, "vs AI", "computer", body, buttons=(start,), subtitle="Play the computer.")

    def _computer(self) -> Widget:
        draft = self.draft
        random = "Easy plays at random, so it has no personality." if draft.level == Level.EASY else ""
        return panel(
            choice("Difficulty", level_names(), draft.level, self._set_level),
            text(_LEVEL_NOTES[Level(draft.level)], ink="muted"),
            choice(
                "Personality", _PERSONALITIES, draft.personality, self.setter("personality"), disabled=random
            ),
            toggle("Adaptive", draft.adaptive, self._set_adaptive, "Follows your form, from Easy to Hard"),
            label="Computer",
        )

    def _set_level(self, level: str) -> Effects:
        return self.edit(level=level, adaptive=self.draft.adaptive and level != Level.PERFECT)

    def _set_adaptive(self, on: bool) -> Effects:
        too_high = on and self.draft.level == Level.PERFECT
        return self.edit(adaptive=on, level=Level.HARD.value if too_high else self.draft.level)


@dataclass(frozen=True)
class SpookySetup(Setup):
    def character(self) -> Theme:
        return SPOOKY

    def view(self, ctx: Context) -> Widget:
        picture = column(board_picture(_HAUNTED, Dress.of(ctx.theme), 400), grow=1, align=CENTRE, pad=(0, 16))
        start = self.start_button(start_local(self.draft, SPOOKY_FORMAT, SPOOKY, SPOOKY_NAMES))
        body = side_by_side(ctx, picture, _two_players(self, ctx, SPOOKY_NAMES))
        subtitle = "Four in a row, for as many rounds as you dare."
        return page(ctx, "Spooky 4×4", "ghost", body, buttons=(start,), subtitle=subtitle)
