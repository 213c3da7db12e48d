from random import Random

import pytest

from oxs.rules.boards.game import CallDraw, NextRound, Place, Placed, RoundEnded
from oxs.rules.boards.match import MATCH_LENGTHS, Draws, Match, Round, score_text
from oxs.rules.boards.position import O, X
from oxs.rules.game import SEATS, Outcome, RefusedError
from oxs.rules.noughts.board import BOARDS, Board
from oxs.rules.noughts.game import NOUGHTS, SPOOKY, Format

STARTER_WINS, SECOND_WINS, DRAWN = (0, 3, 1, 4, 2), (0, 3, 1, 4, 8, 5), (4, 0, 8, 2, 1, 7, 3, 5, 6)


class Game:
    def __init__(self, options=None, previous=None, seed=0, **choices):
        self.chance = Random(seed)
        self.match = NOUGHTS.start(options or Format(**choices), previous, 0, self.chance).state

    def send(self, seat, command):
        step = NOUGHTS.apply(self.match, seat, command, 0, self.chance)
        self.match = step.state
        return step.events

    def open_next(self):
        for seat in SEATS if self.match.round.outcome else ():
            self.send(seat, NextRound())

    def play(self, *winners):
        """One 3×3 round for each winner. None draws."""
        for winner in winners:
            self.open_next()
            starts = winner == self.match.round.starter
            for cell in DRAWN if winner is None else STARTER_WINS if starts else SECOND_WINS:
                self.send(self.match.round.position.side, Place(cell))
        return self

    def forfeit(self, seat, whole_match):
        self.match = NOUGHTS.forfeit(self.match, seat, whole_match, 0).state


def test_a_move_is_announced_and_the_last_ends_the_round():
    game = Game()
    events = [game.send(turn % 2, Place(cell)) for turn, cell in enumerate(STARTER_WINS)]
    assert (events[0], events[-1]) == ((Placed(X, 0),), (Placed(X, 2), RoundEnded(Outcome(X))))
    with pytest.raises(RefusedError, match="over"):
        game.send(O, Place(8))


@pytest.mark.parametrize(
    ("seat", "command", "why"),
    [(X, Place(1), "turn"), (O, Place(0), "taken"), (O, NextRound(), "in play"), (O, CallDraw(), "cannot")],
)
def test_refusals(seat, command, why):
    game = Game()
    game.send(X, Place(0))
    with pytest.raises(RefusedError, match=why):
        game.send(seat, command)


def test_x_opens_and_rounds_alternate():
    match = Game(best_of=5).play(X, O, None, X, O).match
    assert [round_.starter for round_ in match.finished_rounds] == [X, O, X, O, X]


@pytest.mark.parametrize(("winner", "starters"), [(X, {O}), (O, {X}), (None, {X, O})])
def test_the_loser_starts_a_rematch_and_chance_follows_a_draw(winner, starters):
    previous = Game().play(winner).match
    assert {Game(previous=previous, seed=seed).match.round.starter for seed in range(20)} == starters


def test_x_opens_the_rematch_of_a_longer_match():
    assert Game(previous=Game(best_of=3).play(X, X).match, best_of=3).match.round.starter == X


@pytest.mark.parametrize(
    ("best_of", "winners", "half_points", "outcome"),
    [
        (1, [None], (1, 1), Outcome(None)),
        (3, [X, X], (4, 0), Outcome(X)),
        (3, [X, None], (3, 1), None),
        (3, [X, None, O], (3, 3), Outcome(None)),
        (3, [None, None, O], (2, 4), Outcome(O)),
        (5, [O, O, None], (1, 5), None),
        (5, [O, O, None, None], (2, 6), Outcome(O)),
    ],
)
def test_half_points(best_of, winners, half_points, outcome):
    match = Game(best_of=best_of).play(*winners).match
    assert (match.half_points, match.outcome) == (half_points, outcome)


def test_scores_in_words():
    assert [score_text(halves) for halves in range(4)] == ["0", "½", "1", "1½"]


def test_a_sudden_death_replay_keeps_its_number_and_starts_by_chance():
    starters = set()
    for seed in range(12):
        game = Game(best_of=3, draws=Draws.SUDDEN_DEATH, seed=seed).play(None, X)
        assert (game.match.round.number, game.match.round.replay, game.match.half_points) == (1, 1, (2, 0))
        starters.add(game.match.round.starter)
        game.open_next()
        assert (game.match.round.number, game.match.round.starter) == (2, O)
    assert starters == {X, O}


def test_a_draw_is_offered_from_the_third_drawn_replay_and_one_seat_is_enough():
    game = Game(draws=Draws.SUDDEN_DEATH)
    assert [game.play(None).match.draw_on_offer for _ in range(5)] == [False, False, False, True, True]
    game.send(O, CallDraw())
    assert (game.match.half_points, game.match.outcome) == ((1, 1), Outcome(None))


def test_forfeiting_a_round_gives_it_away_and_play_goes_on():
    game = Game(best_of=3)
    game.forfeit(X, whole_match=False)
    assert (game.match.round.outcome, game.match.half_points) == (Outcome(O, by_forfeit=True), (0, 2))
    with pytest.raises(RefusedError, match="over"):
        game.forfeit(X, whole_match=False)
    assert game.play(O).match.outcome == Outcome(O)


@pytest.mark.parametrize(("between_rounds", "rounds_counted"), [(True, 1), (False, 2)])
def test_forfeiting_the_match_loses_it_from_any_lead(between_rounds, rounds_counted):
    game = Game(best_of=5).play(X)
    if not between_rounds:
        game.open_next()
    game.forfeit(X, whole_match=True)
    assert (game.match.outcome, game.match.finished_count) == (Outcome(O, by_forfeit=True), rounds_counted)


def test_in_spooky_x_always_starts_and_the_match_never_ends():
    game = Game(SPOOKY)
    for _ in range(9):
        game.forfeit(X, whole_match=False)
        game.open_next()
        assert (game.match.round.starter, game.match.outcome) == (X, None)


def test_a_draw_can_score_nothing():
    assert Game(best_of=None, draws=Draws.NO_SCORE).play(None, X).match.half_points == (2, 0)


@pytest.mark.parametrize(
    "nonsense",
    [
        lambda: Format(best_of=2),
        lambda: Round(Board(), X, moves=(0, 0)),
        lambda: Round(Board(), X, moves=(*STARTER_WINS, 8)),
        lambda: Match(Format(), Round(Board(4, 4), X)),
        lambda: Match(Format(), Round(Board(), X), outcome=Outcome(X)),
    ],
)
def test_a_match_that_makes_no_sense_cannot_be_made(nonsense):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        nonsense()


@pytest.mark.parametrize("board", BOARDS, ids=str)
@pytest.mark.parametrize("draws", [Draws.HALF_POINT, Draws.SUDDEN_DEATH])
def test_random_matches_end_exactly_when_the_score_says_so(board, draws):
    for best_of in MATCH_LENGTHS:
        game = Game(Format(board, best_of, draws), seed=f"{board}{draws}{best_of}")
        halves = [0, 0]
        while not game.match.outcome:
            assert max(halves) <= best_of
            assert sum(halves) < 2 * best_of
            game.open_next()
            while not game.match.round.outcome:
                (seat,) = NOUGHTS.awaited(game.match)
                game.send(seat, Place(game.chance.choice(game.match.round.position.free_cells)))
            winner = game.match.round.outcome.winner
            if winner is not None:
                assert winner == seat
                halves[winner] += 2
            elif draws == Draws.HALF_POINT:
                halves = [count + 1 for count in halves]
            assert game.match.half_points == tuple(halves)
        assert max(halves) > best_of or sum(halves) == 2 * best_of
        assert game.match.outcome == Outcome(None if halves[X] == halves[O] else halves.index(max(halves)))
        assert NOUGHTS.awaited(game.match) == ()
