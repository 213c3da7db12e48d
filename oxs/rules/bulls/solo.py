"""One player against a hidden code, with no secret of their own and no clock."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from hashlib import sha256

from oxs.rules.bulls.codes import DIGITS, score
from oxs.rules.bulls.match import HARD_ROWS
from oxs.rules.bulls.round import ATTEMPT_LIMIT, Row

DAILY_DIGITS = 4


@dataclass(frozen=True)
class SoloRules:
    digits: int
    hard: bool = False
    assist: bool = False


@dataclass(frozen=True)
class Solo:
    """`day` is set when the secret is that day's code."""

    rules: SoloRules
    secret: str = field(repr=False)
    day: date | None = None
    rows: tuple[Row, ...] = ()
    given_up: bool = False

    @classmethod
    def daily(cls, day: date, guesses: Iterable[str] = (), given_up: bool = False) -> "Solo":
        """Everyone plays it on the same terms, so that results can be compared."""
        solo = cls(SoloRules(DAILY_DIGITS), daily_secret(day), day)
        for code in guesses:
            solo = solo.after(code)
        return replace(solo, given_up=given_up and not solo.over)

    @property
    def cracked(self) -> bool:
        return any(row.found for row in self.rows)

    @property
    def over(self) -> bool:
        return self.cracked or self.given_up or len(self.rows) == ATTEMPT_LIMIT

    @property
    def rows_in_view(self) -> tuple[Row, ...]:
        return self.rows[-HARD_ROWS:] if self.rules.hard and not self.over else self.rows

    def after(self, code: str) -> "Solo":
        """A guess that comes too late changes nothing."""
        if self.over:
            return self
        return replace(self, rows=(*self.rows, Row(len(self.rows) + 1, code, score(self.secret, code))))


def daily_secret(day: date) -> str:
    """The same on every machine and in every release, which `random` does not promise."""
    left = int.from_bytes(sha256(f"Bulls & Cows {day.isoformat()}".encode()).digest())
    unused, secret = list(DIGITS), ""
    for _ in range(DAILY_DIGITS):
        left, index = divmod(left, len(unused))
        secret += unused.pop(index)
    return secret
