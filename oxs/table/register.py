"""Gives out room codes and counts what the limits count. A cluster keeps this in its store instead."""

from collections import Counter

from oxs.table.address import new_code
from oxs.table.admission import WRONG_CODE_MEMORY, Limits, Reason, TurnedAwayError

_MOST_GUESSERS = 10_000


class Register:
    """Each method that takes something raises TurnedAwayError when it may not be had."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._codes: set[str] = set()
        self._origin_of_seat: dict[str, str] = {}
        self._seats_of_origin: Counter[str] = Counter()
        self._first_and_count: dict[str, tuple[float, int]] = {}  # of wrong codes, oldest first

    def take_code(self) -> str:
        if len(self._codes) >= self.limits.rooms:
            raise TurnedAwayError(Reason.SERVER_FULL)
        code = next(code for code in iter(new_code, None) if code not in self._codes)
        self.hold_code(code)
        return code

    def hold_code(self, code: str) -> None:
        """Counts it whatever the limit, for a room that exists already."""
        self._codes.add(code)

    def free_code(self, code: str) -> None:
        self._codes.discard(code)

    def take_seat(self, origin: str, token_hash: str, code: str) -> None:
        if self._seats_of_origin[origin] >= self.limits.per_address:
            raise TurnedAwayError(Reason.TOO_MANY_SEATS)
        self.hold_seat(origin, token_hash)

    def hold_seat(self, origin: str, token_hash: str) -> None:
        if token_hash not in self._origin_of_seat:
            self._origin_of_seat[token_hash] = origin
            self._seats_of_origin[origin] += 1

    def free_seat(self, origin: str, token_hash: str) -> None:
        if self._origin_of_seat.pop(token_hash, None) is not None:
            self._seats_of_origin[origin] -= 1
            if not self._seats_of_origin[origin]:
                del self._seats_of_origin[origin]

    def forget_token(self, token_hash: str) -> None:
        """It leads to no room any more."""

    def wrong_codes(self, origin: str, now: float) -> int:
        """They are counted so that rooms cannot be found by trying every code."""
        records = self._first_and_count
        while records:
            oldest, (first, _count) = next(iter(records.items()))
            if now - first < WRONG_CODE_MEMORY and len(records) <= _MOST_GUESSERS:
                break
            del records[oldest]
        return records.get(origin, (now, 0))[1]

    def add_wrong_code(self, origin: str, now: float) -> None:
        first, count = self._first_and_count.get(origin, (now, 0))
        self._first_and_count[origin] = first, count + 1
