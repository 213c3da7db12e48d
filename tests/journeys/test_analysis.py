"""The analysis board, and the lines that it and a review play out."""

import pytest

from oxs.ui.effects import Copy, Paste
from oxs.ui.input import Request
from oxs.ui.widget import Role
from tests.hands import with_every_device
from tests.journeys.test_review import FORKED


@pytest.fixture
def board(game):
    return game.press("Analysis")


def notes(game):
    return {
        n: cell.widget.description for n, cell in enumerate(game.all(Role.CELL)) if cell.widget.description
    }


def paste(game, line):
    """There is no clipboard without a window, so this answers for it."""
    game.queue(Request(game.control("Paste").key, activate=True)).tick()
    return game.do(game.effects(Paste)[-1].then(line))


@with_every_device
def test_both_sides_are_played_and_a_branch_is_kept(game, use):
    use(use(use(game, "Analysis"), "Row 1, column 1: empty"), "Row 1, column 2: empty")
    assert game.status.startswith("X to play. Win in 3. That is proven.")
    use(use(game, "Previous move"), "Row 2, column 2: empty")
    assert (game.board, game.status.split(". ")[1]) == ("X...O....", "Draw")
    assert use(use(game, "Previous move"), "Row 1, column 2").board == "XO......."


def test_values_give_their_depth_and_threats_are_told(board):
    assert notes(board.place(0, 3, 1)) == {
        1: "last move",
        2: "X threatens to win here, loss in 2 for O",
        **dict.fromkeys((4, 5, 6, 7, 8), "loss in 1 for O"),
    }


def test_left_and_right_step_and_say_the_move(board):
    board.place(4, 0, 8).press("First move")
    assert board.key("right", "right").board == "O...X...."
    assert board.told[-1] == "Move 2, O at row 1, column 1"
    assert board.key("left").board == "....X...."


def test_show_me_plays_the_win_out_and_leaves_the_position_alone(board):
    board.place(0, 1).press("Show me")
    assert board.told[-1].endswith("X wins")
    for _ in range(5):
        board.wait(1)
    assert (board.board.count("X"), board.board.count("O")) == (4, 3)
    assert sum("winning line" in note for note in notes(board).values()) == 3
    assert board.press("Hide the line").board == "XO......."


@pytest.mark.parametrize("line", ["4 3 X....O.......... X", "ultimate 40 30", "five 112 113 97"])
def test_a_position_is_pasted_and_copied_as_the_commands_read_it(board, line):
    assert (
        paste(board, f" {line.replace(' ', ', ')} # from a friend\r\n").told[-1] == "The position is pasted."
    )
    assert board.press("Copy").effects(Copy)[-1].text == line


@pytest.mark.parametrize(
    ("line", "reason"),
    [("five 112 112", "cell 112 is taken"), ("", "four fields"), ("3 3 XXXXXXXXX O", "X"), ("x" * 10**5, "")],
    ids=["taken", "nothing", "impossible", "long"],
)
def test_what_is_no_position_is_refused_and_nothing_is_lost(board, line, reason):
    told = paste(board.place(4), line).told[-1]
    assert told.startswith("That is not a position: ")
    assert (reason in told, len(told) < 200, board.board) == (True, True, "....X....")


def test_an_unsolved_game_has_estimates_until_there_is_a_proof(board):
    assert "That is an estimate." in paste(board, "ultimate 40").status
    assert "Show me" not in board.names
    assert "Win in 2. That is proven." in paste(board, "five 112 0 113 2 114 4").status


def test_it_opens_from_a_review_at_the_move_shown_and_records_nothing(game, tmp_path):
    def stored():
        return {path.name: path.read_bytes() for path in tmp_path.glob("*.json*")}

    game.press("Local 2-Player").press("Start").place(*FORKED).press("Review")
    files = stored()
    assert game.press("Analyse").board == "XO......."
    assert game.press("Last move").status == "X wins"
    assert game.press("First move").place(0, 3, 1, 4, 2).status == "X wins"
    assert (game.press("Back").screen, stored()) == ("BoardReview", files)


def test_it_cannot_be_opened_during_a_round(game):
    game.press("vs AI").press("Start").place(4).wait(2)
    assert game.key("a").screen == "BoardMatch"
    assert not {"Analyse", "Analysis", "Review"} & {*game.names, *game.key("escape").names}


def test_a_loss_is_called_one_only_when_it_is_proven_and_can_then_be_shown(board):
    assert "Loss in 1. That is proven." in paste(board, "five 112 0 113 2 114 4 111").status
    assert board.press("Show me").told[-1].endswith("X wins")


def test_a_line_that_is_being_shown_stops_when_the_review_is_left(game):
    game.press("Local 2-Player").press("Start").place(*FORKED).press("Review").press("Show me")
    placed = game.press("Analyse").sounds.count("place")
    assert game.wait(1).wait(1).sounds.count("place") == placed
    assert game.press("Back").board == "XO......."
