"""Which views and events an honest authority sends to a player on another machine."""

from oxs.rules.bulls import messages
from oxs.rules.bulls.match import Format, MatchView
from oxs.rules.bulls.round import Stage
from oxs.rules.game import Event, Seat, in_order, other


def could_show(view: MatchView, options: Format, seat: Seat, now: float) -> bool:
    open_sides = (view.mine, *(side for round_ in view.finished_rounds for side in round_.sides))
    return (
        (view.format, view.seat) == (options, seat)
        and view.round.since <= now
        and in_order((*view.earlier, view.round))
        and all(side.locked == (side.secret is not None) for side in open_sides)
        and not all(view.ready)
    )


def could_tell(event: Event, view: MatchView) -> bool:
    round_ = view.round
    match event:
        case messages.RoundOpened():
            return round_.stage == Stage.SECRETS
        case messages.SecretLocked(seat):
            return round_.sides[seat].locked
        case messages.TurnBegan(seat):
            return round_.stage == Stage.GUESS and seat == round_.guesser
        case messages.AwaitingValidation(seat):
            return round_.pending is not None and seat == round_.guesser
        case messages.Scored(seat, row):
            return row == round_.sides[seat].last_row
        case messages.CaughtLying(seat, claimed, actual):
            last = round_.sides[other(seat)].last_row
            return last is not None and (last.claimed, last.score) == (claimed, actual)
        case messages.TimedOut(seat):
            return round_.sides[seat].attempts > 0 and round_.sides[seat].last_row is None
        case messages.RoundEnded(outcome, ending):
            return (outcome, ending) == (round_.outcome, round_.ending)
    return False
