"""The sounds, words and celebrations that follow what happens at the board."""

from oxs.rules.boards.game import Placed
from oxs.rules.boards.match import Match
from oxs.rules.game import Outcome
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.placing import landing, line_sparks
from oxs.screens.common.table_screen import is_good_news, verdict_sound
from oxs.screens.effects import IgnoreSecondPress
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.effects import Confetti, Rumble, Say, Sound
from oxs.ui.widget import Effects

NO_LINE_LEFT = N_("No line can be completed any more.")


def to_move(ctx: Context, match: Match, pieces: PieceSet, placed: Placed) -> Effects:
    if not 0 <= placed.cell < match.format.board.cell_count:
        return None
    name, piece = ctx.table.name(placed.seat), pieces.names[placed.seat]
    place = match.format.board.place_name(placed.cell)
    words = _("{name} played {piece} at {place}", name=name, piece=piece, place=place)
    round_ = match.round
    blocked = not (round_.outcome or round_.position.line_possible)
    news = blocked and round_.position_after(len(round_.moves) - 1).line_possible
    return landing(words, round_.position, placed.cell, pieces), Say(_(NO_LINE_LEFT)) if news else None


def to_result(ctx: Context, match: Match, pieces: PieceSet, outcome: Outcome) -> Effects:
    """For the end of a round, of the match, or of both at once."""
    whole_match = match.outcome is not None
    sound = verdict_sound(ctx, outcome, whole_match and match.format.best_of != 1)
    if outcome.winner is None:
        return sound, IgnoreSecondPress()
    arrival = IgnoreSecondPress(), Rumble(0.7, 0.3)
    if not is_good_news(ctx, outcome):
        return sound, arrival
    sparks = line_sparks(match.round.position, pieces.accents[outcome.winner])
    fanfare = Sound(ctx.theme.win_sound) if ctx.theme.win_sound else sound
    return fanfare, arrival, sparks, Confetti() if whole_match else None


def victory_message(ctx: Context, last: str) -> str:
    """One of the theme's, never the same twice running. It is still to be translated, with a `name`."""
    fresh = [message for message in ctx.theme.victory_messages if message != last]
    return ctx.chance.choice(fresh) if fresh else ""
