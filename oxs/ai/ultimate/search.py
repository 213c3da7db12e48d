"""Alpha-beta that looks deepest at the moves that the network likes. What it finds is an estimate."""

from collections.abc import Mapping

from oxs.ai.ultimate.state import MOVE, WON, State
from oxs.rules.work import Job

# Depth is counted in quarters of a ply.
_PLY = 4
_SETTLED = 60 * _PLY
# What a move costs in depth, by its rank among its rivals.
_COSTS = (3, 5, 6, 7, 7, 8, 8, 8, 8, *[10] * 72)
# A move costs one more for each such step that its score lies below what the player already has.
_STEP = 100

# The depth to which a state was searched, the bounds found for its score, and its rated moves.
# The garbage collector passes over plain tuples of numbers, so a large table does not hold up a frame.
Node = tuple[int, int, int, tuple[int, ...]]


def _new_node(state: State) -> Node:
    if not state.could_win(0) and not state.could_win(1):
        return _SETTLED, 0, 0, ()
    moves = state.rated_moves()
    score = moves[0] >> 8
    return _SETTLED if abs(score) == WON else 0, score, score, tuple(moves)


class Search:
    """`move` and `score` are the best found so far."""

    def __init__(self, root: State, leanings: Mapping[int, int]) -> None:
        """`leanings` are added to the scores of the root's moves, unless those win or lose."""
        self.nodes: dict[int, Node] = {}
        self._root = root
        self._leanings = leanings
        rated = [(each >> 8, each & MOVE) for each in root.rated_moves()]
        self._moves = sorted(((self._leaned(score, move), move) for score, move in rated), reverse=True)
        self.score, self.move = self._moves[0]

    @property
    def is_forced(self) -> bool:
        """Whether there is only one move that is not known to lose."""
        return sum(score > -WON for score, _ in self._moves) == 1

    def deepen(self) -> Job[None]:
        """It may be dropped at any pause."""
        for depth in range(0, _SETTLED, _PLY):
            if abs(self.score) < WON:
                yield from self._search_root(depth)

    def _leaned(self, score: int, move: int) -> int:
        return score if abs(score) == WON else score + self._leanings.get(move, 0)

    def _search_root(self, depth: int) -> Job[None]:
        best, results = -WON, []
        for score, move in self._moves:
            if score > -WON and best < WON:
                child = self._root.after(move)
                if best == -WON:
                    # Any before it lose. If they all do, the last left is the hardest loss to see.
                    self.score, self.move = score, move
                    score = -(yield from self._search(child, depth, -WON, WON))
                else:
                    alpha = best - self._leanings.get(move, 0)
                    score = -(yield from self._search(child, depth, -alpha - 1, -alpha))
                    if score > alpha:
                        score = -(yield from self._search(child, depth, -WON, -alpha))
                score = self._leaned(score, move)
                if score > best:
                    best = self.score = score
                    self.move = move
            results.append((score, move))
        self.score = best
        self._moves = sorted(results, key=lambda result: -result[0])

    def _search(self, state: State, depth: int, alpha: int, beta: int) -> Job[int]:
        node = self.nodes.get(state.key)
        if node is None:
            node = self.nodes[state.key] = _new_node(state)
        if state.shop.should_pause():
            yield
        searched, lower, upper, moves = node
        if searched >= depth:
            if lower >= beta or lower == upper:
                return lower
            if upper <= alpha:
                return upper
        if depth <= 0:
            return moves[0] >> 8

        best, best_rank, floor = -WON, 0, alpha
        for rank, rated in enumerate(moves):
            score = rated >> 8
            if score == -WON:
                break
            left = depth - _COSTS[rank]
            if rank and score < floor:
                left -= (floor - score) // _STEP
            # A move that is not worth searching keeps the network's score.
            if left >= 0 or score > floor:
                child = state.after(rated & MOVE)
                if rank:
                    score = -(yield from self._search(child, left, -floor - 1, -floor))
                if not rank or score > floor:
                    score = -(yield from self._search(child, depth - _COSTS[0], -beta, -floor))
            if score > best:
                best, best_rank = score, rank
                if score >= beta:
                    break
                floor = max(floor, score)

        if best_rank and best > alpha:
            moves = moves[best_rank], *moves[:best_rank], *moves[best_rank + 1 :]
        if abs(best) == WON:
            self.nodes[state.key] = _SETTLED, best, best, moves
        else:
            self.nodes[state.key] = depth, best if best > alpha else -WON, best if best < beta else WON, moves
        return best
