"""Par for a code: the attempts that the code breaker needs for it."""

from random import Random

from oxs.ai.bulls.levels import Level, next_guess
from oxs.rules.bulls.codes import score
from oxs.rules.bulls.round import Row
from oxs.rules.work import Job

# One hunt can end in two lucky guesses, which nobody should be asked to match.
_HUNTS = 5


def par_for(secret: str) -> Job[int]:
    """The same whenever it is asked, so that the daily code has one par for everyone."""
    chance, attempts = Random(secret), []
    for _ in range(_HUNTS):
        rows: list[Row] = []
        while not (rows and rows[-1].found):
            guess = yield from next_guess(Level.HARD, len(secret), rows, chance)
            rows.append(Row(len(rows) + 1, guess, score(secret, guess)))
            yield
        attempts.append(len(rows))
    return sorted(attempts)[_HUNTS // 2]
