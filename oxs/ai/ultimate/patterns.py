"""What one player's marks amount to in a small board.

A set of spots, or of small boards, is a mask of nine bits.
"""

from functools import cache

from oxs.records import Record
from oxs.rules.ultimate.board import LINES

ALL = 0b111_111_111
LINE_MASKS = tuple(1 << a | 1 << b | 1 << c for a, b, c in LINES)
# More moves than a player has in a round.
NEVER = 42

# The features, by number. The first two kinds have one for each spot, and the next three have grades.
_MARK = 0
_WINNING_SPOT = 9
_THREE_TO_GO = 18
_TWO_TO_GO = 20
_ONE_TO_GO = 24
_CAN_FORK = 27
_WON = 28
_BLOCKED = 29
FEATURES = 30


class Prospects(Record):
    """`to_go` counts the marks that the player lacks for a line. `features` are the network's inputs."""

    to_go: int
    features: tuple[int, ...]


@cache
def members(mask: int) -> tuple[int, ...]:
    return tuple(bit for bit in range(9) if mask >> bit & 1)


@cache
def has_line(mask: int) -> bool:
    return any(mask & line == line for line in LINE_MASKS)


def plain(mine: int, theirs: int) -> tuple[int, int]:
    """Closed boards with the same result are alike: a winner has every spot, and in a draw both have."""
    if has_line(mine):
        return ALL, 0
    if has_line(theirs):
        return 0, ALL
    return (ALL, ALL) if mine | theirs == ALL else (mine, theirs)


@cache
def prospects(mine: int, theirs: int) -> Prospects:
    """Of a board in its `plain` form, of which there are 11,096."""
    if mine | theirs == ALL:
        return Prospects(NEVER, (_BLOCKED,)) if theirs else Prospects(0, (_WON,))
    winning = building = forking = begun = untouched = 0
    for line in LINE_MASKS:
        if line & theirs:
            continue
        lacking = line & ~mine
        if lacking == line:
            untouched += 1
        elif lacking.bit_count() == 1:
            winning |= lacking
        else:
            begun += 1
            forking |= building & lacking
            building |= lacking
    if winning:
        to_go, standing = 1, _ONE_TO_GO + (2 if winning.bit_count() > 1 else min(begun, 1))
    elif begun:
        to_go, standing = 2, _TWO_TO_GO + min(begun - 1, 3)
    elif untouched:
        to_go, standing = 3, _THREE_TO_GO + (untouched > 2)
    else:
        to_go, standing = NEVER, _BLOCKED
    features = [standing]
    features += [_MARK + spot for spot in members(mine)]
    features += [_WINNING_SPOT + spot for spot in members(winning)]
    if forking and not winning:
        features.append(_CAN_FORK)
    return Prospects(to_go, tuple(features))
