"""What a whole position is worth, from the values of its moves."""

from collections.abc import Mapping

from oxs.ai.boards.coach import coach_of
from oxs.ai.boards.values import Estimate, Score, Value, Worth
from oxs.records import Record
from oxs.rules.boards.position import Position
from oxs.rules.work import Job


class Outlook(Record):
    """`values` are those of the likeliest moves, and `cell` is the strongest.

    `worth` is a `Score` only where it is proven. `proof` is its line, if that came with it.
    """

    position: Position
    values: Mapping[int, Worth]
    cell: int
    worth: Worth
    proof: tuple[int, ...] = ()

    @property
    def decided(self) -> bool:
        return isinstance(self.worth, Score) and self.worth.value != Value.DRAW

    def line(self) -> Job[tuple[int, ...]]:
        """Plays a `decided` position out."""
        after = self.position.play(self.cell)
        if self.proof or after.finished:
            return self.proof or (self.cell,)
        found = yield from coach_of(after.board).engine.assess(after)
        assert found.proof
        return self.cell, *found.proof.line


def outlook_of(position: Position) -> Job[Outlook]:
    """For an unfinished position."""
    coach = coach_of(position.board)
    values = yield from coach.values(position)
    cell = max(values, key=lambda cell: _rank(values[cell]))
    best = Outlook(position, values, cell, values[cell])
    # A win needs one good move. Anything less is proven only if every move has a proof.
    proven = [worth for worth in values.values() if isinstance(worth, Score)]
    if len(proven) == len(position.free_cells) or any(worth.value == Value.WIN for worth in proven):
        return best
    found = yield from coach.engine.assess(position)
    if found.proof is None and isinstance(best.worth, Estimate):
        return best
    return Outlook(position, values, found.cell, found.worth, found.proof.line if found.proof else ())


def _rank(worth: Worth) -> tuple[float, int]:
    """The quickest win is best, and the slowest loss least bad."""
    if isinstance(worth, Estimate):
        return worth.share, 0
    return worth.share, -worth.moves if worth.value == Value.WIN else worth.moves
