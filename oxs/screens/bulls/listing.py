"""Bulls & Cows on the menu and in History."""

from typing import TYPE_CHECKING

from oxs.screens.common.listing import EMBLEM_SIZE, Listing, MatchSummary, MenuEntry
from oxs.screens.effects import Push
from oxs.screens.screen import Context
from oxs.text import N_, ngettext, number
from oxs.ui.build import solid
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects

if TYPE_CHECKING:
    from oxs.rules.bulls.match import Match


def open_home(ctx: Context) -> Effects:
    from oxs.screens.bulls.home import BullsHome

    return Push(BullsHome())


def _summarise(match: "Match", theme: Theme) -> MatchSummary:
    played = ngettext("Bulls & Cows, {count} digit", "Bulls & Cows, {count} digits", match.format.digits)
    first, second = (number(totals.wins) for totals in match.totals)
    return MatchSummary(solid("cow", EMBLEM_SIZE), played, (first, second))


LISTING = Listing(
    title=N_("Bulls & Cows"),
    icon="target",
    entries=(MenuEntry("bulls", N_("Bulls & Cows"), "cow", open_home),),
    levels={"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")},
    summarise=_summarise,
)
