"""Checks a claimed win in any board game, with none of the engines' own reasoning."""

from oxs.ai.boards.coach import COACHES
from oxs.ai.boards.notation import played
from oxs.ai.boards.values import Score, Value
from oxs.ai.noughts.solver import Solver
from oxs.rules.work import finish
from tests.ai.five.checker import Checker


def advise(position, moves):
    proof = finish(COACHES[position.board.game].engine.win_within(position, moves))
    return proof and proof.line


def forced_by_every_defence(position, moves):
    """The attacker's moves are advised, which can only make the check fail. The rest is the rules."""
    line = advise(position, moves)
    if not line:
        return False
    after = position.play(line[0])
    if after.finished:
        return after.winner is not None
    defences = map(after.play, after.free_cells)
    return moves > 1 and all(
        not each.finished and forced_by_every_defence(each, moves - 1) for each in defences
    )


def is_forced(position, moves):
    """Whether the side to move wins within this many moves. The solver is tested against a reference."""
    if position.board.solved:
        return finish(Solver(position.board).score(position)) == Score(Value.WIN, moves)
    if position.board.game == "five":
        return Checker(advise).wins(position, moves)
    return forced_by_every_defence(position, moves)


def check_win(win):
    """Its line is legal and ends in the win, and on a solved board each move of it is a best one."""
    assert played(win.position, win.line).winner == win.position.side
    assert len(win.line) <= 2 * win.moves - 1
    if win.position.board.solved:
        for step in range(win.moves):
            assert is_forced(played(win.position, win.line[: 2 * step]), win.moves - step)
    elif win.moves <= COACHES[win.position.board.game].reach:
        assert is_forced(win.position, win.moves)


def check_threat(position, threat):
    """A line that is drawn as a threat to win holds only the seat's pieces and the cells that complete it."""
    owners = {cell: position.owner(cell) for cell in threat.line}
    assert set(owners.values()) <= {threat.seat, None}
    assert all(owners[cell] is None for cell in threat.cells)
    if threat.urgent:
        assert sorted(threat.cells) == sorted(cell for cell, owner in owners.items() if owner is None)
