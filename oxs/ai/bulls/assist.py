"""What the assist tells a player, from the rows that they can see and nothing else."""

import math
from collections.abc import Sequence
from functools import lru_cache

from oxs.ai.bulls.space import space_of
from oxs.rules.bulls.codes import DIGITS, score
from oxs.rules.bulls.round import Row
from oxs.rules.work import finish


@lru_cache(maxsize=4)  # a ticking clock asks again each second
def codes_left(digits: int, rows: tuple[Row, ...]) -> int:
    """It is quick once `space_of` has been run, which a screen does in slices as it opens."""
    if not rows:
        return math.perm(len(DIGITS), digits)
    return finish(space_of(digits)).fitting(rows).bit_count()


def ruled_out_by(code: str, rows: Sequence[Row]) -> Row | None:
    """The first row that would have had another score, had this code been the secret."""
    return next((row for row in rows if score(code, row.guess) != row.score), None)
