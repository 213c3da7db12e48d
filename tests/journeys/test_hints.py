import pytest

from oxs.ai.noughts.levels import Level
from oxs.ai.noughts.rating import Rating
from oxs.rules.noughts.board import Board
from oxs.ui.input import Request
from oxs.ui.widget import Role
from tests.hands import with_every_device
from tests.storage.samples import ratings_of


@pytest.fixture
def board(game):
    return game.press("vs AI").press("Start")


def hinted(game):
    return [cell.widget.label for cell in game.all(Role.CELL) if "hint" in cell.widget.description]


def ratings(game):
    return [point.rating for point in ratings_of(game.store.rating)]


def give_up(game):
    return game.press("Forfeit").press("Forfeit")


@with_every_device
def test_a_hint_marks_a_cell_and_gives_the_reason(board, use):
    use(board, "Hint")
    assert hinted(board) == [board.focus] == ["Row 2, column 2: empty"]
    assert "Row 2, column 2 holds the draw." in board.words
    assert board.told[-1] == "Hint: Row 2, column 2 holds the draw. This round is not rated."
    use(board, "Row 2, column 2: empty")
    assert (board.board, hinted(board)) == ("....X....", [])
    assert "Not rated: hint used" in board.words


@pytest.mark.parametrize(("key", "pad"), [("h", None), ("pad_x", 0)])
def test_following_every_hint_never_loses(board, key, pad):
    while board.status == "Player 1's turn":
        board.key(key, "enter", pad=pad).wait(2).settle()
    assert board.status in ("Draw", "Player 1 wins")
    assert (ratings(board), board.store.stats.overall.games) == ([], 1)


def test_only_the_hinted_round_is_unrated(game):
    game.press("vs AI").choose("Match", "Best of 3").press("Start")
    assert ratings(give_up(game.press("Hint"))) == []
    give_up(game.press("Next round").wait(2))
    expected = Rating().after_round(Level.MEDIUM, Board(), won=False).points
    assert ratings(game) == [pytest.approx(expected, abs=0.01)]
    assert f"Your rating: {expected:.0f}, −{1000 - expected:.0f}" in game.words
    assert len(ratings(give_up(game.press("Rematch")))) == 2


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
