"""The summary of a match: its winner, its score, and those honours that somebody earned."""

from oxs.components.motion import Turning
from oxs.rules.bulls.match import Best, Match
from oxs.rules.game import SEATS, Seat, other
from oxs.screens.bulls.pieces import face_of
from oxs.screens.bulls.results import entry, how_it_ended, names_at, result_panel
from oxs.screens.bulls.state import match_of
from oxs.screens.screen import Context
from oxs.text import _, ngettext, number
from oxs.ui.build import CENTRE, column, heading, row, solid, text
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.reading import sentences
from oxs.ui.widget import Entrance, Role, Widget


def summary_panel(ctx: Context) -> Widget:
    match, names = match_of(ctx), names_at(ctx)
    outcome = match.outcome
    assert outcome
    winner = outcome.winner
    seats = SEATS if winner is None else (winner,)
    faces = (face_of(match.format, seat, ctx.table.chairs[seat].player.colour, 96) for seat in seats)
    trophy = solid(
        "trophy",
        128,
        "gold",
        key="trophy",
        entrance=Entrance.TUMBLE,
        components=(Turning(),),
        pulse=RESTING_AFTER,
    )
    first: Seat = winner or 0
    score = " – ".join(str(match.totals[seat].wins) for seat in (first, other(first)))
    told = how_it_ended(match.round, names)
    if outcome.by_forfeit and winner is not None:
        told = _("{name} wins by forfeit.", name=names[winner])
    label = _("Final score: {score}", score=score)
    verdict = column(
        row(*faces, None if winner is None else trophy, gap=16, justify=CENTRE),
        heading(_("Honours even") if winner is None else names[winner], 32, at=CENTRE),
        heading(score, 48, "accent.text", CENTRE, role=Role.TEXT, label=label),
        text(told, 18, at=CENTRE),
    )
    return result_panel(ctx, outcome, verdict, _honours(match, names))


def spoken_summary(ctx: Context) -> str:
    return sentences([_("Summary"), *(each.label for each in _honours(match_of(ctx), names_at(ctx)))])


def _honours(match: Match, names: tuple[str, str]) -> list[Widget]:
    def holder(best: Best) -> str:
        return names[best.seats[0]] if len(best.seats) == 1 else _("Both players")

    summary, honours = match.summary, []
    # The computer's time is only the pause that it is made to take.
    if (best := summary.fastest_win) and match.format.computer_seat not in best.seats:
        seconds = _("{seconds} s", seconds=number(best.figure, 1))
        honours.append(entry("clock", _("Fastest win"), holder(best), seconds))
    if best := summary.fewest_attempts:
        honours.append(entry("target", _("Fewest attempts"), holder(best), number(best.figure)))
    if (best := summary.fewest_errors) and _was_scored_by_hand(match, best):
        errors = ngettext("{count} error", "{count} errors", round(best.figure))
        honours.append(entry("bulb", _("Logic Master"), holder(best), errors))
    return honours


def _was_scored_by_hand(match: Match, best: Best) -> bool:
    """Whether its holders had any guess to score, and did not merely err as often as each other."""
    tested = all(any(each.sides[other(seat)].rows for each in match.finished_rounds) for seat in best.seats)
    return match.format.validated_by_hand and tested and (len(best.seats) == 1 or best.figure == 0)
