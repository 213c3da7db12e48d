from itertools import permutations
from random import Random
from statistics import mean

import pytest

from oxs.ai.bulls import strategy
from oxs.ai.bulls.breaker import Breaker
from oxs.ai.bulls.levels import Level, next_guess
from oxs.ai.bulls.space import space_of
from oxs.errors import FatalError
from oxs.rules.bulls.codes import DIGITS, Score, random_code, score
from oxs.rules.bulls.match import Seating
from oxs.rules.bulls.messages import SetSecret
from oxs.rules.bulls.round import Row, Stage
from oxs.rules.work import finish
from tests.rules.bulls.play import Play, careless_command


def rows_for(secret, *guesses):
    return [Row(attempt, guess, score(secret, guess)) for attempt, guess in enumerate(guesses, 1)]


def crack(level, secret, chance, *opening):
    guesses = list(opening)
    while secret not in guesses and len(guesses) < 15:
        guesses.append(finish(next_guess(level, len(secret), rows_for(secret, *guesses), chance)))
    assert len(set(guesses)) == len(guesses)
    return guesses


def depths(secrets, rows, chance):
    """The guesses that each secret needs, walking all of the top level's play at once."""
    guess = finish(next_guess(Level.HARD, len(secrets[0]), rows, chance))
    parts = {}
    for secret in secrets:
        if secret == guess:
            yield len(rows) + 1
        else:
            parts.setdefault(score(secret, guess), []).append(secret)
    for result, part in parts.items():
        yield from depths(part, [*rows, Row(len(rows) + 1, guess, result)], chance)


@pytest.mark.parametrize(("digits", "most_on_average"), [(3, 5.0), (4, 5.25)])
def test_the_top_level_over_every_secret(digits, most_on_average):
    secrets = ["".join(code) for code in permutations(DIGITS, digits)]
    needed = list(depths(secrets, [], Random(digits)))
    assert len(needed) == len(secrets)
    assert mean(needed) <= most_on_average
    assert max(needed) <= 7


def test_the_levels_differ_in_strength():
    chance = Random(2)
    secrets = [random_code(4, chance) for _ in range(40)]
    easy, medium, hard = (mean(len(crack(level, secret, chance)) for secret in secrets) for level in Level)
    assert easy > medium + 1 > hard + 2


def test_the_opening_varies_and_a_seed_repeats_it():
    openings = [finish(next_guess(Level.HARD, 4, [], Random(seed))) for seed in (*range(20), 0)]
    assert len(set(openings)) == 20
    assert openings[0] == openings[-1]


def test_the_live_search_takes_over_off_the_strategy():
    chance = Random(3)
    assert all(
        len(crack(Level.HARD, secret, chance, "0123", "0132")) <= 8 for secret in ("9876", "3051", "2468")
    )


def test_a_missing_strategy_does_not_stop_play(monkeypatch):
    def missing(name):
        raise FatalError(name)

    monkeypatch.setattr(strategy, "asset", missing)
    monkeypatch.setattr(strategy, "_STRATEGIES", {})
    assert len(crack(Level.HARD, "9051", Random(4))) <= 8


@pytest.mark.parametrize("level", Level)
def test_scores_that_fit_no_secret_still_get_a_new_guess(level):
    rows = [Row(1, "012", Score(0, 0)), Row(2, "021", Score(0, 3))]
    assert finish(next_guess(level, 3, rows, Random(5))) not in ("012", "021")


def test_sets_of_codes_agree_with_plain_scoring():
    space, chance = finish(space_of(4)), Random(6)
    rows = rows_for("9051", "0123", "4567")
    fitting = [code for code in space.codes if all(score(code, row.guess) == row.score for row in rows)]
    assert space.members(space.fitting(rows)) == fitting
    few = space.fitting(rows_for("9051", "9015", "0591"))
    assert {space.pick(few, chance) for _ in range(100)} == set(space.members(few))


@pytest.mark.parametrize("seating", [Seating.COMPUTER, Seating.ONLINE])
def test_it_plays_whole_hard_matches_from_its_own_view_and_remembers_hidden_rows(seating):
    chance, breaker = Random(7), Breaker(Level.HARD)
    play = Play(digits=4, best_of=5, hard=True, seating=seating)
    while not play.view().outcome:
        seat = play.view().awaited[0]
        view = play.table.view(seat)
        assert (breaker.pause(view, chance) > 0) == (play.round.stage == Stage.GUESS)
        play.send(seat, finish(breaker.think(view, chance)) if seat else careless_command(view.match, chance))
    assert (play.view().outcome.winner, play.view().totals[1].lies) == (1, 0)
    assert all(round_.sides[1].attempts <= 7 for round_ in play.view().finished_rounds)


def test_its_guesses_are_the_same_in_hard_as_with_every_row_in_view():
    def guesses(hard, secret):
        chance, breaker = Random(8), Breaker(Level.HARD)
        play = Play(digits=4, hard=hard, seating=Seating.COMPUTER)
        play.send(0, SetSecret(secret))
        play.send(1, SetSecret("9876"))
        while not play.view().outcome:
            play.guess("0123").send(1, finish(breaker.think(play.table.view(1), chance)))
        return [row.guess for row in play.round.sides[1].rows]

    codes = finish(space_of(4)).codes
    hardest = next(code for code in codes[::7] if len(crack(Level.HARD, code, Random(8))) == 7)
    assert guesses(True, hardest) == guesses(False, hardest) == crack(Level.HARD, hardest, Random(8))
