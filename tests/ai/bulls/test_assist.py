"""The assist, par and the review, against a plain enumeration of the codes."""

from collections import Counter
from itertools import permutations
from random import Random
from statistics import mean

import pytest

from oxs.ai.bulls.assist import codes_left, ruled_out_by
from oxs.ai.bulls.par import par_for
from oxs.ai.bulls.review import Grade, review
from oxs.rules.bulls.codes import Score, random_code
from oxs.rules.bulls.round import Row
from oxs.rules.work import finish

CODES = {digits: ["".join(each) for each in permutations("0123456789", digits)] for digits in (3, 4)}


def plain_score(secret, guess):
    bulls = sum(map(str.__eq__, secret, guess))
    return bulls, len(set(secret) & set(guess)) - bulls


def rows_for(secret, guesses):
    return tuple(Row(n, guess, Score(*plain_score(secret, guess))) for n, guess in enumerate(guesses, 1))


def fitting(codes, row):
    return [code for code in codes if plain_score(code, row.guess) == (row.score.bulls, row.score.cows)]


def leaves(codes, guess):
    parts = Counter(plain_score(code, guess) for code in codes if code != guess)
    return sum(size * size for size in parts.values()) / len(codes)


@pytest.mark.parametrize("digits", [3, 4])
@pytest.mark.parametrize("seed", range(20))
def test_codes_left_and_the_warning_agree_with_a_plain_enumeration(digits, seed):
    chance, possible = Random(seed), CODES[digits]
    secret = random_code(digits, chance)
    rows = rows_for(secret, [random_code(digits, chance) for _ in range(7)])
    assert codes_left(digits, ()) == len(possible)
    for count, row in enumerate(rows, 1):
        possible = fitting(possible, row)
        assert codes_left(digits, rows[:count]) == len(possible)
        for code in (secret, chance.choice(possible), *chance.sample(CODES[digits], 20)):
            against = ruled_out_by(code, rows[:count])
            assert (against is None) == (code in possible)
            assert against is None or not fitting([code], against)


@pytest.mark.parametrize("seed", range(6))
def test_the_review_offers_a_guess_that_no_other_beats(seed):
    chance = Random(seed)
    rows = rows_for(random_code(3, chance), [random_code(3, chance) for _ in range(4)])
    possible = fitting(CODES[3], rows[0])
    for row, finding in zip(rows[1:], finish(review(3, rows))[1:], strict=True):
        assert finding.made.leaves == pytest.approx(leaves(possible, row.guess))
        assert finding.best.leaves == pytest.approx(leaves(possible, finding.best.guess))
        assert finding.best.leaves == pytest.approx(min(leaves(possible, code) for code in CODES[3]))
        possible = fitting(possible, row)
        assert finding.possible_after == len(possible)


def test_a_guess_is_graded_by_what_it_reveals_not_by_whether_it_could_win():
    reviewed = finish(review(3, rows_for("185", ("123", "456", "789", "158", "851", "185"))))
    assert [each.possible_after for each in reviewed] == [126, 48, 12, 1, 1, 1]
    grades = [each.grade.name for each in reviewed]
    assert grades == ["SHARP", "FAIR", "FAIR", "SHARP", "WASTED", "FOUND"]
    assert [each.better and each.better.guess for each in reviewed] == [None, "024", "134", None, "185", None]


def test_a_poor_guess_is_weak_unless_it_happens_to_reveal_as_much_as_the_best():
    assert finish(review(4, rows_for("5739", ("1234", "1243"))))[1].grade is Grade.WEAK
    assert finish(review(3, rows_for("185", ("234", "123"))))[1].grade is Grade.LUCKY


def test_par_is_what_the_code_breaker_needs_and_never_changes():
    secrets = Random(1).sample(CODES[4], 60)
    pars = [finish(par_for(secret)) for secret in secrets]
    assert pars == [finish(par_for(secret)) for secret in secrets]
    assert {5, 6} <= set(pars) <= {4, 5, 6, 7}
    assert mean(pars) == pytest.approx(5.22, abs=0.25)
