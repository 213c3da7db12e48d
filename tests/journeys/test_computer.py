"""Playing the computer."""

from random import Random

import pytest

from oxs.ai.noughts.levels import Level, Personality, choose_move
from oxs.rules.noughts.board import Board, NoughtsPosition
from oxs.rules.work import finish
from oxs.screens.effects import remember
from oxs.ui.widget import Role
from tests.driver import Driver


def start(game, level="Medium"):
    return game.press("vs AI").choose("Difficulty", level).press("Start")


def play_out(game):
    while game.status.endswith("turn"):
        game.wait(1) if game.status.startswith("Computer") else game.place(game.board.index("."))
        game.settle()
    return game


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize(
    ("level", "least", "most"), [("Easy", 0.5, 0.8), ("Medium", 0.6, 1), ("Perfect", 0.7, 1)]
)
def test_the_computer_thinks_for_its_pause_and_its_move_is_marked(game, level, least, most, reduced_motion):
    start(game.do(remember(reduced_motion=reduced_motion)), level).place(0).wait(least - 0.01)
    assert game.board.count("O") == 0
    assert "Thinking" in game.words
    game.wait(most - least + 0.02)
    marked = [cell.widget.label[-1] for cell in game.all(Role.CELL) if "last move" in cell.widget.description]
    assert marked == ["O"]


def test_a_press_while_it_thinks_places_nothing(game):
    assert start(game).place(0, 1).board == "X........"


def test_playing_o_lets_the_computer_open(game):
    game.press("vs AI").choose("You play", "O, second").press("Start").wait(1)
    assert (game.board.count("X"), game.status) == (1, "Player 1's turn")


def test_perfect_beats_careless_play_and_the_loss_is_counted(game):
    assert play_out(start(game, "Perfect")).status == "Computer wins"
    assert game.store.stats.by_mode["ai"].losses == 1
    assert "round_lose" in game.sounds


def test_the_computer_does_not_move_on_a_full_board(game):
    start(game, "Perfect")
    while game.status.endswith("turn"):
        game.place(best_cell(game.board)).wait(1).settle()
    assert (game.status, game.board.count("X"), game.board.count("O")) == ("Draw", 5, 4)
    assert game.wait(5).board.count("O") == 4
    assert "error" not in game.sounds


def best_cell(cells, side=0):
    return finish(
        choose_move(NoughtsPosition(Board(), cells, side), Level.PERFECT, Personality.BALANCED, Random(0))
    )


def test_forfeiting_while_it_thinks_leaves_no_stray_piece(game):
    start(game).place(0).key("escape").press("Forfeit Round").press("Forfeit").press("Rematch").wait(5)
    assert (game.board, game.status) == ("." * 9, "Player 1's turn")


def test_leaving_while_it_thinks_leaves_no_stray_piece(game):
    start(game).place(0).key("escape").press("Menu").press("Leave")
    assert game.press("Local 2-Player").press("Start").wait(5).board == "." * 9


def test_a_pause_holds_the_computer(game):
    start(game).place(0).key("escape").wait(5)
    assert game.session.views[0].match.round.moves == (0,)
    assert game.press("Resume").wait(1).board.count("O") == 1


def test_the_difficulty_is_locked_and_says_why(game):
    start(game).key("escape").choose("Difficulty", "Easy")
    assert game.told[-1] == "The difficulty cannot change during a match."
    assert game.session.computer.level == "medium"


def test_adaptive_mode_changes_level_only_between_matches_and_says_so(game):
    game.press("vs AI").press("Adaptive").choose("Match", "Best of 7").press("Start")
    for _ in range(3):
        game.key("escape").press("Forfeit Round").press("Forfeit")
        assert game.session.computer.level == "medium"
        game.press("Next round")
    game.key("escape").press("Forfeit Round").press("Forfeit")
    assert "Adaptive mode: the computer now plays at Easy." in game.told
    assert (game.session.computer.level, game.settings.level) == ("medium", "easy")
    assert game.press("Rematch").session.computer.level == "easy"


def test_adaptive_mode_counts_a_round_lost_by_leaving(game):
    game.press("vs AI").press("Adaptive").press("Start")
    for _ in range(3):
        assert game.session.computer.level == "medium"
        game.place(0).key("escape").press("Menu").press("Leave").press("vs AI").press("Start")
    assert game.session.computer.level == "easy"


def test_a_seed_repeats_the_game(tmp_path):
    games = [Driver.launch(tmp_path / str(n), seed=seed) for n, seed in enumerate((5, 5, 6))]
    boards = [play_out(game.press("vs AI").choose("Board", "5×5").press("Start")).board for game in games]
    assert boards[0] == boards[1] != boards[2]
