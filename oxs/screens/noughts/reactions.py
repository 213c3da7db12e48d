"""The sounds, words and celebrations that follow what happens at the board."""

from oxs.rules.game import Outcome
from oxs.rules.noughts.game import Placed
from oxs.rules.noughts.match import Match
from oxs.screens.common.table_screen import is_good_news, verdict_sound
from oxs.screens.effects import IgnoreSecondPress
from oxs.screens.noughts.board import Dress, cell_key
from oxs.screens.screen import Context
from oxs.ui.effects import Confetti, Rumble, Say, Sound, Sparks
from oxs.ui.widget import Effects


def to_move(ctx: Context, match: Match, dress: Dress, placed: Placed) -> Effects:
    if not 0 <= placed.cell < match.format.board.cell_count:
        return None
    where = match.format.board.place_name(placed.cell)
    words = f"{ctx.table.name(placed.seat)} played {dress.names[placed.seat]} at {where}"
    return Sound("place"), Rumble(0.25, 0.06), Say(words)


def to_result(ctx: Context, match: Match, dress: Dress, outcome: Outcome) -> Effects:
    """For the end of a round, of the match, or of both at once."""
    winner, whole_match = outcome.winner, match.outcome is not None
    long_match = whole_match and match.format.best_of != 1
    themed = ctx.theme.win_sound if winner is not None else None
    sound = Sound(themed) if themed else verdict_sound(ctx, outcome, long_match)
    arrival = (sound, IgnoreSecondPress())
    if winner is None:
        return arrival
    lines = match.round.position.winning_lines
    sparks = tuple(Sparks(tuple(map(cell_key, line)), dress.accents[winner]) for line in lines[:2])
    confetti = Confetti() if whole_match and is_good_news(ctx, outcome) else None
    return arrival, Rumble(0.7, 0.3), sparks, confetti


def victory_message(ctx: Context, last: str) -> str:
    """One of the theme's, never the same twice running. `{name}` is still to be filled in."""
    fresh = [message for message in ctx.theme.victory_messages if message != last]
    return ctx.chance.choice(fresh) if fresh else ""
