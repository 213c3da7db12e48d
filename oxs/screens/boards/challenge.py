"""Playing a rung of the ladder: its start, what came of it, and another try."""

from oxs.rules.boards.ladder import Rung
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import Grid, X
from oxs.rules.game import Seat, other
from oxs.screens.boards.medals import medal_words
from oxs.screens.boards.opponent import Opponent, opponent_of
from oxs.screens.boards.recorder import medals_for
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.common.listing import LADDER_LEVEL
from oxs.screens.common.players import computer_player, own_player
from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import EndSession, Play, Replace
from oxs.screens.screen import Context, Screen
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.reading import sentences
from oxs.ui.widget import Widget


def challenge_table(ctx: Context, rung: Rung, board: Grid, seat: Seat) -> Play:
    screens, opponent = GAME_SCREENS[rung.game], Opponent(LADDER_LEVEL, rung=rung)
    you, computer = own_player(ctx.settings, 0), computer_player(ctx.settings)
    players = (you, computer) if seat == X else (computer, you)
    options = screens.game.options_type(board)
    return Play(screens.game, options, players, screens.recorder(), opponent, other(seat))


def result_words(ctx: Context, round_: Round) -> str:
    """Nothing, unless the round is a finished challenge."""
    medals = _medals_won(ctx, round_)
    if medals is None:
        return ""
    return sentences([_("Goal reached"), medal_words(medals)]) if medals else _("Goal not reached")


def retry_button(ctx: Context, round_: Round, organiser: type[Screen] | None) -> Widget | None:
    """After a failed challenge. It keeps the player's seat, where a rematch would let the loser start."""
    opponent = opponent_of(ctx)
    if opponent is None or opponent.rung is None or _medals_won(ctx, round_) != 0:
        return None
    table = challenge_table(ctx, opponent.rung, round_.board, ctx.session.own_seat)
    again = EndSession(forfeit=False), table, Replace(GAME_SCREENS[opponent.rung.game].screen(organiser))
    return primary_button(_("Try again"), again, "refresh", key="retry", shortcut=Action.TRY_AGAIN)


def _medals_won(ctx: Context, round_: Round) -> int | None:
    opponent = opponent_of(ctx)
    if opponent and opponent.rung and round_.outcome:
        return medals_for(opponent, round_, ctx.session)
    return None
