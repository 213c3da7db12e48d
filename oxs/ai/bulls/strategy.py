"""The strategies that `tools/make_breaker.py` found, played with the digits renamed afresh in each round.

Each line of a strategy's file is the scores so far (bulls then cows, for each guess; `-` for none) and the
guess to make. The renaming is read back from the guesses already made, so nothing need be remembered.
"""

from collections.abc import Sequence
from random import Random

from oxs.assets import asset
from oxs.errors import FatalError
from oxs.rules.bulls.codes import DIGITS, code_problem
from oxs.rules.bulls.round import Row
from oxs.rules.work import Job

_STRATEGIES: dict[int, dict[str, str]] = {}


def planned_guess(digits: int, rows: Sequence[Row], chance: Random) -> Job[str | None]:
    """None when the strategy has nothing to say: the rows left it, or at most two secrets remain."""
    strategy = yield from _strategy(digits)
    renamed: dict[str, str] = {}
    path = ""
    for row in rows:
        planned = strategy.get(path or "-")
        if planned is None:
            return None
        pairs = zip(planned, row.guess, strict=True)
        if any(renamed.setdefault(digit, made) != made for digit, made in pairs):
            return None
        path += f"{row.score.bulls}{row.score.cows}"
    planned = strategy.get(path or "-")
    if planned is None or len(set(renamed.values())) != len(renamed):
        return None
    unused = [digit for digit in DIGITS if digit not in renamed.values()]
    chance.shuffle(unused)
    return "".join(renamed.get(digit) or unused.pop() for digit in planned)


def _strategy(digits: int) -> Job[dict[str, str]]:
    if digits not in _STRATEGIES:
        try:
            words = asset(f"data/breaker-{digits}.txt").read_text("ascii").split()
        except (FatalError, OSError, ValueError):
            words = []  # the live search is nearly as strong, so the round can go on
        strategy = {}
        for count, (path, guess) in enumerate(zip(words[::2], words[1::2], strict=False)):
            if count % 200 == 0:
                yield
            if code_problem(guess, digits) is None:
                strategy[path] = guess
        _STRATEGIES[digits] = strategy
    return _STRATEGIES[digits]
