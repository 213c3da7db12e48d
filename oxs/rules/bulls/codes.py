"""Codes and their scores. A code is a string of 3 or 4 distinct digits, and may open with a zero."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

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


def code_problem(typed: str, digits: int) -> str | None:
    """Why this is not a code, in words for the player. It never quotes what was typed."""
    if len(typed) != digits:
        return f"Enter {digits} digits."
    if typed.strip(DIGITS):
        return "Use only the digits 0 to 9."
    if len(set(typed)) != digits:
        return "Use each digit only once."
    return None


def score_problem(claim: Score, digits: int) -> str | None:
    """Why no guess could earn this score, in words for the player."""
    if claim.bulls + claim.cows > digits:
        return f"Bulls and cows cannot add up to more than {digits}."
    if (claim.bulls, claim.cows) == (digits - 1, 1):
        return f"With {claim.bulls} bulls, the last digit cannot be a cow."
    return None


def random_code(digits: int, chance: Random) -> str:
    return "".join(chance.sample(DIGITS, digits))
