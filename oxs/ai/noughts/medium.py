"""Medium: it wins and blocks without fail, but never looks ahead, so a fork beats it."""

from random import Random

from oxs.ai.noughts.personality import Personality
from oxs.ai.noughts.tactics import threats, winning_cells
from oxs.rules.game import other
from oxs.rules.noughts.board import NoughtsPosition

# On its other turns it plays by habit alone, which keeps it beatable and varied.
_ATTENTIVE = 0.7


def medium_move(position: NoughtsPosition, personality: Personality, chance: Random) -> int:
    own, opponent = position.side, other(position.side)
    choices = winning_cells(position, own) or winning_cells(position, opponent)
    if not choices and chance.random() < _ATTENTIVE:
        # The cells where a seat would make a threat are also the ones that spoil those lines.
        choices = sorted(threats(position, own if personality.attacks(chance) else opponent))
    return chance.choice(choices or _habitual_cells(position))


def _habitual_cells(position: NoughtsPosition) -> list[int]:
    """The free centre cells, else the free corners, else every free cell."""
    size, free = position.board.size, position.free_cells
    for ranks in ({(size - 1) // 2, size // 2}, {0, size - 1}):
        if cells := [cell for cell in free if ranks.issuperset(divmod(cell, size))]:
            return cells
    return list(free)
