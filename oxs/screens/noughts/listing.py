"""Noughts and crosses on the menu and in History."""

from oxs.rules.game import SEATS
from oxs.rules.noughts.match import Match, score_text
from oxs.screens.common.listing import EMBLEM_SIZE, Group, Listing, MatchSummary, MenuEntry
from oxs.screens.effects import Push
from oxs.screens.noughts.board import PieceSet
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.build import but, solid, stack
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects


def _local(ctx: Context) -> Effects:
    from oxs.screens.noughts.setup import LocalSetup

    return Push(LocalSetup(ctx.settings))


def _ai(ctx: Context) -> Effects:
    from oxs.screens.noughts.setup import AiSetup

    return Push(AiSetup(ctx.settings))


def _network(ctx: Context) -> Effects:
    from oxs.screens.noughts.screens import SCREENS
    from oxs.screens.online.menu import NetworkMenu

    return Push(NetworkMenu(SCREENS))


def _spooky(ctx: Context) -> Effects:
    from oxs.screens.noughts.setup import SpookySetup

    return Push(SpookySetup(ctx.settings))


def _puzzles(ctx: Context) -> Effects:
    from oxs.screens.noughts.puzzles import PuzzleList

    return Push(PuzzleList())


def _league(ctx: Context) -> Effects:
    from oxs.screens.league.entry import open_league
    from oxs.screens.noughts.screens import SCREENS

    return open_league(SCREENS)


def _summarise(match: Match, theme: Theme) -> MatchSummary:
    from oxs.screens.noughts.format import board_words

    scores = score_text(match.half_points[0]), score_text(match.half_points[1])
    if match.format.best_of is None:
        return MatchSummary(solid("ghost", EMBLEM_SIZE), _("Spooky 4×4"), scores)
    corners = (but(PieceSet.of(theme).piece(seat, 26), anchor=(seat, seat)) for seat in SEATS)
    emblem = stack(*corners, width=EMBLEM_SIZE, height=EMBLEM_SIZE)
    return MatchSummary(emblem, board_words(match.format.board), scores)


_WAY = Group.WAYS_TO_PLAY
LISTING = Listing(
    title=N_("Noughts & Crosses"),
    icon="o",
    entries=(
        MenuEntry(
            "local", N_("Local 2-Player"), "people", _local, _WAY, detail=N_("Two players, one screen")
        ),
        MenuEntry("ai", N_("vs AI"), "computer", _ai, _WAY, detail=N_("Easy to Perfect")),
        MenuEntry("network", N_("Network Play"), "network", _network, _WAY, detail=N_("Host or join")),
        MenuEntry("spooky", N_("Spooky 4×4"), "ghost", _spooky),
        MenuEntry("puzzles", N_("Puzzles"), "medal", _puzzles, Group.EXTRAS, "gold"),
        MenuEntry("league", N_("Tournament"), "trophy", _league, Group.EXTRAS, "gold"),
    ),
    levels={"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "perfect": N_("Perfect")},
    summarise=_summarise,
)
