"""What a table does about players who wait, drop out or pause."""

from oxs.rules.boards.game import NextRound, Place
from oxs.rules.bulls.game import BULLS
from oxs.rules.game import SEATS, Outcome
from oxs.rules.noughts.game import Format
from oxs.rules.refusals import Refusal
from oxs.table.messages import Forfeit, ForfeitOpponent, Pause, Presence, Ready
from tests.table.test_table import act, lobby, playing


def test_each_move_gives_the_other_seat_two_minutes_afresh():
    table = playing()
    act(table, 0, Place(0), 100)
    assert act(table, 0, ForfeitOpponent(), 219).refusal == Refusal.OPPONENT_HAS_TIME
    assert act(table, 0, ForfeitOpponent(), 220).view.outcome == Outcome(0, by_forfeit=True)


def test_a_seat_that_is_as_late_as_its_opponent_cannot_claim():
    table = playing(BULLS)  # both have yet to choose a secret
    for seat in SEATS:
        assert act(table, seat, ForfeitOpponent(), 1000).refusal == Refusal.OPPONENT_HAS_TIME


def test_a_second_report_of_a_drop_does_not_hold_the_seat_for_longer():
    table = playing()
    table.drop(1, 0)
    table.drop(1, 50)
    table.tick(60)
    assert table.view(0).outcome == Outcome(0, by_forfeit=True)


def test_a_seat_cannot_be_taken_back_once_its_window_has_ended():
    table = playing()
    table.drop(1, 0)
    table.rejoin(1, 61)
    assert table.chairs[1].presence == Presence.LEFT


def test_an_absent_opponent_who_is_forfeited_has_left_and_is_offered_no_rematch():
    table = playing()
    table.drop(1, 0)
    act(table, 0, ForfeitOpponent(), 10)
    assert act(table, 0, Ready(), 11).refusal == Refusal.OPPONENT_LEFT


def test_no_match_starts_with_a_player_who_was_ready_and_then_dropped():
    table = lobby()
    act(table, 1, Ready())
    table.drop(1, 0)
    assert act(table, 0, Ready()).view.match is None


def test_giving_up_a_round_ends_a_pause():
    table = playing(options=Format(best_of=3))
    for seat in SEATS:
        act(table, seat, Pause())
    assert not act(table, 0, Forfeit(whole_match=False)).view.paused
    assert act(table, 1, NextRound()).refusal is None


def test_a_request_to_pause_does_not_outlast_its_match():
    table = playing()
    act(table, 1, Pause())
    for turn, cell in enumerate((0, 3, 1, 4, 2)):
        act(table, turn % 2, Place(cell))
    for seat in SEATS:
        act(table, seat, Ready())
    view = act(table, 0, Pause()).view
    assert (view.match_number, view.paused) == (2, False)


def test_a_move_made_from_a_view_that_was_never_sent_is_refused():
    table = playing()
    assert table.submit(0, Place(0), table.view(0).revision + 1, 0)[-1].refusal == Refusal.TOO_LATE
