"""The pages that set up a match at this device."""

from dataclasses import dataclass

from oxs.ai.bulls.levels import Level
from oxs.rules.bulls.match import Seating
from oxs.rules.bulls.names import random_name
from oxs.rules.game import Seat
from oxs.screens.bulls.format import format_controls, format_of
from oxs.screens.bulls.pieces import MASK, Tile, avatar, code_tiles
from oxs.screens.bulls.start import USUAL_NAMES, start_match
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.players import name_field
from oxs.screens.common.setup import Setup
from oxs.screens.effects import Decide
from oxs.screens.screen import Context
from oxs.ui.build import but, column, panel, row, section, text
from oxs.ui.controls import button, choice, labelled
from oxs.ui.effects import Say
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Widget

_NAME_KEYS = ("name_one", "name_two")
_LEVELS = {level.value: level.value.capitalize() for level in Level}
_LEVEL_NOTES = {
    Level.EASY: "Keeps only its last two clues in mind.",
    Level.MEDIUM: "Keeps its last three clues in mind.",
    Level.HARD: "Forgets nothing, and plans every guess.",
}


@dataclass(frozen=True)
class _BarnSetup(Setup):
    def character(self) -> Theme:
        return BARN

    def _people(self, *seats: Seat) -> Widget:
        def randomise(ctx: Context) -> Effects:
            names: list[str] = []
            for _ in seats:
                names.append(random_name(ctx.chance, names))
            return self.edit(**dict(zip(_NAME_KEYS, names, strict=False))), Say(" and ".join(names))

        shuffle = button("Randomise", Decide(randomise), "dice")
        title = "Players" if len(seats) > 1 else "You"
        return section(title, "people", *map(self._name, seats), shuffle, gap=16, pad=(24, 24))

    def _name(self, seat: Seat) -> Widget:
        default, key = USUAL_NAMES[seat], _NAME_KEYS[seat]
        entry = name_field(f"{default} name", getattr(self.draft, key), default, self.setter(key))
        colour = (self.draft.colour_one, self.draft.colour_two)[seat]
        return row(avatar(colour, 64), but(labelled(default, row(entry)), grow=1), gap=16)

    def _rules(self, seating: Seating) -> Widget:
        return section("Game", "flag", *format_controls(self, seating), gap=16, pad=(24, 24), grow=1)

    def _specimen(self) -> Widget:
        return code_tiles(MASK * self.draft.bulls_digits, Tile.LARGE, "accent")


@dataclass(frozen=True)
class PassAndPlaySetup(_BarnSetup):
    def view(self, ctx: Context) -> Widget:
        body = side_by_side(ctx, but(self._people(0, 1), grow=1), self._rules(Seating.SHARED))
        start = self.start_button(start_match(self.draft, format_of(self.draft, Seating.SHARED)))
        subtitle = "Hide a code each, and pass the device between turns."
        return page(ctx, "Pass & Play", "people", self._specimen(), body, buttons=(start,), subtitle=subtitle)


@dataclass(frozen=True)
class ComputerSetup(_BarnSetup):
    def view(self, ctx: Context) -> Widget:
        draft, level = self.draft, Level(self.draft.bulls_level)
        computer = panel(
            choice("Computer", _LEVELS, draft.bulls_level, self.setter("bulls_level")),
            text(_LEVEL_NOTES[level], ink="muted"),
            label="Opponent",
            pad=(24, 16),
        )
        left = column(self._people(0), computer, gap=16, grow=1)
        start = self.start_button(start_match(draft, format_of(draft, Seating.COMPUTER), level))
        body = side_by_side(ctx, left, self._rules(Seating.COMPUTER))
        subtitle = "It sees only the clues that you would."
        return page(
            ctx, "Vs Computer", "computer", self._specimen(), body, buttons=(start,), subtitle=subtitle
        )
