"""Noughts and crosses on the menu and in History."""

from oxs.rules.boards.match import Match
from oxs.rules.game import SEATS
from oxs.rules.noughts.board import Board
from oxs.screens.boards.listing import summary_of
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.common.listing import EMBLEM_SIZE, Group, Listing, MatchSummary, MenuEntry
from oxs.screens.effects import Push
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.build import but, solid, stack
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects


def _local(ctx: Context) -> Effects:
    from oxs.screens.noughts.screens import SCREENS
    from oxs.screens.noughts.setup import NoughtsLocalSetup

    return Push(NoughtsLocalSetup(ctx.settings, SCREENS))


def _ai(ctx: Context) -> Effects:
    from oxs.screens.noughts.screens import SCREENS
    from oxs.screens.noughts.setup import NoughtsAiSetup

    return Push(NoughtsAiSetup(ctx.settings, SCREENS))


def _network(ctx: Context) -> Effects:
    from oxs.screens.noughts.screens import SCREENS
    from oxs.screens.online.menu import NetworkMenu

    return Push(NetworkMenu(SCREENS))


def _spooky(ctx: Context) -> Effects:
    from oxs.screens.noughts.setup import SpookySetup

    return Push(SpookySetup(ctx.settings))


def _puzzles(ctx: Context) -> Effects:
    from oxs.screens.boards.puzzles import PuzzleList

    return Push(PuzzleList("noughts"))


def _league(ctx: Context) -> Effects:
    from oxs.screens.league.entry import open_league
    from oxs.screens.noughts.screens import SCREENS

    return open_league(SCREENS)


def _ladder(ctx: Context) -> Effects:
    from oxs.screens.boards.ladder import Ladder

    return Push(Ladder())


def _analysis(ctx: Context) -> Effects:
    from oxs.screens.boards.analysis import Analysis

    return Push(Analysis(Board().start()))


def _summarise(match: Match, theme: Theme) -> MatchSummary:
    if match.format.best_of is None:
        return summary_of(match, solid("ghost", EMBLEM_SIZE), _("Spooky 4×4"))
    corners = (but(PieceSet.of(theme).piece(seat, 26), anchor=(seat, seat)) for seat in SEATS)
    return summary_of(match, stack(*corners, width=EMBLEM_SIZE, height=EMBLEM_SIZE), match.format.board.name)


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
        MenuEntry("puzzles", N_("Puzzles"), "puzzle", _puzzles, Group.EXTRAS),
        MenuEntry("ladder", N_("Ladder"), "ladder", _ladder, Group.EXTRAS),
        MenuEntry("analysis", N_("Analysis"), "search", _analysis, Group.EXTRAS),
        MenuEntry("league", N_("Tournament"), "trophy", _league, Group.EXTRAS),
    ),
    levels={"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "perfect": N_("Perfect")},
    summarise=_summarise,
)
