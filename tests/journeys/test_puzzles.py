from datetime import date, timedelta

import pytest

from oxs.ai.noughts.puzzles import Goal, Grade, all_puzzles, daily_puzzle
from oxs.screens.effects import Push, Save, remember
from oxs.screens.noughts.puzzle import PuzzleScreen
from oxs.screens.noughts.puzzles import PuzzleList
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.hands import with_every_device

DAY = date(2026, 3, 14)
FORK = "XO..X...O"


@pytest.fixture
def puzzles(game):
    return game.on(DAY).do(Push(PuzzleList()))


def puzzles_of(grade):
    return [puzzle for puzzle in all_puzzles() if puzzle.grade == grade]


def solve(game):
    while not game.status.startswith("Solved"):
        game.key("h", "enter").wait(1)
        assert not game.status.startswith("Not that one")
    return game


def described(game, words):
    return [cell.widget.label for cell in game.all(Role.CELL) if words in cell.widget.description]


@with_every_device
def test_a_lesson_is_failed_retried_and_solved(puzzles, use):
    game = use(puzzles, "Lesson 3")
    assert game.board == FORK
    assert "A fork makes two threats at once" in game.words
    assert use(game, "Row 1, column 3: empty").status == "Not that one. That lets the win slip away."
    assert use(game, "Try again").board == FORK
    assert use(game, "Row 2, column 1: empty").wait(1).status == "Your move. Right. Now finish it."
    use(game, "Row 3, column 1: empty" if game.board[6] == "." else "Row 2, column 3: empty")
    assert game.status.startswith("Solved")
    assert "Lesson 4" in use(game, "Next puzzle").words
    assert "Lesson 3, solved" in use(game, "Back").names
    assert "Puzzle 1" in use(game, "Easy").names


@pytest.mark.parametrize("fork", [3, 6])
def test_either_fork_is_accepted_and_answered_after_a_pause(puzzles, fork):
    game = puzzles.press("Lesson 3").place(fork).wait(0.3).place(7)
    assert (game.board.count("X"), game.board.count("O")) == (3, 2)
    assert game.wait(0.5).board.count("O") == 3
    assert game.told[-1].startswith("The computer played O at row")
    assert game.status.endswith("Now finish it.")


def test_a_wrong_defence_shows_what_punishes_it(puzzles):
    game = puzzles.press("Lesson 2").place(1)
    assert game.status == "Not that one. That allows a win at row 3, column 1."
    assert described(game, "punishes it") == ["Row 3, column 1: empty"]
    assert game.focus == "Try again"
    assert game.place(6).store.puzzles.solved == frozenset()
    assert game.press("Try again").place(6).status == "Solved. Every other move loses."


@pytest.mark.parametrize(("grade", "goal"), [(Grade.HARD, Goal.WIN), (Grade.EXPERT, Goal.DEFEND)])
def test_the_hints_solve_a_puzzle_of_each_kind(game, grade, goal):
    puzzle = next(puzzle for puzzle in puzzles_of(grade) if puzzle.goal == goal)
    solve(game.do(Push(PuzzleScreen(puzzle.attempt()))))
    assert game.store.puzzles.solved == {puzzle.id}


def test_the_daily_puzzle_comes_first_and_keeps_a_streak(puzzles, tmp_path):
    puzzles.do(Save(lambda store: store.puzzles.mark_solved("earlier", DAY - timedelta(1))))
    assert puzzles.key("enter").board == daily_puzzle(DAY).position.cells
    solve(puzzles)
    again = Driver.launch(tmp_path).on(DAY).do(Push(PuzzleList()))
    assert "2-day streak" in again.words
    assert f"1 of {len(all_puzzles())} solved" in again.words


def test_the_daily_puzzle_changes_at_midnight_while_the_list_shows(puzzles):
    tomorrow = DAY + timedelta(1)
    assert "Sunday 15 March" in puzzles.on(tomorrow).words
    assert puzzles.key("enter").board == daily_puzzle(tomorrow).position.cells


def test_a_solved_puzzle_says_so_when_it_is_opened_again(puzzles):
    assert "Solved" not in puzzles.press("Lesson 1").words
    assert solve(puzzles).status == "Solved. There was no quicker way."
    assert "Solved" in puzzles.press("Back").press("Lesson 1, solved").words.splitlines()


def test_the_task_names_the_pieces_that_are_on_the_board(puzzles):
    puzzles.do(remember(colour_scheme="spooky"))
    assert "Skull to play: find the only defence" in puzzles.press("Lesson 2").words
    assert "You played skull at row 1, column 2" in puzzles.place(1).told


def test_the_list_and_the_next_puzzle_skip_what_is_solved(game):
    for puzzle in puzzles_of(Grade.LESSON) + puzzles_of(Grade.EASY)[1:3]:
        game.store.puzzles.mark_solved(puzzle.id)
    game.press("Puzzles").press("Puzzle 1").press("Next puzzle")
    assert "Easy puzzle 4" in game.words
