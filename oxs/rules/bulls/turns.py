"""How a round moves on, from the secrets to the attempt that ends it."""

from dataclasses import replace
from typing import Any

from oxs.rules.bulls.codes import Score, code_problem, score, score_problem
from oxs.rules.bulls.match import Match
from oxs.rules.bulls.messages import (
    AwaitingValidation,
    CaughtLying,
    Scored,
    SecretLocked,
    TimedOut,
    TurnBegan,
)
from oxs.rules.bulls.results import end_round, judge
from oxs.rules.bulls.round import LIE_PENALTY, Row, Side, Stage
from oxs.rules.game import Event, RefusedError, Seat, Step, other, with_seat
from oxs.rules.refusals import Refusal


def lock_secret(match: Match, seat: Seat, code: str, now: float) -> Step[Match]:
    _refuse(code_problem(code, match.format.digits))
    sides = with_seat(match.round.sides, seat, Side(code, locked=True))
    match = _with_round(match, sides=sides, stage=_after_secret(match), since=now)
    began = (TurnBegan(match.round.guesser),) if match.round.stage == Stage.GUESS else ()
    return Step(match, (SecretLocked(seat), *began))


def guess(match: Match, seat: Seat, code: str, now: float) -> Step[Match]:
    _refuse(code_problem(code, match.format.digits))
    match = _charge(match, max(0.0, now - match.round.since))
    if not match.format.validated_by_hand:
        return _settle(match, _row(match, code), now)
    stage = Stage.HAND_OVER if match.format.shared else Stage.VALIDATE
    return Step(_with_round(match, stage=stage, pending=code, since=now), (AwaitingValidation(seat),))


def validate(match: Match, seat: Seat, claim: Score, now: float) -> Step[Match]:
    _refuse(score_problem(claim, match.format.digits))
    row = _row(match, match.round.pending)
    if claim == row.score:
        return _settle(match, row, now)
    totals = match.totals[seat]
    fined = replace(totals, lies=totals.lies + 1, points=totals.points - LIE_PENALTY)
    match = replace(match, totals=with_seat(match.totals, seat, fined))
    match = _with_side(match, seat, lies=match.round.sides[seat].lies + 1)
    return _after(CaughtLying(seat, claim, row.score), _settle(match, replace(row, claimed=claim), now))


def proceed(match: Match, seat: Seat, now: float) -> Step[Match]:
    round_ = match.round
    if round_.unlocked:
        stage = Stage.SECRETS
    elif round_.pending is not None:
        stage = Stage.VALIDATE
    elif seat != round_.guesser:
        stage = Stage.HAND_OVER
    else:
        return Step(_with_round(match, stage=Stage.GUESS, since=now), (TurnBegan(seat),))
    return Step(_with_round(match, stage=stage, since=now))


def run_out_of_time(match: Match, now: float) -> Step[Match]:
    if match.round.stage == Stage.VALIDATE:
        return _settle(match, _row(match, match.round.pending), now, filled_in=True)
    return _settle(_charge(match, match.format.turn_seconds), None, now)


def _after_secret(match: Match) -> Stage:
    if match.format.shared:
        return Stage.HAND_OVER
    return Stage.GUESS if len(match.round.unlocked) == 1 else Stage.SECRETS


def _row(match: Match, code: str | None) -> Row:
    seat = match.round.guesser
    secret = match.round.sides[other(seat)].secret
    assert secret is not None
    assert code is not None
    return Row(match.round.sides[seat].attempts + 1, code, score(secret, code))


def _settle(match: Match, row: Row | None, now: float, filled_in: bool = False) -> Step[Match]:
    """Uses up the guesser's attempt, with a row or without, and passes the turn or ends the round."""
    seat = match.round.guesser
    side = match.round.sides[seat]
    side = replace(side, attempts=side.attempts + 1, rows=(*side.rows, row) if row else side.rows)
    sides = with_seat(match.round.sides, seat, side)
    event = Scored(seat, row, filled_in) if row else TimedOut(seat)
    if verdict := judge(sides):
        return _after(event, end_round(match, sides, *verdict, now))
    stage = Stage.FEEDBACK if match.format.shared else Stage.GUESS
    match = _with_round(match, sides=sides, stage=stage, pending=None, since=now)
    return Step(match, (event,) if match.format.shared else (event, TurnBegan(other(seat))))


def _charge(match: Match, seconds: float) -> Match:
    seat = match.round.guesser
    return _with_side(match, seat, seconds=round(match.round.sides[seat].seconds + seconds, 3))


def _with_side(match: Match, seat: Seat, **changes: Any) -> Match:
    side = replace(match.round.sides[seat], **changes)
    return _with_round(match, sides=with_seat(match.round.sides, seat, side))


def _with_round(match: Match, **changes: Any) -> Match:
    return replace(match, round=replace(match.round, **changes))


def _after(event: Event, step: Step[Match]) -> Step[Match]:
    return Step(step.state, (event, *step.events))


def _refuse(problem: Refusal | None) -> None:
    if problem:
        raise RefusedError(problem)
