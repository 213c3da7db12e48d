from itertools import permutations
from random import Random

import pytest

from oxs.rules.bulls.codes import DIGITS, Clue, Score, code_problem, random_code, score, score_problem
from oxs.rules.bulls.round import Row
from oxs.rules.names import ANIMALS, MOODS, random_name
from oxs.rules.players import NAME_LIMIT
from oxs.rules.refusals import Refusal


def reference(secret, guess):
    """By another route: where in the secret each guessed digit lies."""
    shifts = [secret.index(digit) - place for place, digit in enumerate(guess) if digit in secret]
    bulls = shifts.count(0)
    return bulls, len(shifts) - bulls


def test_every_pair_of_three_digit_codes_scores_as_the_reference_does():
    codes = ["".join(code) for code in permutations(DIGITS, 3)]
    assert len(codes) == 720
    for secret in codes:
        scores = [score(secret, guess) for guess in codes]
        assert [(each.bulls, each.cows) for each in scores] == [reference(secret, guess) for guess in codes]


def test_four_digit_scores_match_the_reference_and_are_symmetric():
    chance = Random(1)
    for _ in range(3000):
        secret, guess = random_code(4, chance), random_code(4, chance)
        assert score(secret, guess) == score(guess, secret) == Score(*reference(secret, guess))


@pytest.mark.parametrize(("guess", "bulls", "cows"), [("851", 0, 3), ("123", 1, 0), ("185", 3, 0)])
def test_the_worked_example(guess, bulls, cows):
    assert score("185", guess) == Score(bulls, cows)


@pytest.mark.parametrize("secret", ["012", "0123"])
def test_a_score_is_possible_exactly_when_some_guess_earns_it(secret):
    earned = {score(secret, "".join(guess)) for guess in permutations(DIGITS, len(secret))}
    claims = [Score(bulls, cows) for bulls in range(5) for cows in range(5)]
    assert {claim for claim in claims if score_problem(claim, len(secret)) is None} == earned


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("012", None),
        ("12", Refusal.NOT_3_DIGITS),
        ("1234", Refusal.NOT_3_DIGITS),
        ("121", Refusal.REPEATED_DIGIT),
        ("1a2", Refusal.NOT_DIGITS),
        ("١٢٣", Refusal.NOT_DIGITS),
    ],
)
def test_what_makes_a_code(typed, problem):
    assert code_problem(typed, 3) == problem


def test_a_row_in_words_and_icons():
    assert Row(1, "123", Score(1, 2)).label == "1 2 3: 1 bull, 2 cows"
    assert str(Score(0, 1)) == "0 bulls, 1 cow"
    assert Score(1, 1).clues(4) == (Clue.BULL, Clue.COW, Clue.MUCK, Clue.MUCK)


def test_random_names_fit_and_avoid_those_taken():
    assert sum(max(map(len, words.split("|"))) for words in (MOODS, ANIMALS)) + 2 <= NAME_LIMIT
    first = random_name(Random(3))
    assert random_name(Random(3)) == first
    assert random_name(Random(3), taken=[first.upper()]) != first
