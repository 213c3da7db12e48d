from datetime import date, timedelta

import pytest

from oxs.ai.boards.attempts import judge, solution
from oxs.ai.boards.puzzles import Goal, Grade, all_puzzles, daily_puzzle
from oxs.ai.boards.themes import Theme
from oxs.rules.work import finish
from oxs.screens.boards.puzzle import PuzzleScreen
from oxs.screens.boards.puzzles import PuzzleList
from oxs.screens.effects import Push, Save, remember
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.ears import Ears
from tests.hands import with_every_device
from tests.journeys.test_review import FORKED

DAY = date(2026, 3, 14)
FORK = "XO..X...O"


@pytest.fixture
def puzzles(game):
    return game.on(DAY).do(Push(PuzzleList("noughts")))


def puzzles_of(grade):
    return [puzzle for puzzle in all_puzzles("noughts") if puzzle.grade == grade]


def solve(game, hints=False):
    while not game.status.startswith("Solved"):
        (game.key("h", "enter") if hints else game.place(finish(solution(game.top.attempt)))).wait(1)
        assert not game.status.startswith("Not that one")
    return game.settle()


def go_wrong(game):
    attempt = game.top.attempt
    game.place(next(cell for cell in attempt.position.free_cells if not finish(judge(attempt, cell)).correct))
    assert game.status.startswith("Not that one")
    return game


def described(game, words):
    return [cell.widget.label for cell in game.all(Role.CELL) if words in cell.widget.description]


@with_every_device
def test_a_lesson_is_failed_retried_and_solved(puzzles, use):
    game = use(puzzles, "Lesson 3")
    assert game.board == FORK
    assert "A fork makes two threats at once" in game.words
    assert use(game, "Row 1, column 3: empty").status == (
        "Not that one. That lets the win slip away. O answers at row 3, column 1, and holds the draw."
    )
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
    assert game.status == "Not that one. X now wins at row 3, column 1."
    assert described(game, "X threatens to win here") == ["Row 3, column 1: empty"]
    assert game.wait(1).board == "OOX.X.X.."
    assert game.focus == "Try again"
    assert game.place(6).store.puzzles.solved == frozenset()
    assert game.press("Try again").place(6).status == "Solved. Every other move loses."


@pytest.mark.parametrize(("grade", "goal"), [(Grade.HARD, Goal.WIN), (Grade.EXPERT, Goal.DEFEND)])
def test_the_hints_solve_a_puzzle_of_each_kind_which_then_shows_as_helped(game, grade, goal):
    puzzle = next(puzzle for puzzle in puzzles_of(grade) if puzzle.goal == goal)
    assert solve(game.do(Push(PuzzleScreen.of(puzzle))), hints=True).status.startswith("Solved with help")
    progress = game.store.puzzles
    assert (progress.solved, progress.helped, progress.standing("noughts").rated) == (set(), {puzzle.id}, 0)


def test_the_daily_puzzle_comes_first_and_keeps_a_streak(puzzles, tmp_path):
    puzzles.do(Save(lambda store: store.puzzles.mark_solved("earlier", DAY - timedelta(1))))
    assert puzzles.key("enter").board == daily_puzzle("noughts", DAY).position.cells
    solve(puzzles)
    again = Driver.launch(tmp_path).on(DAY).do(Push(PuzzleList("noughts")))
    assert "2-day streak" in again.words
    assert f"1 of {len(all_puzzles('noughts'))} solved" in again.words


def test_a_helped_daily_puzzle_earns_no_streak_even_when_it_is_opened_again(puzzles):
    solve(puzzles.press("Play today's").press("Hint").press("Back").press("Play today's")).press("Back")
    assert "Helped" in puzzles.words
    assert (puzzles.store.puzzles.streak(DAY), puzzles.store.puzzles.standing("noughts").rated) == (0, 0)


def test_the_menu_shows_what_is_waiting_today(game):
    def waiting():
        return game.control("Today's puzzles").widget.description

    game.on(DAY)
    assert waiting() == "3 waiting"
    solve(game.press("Today's puzzles").press("Play today's")).press("Back").press("Back")
    assert waiting() == "2 waiting · 1-day streak"
    assert game.press("Today's puzzles").press("Play today's").top.attempt.puzzle.game == "ultimate"
    game.press("Back").press("Back").on(DAY + timedelta(2))
    assert waiting() == "3 waiting"


def test_a_daily_puzzle_solved_with_help_waits_no_longer(game):
    game.on(DAY).press("Today's puzzles").press("Play today's").press("Hint").press("Back").press("Back")
    assert game.control("Today's puzzles").widget.description == "3 waiting"
    solve(game.press("Today's puzzles").press("Play today's")).press("Back").press("Back")
    assert game.control("Today's puzzles").widget.description == "2 waiting"
    assert game.on(DAY + timedelta(1)).control("Today's puzzles").widget.description == "3 waiting"


def test_the_daily_puzzle_changes_at_midnight_while_the_list_shows(puzzles):
    tomorrow = DAY + timedelta(1)
    assert "Sunday 15 March" in puzzles.on(tomorrow).words
    assert puzzles.key("enter").board == daily_puzzle("noughts", tomorrow).position.cells


def test_a_solved_puzzle_says_so_when_it_is_opened_again(puzzles):
    assert "Solved" not in puzzles.press("Lesson 1").words
    assert solve(puzzles).status == "Solved. There was no quicker way."
    assert "Solved" in puzzles.press("Back").press("Lesson 1, solved").words.splitlines()


def test_the_task_names_the_pieces_that_are_on_the_board(puzzles):
    puzzles.do(remember(colour_scheme="spooky"))
    assert "Skull to play: find the only defence" in puzzles.press("Lesson 2").words
    assert "You played skull at row 1, column 2" in puzzles.place(1).told


def test_the_list_opens_at_the_first_grade_with_a_puzzle_left(game):
    for puzzle in puzzles_of(Grade.LESSON) + puzzles_of(Grade.EASY)[1:3]:
        game.store.puzzles.mark_solved(puzzle.id)
    assert {"Puzzle 1", "Puzzle 2, solved", "Puzzle 4"} <= set(game.press("Puzzles").names)


def test_the_rating_chooses_the_next_puzzle_and_only_a_first_try_moves_it(puzzles):
    def rating():
        return puzzles.store.puzzles.standing("noughts").rating

    offered = [puzzles.press("Rated puzzle").top.attempt.puzzle]
    for _ in range(3):
        offered.append(solve(puzzles).press("Next puzzle").top.attempt.puzzle)
        assert abs(offered[-1].rating - rating()) < 10
    ratings, earned = [puzzle.rating for puzzle in offered], rating()
    assert ratings == sorted(set(ratings))
    go_wrong(puzzles)
    lost = rating()
    assert f"Your rating: {lost:.0f}, −{round(earned) - round(lost)}" in puzzles.words
    solve(go_wrong(puzzles.press("Try again")).press("Try again"))
    assert rating() == lost < earned


def test_a_theme_gives_its_own_puzzles_and_is_named_once_solved(puzzles):
    puzzles.press("Themes").press("Quiet move")
    for _ in range(3):
        assert puzzles.top.attempt.puzzle.theme == Theme.QUIET_MOVE
        assert "Quiet move" not in puzzles.words
        assert "Quiet move" in solve(puzzles).words
        puzzles.press("Next puzzle")


def test_a_streak_run_ends_at_the_first_mistake_and_its_best_is_kept(puzzles, tmp_path):
    puzzles.press("Streak run")
    assert puzzles.control("Hint").widget.disabled == "A streak run has no hints."
    assert puzzles.control("Next puzzle").widget.disabled
    solve(solve(puzzles).press("Next puzzle")).press("Next puzzle")
    assert go_wrong(puzzles).status.endswith("The run is over, with 2 puzzles solved. Your best is 2.")
    assert "Try again" not in puzzles.names
    assert go_wrong(puzzles.press("New run")).status.endswith("with 0 puzzles solved. Your best is 2.")
    later = Driver.launch(tmp_path).press("Puzzles")
    assert later.control("Streak run").widget.description == "Your best run is 2."


def test_the_buttons_keep_their_places(puzzles):
    def places(game):
        return [game.control(name).rect for name in ("Next puzzle", "Back")]

    before = places(puzzles.press("Lesson 3"))
    assert places(go_wrong(puzzles)) == before
    assert places(solve(puzzles.press("Try again"))) == before


@with_every_device
def test_a_lost_round_becomes_a_puzzle(game, use):
    game.press("Local 2-Player").press("Start").place(*FORKED).press("Menu").press("Puzzles")
    use(game, "Your mistakes").wait(1)
    (card,) = (name for name in game.names if name != "Back")
    assert card.startswith("O to play: find a defence")
    assert use(game, card).board == "X........"
    assert use(game, "Row 1, column 2: empty").status.startswith("Not that one. X now wins in 3 moves")
    assert use(use(game, "Try again"), "Row 2, column 2: empty").status.startswith("Solved")
    assert use(game, "Back").names[0].endswith("Solved")


def test_a_round_that_was_won_against_the_computer_makes_no_puzzle(game):
    game.press("vs AI").choose("Board", "4×4").choose("In a row", "3").press("Start")
    while game.status.endswith("turn"):
        game.key("h", "enter").wait(2).settle()
    assert game.status == "Player 1 wins"
    assert game.press("Menu").press("Puzzles").press("Your mistakes").wait(1).status == "Nothing to mend yet"


@pytest.mark.parametrize(
    ("game_key", "lesson", "reason"),
    [
        ("noughts", 1, "It completes a line."),
        ("noughts", 2, "It blocks a threat."),
        ("noughts", 3, "It makes a fork: two threats at once."),
        ("noughts", 4, "It spoils the win that your opponent is preparing."),
        ("noughts", 5, "It makes a threat, which leads on to the win."),
        ("ultimate", 5, "It completes a line."),
        ("five", 4, "It blocks a threat."),
    ],
)
def test_a_hint_gives_its_reason_and_draws_it(game, game_key, lesson, reason):
    game.do(Push(PuzzleScreen.of(all_puzzles(game_key)[lesson - 1]))).key("h")
    place = game.focus.partition(":")[0].lower()
    assert game.status == f"Your move. Hint: try {place}. {reason}"
    assert any(element.key.startswith("threat ") for element in game.elements) == ("spoils" not in reason)


def test_a_refutation_is_spoken_to_its_end(puzzles):
    ears = Ears(puzzles.press("Lesson 4"))
    ears.listen(21)
    puzzles.place(6)
    line = "X at row 3, column 3. O at row 2, column 2. X at row 2, column 3. X wins"
    assert line in " ".join(ears.said(21) + ears.said(21))
