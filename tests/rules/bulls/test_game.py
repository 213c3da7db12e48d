import pytest

from oxs.rules.bulls.codes import Score
from oxs.rules.bulls.match import ROUNDS_KEPT, Best, Seating, Summary
from oxs.rules.bulls.messages import (
    CaughtLying,
    Guess,
    NextRound,
    Proceed,
    RoundEnded,
    Scored,
    SetSecret,
    TimedOut,
    TurnBegan,
    Validate,
)
from oxs.rules.bulls.round import Ending, Row, Stage
from oxs.rules.game import Outcome
from oxs.rules.refusals import Refusal
from oxs.table.messages import Forfeit, Pause, Ready, Resume
from tests.rules.bulls.play import MISS, SECRETS, Play

SHARED = Seating.SHARED


def points(play):
    return tuple(totals.points for totals in play.view().totals)


def walk(play, *commands):
    """The stage, and whose eyes, after each command."""
    seen = []
    for command in commands:
        play.send(play.view().eyes, command)
        seen.append((play.round.stage.value, play.view().eyes))
    return seen


def test_online_secrets_are_set_at_once_in_either_order():
    play = Play()
    revision = play.table.view(0).revision
    assert play.view().awaited == (0, 1)
    for seat in (1, 0):
        assert play.table.submit(seat, SetSecret(SECRETS[seat]), revision, 0)[-1].refusal is None
    assert (play.round.stage, play.view().awaited) == (Stage.GUESS, (0,))


def test_online_the_turn_passes_at_once():
    play = Play().lock()
    play.send(0, Guess("123"))
    assert play.events(Scored) == [Scored(0, Row(1, "123", Score(1, 0)))]
    assert play.events(TurnBegan) == [TurnBegan(0), TurnBegan(1)]
    assert (play.round.stage, play.view().awaited, play.view().eyes) == (Stage.GUESS, (1,), None)


def test_the_order_of_pass_and_play():
    steps = SetSecret("573"), Proceed(), SetSecret("185"), Proceed(), Guess(MISS), Proceed(), Proceed()
    assert walk(Play(seating=SHARED), *steps) == [
        ("hand_over", 1),
        ("secrets", 1),
        ("hand_over", 0),
        ("guess", 0),
        ("feedback", 0),
        ("hand_over", 1),
        ("guess", 1),
    ]


def test_in_hard_the_validator_keeps_the_device_and_guesses_next():
    play = Play(seating=SHARED, hard=True).lock()
    assert walk(play, Guess("123"), Proceed(), Validate(Score(1, 0)), Proceed()) == [
        ("hand_over", 1),
        ("validate", 1),
        ("feedback", 1),
        ("guess", 1),
    ]


def test_a_hand_over_to_the_same_hands_is_marked():
    play = Play(seating=SHARED, best_of=3)
    marks = []
    for _ in range(2):
        for command in (SetSecret("573"), Proceed(), SetSecret("185")):
            play.send(play.view().eyes, command)
            marks.append(play.view().same_hands)
        play.move_on()
        play.send(1, Forfeit(whole_match=False))
        if play.view().outcome is None:
            play.both(NextRound())
    assert marks == [False] * 5 + [True]


@pytest.mark.parametrize(
    ("seat", "command", "refusal"),
    [
        (0, Guess("112"), Refusal.REPEATED_DIGIT),
        (0, Guess("12"), Refusal.NOT_3_DIGITS),
        (1, Guess("123"), Refusal.NOT_YOUR_TURN),
        (0, SetSecret("123"), Refusal.SECRET_LOCKED),
        (0, Validate(Score(0, 0)), Refusal.NOT_NOW),
        (0, Proceed(), Refusal.NOT_NOW),
        (0, NextRound(), Refusal.NOT_NOW),
    ],
)
def test_a_refused_command_costs_nothing(seat, command, refusal):
    play = Play().lock()
    before = play.view()
    assert play.refusal(seat, command) == refusal
    assert play.view() == before


def test_the_starter_wins_only_after_the_reply():
    play = Play().lock().guess("185")
    assert play.round.last_chance
    assert play.round.outcome is None
    play.guess(MISS)
    assert play.events(RoundEnded) == [RoundEnded(Outcome(0), Ending.FOUND)]
    assert play.view().outcome == Outcome(0)


def test_the_second_seat_wins_at_once():
    assert Play().lock().guess(MISS, "573").view().outcome == Outcome(1)


def test_the_bonus_is_the_share_of_the_clock_left_unused():
    assert points(Play().lock().guess(MISS, MISS, "185", MISS, seconds=9)) == (1400, 0)


def test_without_a_clock_there_is_no_timeout_and_no_bonus():
    play = Play(seating=SHARED, clock=False).lock().guess("185", MISS, seconds=100)
    assert points(play) == (1000, 0)
    assert play.view().summary.fastest_win == Best(100, (0,))


def test_online_the_clock_cannot_be_switched_off():
    assert Play(clock=False).lock().view().deadline == 45


def test_when_both_find_it_points_are_split_and_the_round_is_replayed():
    play = Play().lock().guess("185", "573", seconds=9)
    assert (play.round.outcome, play.view().outcome) == (Outcome(None), None)
    assert points(play) == (700, 700)
    assert play.view().replay_due
    play.send(0, NextRound())
    assert (play.round.stage, play.view().awaited) == (Stage.OVER, (1,))
    play.send(1, NextRound())
    assert (play.round.number, play.round.replay, play.round.starter) == (1, 1, 1)


def test_in_a_league_a_draw_stands():
    assert Play(seating=SHARED, league=True).lock().guess("185", "573").view().outcome == Outcome(None)


def test_a_timeout_uses_an_attempt_and_records_no_guess():
    play = Play().lock()
    play.wait(44.5)
    assert (play.view().seconds_left(44.5), play.events(TimedOut)) == (0.5, [])
    play.wait(0.5)
    assert play.events(TimedOut) == [TimedOut(0)]
    assert (play.view().mine.attempts, play.view().mine.rows, play.view().awaited) == (1, (), (1,))
    play.guess(MISS, "185", MISS)
    assert play.view().mine.rows[0].attempt == 2
    assert points(play) == (1250, 0)


def test_the_clock_stands_during_feedback_hand_over_and_pause():
    play = Play(seating=SHARED).lock()
    play.send(0, Guess(MISS))
    for seat in (0, 1):
        assert play.view().deadline is None
        play.wait(500)
        play.send(seat, Proceed())
    play.both(Pause())
    play.wait(500)
    play.send(0, Resume())
    assert play.view().seconds_left(play.table.view(1).clock) == 45
    assert play.events(TimedOut) == []


@pytest.mark.parametrize("hard", [False, True])
def test_a_timeout_on_a_shared_device_is_shown_before_the_hand_over(hard):
    play = Play(seating=SHARED, hard=hard).lock()
    play.wait(45)
    assert (play.round.stage, play.view().eyes, play.view().mine.last_row) == (Stage.FEEDBACK, 0, None)
    assert walk(play, Proceed(), Proceed()) == [("hand_over", 1), ("guess", 1)]


def test_a_lie_is_corrected_marked_and_fined():
    play = Play(hard=True, best_of=3).lock()
    play.send(0, Guess("123"))
    play.send(1, Validate(Score(0, 1)))
    assert play.events(CaughtLying) == [CaughtLying(1, Score(0, 1), Score(1, 0))]
    assert play.view().mine.rows == (Row(1, "123", Score(1, 0), claimed=Score(0, 1)),)
    assert (play.view().theirs.lies, points(play)) == (1, (0, -100))
    play.guess("573").both(NextRound())
    assert (play.view().theirs.lies, points(play)) == (0, (0, 1400))
    assert play.view().summary.fewest_errors == Best(0, (0,))


def test_a_lie_cannot_hide_a_found_code():
    play = Play(hard=True).lock().guess(MISS)
    play.send(1, Guess("573"))
    play.send(0, Validate(Score(0, 0)))
    assert play.view().outcome == Outcome(1)


@pytest.mark.parametrize("claim", [Score(2, 1), Score(2, 2)])
def test_an_impossible_validation_is_refused_without_penalty(claim):
    play = Play(hard=True).lock()
    play.send(0, Guess("123"))
    assert "cannot" in play.refusal(1, Validate(claim)).words()
    assert (play.round.stage, points(play)) == (Stage.VALIDATE, (0, 0))


def test_online_a_late_validation_is_filled_in_without_penalty():
    play = Play(hard=True).lock()
    play.send(0, Guess("123"))
    play.wait(45)
    assert play.events(Scored) == [Scored(0, Row(1, "123", Score(1, 0)), filled_in=True)]
    assert (points(play), play.view().theirs.seconds, play.view().awaited) == ((0, 0), 0, (1,))


def test_on_a_shared_device_a_validation_has_no_clock():
    play = Play(hard=True, seating=SHARED).lock()
    walk(play, Guess("123"), Proceed())
    play.wait(500)
    assert play.round.stage == Stage.VALIDATE


def test_against_the_computer_validation_is_automatic():
    play = Play(hard=True, seating=Seating.COMPUTER).lock()
    play.send(0, Guess("123"))
    assert (play.round.stage, play.view().mine.last_row.score) == (Stage.GUESS, Score(1, 0))


def test_hard_shows_five_rows_until_a_deadlock_counts_them_all():
    play = Play(hard=True).lock().guess("189", "509", *[MISS] * 27)
    assert [row.attempt for row in play.view().mine.rows] == [11, 12, 13, 14, 15]
    assert "189" not in repr(play.view(0)) + repr(play.view(1))
    play.guess(MISS)
    assert play.events(RoundEnded) == [RoundEnded(Outcome(0), Ending.DEADLOCK)]
    assert [(len(side.rows), side.best_bulls) for side in play.round.sides] == [(15, 2), (15, 1)]
    assert play.view().summary.fewest_attempts is None


def test_a_level_deadlock_is_a_draw():
    play = Play().lock()
    for _ in range(30):
        play.wait(45)
    assert play.events(RoundEnded) == [RoundEnded(Outcome(None), Ending.DEADLOCK)]
    assert (points(play), play.view().replay_due) == ((500, 500), True)


def test_rounds_decide_a_match_and_starters_alternate():
    play = Play(best_of=5)
    for winner in (0, None, 1, 1, 0, 1):
        assert play.view().outcome is None
        play.round_won_by(winner)
    rounds = play.view().finished_rounds
    assert [(each.number, each.starter) for each in rounds] == [
        (1, 0),
        (2, 1),
        (2, 0),
        (3, 1),
        (4, 0),
        (5, 1),
    ]
    assert (play.view().outcome, [totals.wins for totals in play.view().totals]) == (Outcome(1), [2, 3])
    play.both(Ready())
    assert (play.round.number, play.round.starter, points(play)) == (1, 0, (0, 0))


def test_the_summary_names_who_did_best():
    play = Play(best_of=3).lock().guess(MISS, MISS, "185", MISS, seconds=2)
    play.both(NextRound())
    play.lock().guess("573", MISS, seconds=30)
    assert play.view().summary == Summary(Best(4, (0,)), Best(1, (1,)), Best(0, (0, 1)))


def test_endless_draws_keep_the_view_small_and_the_points_whole():
    play = Play()
    for _ in range(ROUNDS_KEPT + 3):
        play.round_won_by(None)
    assert len(play.view().earlier) == ROUNDS_KEPT
    assert points(play) == (750 * (ROUNDS_KEPT + 3),) * 2


def test_forfeits_of_a_round_and_of_the_match():
    play = Play(best_of=5, hard=True)
    play.send(0, Forfeit(whole_match=False))
    assert (play.round.ending, points(play), play.view().outcome) == (Ending.FORFEIT, (0, 1000), None)
    assert play.refusal(0, Forfeit(whole_match=False)) == Refusal.ROUND_OVER
    play.both(NextRound())
    play.lock().send(1, Guess(MISS))
    play.send(1, Forfeit(whole_match=True))
    assert (play.view().outcome, play.round.pending) == (Outcome(0, by_forfeit=True), None)


def test_a_seat_that_stays_away_thirty_seconds_loses_and_the_clock_waits():
    play = Play().lock()
    play.table.drop(0, play.now)
    play.wait(29)
    assert play.view(1).seconds_left(play.table.view(1).clock) == 45
    play.wait(1)
    assert play.view(1).outcome == Outcome(1, by_forfeit=True)
