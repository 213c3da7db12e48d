"""Ultimate and Five in a Row, wherever noughts and crosses is played."""

import json

import pytest

from oxs.ai.boards.coach import COACHES
from oxs.ai.boards.values import Estimate
from oxs.cli.opening import opening
from oxs.cli.parser import parse
from oxs.rules.work import finish
from oxs.screens.boards.try_again import TryAgain
from oxs.screens.common.players import own_player
from oxs.screens.effects import Push
from oxs.ui.content import Block
from oxs.ui.input import PointerMoved
from oxs.ui.theme import CLASSIC
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.hands import with_every_device
from tests.journeys.online import base, lan  # noqa: F401
from tests.journeys.test_history import matches, open_history
from tests.scenes.unsolved import ULTIMATE
from tests.storage.samples import ratings_of

# X wins each with the last move.
WON = {"ultimate": ULTIMATE, "five": (16, 0, 17, 1, 18, 2, 19, 30, 20)}
TITLES = {"ultimate": "Ultimate", "five": "Five in a Row"}
SIZES = {"ultimate": 9, "five": 15}

both_games = pytest.mark.parametrize("key", TITLES)


def local(game, key):
    return game.press(TITLES[key]).press("Local 2-Player").press("Start")


def name(key, cell, piece="empty"):
    row, column = divmod(cell, SIZES[key])
    return f"Row {row + 1}, column {column + 1}: {piece}"


@both_games
@with_every_device
def test_a_round_is_opened_from_the_menu_and_won(game, key, use):
    use(use(use(game, TITLES[key]), "Local 2-Player"), "Start")
    assert game.focus == "Row 1, column 1: empty"
    *earlier, last = WON[key]
    use(game.place(*earlier), name(key, last))
    assert game.status == "Player 1 wins"
    assert use(game, "Rematch").board == "." * SIZES[key] ** 2


@both_games
def test_it_has_its_own_statistics_and_is_reviewed_from_history(game, key, tmp_path):
    local(game, key).place(*WON[key])
    stats = json.loads((tmp_path / "stats.json").read_text())
    assert stats[key]["byMode"]["local"] == {"wins": 1, "losses": 0, "draws": 0}
    assert stats["overall"] == {"wins": 0, "losses": 0, "draws": 0}
    later = open_history(Driver.launch(tmp_path))
    (line,) = matches(later)
    assert line.startswith(f"Player 1 v Player 2: Player 1 won, 1 – 0. {TITLES[key]}.")
    moves = [each for each in later.press(line).names if each.startswith("Move ")]
    assert len(moves) == len(WON[key])
    assert moves[-1].endswith(": best")
    assert not moves[0].endswith((": best", "lost", ": mistake"))  # nothing is proven so early
    assert "turning point" in later.status


@both_games
def test_the_computer_is_seated_from_the_command_line_and_a_seed_repeats_it(key, tmp_path):
    def play(folder, seed):
        game = Driver.launch(tmp_path / folder, opening(parse(["play", key, "--level", "easy"])), seed=seed)
        for _ in range(4):
            game.place(game.session.views[0].match.round.position.free_cells[-1]).wait(2)
        assert (game.board.count("O"), game.status) == (4, "Player 1's turn")
        return game.board

    assert play("a", 1) == play("b", 1) != play("c", 2)


@both_games
def test_a_hint_is_an_estimate_and_the_rating_is_the_games_own(game, key):
    game.press(TITLES[key]).press("vs AI").press("Start").press("Hint")
    assert "By estimate, you stand at" in game.told[-1]
    game.key("enter").press("Forfeit").press("Forfeit")
    assert [len(ratings_of(game.store.rating(each))) for each in (key, "noughts")] == [1, 0]
    words = game.press("Menu").key("escape").press("Statistics").choose("Game", TITLES[key]).words
    assert "Rating: 976" in words
    assert "Medium is rated 1000. Wins 0, Losses 1, Draws 0" in words


def test_a_long_hint_is_shown_whole(game):
    game.press("Ultimate").press("vs AI").press("Start").place(40).wait(3).settle().press("Hint")
    assert "which they cannot win yet. By estimate" in game.told[-1]
    assert [each.key for each in game.elements if each.overflow] == []


@both_games
@pytest.mark.parametrize("through_a_server", [False, True])
def test_it_is_played_over_the_network(lan, key, through_a_server):  # noqa: F811
    players = lan.match("--game", key, server=("--server", lan.serve()) if through_a_server else ())
    for number, cell in enumerate(WON[key]):
        players[number % 2].place(cell)
        lan.until(lambda cell=cell: all(each.board[cell] != "." for each in players))
    assert [each.status for each in players] == ["Ada wins"] * 2


def test_a_closed_cell_says_why(game):
    local(game, "ultimate").place(40, 0)
    assert game.told[-1] == "O must play in the centre board."
    assert game.place(40).told[-1] == "That cell is taken."
    assert game.board.count(".") == 80
    game.press("Forfeit").press("Forfeit").press("Menu").press("Local 2-Player").press("Start")
    position = game.place(*ULTIMATE[:22]).session.views[0].match.round.position
    closed = next(
        n
        for n, cell in enumerate(game.all(Role.CELL))
        if "has won" in cell.widget.description and game.board[n] == "."
    )
    assert "already won" in game.place(closed).told[-1]
    assert game.session.views[0].match.round.position == position


def test_the_open_board_is_lit_a_cell_shows_where_it_sends_and_a_won_board_is_crowned(game):
    def lit():
        tiles = (
            next(p.content for p in c.parts if isinstance(p.content, Block)) for c in game.all(Role.CELL)
        )
        return [n for n, tile in enumerate(tiles) if tile.ink == "tile"]

    def previewed():
        return [small for small in range(9) if game.drawing(f"next {small}").shapes]

    local(game, "ultimate").place(40)
    assert lit() == [30, 31, 32, 39, 40, 41, 48, 49, 50]
    assert game.element("cell 32").widget.description == "sends X to the top right board"
    game.send(PointerMoved(*game.element("cell 32").rect.centre)).wait(1)
    assert previewed() == [2]
    game.press("Forfeit").press("Forfeit").press("Menu").press("Local 2-Player").press("Start").place(
        *ULTIMATE
    )
    results = game.session.views[0].match.round.position.results
    assert [bool(game.element(f"crown {small}")) for small in range(9)] == [mark in "XO" for mark in results]


@pytest.mark.parametrize(("keys", "pad"), [(("o", "l", "i"), None), (("pad_back", "pad_ls", "pad_rs"), 0)])
def test_a_blind_player_asks_for_the_open_board_the_last_move_and_the_lines(game, keys, pad):
    open_board, last_move, lines = keys
    local(game, "ultimate").place(40, 30)
    game.key(open_board, pad=pad)
    assert game.told[-1] == "X must play in the top left board. There is nothing in the top left board."
    assert game.focus == "Row 2, column 2: empty"
    assert game.key(last_move, pad=pad).told[-1] == "Last move: O at row 4, column 4."
    assert game.focus == "Row 4, column 4: O"
    assert game.key(lines, pad=pad).told[-1] == (
        "Across from row 4, column 4: O, empty, empty. Down from row 4, column 4: O, empty, empty. "
        "Down to the right from row 4, column 4: O, X, empty"
    )


def test_five_is_crossed_in_leaps_and_only_lines_with_pieces_are_read(game):
    local(game, "five").key("right", "down", "down", shift=True)
    assert game.focus == "Row 9, column 5: empty"
    assert game.key("i").told[-1] == "No piece is near on any line."
    game.place(125, 126).key("l", "left", "left", "i")
    assert game.told[-1] == "Across from row 9, column 4: empty, empty, X, O, empty"
    assert game.key("down", "down", shift=True).focus == "Row 15, column 5: empty"


def test_a_hint_that_wins_at_once_draws_the_line_that_it_completes():
    coach = COACHES["five"]
    hint = finish(coach.hint(coach.position("five 112 111 113 97 114 128 115 99")))
    assert [threat.line for threat in hint.lines] == [(112, 113, 114, 115, 116)]


def test_a_value_covers_a_landmark_and_leaves_the_named_cell_its_ring(game):
    game.press("Five in a Row").press("Local 2-Player").press("Start").place(111, 0, 113, 2, 114, 4, 224)
    game.press("Forfeit").press("Forfeit").press("Review").press("Cell values")
    centre = game.element("cell 112")
    skins = [part.skin for part in centre.parts if part.skin]
    assert centre.widget.description == "win in 2 for X"
    assert [(skin.fill, skin.border) for skin in skins] == [(None, "gold.text")]


def test_a_second_try_from_an_estimate_is_judged_when_it_ends(game):
    start = COACHES["five"].position("five 112 0 113 2 114 4 111 30")
    players = own_player(game.settings, 0), own_player(game.settings, 1)
    game.do(Push(TryAgain(start, players, CLASSIC)))
    game.do(game.top.change(worth=Estimate(0.6)))
    assert "Play it out" in game.words
    assert "Well played. By estimate, you started at 60%." in game.place(115).words


def test_the_board_that_must_be_played_in_is_marked_more_strongly_than_a_preview(game):
    local(game, "ultimate").place(40)
    lit, preview = (game.element(key).widget.skin for key in ("lit 4", "next 0"))
    assert lit.fill is None  # a tint in the mover's colour would take their pieces below a contrast of 3
    assert lit.border_width > 2 * preview.border_width


def test_a_puzzle_starts_with_the_focus_on_the_open_board_and_returns_there(game):
    game.press("Ultimate").press("Learn to play").press("Next puzzle")
    assert game.focus == "Row 5, column 5: empty"
    assert game.key("enter").press("Try again").focus == "Row 5, column 5: empty"
