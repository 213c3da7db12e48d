"""The truth about any unfinished position, always from the point of view of the side to move."""

from oxs.ai.boards.values import Score, Value
from oxs.ai.noughts import book
from oxs.ai.noughts.bits import MOST_CELLS, cells_of, geometry, last_cells, stones
from oxs.ai.noughts.ordering import CELL_MASK, attacking_order, defending_order
from oxs.ai.noughts.search import HELD, TABLE_CAPACITY, UNLIMITED, Search, length_of, zone_of
from oxs.rules.noughts.board import Board, NoughtsPosition
from oxs.rules.work import Job


class Solver:
    """For one board. Making one is cheap; keeping one lets related positions share their work.

    Its answers never depend on what it was asked before, and its jobs may be dropped or interleaved.
    """

    def __init__(self, board: Board, *, use_book: bool = True, capacity: int = TABLE_CAPACITY) -> None:
        self.search = Search(capacity)
        self._geometry = geometry(board)
        self._has_book = use_book and board == book.BOARD

    def score(self, position: NoughtsPosition) -> Job[Score]:
        """The position's value, and the exact length of a forced win by either side."""
        own, other = stones(position)
        if moves := (yield from self._shortest(own, other, attacking=True)):
            return Score(Value.WIN, moves)
        if moves := (yield from self._shortest(other, own, attacking=False)):
            return Score(Value.LOSS, moves)
        return Score(Value.DRAW)

    def values(self, position: NoughtsPosition) -> Job[dict[int, Value]]:
        """The value of playing each free cell, in the order of the cells."""
        winning = yield from self.winning_moves(position)
        losing = yield from self._losing(*stones(position), UNLIMITED, sum(1 << cell for cell in winning))
        return {
            cell: Value.WIN if cell in winning else Value.LOSS if losing >> cell & 1 else Value.DRAW
            for cell in position.free_cells
        }

    def scores(self, position: NoughtsPosition) -> Job[dict[int, Score]]:
        """As `values`, with the length of each win and loss."""
        values = yield from self.values(position)
        scores = {cell: Score(value) for cell, value in values.items() if value == Value.DRAW}
        for value, cells_within in ((Value.WIN, self.winning_moves), (Value.LOSS, self.losing_moves)):
            unmeasured, moves = {cell for cell in values if values[cell] == value}, 0
            while unmeasured:
                moves += 1
                found = unmeasured.intersection((yield from cells_within(position, moves)))
                scores |= dict.fromkeys(found, Score(value, moves))
                unmeasured -= found
        return scores

    def winning_moves(self, position: NoughtsPosition, within: int = UNLIMITED) -> Job[list[int]]:
        """The moves that force a win in at most `within` moves, themselves included."""
        own, other = stones(position)
        untried = self._geometry.everywhere & ~(own | other)
        winning = last_cells(self._geometry.needs(own, other))
        if within < 2 or (yield from self._prove(own, other, True, within)) > 0:
            return cells_of(winning)
        for bit in self._bits(own, other, attacking=True):
            if bit & untried & ~winning:
                proof = yield from self._prove(own | bit, other, False, _after_a_move(within))
                if proof < 0:
                    winning |= bit
                else:
                    untried &= zone_of(proof)
        return cells_of(winning)

    def losing_moves(self, position: NoughtsPosition, within: int = UNLIMITED) -> Job[list[int]]:
        """The moves after which the opponent forces a win in at most `within` moves."""
        return cells_of((yield from self._losing(*stones(position), within, 0)))

    def best_moves(self, position: NoughtsPosition) -> Job[tuple[Score, list[int]]]:
        """The score, and every move that achieves it: the fastest wins, the draws or the slowest losses."""
        score = yield from self.score(position)
        if score.value == Value.WIN:
            return score, (yield from self.winning_moves(position, score.moves))
        worse = yield from self.losing_moves(position, _limit_to_outlast(score))
        best = [cell for cell in position.free_cells if cell not in worse]
        # Facing two threats every move loses at once, but only a block looks like trying.
        own, other = stones(position)
        return score, cells_of(last_cells(self._geometry.needs(other, own))) or best

    def best_move(self, position: NoughtsPosition) -> Job[int]:
        """One of `best_moves`, found sooner."""
        own, other = stones(position)
        needs = self._geometry.needs
        if urgent := last_cells(needs(own, other)) or last_cells(needs(other, own)):
            return cells_of(urgent)[0]
        if self._has_book and book.covers(own, other) and not self._in_book(own | other):
            yield from book.load()
            return book.best_move(own, other)
        score = yield from self.score(position)
        winning = score.value == Value.WIN
        for bit in self._bits(own, other, attacking=winning):
            if winning:
                found = (yield from self._prove(own | bit, other, False, score.moves - 1)) < 0
            else:
                found = (yield from self._prove(other, own | bit, True, _limit_to_outlast(score))) > 0
            if found:
                return bit.bit_length() - 1
        raise ValueError("the position is finished")

    def _losing(self, own: int, other: int, within: int, known_safe: int) -> Job[int]:
        if within < 1:
            return 0
        untried = self._geometry.everywhere & ~(own | other | known_safe)
        untried &= ~last_cells(self._geometry.needs(own, other))
        losing = 0
        if not self._in_book(own | other):
            # What the opponent could do after a pass settles every move at once, or all outside a zone.
            proof = yield from self._prove(other, own, True, within)
            if proof > 0:
                return 0
            losing = untried & ~zone_of(proof)
        for bit in reversed(self._bits(own, other, attacking=False)):
            if bit & untried & ~losing:
                proof = yield from self._prove(other, own | bit, True, within)
                if proof < 0:
                    losing |= bit | untried & ~zone_of(proof)
        return losing

    def _shortest(self, attacker: int, defender: int, *, attacking: bool) -> Job[int]:
        moves = length_of((yield from self._prove(attacker, defender, attacking, UNLIMITED)))
        while moves > 1:
            fewer = length_of((yield from self._prove(attacker, defender, attacking, moves - 1)))
            if not fewer:
                break
            moves = fewer
        return moves

    def _prove(self, attacker: int, defender: int, attacking: bool, within: int) -> Job[int]:
        """A proof as in `search`. `attacking` says that the attacker is to move."""
        yield
        everywhere = self._geometry.everywhere
        mover = (attacker, defender) if attacking else (defender, attacker)
        if self._has_book and book.covers(*mover):
            yield from book.load()
            moves = book.score(*mover) * (1 if attacking else -1)
            return -(everywhere << 5 | moves) if 0 < moves <= within else HELD | everywhere
        mine, theirs = self._geometry.needs(attacker, defender), self._geometry.needs(defender, attacker)
        if last_cells(mine if attacking else theirs):
            return -(everywhere << 5 | 1) if attacking else HELD | everywhere
        step = self.search.attack if attacking else self.search.defend
        return (yield from step(mine, theirs, attacker | defender << MOST_CELLS, within))

    def _in_book(self, taken: int) -> bool:
        """Whether the book knows the value of every move."""
        return self._has_book and taken.bit_count() < book.MOST_STONES

    def _bits(self, own: int, other: int, *, attacking: bool) -> list[int]:
        """The free cells, most promising first."""
        order = attacking_order if attacking else defending_order
        weights = order(self._geometry.needs(own, other), self._geometry.needs(other, own))
        free = self._geometry.everywhere & ~(own | other)
        return [bit for weight in weights if (bit := 1 << (weight & CELL_MASK)) & free]


def _after_a_move(within: int) -> int:
    return within if within == UNLIMITED else within - 1


def _limit_to_outlast(score: Score) -> int:
    """In a drawn or lost position, the best moves are those that do not lose within this many."""
    return UNLIMITED if score.value == Value.DRAW else score.moves - 1
