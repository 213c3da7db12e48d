"""What the listings of the board games share."""

from collections.abc import Callable

from oxs.rules.boards.match import Match, score_text
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.view import BOARD_VIEWS
from oxs.screens.common.listing import EMBLEM_SIZE, Listing, MatchSummary, MenuEntry
from oxs.screens.effects import Push
from oxs.screens.screen import Context
from oxs.text import N_
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Widget

_LEVELS = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "master": N_("Master")}


def summary_of(match: Match, emblem: Widget, played: str) -> MatchSummary:
    return MatchSummary(emblem, played, (score_text(match.half_points[0]), score_text(match.half_points[1])))


def unsolved_listing(
    key: str, title: str, rules: str, emblem: Callable[[PieceSet, float], Widget], showpiece: str
) -> Listing:
    """For a game with a front page of its own. `showpiece` is a position for that, as its coach reads it."""

    def open_home(ctx: Context) -> Effects:
        from oxs.ai.boards.coach import COACHES
        from oxs.screens.boards.home import BoardHome
        from oxs.screens.common.game_screens import GAME_SCREENS

        BOARD_VIEWS[key]  # loaded now, since a view must not wait for the disk
        return Push(BoardHome(GAME_SCREENS[key], COACHES[key].position(showpiece)))

    def summarise(match: Match, theme: Theme) -> MatchSummary:
        return summary_of(match, emblem(PieceSet.of(theme), EMBLEM_SIZE), match.format.board.name)

    entry = MenuEntry(key, title, lambda theme, size: emblem(PieceSet.of(theme), size), open_home)
    return Listing(title, "x", (entry,), _LEVELS, summarise, rules, open_home)
