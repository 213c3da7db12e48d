"""The pages that set up a match at this device."""

from oxs.ai.bulls.levels import Level
from oxs.rules.bulls.match import Seating
from oxs.rules.bulls.solo import SoloRules
from oxs.rules.game import Seat
from oxs.rules.names import random_name
from oxs.screens.bulls.format import assist_note, assist_switch, code_controls, format_controls, format_of
from oxs.screens.bulls.listing import LISTING
from oxs.screens.bulls.pieces import MASK, TileSize, avatar, code_tiles, is_short, is_tall, mascots
from oxs.screens.bulls.screens import SCREENS
from oxs.screens.bulls.solo import new_code
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.players import default_name, name_field
from oxs.screens.common.setup import Setup, rules_panel
from oxs.screens.effects import Decide
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.build import but, column, panel, row, section, text
from oxs.ui.controls import button, choice, labelled
from oxs.ui.effects import Say
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Widget

_NAME_KEYS = ("name_one", "name_two")
_LEVEL_NOTES = {
    Level.EASY: N_("Keeps only its last two clues in mind."),
    Level.MEDIUM: N_("Keeps its last three clues in mind."),
    Level.HARD: N_("Forgets nothing, and plans every guess."),
}


class _BullsSetup(Setup):
    def character(self) -> Theme:
        return BARN

    def _people(self, *seats: Seat) -> Widget:
        def randomise(ctx: Context) -> Effects:
            one = random_name(ctx.chance)
            if len(seats) == 1:
                return self.edit(name_one=one), Say(one)
            two = random_name(ctx.chance, [one])
            both = _("{first} and {second}", first=one, second=two)
            return self.edit(name_one=one, name_two=two), Say(both)

        shuffle = button(_("Randomise"), Decide(randomise), "dice", key="randomise")
        title = _("Players") if len(seats) > 1 else _("You")
        lines = *map(self._name, seats), assist_note(self), shuffle
        return section(title, "people", *lines, key="players", gap=12, pad=(24, 24))

    def _name(self, seat: Seat) -> Widget:
        default, key = default_name(seat), _NAME_KEYS[seat]
        label = _("Player {number} name", number=seat + 1)
        entry = name_field(label, getattr(self.draft, key), default, self.setter(key), key=key)
        colour = (self.draft.colour_one, self.draft.colour_two)[seat]
        assist = assist_switch(self, seat, _("Assist for {name}", name=default), _("Assist"))
        return row(avatar(colour, 64), but(labelled(default, row(entry, assist, gap=8)), grow=1), gap=16)

    def _masked_code(self) -> Widget:
        return code_tiles(MASK * self.draft.bulls_digits, TileSize.LARGE, "accent")

    def _body(self, ctx: Context, players: Widget, seating: Seating) -> Widget:
        crowded = (
            is_short(ctx) or ctx.settings.text_size > 1 or (seating is Seating.COMPUTER and not ctx.upright)
        )
        return column(
            mascots() if is_tall(ctx) and seating is Seating.SHARED else None,
            None if crowded else self._masked_code(),
            side_by_side(ctx, but(players, grow=1), rules_panel(*format_controls(self, seating))),
            gap=16,
        )


class PassAndPlaySetup(_BullsSetup):
    def view(self, ctx: Context) -> Widget:
        body = self._body(ctx, self._people(0, 1), Seating.SHARED)
        start = self.start_button(SCREENS.start(self.draft, format_of(self.draft, Seating.SHARED)))
        subtitle = _("Hide a code each, and pass the device between turns.")
        return page(ctx, _("Pass & Play"), "people", body, buttons=(start,), subtitle=subtitle)


class ComputerSetup(_BullsSetup):
    def view(self, ctx: Context) -> Widget:
        draft, level = self.draft, Level(self.draft.bulls_level)
        levels = LISTING.level_names()
        computer = panel(
            choice(_("Computer"), levels, draft.bulls_level, self.setter("bulls_level"), key="level"),
            text(_(_LEVEL_NOTES[level]), ink="muted"),
            key="opponent",
            label=_("Opponent"),
            pad=(24, 16),
        )
        body = self._body(ctx, column(self._people(0), computer, gap=16), Seating.COMPUTER)
        start = self.start_button(SCREENS.start(draft, format_of(draft, Seating.COMPUTER), level))
        subtitle = _("It sees only the clues that you would.")
        return page(ctx, _("Vs Computer"), "computer", body, buttons=(start,), subtitle=subtitle)


class SoloSetup(_BullsSetup):
    def view(self, ctx: Context) -> Widget:
        draft = self.draft
        rules = SoloRules(
            draft.bulls_digits, draft.bulls_hard, draft.bulls_assist_one and not draft.bulls_hard
        )
        assist = row(assist_switch(self, 0, _("Assist"), _("Assist")), but(assist_note(self), grow=1), gap=16)
        controls = but(rules_panel(code_controls(self, by_hand=False), assist), grow=0, max_width=640)
        body = column(mascots() if ctx.upright else None, self._masked_code(), controls, gap=24)
        start = self.start_button(Decide(lambda ctx: new_code(ctx, rules)))
        subtitle = _("No secret to hide and no clock. Can you beat the code breaker's par?")
        return page(ctx, _("Solo"), "person", body, buttons=(start,), subtitle=subtitle)
