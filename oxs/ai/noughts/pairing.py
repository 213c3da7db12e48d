"""Proof without search that an attacker can complete no line.

Give each of its lines a pair of free cells, with no cell in two pairs. Whenever the attacker takes one of a
pair the defender takes the other, so every line is blocked, whoever moves first.
"""

from oxs.ai.noughts.bits import Needs


def pairing(needs: Needs) -> int:
    """The cells of such a set of pairs, or 0 if none was found. There must be at least one need."""
    # Overlapping lines of one row, column or diagonal share a pair.
    groups: list[int] = []
    last = 0
    for need in needs:
        shared = need & last
        if shared & (shared - 1):
            groups[-1] = last = shared
        else:
            groups.append(last := need)
    seen = contested = 0
    for group in groups:
        contested |= seen & group
        seen |= group
    if seen.bit_count() < 2 * len(groups):
        return 0

    groups.sort(key=int.bit_count)
    pairs: list[int] = []
    free = seen
    private = ~contested
    for group in groups:
        offered = group & free
        first = offered & private or offered
        first &= -first
        offered ^= first
        second = offered & private or offered
        second &= -second
        pairs.append(first | second)
        free ^= first | second
        if not second:
            for _ in range(1 if first else 2):
                taken = _augment(len(pairs) - 1, groups, pairs, free, [0])
                if not taken:
                    return 0
                free ^= taken
    return seen ^ free


def _augment(index: int, groups: list[int], pairs: list[int], free: int, tried: list[int]) -> int:
    """Finds one group another cell, moving other pairs along if need be. Returns the free cell used up."""
    group = groups[index]
    if taken := group & free:
        taken &= -taken
        pairs[index] |= taken
        return taken
    tried[0] |= pairs[index]
    for rival, pair in enumerate(pairs):
        wanted = pair & group & ~tried[0]
        if wanted and (taken := _augment(rival, groups, pairs, free, tried)):
            wanted &= -wanted
            pairs[rival] ^= wanted
            pairs[index] |= wanted
            return taken
    return 0
