"""What a finished round or match leaves behind, and who begins the next."""

from random import Random

import pytest

from oxs.rules.boards.game import CallDraw
from oxs.rules.boards.match import Draws
from oxs.rules.boards.position import O, X
from oxs.rules.bulls.match import Best
from oxs.rules.bulls.messages import NextRound
from oxs.rules.game import Outcome, RefusedError
from oxs.rules.league import League
from oxs.table.messages import Forfeit, Ready
from tests.rules.bulls.play import MISS, Play
from tests.rules.noughts.test_match import Game


def test_a_forfeited_sudden_death_cannot_be_called_a_draw():
    game = Game(draws=Draws.SUDDEN_DEATH).play(None, None, None, None)
    assert game.match.draw_on_offer
    game.forfeit(X, whole_match=True)
    with pytest.raises(RefusedError):
        game.send(X, CallDraw())
    assert game.match.outcome == Outcome(O, by_forfeit=True)


def test_a_round_of_bulls_won_by_forfeit_earns_no_speed_bonus():
    play = Play(best_of=3).lock().guess(MISS, MISS, seconds=1)
    play.send(1, Forfeit(whole_match=False))
    assert [totals.points for totals in play.view().totals] == [1000, 0]


def test_a_slower_win_at_bulls_leaves_the_bests_standing():
    play = Play(best_of=3).lock().guess("185", MISS, seconds=2)
    play.both(NextRound())
    play.lock().guess(MISS, MISS, MISS, "185", seconds=30)
    view = play.view()
    assert view.totals[0].wins == 2
    assert (view.summary.fastest_win, view.summary.fewest_attempts) == (Best(2, (0,)), Best(1, (0,)))


def test_starters_go_on_alternating_through_rematches_of_bulls():
    play, starters = Play(), []
    for _ in range(3):
        starters.append(play.round.starter)
        play.round_won_by(0)
        play.both(Ready())
    assert starters == [0, 1, 0]


def test_a_league_draws_the_seats_of_each_fixture_afresh():
    """Or whoever was drawn first would open every one of their matches."""

    def someone_always_opens(league):
        seated_second = {fixture.players[1] for fixture in league.fixtures}
        return len(seated_second) < len(league.names)

    assert sum(someone_always_opens(League.start([""] * 6, Random(seed))) for seed in range(20)) < 10
