"""The exact search. It answers one question: can the attacker force a win within so many of its own moves?

An answer is a proof, packed into an int, with the zone of free cells that the proof rests on:

- Below zero, the attacker wins: `-(zone << 5 | moves)`, in at most `moves`.
- Above zero, the defender holds: `HELD | zone`.

A proof stays true even if the loser is given every free cell outside its zone. So once one of the loser's
moves is refuted, so are all its moves outside that zone, and they are never tried. An extra stone never
hurts its owner, so cells in no open line are never tried either.

Only finished proofs enter the tables, so a job may be dropped, or run beside another, at any yield.
"""

from oxs.ai.noughts.bits import EVERYWHERE, MOST_CELLS, Needs, last_cells
from oxs.ai.noughts.ordering import CELL_MASK, attacking_order, defending_order
from oxs.ai.noughts.pairing import pairing
from oxs.rules.work import Job

UNLIMITED = 31
HELD = 1 << MOST_CELLS
# A defence that counts on the attacker running out of moves can spare no cell.
_HELD_EVERYWHERE = HELD | EVERYWHERE
_DEFENDER_TO_MOVE = 1 << 2 * MOST_CELLS
_LONGEST_LINE = 5

# A unit of work is one position visited, about 10 µs.
_WORK_BETWEEN_YIELDS = 40
# The hunt for a run of threats cannot yield, so it gives up after this much. The full search still follows.
_WORK_IN_A_CHASE = 60
# Just under a size at which a dict grows: growing or emptying a larger one would stall a frame.
TABLE_CAPACITY = 43_000


def zone_of(proof: int) -> int:
    return -proof >> 5 if proof < 0 else proof & EVERYWHERE


def length_of(proof: int) -> int:
    """The most moves the attacker needs, or 0 if it cannot win."""
    return -proof & 31 if proof < 0 else 0


class Search:
    """For one board. `mine` is always the attacker's needs and `theirs` the defender's.

    `key` is the attacker's cells, with the defender's shifted up by `MOST_CELLS`. The side to move must have
    no line that it can complete at once.
    """

    def __init__(self, capacity: int = TABLE_CAPACITY) -> None:
        self.work = 0
        self._capacity = capacity
        self._next_yield = _WORK_BETWEEN_YIELDS
        self._wins: dict[int, int] = {}
        self._holds: dict[int, int] = {}  # the proof << 5 | for how many moves it holds

    @property
    def remembered(self) -> int:
        return len(self._wins) + len(self._holds)

    def attack(self, mine: Needs, theirs: Needs, key: int, moves: int) -> Job[int]:
        """The attacker is to move."""
        self.work += 1
        if self.work >= self._next_yield:
            self._next_yield = self.work + _WORK_BETWEEN_YIELDS
            yield
        if moves < 2:
            return _HELD_EVERYWHERE
        if known := self._recall(key, moves):
            return known
        held = HELD
        if moves < _LONGEST_LINE:
            mine = [need for need in mine if need.bit_count() <= moves]
            held = _HELD_EVERYWHERE
        forced = last_cells(theirs)
        if not mine or forced & (forced - 1):
            return _widen(held | forced, mine)
        if proof := self._chase(mine, theirs, moves, forced, self.work + _WORK_IN_A_CHASE):
            return proof
        if moves == 2:
            return _HELD_EVERYWHERE
        if pairs := pairing(mine):
            return held | pairs

        untried = forced or _union(mine, theirs if moves > 3 else [])
        left = moves if moves == UNLIMITED else moves - 1
        for weight in (forced.bit_length() - 1,) if forced else attacking_order(mine, theirs):
            bit = 1 << (weight & CELL_MASK)
            if bit & untried:
                rest = ~bit
                proof = yield from self.defend(
                    [need & rest for need in mine],
                    [need for need in theirs if not need & bit],
                    key | bit,
                    left,
                )
                if proof < 0:
                    return self._remember(key, moves, -((-proof | bit << 5) + 1))
                held |= proof
                untried &= proof & rest
                if not untried:
                    break
        return self._remember(key, moves, _widen(held | forced, mine) if forced else held)

    def defend(self, mine: Needs, theirs: Needs, key: int, moves: int) -> Job[int]:
        """The defender is to move. `moves` is at least 1."""
        self.work += 1
        forced = last_cells(mine)
        if forced & (forced - 1):
            return -(_widen(forced, theirs) << 5 | 1)
        if moves < 2:
            return _HELD_EVERYWHERE
        if not mine:
            return HELD
        if known := self._recall(key | _DEFENDER_TO_MOVE, moves):
            return known

        untried = forced or _union(mine, theirs)
        zone, longest = forced, 0
        for weight in (forced.bit_length() - 1,) if forced else defending_order(theirs, mine):
            bit = 1 << (weight & CELL_MASK)
            if bit & untried:
                rest = ~bit
                proof = yield from self.attack(
                    [need for need in mine if not need & bit],
                    [need & rest for need in theirs],
                    key | bit << MOST_CELLS,
                    moves,
                )
                if proof > 0:
                    return self._remember(key | _DEFENDER_TO_MOVE, moves, proof | bit)
                zone |= -proof >> 5
                longest = max(longest, -proof & 31)
                untried &= -proof >> 5 & rest
                if not untried:
                    break
        return self._remember(key | _DEFENDER_TO_MOVE, moves, -(_widen(zone, theirs) << 5 | longest))

    def _chase(self, mine: Needs, theirs: Needs, moves: int, forced: int, give_up_at: int) -> int:
        """A win by a run of threats that ends in a fork, or 0. It never misses a fork that is there now."""
        twos = [need for need in mine if need.bit_count() == 2]
        seen = 0
        for two in twos:
            if seen & two:
                for crossing in twos:
                    fork = crossing & two
                    if fork and crossing != two and forced in (0, fork):
                        return -(
                            _widen(crossing | two, [need for need in theirs if not need & fork]) << 5 | 2
                        )
            seen |= two
        if moves < 3 or not twos or self.work >= give_up_at:
            return 0
        # A threat leads somewhere only if its stone also makes a new two.
        useful = forced or _union([need for need in mine if need.bit_count() == 3], [])
        for two in twos:
            lower = two & -two
            for bit in (lower, two ^ lower):
                if not bit & useful:
                    continue
                block = two ^ bit
                unblocked = [need for need in theirs if not need & bit]
                after_block = [need & ~block for need in unblocked]
                counter = last_cells(after_block)
                if counter & (counter - 1):
                    continue
                self.work += 1
                still_open = [need & ~bit for need in mine if not need & block]
                if proof := self._chase(still_open, after_block, moves - 1, counter, give_up_at):
                    return -(_widen(-proof >> 5 | two, unblocked) << 5 | (-proof & 31) + 1)
        return 0

    def _recall(self, key: int, moves: int) -> int:
        known = self._holds.get(key, 0)
        if known & 31 >= moves:
            return known >> 5
        known = self._wins.get(key, 0)
        return known if -known & 31 <= moves else 0

    def _remember(self, key: int, moves: int, proof: int) -> int:
        table = self._wins if proof < 0 else self._holds
        if len(table) >= self._capacity:
            table.clear()
        table[key] = proof if proof < 0 else proof << 5 | moves
        return proof


def _union(some: Needs, others: Needs) -> int:
    cells = 0
    for need in some + others:
        cells |= need
    return cells


def _widen(zone: int, needs: Needs) -> int:
    """Adds cells until each of these needs has two in the zone, so that the rest cannot make a threat."""
    for need in needs:
        inside = need & zone
        if not inside & (inside - 1):
            need ^= inside
            first = need & -need
            zone |= first
            if not inside:
                need ^= first
                zone |= need & -need
    return zone
