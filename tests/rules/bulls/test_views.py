"""What a seat may know, over seeded careless matches, and which views cannot be made at all."""

from dataclasses import is_dataclass, replace
from random import Random

import pytest

from oxs.net.codec import Codec
from oxs.rules.bulls.codes import Score
from oxs.rules.bulls.match import ROUNDS_KEPT, Format, MatchView, Seating, Totals
from oxs.rules.bulls.messages import Guess, SetSecret
from oxs.rules.bulls.round import Ending, Row, Side, Stage
from oxs.rules.game import SEATS, Outcome
from tests.rules.bulls.play import MISS, Play, careless_command


def strings_in(value):
    found, waiting = set(), [value]
    for each in waiting:
        if isinstance(each, str):
            found.add(each)
        elif isinstance(each, tuple):
            waiting += each
        elif is_dataclass(each):
            waiting += vars(each).values()
    return found


@pytest.mark.parametrize("seating", Seating)
@pytest.mark.parametrize("hard", [False, True])
def test_careless_matches_end_add_up_and_show_no_secret_early(seating, hard):
    chance = Random(f"{seating}{hard}")
    play = Play(digits=4, best_of=3, hard=hard, seating=seating)
    secrets, guessed = {}, set()
    while not play.view().outcome:
        seat = chance.choice(play.view().awaited)
        command = careless_command(play.view(seat), chance, peek=secrets.get(1 - seat))
        if isinstance(command, SetSecret):
            secrets[seat] = command.code
            assert command.code not in repr(command)
        elif isinstance(command, Guess):
            guessed.add(command.code)
        play.updates.clear()
        play.send(seat, command)
        play.wait(chance.choice([0, 0, 0, 1, 5, 50]))
        for update in play.updates:
            view = update.view.match
            told = strings_in(update) - guessed
            logged = repr(update)
            assert not any(secret in logged for secret in set(secrets.values()) - guessed)
            if view.round.outcome:
                assert [side.secret for side in view.round.sides] == [secrets[0], secrets[1]]
            else:
                told -= strings_in(view.earlier)
                acting = view.eyes == view.seat and view.round.stage in (Stage.GUESS, Stage.VALIDATE)
                assert secrets.get(1 - view.seat) not in told
                assert seating != Seating.SHARED or acting or secrets.get(view.seat) not in told
    view = play.view()
    assert view.totals[view.outcome.winner].wins == 2
    for seat in SEATS:
        sides = [round_.sides[seat] for round_ in view.finished_rounds]
        assert view.totals[seat].points == sum(side.award - side.penalty for side in sides)


def test_a_seat_sees_its_own_secret():
    play = Play().lock()
    assert "573" in strings_in(play.table.view(0))
    assert [(play.view(seat).mine.secret, play.view(seat).theirs.secret) for seat in SEATS] == [
        ("573", None),
        ("185", None),
    ]


def with_round(view, **changes):
    return replace(view, round=replace(view.round, **changes))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda view: replace(view, outcome=Outcome(0)),
        lambda view: replace(view, earlier=(view.round,)),
        lambda view: replace(view, format=Format(digits=4)),
        lambda view: replace(view, seat=1),
        lambda view: with_round(view, stage=Stage.OVER),
        lambda view: with_round(view, stage=Stage.OVER, outcome=Outcome(0), ending=Ending.FOUND),
        lambda view: with_round(view, stage=Stage.VALIDATE),
        lambda view: with_round(view, stage=Stage.VALIDATE, pending="123"),
        lambda view: with_round(view, stage=Stage.HAND_OVER),
        lambda view: with_round(view, stage=Stage.SECRETS),
        lambda view: with_round(view, since=float("nan")),
        lambda view: with_round(view, starter=1),
        lambda view: with_round(view, sides=(replace(view.mine, secret="5731"), view.theirs)),
        lambda view: Side(rows=view.mine.rows),
        lambda view: Side(attempts=16),
        lambda view: Row(1, "112", Score(0, 0)),
        lambda view: Row(1, "123", Score(3, 3)),
        lambda view: Score(-1, 0),
        lambda view: Totals(fastest_win=float("inf")),
        lambda view: Format(best_of=7),
        lambda view: Format(best_of=3, league=True),
    ],
)
def test_a_view_that_makes_no_sense_cannot_be_made(spoil):
    view = Play().lock().guess(MISS).view()
    with pytest.raises(ValueError, match=r"\w+ \w+") as raised:
        spoil(view)
    assert "573" not in str(raised.value)


def test_the_longest_view_fits_in_a_message_and_survives_the_wire():
    play = Play(digits=4, hard=True).lock(("5739", "1852")).guess(*["0461"] * 30)
    view = replace(play.view(1), earlier=(play.round,) * ROUNDS_KEPT)
    codec = Codec(MatchView)
    assert codec.decode(codec.encode(view)) == view
    assert len(codec.encode(view)) < 16_000
