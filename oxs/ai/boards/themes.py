"""The themes of puzzles. Each is defined by the first move of the solution."""

from enum import StrEnum

from oxs.ai.boards.threats import FindThreats, is_fork, made_by, winning_cells
from oxs.rules.boards.position import Position


class Theme(StrEnum):
    FORK = "fork"  # it makes two threats to win at once
    DOUBLE_THREAT = "double threat"  # it makes two threats, of which at least one needs another move
    QUIET_MOVE = "quiet move"  # it makes no threat
    FORCING_LINE = "forcing line"  # it makes one threat
    ONLY_DEFENCE = "only defence"  # every other move loses


def winning_theme(find: FindThreats, position: Position, cell: int) -> Theme:
    made = made_by(find, position, cell)
    if is_fork(made):
        return Theme.FORK
    if not made:
        return Theme.QUIET_MOVE
    if len(made) > 1 or _also_prepares_a_fork(find, position, cell):
        return Theme.DOUBLE_THREAT
    return Theme.FORCING_LINE


def _also_prepares_a_fork(find: FindThreats, position: Position, cell: int) -> bool:
    """Whether the threat to win, once blocked, leaves a fork to be made."""
    after = position.play(cell)
    blocks = [block for block in winning_cells(find(after, position.side)) if not after.refusal(block)]
    if not blocks or (blocked := after.play(blocks[0])).finished:
        return False
    return any(is_fork(made_by(find, blocked, each)) for each in blocked.free_cells)
