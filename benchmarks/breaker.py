"""The code breaker against every secret: guesses needed at each level, and its longest slice of work.

Run `python benchmarks/breaker.py`. Slices are timed in CPU time, from cold. It exits 1 if a target is missed.
"""

import sys
import time
from array import array
from itertools import permutations
from random import Random
from statistics import mean, quantiles

from oxs.ai.bulls.levels import Level, next_guess
from oxs.rules.bulls.codes import DIGITS, score
from oxs.rules.bulls.round import ATTEMPT_LIMIT, Row

MEAN_TARGET = 5.25
WORST_TARGET = 7
FRAME_MS = 1000 / 60


def timed(job, slices):
    while True:
        began = time.thread_time()
        try:
            next(job)
        except StopIteration as stop:
            return stop.value
        finally:
            slices.append(1000 * (time.thread_time() - began))


def guesses_needed(level, secret, chance, slices):
    """One more than the limit when the code is not found in time."""
    rows = []
    for attempt in range(1, ATTEMPT_LIMIT + 1):
        guess = timed(next_guess(level, len(secret), rows, chance), slices)
        if guess == secret:
            return attempt
        rows.append(Row(attempt, guess, score(secret, guess)))
    return ATTEMPT_LIMIT + 1


def main():
    slices, met = array("f"), True
    print("digits  level   mean when found  worst  not found in 15")
    for digits in (3, 4):
        for level in Level:
            chance = Random(1)
            secrets = ("".join(code) for code in permutations(DIGITS, digits))
            counts = [guesses_needed(level, secret, chance, slices) for secret in secrets]
            found = [count for count in counts if count <= ATTEMPT_LIMIT]
            missed = 1 - len(found) / len(counts)
            line = f"{digits:6}  {level:6}  {mean(found):15.3f}  {max(found):5}  {missed:15.1%}"
            if (digits, level) == (4, Level.HARD):
                met = mean(counts) <= MEAN_TARGET and max(counts) <= WORST_TARGET
                line += f"   target: mean <= {MEAN_TARGET}, worst <= {WORST_TARGET}"
            print(line)
    usual, longest = quantiles(slices, n=1000)[-1], max(slices)
    print(f"slice of work: p99.9 {usual:.2f} ms, longest {longest:.2f} ms   target: < {FRAME_MS:.1f} ms")
    return 0 if met and longest < FRAME_MS else 1


if __name__ == "__main__":
    sys.exit(main())
