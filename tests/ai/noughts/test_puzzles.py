from datetime import date, timedelta

import pytest

from oxs.ai.boards.attempts import Attempt, judge, solution
from oxs.ai.boards.puzzles import Goal, Grade, all_puzzles, daily_puzzle
from oxs.ai.boards.values import Score, Value
from oxs.ai.noughts.coach import COACH
from oxs.ai.noughts.notation import read_position
from oxs.ai.noughts.solver import Solver
from oxs.rules.game import RefusedError
from oxs.rules.noughts.board import BOARDS
from oxs.rules.work import finish
from tests.ai.noughts.reference import plain_score, plain_scores


def test_there_are_enough_distinct_puzzles_on_every_board_in_order_of_grade():
    puzzles = all_puzzles("noughts")
    assert len({COACH.puzzle_id(puzzle.position) for puzzle in puzzles}) == len(puzzles) >= 200
    assert all(puzzle.id == COACH.puzzle_id(puzzle.position) for puzzle in puzzles)
    assert {(puzzle.position.board, puzzle.goal) for puzzle in puzzles} >= {(b, Goal.WIN) for b in BOARDS}
    grades = [puzzle.grade for puzzle in puzzles]
    assert grades == sorted(grades, key=list(Grade).index)
    assert set(grades) == set(Grade) - {Grade.OWN}


def test_an_id_is_fixed_and_ignores_turning_and_colour():
    assert COACH.puzzle_id(read_position("3 3 XO..X...O X")) == "33-11-102"
    assert COACH.puzzle_id(read_position("3 3 .XO.O.X.. O")) == "33-11-102"


def test_the_first_lessons_teach_threat_block_and_fork():
    for puzzle, word in zip(all_puzzles("noughts"), ("threat", "block", "fork"), strict=False):
        assert word in puzzle.lesson
    assert all(bool(puzzle.lesson) == (puzzle.grade == Grade.LESSON) for puzzle in all_puzzles("noughts"))


def test_every_puzzle_is_what_it_claims_and_its_solution_solves_it():
    for puzzle in all_puzzles("noughts"):
        solver = Solver(puzzle.position.board)
        if puzzle.goal == Goal.WIN:
            assert finish(solver.score(puzzle.position)) == Score(Value.WIN, puzzle.moves), puzzle
        else:
            values = list(finish(solver.values(puzzle.position)).values())
            assert [value for value in values if value != Value.LOSS] == [Value.DRAW], puzzle
        attempt = Attempt.at(puzzle)
        for _ in range(puzzle.moves):
            assert not attempt.solved, puzzle  # the computer resists to the last
            verdict = finish(judge(attempt, finish(solution(attempt))))
            assert verdict.correct, puzzle
            attempt = verdict.attempt
        assert attempt.solved
        assert attempt.position.winner == (puzzle.position.side if puzzle.goal == Goal.WIN else None)


def test_every_correct_line_is_accepted_and_no_other():
    def explore(attempt):
        for cell, score in plain_scores(attempt.position).items():
            verdict = finish(judge(attempt, cell))
            assert verdict.correct == (score == plain_score(attempt.position))
            if not verdict.correct:
                assert verdict.attempt == attempt
                assert (verdict.win is not None) == (score.value == Value.LOSS)
            elif not verdict.attempt.solved:
                explore(verdict.attempt)

    for puzzle in all_puzzles("noughts"):
        if puzzle.position.board.size == 3:
            explore(Attempt.at(puzzle))


def test_a_wrong_move_is_explained_and_a_taken_cell_refused():
    win, block = (Attempt.at(puzzle) for puzzle in all_puzzles("noughts")[:2])
    assert (win.puzzle.task("XO"), block.puzzle.task("XO")) == (
        "X to play and win in 1",
        "O to play: find the only defence",
    )
    assert finish(judge(win, 2)).sentence("XO").startswith("That wins too, but not in time.")
    assert finish(judge(block, 1)).sentence("XO") == "X now wins at row 3, column 1."
    with pytest.raises(RefusedError, match="taken"):
        finish(judge(win, 0))


def test_the_daily_puzzle_runs_through_them_all_before_repeating():
    regular = [puzzle for puzzle in all_puzzles("noughts") if not puzzle.lesson]
    days = [date(2028, 2, 1) + timedelta(days) for days in range(len(regular))]
    assert {daily_puzzle("noughts", day) for day in days} == set(regular)
