"""Two people at one screen, from the menu to the rematch."""

import json

import pytest

from oxs.screens.effects import Quit, remember
from oxs.ui.effects import Confetti, Shake, Sparks
from oxs.ui.input import Key, Request
from oxs.ui.widget import Role
from tests.driver import Driver

X_WINS = (0, 3, 1, 4, 2)
DRAWN = (0, 1, 2, 4, 3, 5, 7, 6, 8)


@pytest.fixture
def board(game):
    return game.press("Local 2-Player").press("Start")


def tally(game):
    overall = json.loads((game.store.folder / "stats.json").read_text())["overall"]
    return overall["wins"], overall["losses"], overall["draws"]


def test_two_presses_lead_from_the_menu_to_the_first_cell(game):
    game.key("enter", "enter")
    assert (game.focus, game.status) == ("Row 1, column 1: empty", "Player 1's turn")


def test_a_game_by_keyboard_is_won_stored_and_rematched_by_the_loser(board):
    board.key("enter", "down", "space", "up", "right", "enter")
    assert (board.board, board.focus) == ("XX.O.....", "Row 1, column 2: X")
    board.key("down", "enter", "up", "right", "enter")
    assert (board.status, board.board, board.focus) == ("Player 1 wins", "XXXOO....", "Rematch")
    assert tally(board) == (1, 0, 0)
    assert board.sounds.count("round_win") == len(board.effects(Sparks)) == 1
    board.key("enter")
    assert (board.status, board.board) == ("Player 2's turn", "." * 9)
    assert board.focus == "Row 1, column 1: empty"


def test_a_game_by_mouse(board):
    for row, column in ((1, 1), (2, 1), (1, 2), (2, 2), (1, 3)):
        board.click(f"Row {row}, column {column}: empty")
    assert board.click("Menu").screen == "MainMenu"
    assert tally(board) == (1, 0, 0)


def test_arrows_stay_on_the_board_and_tab_reaches_the_cells_then_the_buttons(board):
    assert board.key("up", "left").focus == "Row 1, column 1: empty"
    assert board.key(*["down"] * 4, *["right"] * 4).focus == "Row 3, column 3: empty"
    assert [board.key("tab").focus for _ in range(3)] == ["Pause", "Forfeit", "Row 1, column 1: empty"]
    assert board.key("tab", shift=True).focus == "Forfeit"


def test_a_win_on_the_last_cell_is_a_win_and_every_line_lights_up(board):
    board.place(0, 1, 2, 3, 6, 5, 8, 7, 4)
    assert board.status == "Player 1 wins"
    lit = [n for n, cell in enumerate(board.all(Role.CELL)) if "winning line" in cell.widget.description]
    assert lit == [0, 2, 4, 6, 8]


def test_a_taken_cell_shakes_and_buzzes_and_the_turn_stays(board):
    board.place(4).wait(1).click("Row 2, column 2: X")
    assert (board.status, board.board) == ("Player 2's turn", "....X....")
    assert board.effects(Shake) == [Shake("cell 4")]
    assert board.sounds[-1] == "invalid"


def test_nothing_is_placed_after_the_round(board):
    assert board.place(*X_WINS).click("Row 3, column 3: empty").board == "XXXOO...."


def test_a_double_click_is_one_action(game):
    game.press("Local 2-Player").click("Start", times=2).click("Row 1, column 1: empty", times=2)
    assert (game.screen, game.board) == ("BoardMatch", "X........")
    assert "invalid" not in game.sounds


def test_a_held_enter_leaks_nothing_onto_the_next_screen(game):
    game.press("Local 2-Player").send(Key("enter"))
    for _ in range(5):
        game.send(Key("enter", repeat=True))
    assert game.board == "." * 9


def test_a_second_press_on_the_winning_cell_does_not_dismiss_the_result(board):
    board.place(*X_WINS[:-1]).send(Request("cell 2", activate=True), Key("enter"))
    assert board.status == "Player 1 wins"


def test_other_keys_count_as_soon_as_a_result_arrives(board):
    board.place(*X_WINS[:-1]).send(Request("cell 2", activate=True), Key("v"))
    assert board.screen == "BoardReview"


def test_input_counts_during_the_animation_of_a_piece(board):
    board.send(*(Request(f"cell {cell}", activate=True) for cell in (0, 1, 2)))
    assert board.board == "XOX......"


def test_best_of_three_alternates_and_keeps_its_history(game):
    game.press("Local 2-Player").choose("Match", "Best of 3").press("Start").place(*X_WINS)
    assert game.press("Next round").status == "Player 2's turn"
    game.place(*DRAWN).press("Next round")
    assert not game.effects(Confetti)
    game.place(*X_WINS)
    for line in ("Round 1: Player 1 wins", "Round 2: Draw", "Round 3: Player 1 wins", "2½ – ½"):
        assert line in game.words
    assert game.sounds.count("match_win") == len(game.effects(Confetti)) == 1
    assert tally(game) == (2, 0, 1)
    assert game.press("Rematch").status == "Player 1's turn"


def test_sudden_death_offers_a_draw_from_the_third_drawn_replay(game):
    game.press("Local 2-Player").choose("Draws", "Sudden death").press("Start").place(*DRAWN)
    for _ in range(3):
        assert "Call it a draw" not in game.names
        game.press("Keep playing").place(*DRAWN)
    assert game.press("Call it a draw").status == "Draw"
    assert "Rematch" in game.names
    assert tally(game) == (0, 0, 4)


def test_pause_stops_play_and_escape_resumes(board):
    assert board.key("escape").screen == "Paused"
    assert board.place(0).key("escape").board == "." * 9


def test_forfeiting_asks_first(board):
    assert board.place(0).press("Forfeit").press("Cancel").status == "Player 2's turn"
    assert board.press("Forfeit").press("Forfeit").status == "Player 1 wins"
    assert tally(board) == (1, 0, 0)


def test_forfeiting_the_match_from_the_pause_menu_ends_it(game):
    game.press("Local 2-Player").choose("Match", "Best of 5").press("Start")
    game.key("escape").press("Forfeit Match").press("Forfeit")
    assert (game.status, game.focus) == ("Player 2 wins", "Rematch")


def test_leaving_a_round_asks_and_forfeits_it(board):
    assert board.place(0, 1).key("escape").press("Menu").press("Leave").screen == "MainMenu"
    assert tally(board) == (0, 1, 0)


@pytest.mark.parametrize(("moves", "stored"), [((), False), ((0,), True)])
def test_closing_the_window_forfeits_a_round_that_has_begun(board, moves, stored):
    board.place(*moves).do(Quit())
    assert not board.running
    assert (board.store.folder / "stats.json").exists() is stored


def test_escape_on_the_menu_asks_before_quitting(game):
    assert game.key("escape").press("Cancel").running
    assert not game.key("escape").press("Quit").running


@pytest.mark.parametrize(
    ("typed", "shown"),
    [(name, name) for name in ("Zoë", "Łukasz", "Привет", "日本語", "<b>x</b>", "{name}", "W" * 16)]
    + [("   ", "Player 1"), ("W" * 20, "W" * 16), ("a\x01b\x05\ud800", "ab")],
)
def test_names_show_as_typed(game, typed, shown):
    game.press("Local 2-Player").fill("Player 1 name", typed).press("Start")
    assert game.status == f"{shown}'s turn"


def test_twins_are_told_apart(game):
    game.press("Local 2-Player").fill("Player 1 name", "Sam").fill("Player 2 name", "sam").press("Start")
    assert game.place(0).status == "sam (2)'s turn"


def test_taking_the_other_colour_swaps_them(game):
    game.press("Local 2-Player").choose("Player 1 colour", "Orange").press("Start")
    settings = game.settings
    assert (settings.colour_one, settings.colour_two) == ("orange", "blue")


def test_setup_proposes_four_in_a_row_warns_of_three_and_is_remembered(game, tmp_path):
    game.press("Local 2-Player").choose("Board", "5×5")
    assert "force a win" not in game.words
    assert "force a win" in game.choose("In a row", "3").words
    game.press("Start")
    again = Driver.launch(tmp_path).press("Local 2-Player")
    assert again.focus == "Start"
    assert "5×5, three in a row" in again.press("Start").words


def test_press_twice_to_place(board):
    board.do(remember(press_twice=True))
    assert board.place(0, 1).board == "." * 9
    assert board.place(1).board == ".X......."
    assert board.click("Row 3, column 3: empty", times=2).board == ".X......O"


def test_one_key_reads_the_whole_board(board):
    board.place(0, 4).key("r")
    assert board.told[-1] == (
        "Row 1: X, empty, empty. Row 2: empty, O, empty. Row 3: empty, empty, empty. Player 1's turn"
    )


def test_statistics_show_each_round_and_clear_after_asking(board):
    board.place(*X_WINS).press("Rematch").place(*X_WINS).press("Menu").press("Statistics")
    assert "Win rate: 50.0%" in board.words
    assert "2 played" in board.words
    board.press("Clear Statistics").press("Clear")
    assert "Win rate: –" in board.words
    assert tally(board) == (0, 0, 0)
