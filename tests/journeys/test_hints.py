import pytest

from oxs.ai.boards.rating import Rating, level_ratings
from oxs.ui.input import Request
from oxs.ui.widget import Role
from tests.hands import with_every_device
from tests.journeys.test_computer import best_cell
from tests.storage.samples import ratings_of


@pytest.fixture
def board(game):
    return game.press("vs AI").press("Start")


def hinted(game):
    return [cell.widget.label for cell in game.all(Role.CELL) if "hint" in cell.widget.description]


def ratings(game):
    return [point.rating for point in ratings_of(game.store.rating("noughts"))]


def give_up(game):
    return game.press("Forfeit").press("Forfeit")


@with_every_device
def test_a_hint_marks_a_cell_and_gives_the_reason(board, use):
    use(board, "Hint")
    assert hinted(board) == [board.focus] == ["Row 2, column 2: empty"]
    reason = "Row 2, column 2 is on 4 lines that you can still complete."
    assert reason in board.words
    assert board.told[-1] == f"Hint: {reason} A hinted round cannot raise your rating."
    use(board, "Row 2, column 2: empty")
    assert (board.board, hinted(board)) == ("....X....", [])
    assert "Hint used: no rating to gain" in board.words


@pytest.mark.parametrize(("keys", "pad"), [(("h", "enter"), None), (("pad_x", "pad_a"), 0)])
def test_following_every_hint_never_loses(board, keys, pad):
    for _ in range(5):
        if board.status == "Player 1's turn":
            board.key(*keys, pad=pad).wait(2).settle()
    assert board.status in ("Draw", "Player 1 wins")
    assert (ratings(board), board.store.stats.overall.games) == ([], 1)


def test_a_hint_does_not_cancel_the_loss_of_rating(board):
    expected = Rating().after(level_ratings("noughts")["medium"], 0).points
    assert ratings(give_up(board.press("Hint"))) == [pytest.approx(expected, abs=0.01)]
    assert f"Your rating: {expected:.0f}, −{1000 - expected:.0f}" in board.words


def test_only_the_hinted_round_cannot_gain_rating(game):
    def hold(game):
        while game.wait(2).settle().status == "Player 1's turn":
            game.place(best_cell(game.board))
        assert game.status == "Draw"
        return game

    game.press("vs AI").choose("Difficulty", "Perfect").choose("Match", "Best of 3").press("Start")
    assert ratings(hold(game.press("Hint"))) == []
    (gained,) = ratings(hold(game.press("Next round")))
    assert gained > 1000


def test_a_hint_overtaken_by_a_move_is_dropped_and_costs_nothing(board):
    board.send(Request(board.control("Hint").key, activate=True), Request("cell 0", activate=True)).wait(2)
    assert (board.board[0], hinted(board)) == ("X", [])
    assert len(ratings(give_up(board))) == 1


def test_there_is_no_hint_on_the_computers_turn(board):
    assert hinted(board.place(0).press("Hint")) == []
    assert board.told[-1] == "Wait for your turn."


def test_people_get_no_hints_and_no_rating(game):
    game.press("Local 2-Player").press("Start").key("h")
    assert "Hint" not in game.names
    assert hinted(game) == ratings(give_up(game)) == []


def test_a_lopsided_board_is_not_rated(game):
    game.press("vs AI").choose("Board", "4×4").choose("In a row", "3").press("Start")
    assert "Not rated: lopsided board" in game.words
    assert ratings(give_up(game)) == []
