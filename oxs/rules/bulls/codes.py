"""Codes and their scores. A code is a string of 3 or 4 distinct digits, and may open with a zero."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from oxs.rules.refusals import Refusal
from oxs.text import _, ngettext

DIGITS = "0123456789"
CODE_LENGTHS = (3, 4)


class Clue(StrEnum):
    """What one digit of a guess earns. Each value is also the name of its sound."""

    BULL = "bull"
    COW = "cow"
    MUCK = "muck"


@dataclass(frozen=True)
class Score:
    """A bull is a digit in its place, and a cow a digit of the secret in another place."""

    bulls: int
    cows: int

    def __post_init__(self) -> None:
        if not all(0 <= count <= max(CODE_LENGTHS) for count in (self.bulls, self.cows)):
            raise ValueError("no such score")

    def __str__(self) -> str:
        bulls = ngettext("{count} bull", "{count} bulls", self.bulls)
        cows = ngettext("{count} cow", "{count} cows", self.cows)
        # Translators: a score, such as "1 bull, 2 cows".
        return _("{bulls}, {cows}", bulls=bulls, cows=cows)

    def clues(self, digits: int) -> tuple[Clue, ...]:
        """One for each digit, sorted by kind so that their order gives nothing away."""
        absent = digits - self.bulls - self.cows
        return (Clue.BULL,) * self.bulls + (Clue.COW,) * self.cows + (Clue.MUCK,) * absent


# Every view is checked row by row, so scores are made once.
_SCORES = [[Score(bulls, cows) for cows in range(5)] for bulls in range(5)]


def score(secret: str, guess: str) -> Score:
    bulls = cows = 0
    for place, digit in enumerate(guess):
        if digit in secret:
            bulls += secret[place] == digit
            cows += secret[place] != digit
    return _SCORES[bulls][cows]


def code_problem(typed: str, digits: int) -> Refusal | None:
    """Why this is not a code."""
    if len(typed) != digits:
        return Refusal.NOT_3_DIGITS if digits == 3 else Refusal.NOT_4_DIGITS
    if typed.strip(DIGITS):
        return Refusal.NOT_DIGITS
    if len(set(typed)) != digits:
        return Refusal.REPEATED_DIGIT
    return None


def score_problem(claim: Score, digits: int) -> Refusal | None:
    """Why no guess could earn this score."""
    if claim.bulls + claim.cows > digits:
        return Refusal.SCORE_OVER_3 if digits == 3 else Refusal.SCORE_OVER_4
    if (claim.bulls, claim.cows) == (digits - 1, 1):
        return Refusal.COW_WITH_2_BULLS if digits == 3 else Refusal.COW_WITH_3_BULLS
    return None


def random_code(digits: int, chance: Random) -> str:
    return "".join(chance.sample(DIGITS, digits))
