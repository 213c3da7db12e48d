"""Rebuilds the puzzles of noughts and crosses from a seed: `python tools/make_puzzles.py`."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from oxs.ai.boards.puzzles import GRADES, Goal, Grade, Puzzle, puzzles_file
from oxs.ai.boards.themes import Theme, winning_theme
from oxs.ai.boards.values import Value
from oxs.ai.noughts.coach import COACH
from oxs.ai.noughts.notation import write_position
from oxs.ai.noughts.solver import Solver
from oxs.ai.noughts.tactics import winning_cells
from oxs.rules.game import SEATS, other
from oxs.rules.noughts.board import Board, NoughtsPosition
from oxs.rules.work import finish

ROOT = Path(__file__).resolve().parent.parent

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


def candidates(board: Board, chance: Random) -> Iterator[NoughtsPosition]:
    """Positions with a real choice: five free cells or more, and no line to complete or block."""
    tries = 0
    while tries < MOST_TRIES:
        position = board.start(chance.choice(SEATS))
        while not position.finished and len(position.free_cells) >= 5:
            own, theirs = (
                winning_cells(position, position.side),
                winning_cells(position, other(position.side)),
            )
            if not own and not theirs:
                tries += 1
                yield position
            position = position.play(chance.choice(own or theirs or position.free_cells))


def appraise(solver: Solver, position: NoughtsPosition) -> tuple[Goal, int, int] | None:
    """The goal, depth and first move, if there is just one best move (two for a mere fork)."""
    score, best = finish(solver.best_moves(position))
    if score.value == Value.WIN and len(best) <= (2 if score.moves == 2 else 1):
        return Goal.WIN, score.moves, best[0]
    if score.value == Value.DRAW and len(best) == 1:
        wrong = [position.play(cell) for cell in position.free_cells if cell != best[0]]
        return Goal.DEFEND, max(finish(solver.score(after)).moves for after in wrong), best[0]
    return None


def grade(position: NoughtsPosition, goal: Goal, depth: int, first: int) -> Grade:
    """One grade for each move of depth, and one more for a win that opens without a threat."""
    quiet = goal == Goal.WIN and not winning_cells(position.play(first), position.side)
    return GRADES[min(depth - 2 + quiet, len(GRADES) - 1)]


def find(board: Board, seen: set[str]) -> Iterator[Puzzle]:
    wanted = {
        (goal, depth): count for goal, counts in WANTED[board].items() for depth, count in counts.items()
    }
    solver = Solver(board)
    for position in candidates(board, Random(f"{board.size} {board.line}")):
        if (name := COACH.puzzle_id(position)) in seen:
            continue
        seen.add(name)
        found = appraise(solver, position)
        if found and wanted.get(found[:2]):
            goal, depth, key = found
            wanted[goal, depth] -= 1
            named, graded = (name, write_position(position), "noughts", goal), grade(position, *found)
            if goal == Goal.WIN:
                yield Puzzle(*named, depth, graded, 0, key, winning_theme(COACH.threats, position, key))
            else:
                yield Puzzle(*named, 1, graded, COACH.reach, key, Theme.ONLY_DEFENCE)
            if not any(wanted.values()):
                return
    print(
        "  too rare to fill:",
        ", ".join(f"{left} of {goal} {depth}" for (goal, depth), left in wanted.items() if left),
    )


def write_puzzles(game: str, puzzles: list[Puzzle]) -> None:
    """A puzzle's number and rating follow from the order."""
    stored = ("id", "line", "goal", "moves", "grade", "danger", "key", "theme")
    entries = (json.dumps({name: getattr(puzzle, name) for name in stored}) for puzzle in puzzles)
    (ROOT / puzzles_file(game)).write_text(
        "[\n" + ",\n".join(entries) + "\n]\n", encoding="utf-8", newline="\n"
    )
    print(f"Wrote {len(puzzles)} puzzles to {puzzles_file(game)}")


def main() -> None:
    seen = {COACH.puzzle_id(COACH.position(lesson.position)) for lesson in COACH.lessons}
    found: list[Puzzle] = []
    for board in WANTED:
        print(f"Searching {board.size}×{board.size}, {board.line} in a row", flush=True)
        found += find(board, seen)
    Random(1).shuffle(found)  # mixes wins with defences
    write_puzzles(
        "noughts", sorted(found, key=lambda puzzle: (GRADES.index(puzzle.grade), puzzle.board.size))
    )


if __name__ == "__main__":
    main()
