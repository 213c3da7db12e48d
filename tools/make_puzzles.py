"""Rebuilds the puzzles from seeded random positions: `python tools/make_puzzles.py`."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from oxs.ai.noughts import puzzles
from oxs.ai.noughts.notation import read_position, write_position
from oxs.ai.noughts.puzzles import Goal, Grade, Puzzle, puzzle_id
from oxs.ai.noughts.solver import Solver, Value
from oxs.ai.noughts.tactics import winning_cells
from oxs.rules.game import SEATS, other
from oxs.rules.noughts.board import Board, Position
from oxs.rules.work import finish

ROOT = Path(__file__).resolve().parent.parent

# What each teaches is a message in oxs/ai/noughts/puzzles.py, under the puzzle's id.
LESSONS = (
    ("3 3 XO..X..O. X", Goal.WIN, 1),
    ("3 3 O.X.X.... O", Goal.DEFEND, 1),
    ("3 3 XO..X...O X", Goal.WIN, 2),
    ("3 3 XOX...... O", Goal.DEFEND, 1),
    ("3 3 .O..X.... X", Goal.WIN, 3),
)

# For each board, goal and depth, how many puzzles. A win's depth is its length; a defence's is the length
# of the opponent's win after the most stubborn wrong move. Kinds that are missing hardly ever arise.
WANTED = {
    Board(3, 3): {Goal.WIN: {2: 12, 3: 2}, Goal.DEFEND: {2: 2, 3: 2}},
    Board(4, 3): {Goal.WIN: {2: 8, 3: 12, 4: 4}},
    Board(4, 4): {Goal.WIN: {2: 14, 3: 8}, Goal.DEFEND: {2: 3, 3: 1}},
    Board(5, 3): {Goal.WIN: {2: 8, 3: 10}},
    Board(5, 4): {Goal.WIN: {2: 10, 3: 24, 4: 24, 5: 16, 6: 8}, Goal.DEFEND: {2: 12, 3: 20, 4: 16, 5: 10}},
    Board(5, 5): {Goal.WIN: {2: 10}},
}
MOST_TRIES = 20_000
GRADES = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT)


def candidates(board: Board, chance: Random) -> Iterator[Position]:
    """Positions with a real choice: five free cells or more, and no line to complete or block."""
    tries = 0
    while tries < MOST_TRIES:
        position = Position.empty(board, chance.choice(SEATS))
        while not position.finished and len(position.free_cells) >= 5:
            own, theirs = (
                winning_cells(position, position.side),
                winning_cells(position, other(position.side)),
            )
            if not own and not theirs:
                tries += 1
                yield position
            position = position.play(chance.choice(own or theirs or position.free_cells))


def appraise(solver: Solver, position: Position) -> tuple[Goal, int, int] | None:
    """The goal, depth and first move, if there is just one best move (two for a mere fork)."""
    score, best = finish(solver.best_moves(position))
    if score.value == Value.WIN and len(best) <= (2 if score.moves == 2 else 1):
        return Goal.WIN, score.moves, best[0]
    if score.value == Value.DRAW and len(best) == 1:
        wrong = [position.play(cell) for cell in position.free_cells if cell != best[0]]
        return Goal.DEFEND, max(finish(solver.score(after)).moves for after in wrong), best[0]
    return None


def grade(position: Position, goal: Goal, depth: int, first: int) -> Grade:
    """One grade for each move of depth, and one more for a win that opens without a threat."""
    quiet = goal == Goal.WIN and not winning_cells(position.play(first), position.side)
    return GRADES[min(depth - 2 + quiet, len(GRADES) - 1)]


def find(board: Board, seen: set[str]) -> Iterator[Puzzle]:
    wanted = {
        (goal, depth): count for goal, counts in WANTED[board].items() for depth, count in counts.items()
    }
    solver = Solver(board)
    for position in candidates(board, Random(f"{board.size} {board.line}")):
        if (name := puzzle_id(position)) in seen:
            continue
        seen.add(name)
        found = appraise(solver, position)
        if found and wanted.get(found[:2]):
            goal, depth, _ = found
            wanted[goal, depth] -= 1
            yield Puzzle(name, position, goal, depth if goal == Goal.WIN else 1, grade(position, *found))
            if not any(wanted.values()):
                return
    print(
        "  too rare to fill:",
        ", ".join(f"{left} of {goal} {depth}" for (goal, depth), left in wanted.items() if left),
    )


def entry(puzzle: Puzzle) -> str:
    fields = vars(puzzle) | {"position": write_position(puzzle.position)}
    del fields["number"]  # it follows from the order
    return json.dumps(fields)


def main() -> None:
    lessons = [
        Puzzle(puzzle_id(read_position(text)), read_position(text), goal, moves, Grade.LESSON)
        for text, goal, moves in LESSONS
    ]
    seen = {puzzle.id for puzzle in lessons}
    found: list[Puzzle] = []
    for board in WANTED:
        print(f"Searching {board.size}×{board.size}, {board.line} in a row", flush=True)
        found += find(board, seen)
    Random(1).shuffle(found)  # mixes wins with defences
    found.sort(key=lambda puzzle: (GRADES.index(puzzle.grade), puzzle.position.board.size))
    text = "[\n" + ",\n".join(map(entry, lessons + found)) + "\n]\n"
    (ROOT / puzzles.FILE).write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(lessons) + len(found)} puzzles to {puzzles.FILE}")


if __name__ == "__main__":
    main()
