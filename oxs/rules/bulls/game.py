"""Bulls & Cows as a game for a table: which command is allowed when, and how rounds follow each other."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from types import MappingProxyType

from oxs.rules.bulls import consistency, messages, turns
from oxs.rules.bulls.match import ROUNDS_KEPT, Format, Match, MatchView, Seating
from oxs.rules.bulls.messages import Guess, NextRound, Proceed, RoundOpened, SetSecret, Validate
from oxs.rules.bulls.results import end_round
from oxs.rules.bulls.round import Ending, Round, Stage
from oxs.rules.game import Command, Event, Outcome, RefusedError, Seat, Step, other, with_seat
from oxs.rules.refusals import Refusal


class Bulls:
    key = "bulls"
    reconnect_seconds = 30.0
    options_type = Format
    state_type = Match
    view_type = MatchView
    command_types: tuple[type[Command], ...] = (SetSecret, Guess, Validate, Proceed, NextRound)
    concrete_types: Mapping[type, type] = MappingProxyType({})
    event_types: tuple[type[Event], ...] = (
        messages.RoundOpened,
        messages.SecretLocked,
        messages.TurnBegan,
        messages.AwaitingValidation,
        messages.Scored,
        messages.CaughtLying,
        messages.TimedOut,
        messages.RoundEnded,
    )

    def start(self, options: Format, previous: Match | None, now: float, chance: Random) -> Step[Match]:
        starter = other(previous.round.starter) if previous else 0
        return Step(Match(options, Round(options.digits, starter, since=now)), (RoundOpened(),))

    def apply(self, state: Match, seat: Seat, command: Command, now: float, chance: Random) -> Step[Match]:
        stage = state.round.stage
        if stage == Stage.OVER:
            if isinstance(command, NextRound):
                return _ask_for_next_round(state, seat, now)
            raise RefusedError(Refusal.ROUND_OVER)
        if isinstance(command, SetSecret) and state.round.sides[seat].locked:
            raise RefusedError(Refusal.SECRET_LOCKED)
        if seat not in state.awaited:
            raise RefusedError(Refusal.NOT_YOUR_TURN)
        match command:
            case SetSecret(code) if stage == Stage.SECRETS:
                return turns.lock_secret(state, seat, code, now)
            case Guess(code) if stage == Stage.GUESS:
                return turns.guess(state, seat, code, now)
            case Validate(claim) if stage == Stage.VALIDATE:
                return turns.validate(state, seat, claim, now)
            case Proceed() if stage in (Stage.HAND_OVER, Stage.FEEDBACK):
                return turns.proceed(state, seat, now)
        raise RefusedError(Refusal.NOT_NOW)

    def forfeit(self, state: Match, seat: Seat, whole_match: bool, now: float) -> Step[Match]:
        conceded = Outcome(other(seat), by_forfeit=True)
        step = Step(state)
        if state.round.outcome is None:
            step = end_round(state, state.round.sides, conceded, Ending.FORFEIT, now)
        elif not whole_match:
            raise RefusedError(Refusal.ROUND_OVER)
        return Step(replace(step.state, outcome=conceded), step.events) if whole_match else step

    def view(self, state: Match, seat: Seat) -> MatchView:
        return state.seen_by(seat)

    def awaited(self, state: Match) -> tuple[Seat, ...]:
        return state.awaited

    def deadline(self, state: Match) -> float | None:
        return state.deadline

    def expire(self, state: Match, now: float, chance: Random) -> Step[Match]:
        return Step(state) if state.deadline is None else turns.run_out_of_time(state, now)

    def outcome(self, state: Match) -> Outcome | None:
        return state.outcome

    def playable_apart(self, options: Format) -> bool:
        return options.seating == Seating.ONLINE and not options.league

    could_show = staticmethod(consistency.could_show)
    could_tell = staticmethod(consistency.could_tell)


BULLS = Bulls()


def _ask_for_next_round(match: Match, seat: Seat, now: float) -> Step[Match]:
    ready = with_seat(match.ready, seat, True)
    if not all(ready):
        return Step(replace(match, ready=ready))
    last = match.round
    number, replay = (last.number, last.replay + 1) if match.replay_due else (last.number + 1, 0)
    following = Round(last.digits, other(last.starter), number, replay, since=now)
    earlier = match.finished_rounds[-ROUNDS_KEPT:]
    return Step(replace(match, round=following, earlier=earlier, ready=(False, False)), (RoundOpened(),))
