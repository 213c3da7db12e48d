from random import Random

import pytest

from oxs.rules.boards.game import NextRound, Place, Placed
from oxs.rules.bulls import match as bulls
from oxs.rules.bulls.game import BULLS
from oxs.rules.bulls.messages import Guess, SetSecret, TimedOut
from oxs.rules.game import SEATS, Outcome
from oxs.rules.noughts.game import NOUGHTS, Format
from oxs.rules.players import Colour, Player
from oxs.rules.refusals import Refusal
from oxs.table.link import LocalLink, Phase
from oxs.table.messages import (
    Forfeit,
    ForfeitOpponent,
    Leave,
    MatchEnded,
    MatchStarted,
    Pause,
    PauseDeclined,
    Presence,
    Ready,
    Resume,
    Resync,
)
from oxs.table.table import Table

ADA, BEN = Player("Ada", Colour.BLUE), Player("Ben", Colour.ORANGE)


def lobby(game=NOUGHTS, options=None):
    table = Table(game, options or game.options_type(), Random(1), 0)
    table.sit(0, ADA, 0)
    table.sit(1, BEN, 0)
    return table


def playing(game=NOUGHTS, options=None):
    table = lobby(game, options)
    act(table, 0, Ready())
    act(table, 1, Ready())
    return table


def guessing():
    table = playing(BULLS, bulls.Format())
    act(table, 0, SetSecret("123"))
    act(table, 1, SetSecret("456"))
    return table


def act(table, seat, command, now=0):
    """The last that the seat, or failing that the other, is told."""
    updates = table.submit(seat, command, table.view(seat).revision, now)
    return next((update for update in reversed(updates) if update.view.seat == seat), updates[-1])


def test_play_starts_when_both_are_ready():
    table = lobby()
    act(table, 0, Ready())
    act(table, 0, Ready(False))
    assert act(table, 1, Ready()).view.match is None
    assert act(table, 0, Place(0)).refusal == Refusal.NO_MATCH
    assert MatchStarted() in act(table, 0, Ready()).events
    assert act(table, 0, Ready()).refusal == Refusal.MATCH_BEGUN


def test_twins_are_told_apart_and_a_blank_name_is_filled_in():
    table = Table(NOUGHTS, Format(), Random(1), 0)
    table.sit(0, Player("", Colour.BLUE), 0)
    table.sit(1, Player("player 1", Colour.BLUE), 0)
    assert [chair.player for chair in table.chairs] == [
        Player("Player 1", Colour.BLUE),
        Player("player 1 (2)", Colour.ORANGE),
    ]


def test_events_go_to_both_and_a_refusal_to_one():
    table = playing()
    revision = table.view(0).revision
    assert [update.view.seat for update in table.submit(1, Place(0), revision, 0)] == [1]
    assert [update.events for update in table.submit(0, Place(0), revision, 0)] == [(Placed(0, 0),)] * 2


def test_a_command_is_never_applied_twice_or_late():
    table = playing()
    stale = table.view(0).revision
    act(table, 0, Place(0))
    act(table, 1, Place(1))
    assert table.submit(0, Place(2), stale, 0)[-1].refusal == Refusal.TOO_LATE


def test_seats_that_act_at_once_do_not_outdate_each_other():
    table = playing(BULLS)
    revision = table.view(0).revision
    for seat in SEATS:
        assert not table.submit(seat, SetSecret("123"), revision, 0)[-1].refusal
    assert table.view(0).awaited == (0,)


def test_a_pause_needs_both_stops_the_clock_and_either_ends_it():
    table = guessing()
    assert not act(table, 0, Pause(), 1).view.paused
    assert act(table, 1, Resume(), 2).events == (PauseDeclined(1),)
    act(table, 0, Pause(), 3)
    assert act(table, 1, Pause(), 4).view.paused
    assert act(table, 0, Guess("789"), 500).refusal == Refusal.PAUSED
    assert act(table, 1, Resume(), 1000).view.clock == 4
    assert table.tick(1040) == []
    assert TimedOut(0) in table.tick(1041)[0].events


def test_a_drop_stops_the_clock_and_a_return_replays_nothing():
    table = guessing()
    [told] = table.drop(0, 5)
    assert (told.view.seat, told.view.reconnect_left, told.view.claim_in) == (1, 30, 10)
    back = table.rejoin(0, 30)[0]
    assert (back.view.clock, back.view.clock_running, len(back.events)) == (5, True, 1)


def test_the_window_ends_in_a_forfeit_and_no_rematch():
    table = playing()
    table.drop(1, 0)
    assert table.tick(59.9) == []
    assert MatchEnded(Outcome(0, by_forfeit=True)) in table.tick(60)[0].events
    assert act(table, 0, Ready(), 61).refusal_words == "Ben has left."
    assert table.free_seat is None


def test_of_two_who_never_return_the_first_to_go_loses():
    table = playing()
    table.drop(1, 0)
    table.drop(0, 0.1)
    table.tick(61)
    assert table.view(0).outcome == Outcome(0, by_forfeit=True)


@pytest.mark.parametrize(("dropped", "wait"), [(True, 10), (False, 120)])
def test_an_opponent_can_be_forfeited_only_after_waiting(dropped, wait):
    table = playing()
    if dropped:
        table.drop(0, 0)
    assert act(table, 1, ForfeitOpponent(), wait - 0.1).refusal == Refusal.OPPONENT_HAS_TIME
    assert act(table, 1, ForfeitOpponent(), wait).view.outcome == Outcome(1, by_forfeit=True)


def test_the_seat_that_is_to_move_cannot_claim():
    assert act(playing(), 0, ForfeitOpponent(), 1000).refusal


def test_leaving_the_lobby_frees_the_seat_and_unreadies_the_other():
    table = lobby()
    act(table, 0, Ready())
    act(table, 1, Leave())
    assert (table.free_seat, table.chairs[0].ready) == (1, False)


def test_a_round_or_the_match_can_be_given_up_and_the_loser_starts_the_rematch():
    table = playing(options=Format(best_of=3))
    assert act(table, 0, Forfeit(False)).view.outcome is None
    assert act(table, 0, Forfeit(True)).view.outcome == Outcome(1, by_forfeit=True)
    table = playing()
    act(table, 1, Forfeit(False))
    act(table, 0, Ready())
    view = act(table, 1, Ready()).view
    assert (view.match_number, view.awaited) == (2, (1,))


def test_a_resync_changes_nothing():
    table = playing()
    before = table.view(1)
    assert act(table, 1, Resync()).view == before


def test_no_order_of_happenings_breaks_a_table():
    chance, ended = Random(1), 0
    commands = [Ready(), Ready(), Pause(), Resume(), Forfeit(False), ForfeitOpponent(), NextRound(), Resync()]
    commands += map(Place, range(-1, 10))
    for _ in range(40):
        table, now, revision = playing(options=Format(best_of=3)), 0, 0
        for _ in range(100):
            seat, now = chance.choice(SEATS), now + chance.choice((0, 1, 8))
            if chance.random() < 0.15:
                updates = chance.choice((table.drop, table.rejoin, table.rejoin))(seat, now)
            else:
                updates = table.submit(seat, chance.choice(commands), table.view(seat).revision, now)
            for view in (update.view for update in updates):
                assert view.revision >= revision
                revision = view.revision
                assert view.outcome or all(chair.presence != Presence.LEFT for chair in view.chairs)
                assert not (view.outcome and (view.paused or view.clock_running or view.awaited))
                ended += view.outcome is not None
    assert ended > 100


def test_a_local_link_starts_at_once_and_reports_for_both_seats():
    link = LocalLink(NOUGHTS, Format(), (ADA, BEN), Random(1), 0)
    first, second = link.poll(0)
    assert (link.status.phase, first.view.seat, second.view.seat) == (Phase.CONNECTED, 0, 1)
    link.send(0, Place(4), first.view.revision, 1)
    assert [update.view.match.round.moves for update in link.poll(1)] == [(4,), (4,)]
    assert link.poll(2) == []
