"""How a match of X and O moves on: its commands, its events and its scoring."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from oxs.rules.boards.match import BoardFormat, Draws, Match, Round
from oxs.rules.boards.position import Grid, O, X
from oxs.rules.game import (
    SEATS,
    Command,
    Event,
    Outcome,
    RefusedError,
    Seat,
    Step,
    in_order,
    other,
    with_seat,
)
from oxs.rules.refusals import Refusal


class Place(Command):
    cell: int


class NextRound(Command):
    """The next round opens when both seats have asked."""


class CallDraw(Command):
    """Ends a long sudden death with half a point each. One seat is enough."""


class Placed(Event):
    seat: Seat
    cell: int


class RoundOpened(Event):
    pass


class RoundEnded(Event):
    outcome: Outcome


class BoardGame:
    reconnect_seconds = 60.0
    state_type = view_type = Match
    command_types: tuple[type[Command], ...] = (Place, NextRound, CallDraw)
    event_types: tuple[type[Event], ...] = (Placed, RoundOpened, RoundEnded)

    def __init__(self, key: str, options_type: type[Any]) -> None:
        """`options_type` is the game's own BoardFormat, with a default for its board."""
        self.key, self.options_type = key, options_type
        self.usual_board: Grid = options_type().board
        self.concrete_types: Mapping[type, type] = {BoardFormat: options_type, Grid: type(self.usual_board)}

    def start(self, options: BoardFormat, previous: Match | None, now: float, chance: Random) -> Step[Match]:
        starter = X
        if previous and previous.outcome and options.best_of == 1 and not options.x_always_starts:
            winner = previous.outcome.winner
            starter = chance.choice(SEATS) if winner is None else other(winner)
        return Step(Match(options, Round(options.board, starter)), (RoundOpened(),))

    def apply(self, state: Match, seat: Seat, command: Command, now: float, chance: Random) -> Step[Match]:
        match command:
            case Place(cell):
                return _place(state, seat, cell)
            case NextRound():
                return _ask_for_next_round(state, seat, chance)
            case CallDraw() if state.draw_on_offer:
                return Step(_award(replace(state, replay_due=False, ready=(False, False)), (1, 1)))
        raise RefusedError(Refusal.NOT_NOW)

    def forfeit(self, state: Match, seat: Seat, whole_match: bool, now: float) -> Step[Match]:
        step = Step(state)
        if state.round.outcome is None:
            step = _update_round(state, replace(state.round, forfeited_by=seat))
        elif not whole_match:
            raise RefusedError(Refusal.ROUND_OVER)
        if whole_match:
            lost = replace(step.state, replay_due=False, outcome=Outcome(other(seat), by_forfeit=True))
            return Step(lost, step.events)
        return step

    def view(self, state: Match, seat: Seat) -> Match:
        return state

    def awaited(self, state: Match) -> tuple[Seat, ...]:
        if state.outcome:
            return ()
        if state.round.outcome:
            return tuple(seat for seat in SEATS if not state.ready[seat])
        return (state.round.position.side,)

    def deadline(self, state: Match) -> float | None:
        return None

    def expire(self, state: Match, now: float, chance: Random) -> Step[Match]:
        return Step(state)

    def outcome(self, state: Match) -> Outcome | None:
        return state.outcome

    def playable_apart(self, options: BoardFormat) -> bool:
        return True

    def could_show(self, view: Match, options: BoardFormat, seat: Seat, now: float) -> bool:
        kept = len(view.finished_rounds)
        between_rounds = view.round.outcome is not None
        return (
            view.format == options
            and in_order((*view.earlier, view.round))
            and (view.finished_count == kept or view.finished_count > kept >= options.rounds_kept)
            and (between_rounds or not (any(view.ready) or view.replay_due))
            and not all(view.ready)
        )

    def could_tell(self, event: Event, view: Match) -> bool:
        match event:
            case Placed(seat, cell):
                return view.round.moves[-1:] == (cell,) and view.round.position.owner(cell) == seat
            case RoundEnded(outcome):
                return view.round.outcome == outcome
        return not view.round.moves


def _place(match: Match, seat: Seat, cell: int) -> Step[Match]:
    if match.round.outcome:
        raise RefusedError(Refusal.ROUND_OVER)
    if seat != match.round.position.side:
        raise RefusedError(Refusal.NOT_YOUR_TURN)
    match.round.position.play(cell)  # refuses a taken cell in words for the player
    step = _update_round(match, replace(match.round, moves=(*match.round.moves, cell)))
    return Step(step.state, (Placed(seat, cell), *step.events))


def _update_round(match: Match, round_: Round) -> Step[Match]:
    outcome = round_.outcome
    if outcome is None:
        return Step(replace(match, round=round_))
    match = replace(match, round=round_, finished_count=match.finished_count + 1)
    if outcome.winner is not None:
        match = _award(match, with_seat((0, 0), outcome.winner, 2))
    elif match.format.draws == Draws.SUDDEN_DEATH:
        match = replace(match, replay_due=True)
    else:
        match = _award(match, (1, 1) if match.format.draws == Draws.HALF_POINT else (0, 0))
    return Step(match, (RoundEnded(outcome),))


def _award(match: Match, gained: tuple[int, int]) -> Match:
    for_x, for_o = match.half_points[X] + gained[X], match.half_points[O] + gained[O]
    best_of = match.format.best_of
    # More than half of the match's points is more than `best_of` half points.
    over = best_of is not None and (max(for_x, for_o) > best_of or match.round.number >= best_of)
    leader = None if for_x == for_o else X if for_x > for_o else O
    return replace(match, half_points=(for_x, for_o), outcome=Outcome(leader) if over else None)


def _ask_for_next_round(match: Match, seat: Seat, chance: Random) -> Step[Match]:
    if match.round.outcome is None:
        raise RefusedError(Refusal.ROUND_IN_PLAY)
    ready = with_seat(match.ready, seat, True)
    if not all(ready):
        return Step(replace(match, ready=ready))
    last = match.round
    if match.replay_due:
        following = Round(last.board, chance.choice(SEATS), number=last.number, replay=last.replay + 1)
    else:
        following = Round(last.board, SEATS[last.number % 2], number=last.number + 1)
    if match.format.x_always_starts:
        following = replace(following, starter=X)
    earlier = match.finished_rounds[-match.format.rounds_kept :]
    opened = replace(match, round=following, earlier=earlier, ready=(False, False), replay_due=False)
    return Step(opened, (RoundOpened(),))
