"""`oxs solve`: reads positions, one a line as `size line cells side`, and prints the value of every move."""

from functools import cache

from oxs.ai.noughts.notation import read_fields, write_position
from oxs.ai.noughts.solver import Solver
from oxs.cli.lines import answer_lines
from oxs.cli.rows import Rows
from oxs.rules.work import finish


def run(path: str | None, best: bool) -> int:
    solver_for, rows = cache(Solver), Rows()

    def answer(line: str) -> str | None:
        if (fields := rows.fields(line)) is None:
            return None
        position = read_fields(fields)
        solver = solver_for(position.board)
        if best:
            return f"{write_position(position)} {finish(solver.best_move(position))}"
        values = finish(solver.values(position))
        letters = "".join(values.get(cell, "-") for cell in range(len(position.cells)))
        return f"{write_position(position)} {letters}"

    return answer_lines(path, answer)
