"""When a round is decided, and what it is worth. Rounds decide a match; points never do."""

from dataclasses import replace

from oxs.rules.bulls.match import Match, Totals
from oxs.rules.bulls.messages import RoundEnded
from oxs.rules.bulls.round import ATTEMPT_LIMIT, MOST_BONUS, ROUND_POINTS, Ending, Side, Stage
from oxs.rules.game import Outcome, Seat, Step


def judge(sides: tuple[Side, Side]) -> tuple[Outcome, Ending] | None:
    """Nothing is decided until both seats have had the same number of attempts."""
    first, second = sides
    found = first.found or second.found
    if first.attempts != second.attempts or not (found or first.attempts == ATTEMPT_LIMIT):
        return None
    # A found code is the most bulls there can be, so one comparison settles both endings.
    lead = first.best_bulls - second.best_bulls
    return Outcome(None if lead == 0 else 0 if lead > 0 else 1), Ending.FOUND if found else Ending.DEADLOCK


def end_round(
    match: Match, sides: tuple[Side, Side], outcome: Outcome, ending: Ending, now: float
) -> Step[Match]:
    def awarded(seat: Seat) -> tuple[Side, Totals]:
        side, totals = sides[seat], match.totals[seat]
        bonus = (
            _bonus(side, match.format.turn_seconds) if match.format.timed and ending != Ending.FORFEIT else 0
        )
        if outcome.winner is None:
            side = replace(side, award=(ROUND_POINTS + bonus) // 2)
        elif outcome.winner == seat:
            side = replace(side, award=ROUND_POINTS + bonus)
            totals = _with_win(totals, side if ending == Ending.FOUND else None)
        return side, replace(totals, points=totals.points + side.award)

    (first, first_totals), (second, second_totals) = awarded(0), awarded(1)
    totals = first_totals, second_totals
    over = replace(
        match.round,
        sides=(first, second),
        stage=Stage.OVER,
        pending=None,
        since=now,
        outcome=outcome,
        ending=ending,
    )
    decided = match.format.league or any(2 * each.wins > match.format.best_of for each in totals)
    match = replace(match, round=over, totals=totals, outcome=outcome if decided else None)
    return Step(match, (RoundEnded(outcome, ending),))


def _bonus(side: Side, turn_seconds: int) -> int:
    unused = 1 - side.seconds / (side.attempts * turn_seconds)
    return round(MOST_BONUS * max(0.0, unused))


def _with_win(totals: Totals, finder: Side | None) -> Totals:
    totals = replace(totals, wins=totals.wins + 1)
    if finder is None:
        return totals
    return replace(
        totals,
        fastest_win=finder.seconds if totals.fastest_win is None else min(totals.fastest_win, finder.seconds),
        fewest_attempts=min(totals.fewest_attempts or ATTEMPT_LIMIT, finder.attempts),
    )
