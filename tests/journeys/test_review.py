from gettext import NullTranslations

import pytest

from oxs.rules.boards.game import NextRound, Place
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.effects import Push, remember
from oxs.screens.online.menu import NetworkMenu
from oxs.systems import thinking
from oxs.table.messages import Leave, Pause, Ready
from oxs.text import speaking
from oxs.ui.content import Icon, Text
from oxs.ui.input import Request
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.hands import with_every_device
from tests.scenes.online import StandIn
from tests.storage.samples import page_of

# O answers a corner with an edge, and never recovers.
FORKED = (0, 1, 4, 8, 6, 3, 2)
DRAWN = (0, 4, 8, 1, 7, 6, 2, 5, 3)
MISTAKE = "Move 2, O at row 1, column 2: mistake"


@pytest.fixture
def result(game):
    return game.press("Local 2-Player").press("Start").place(*FORKED)


@pytest.fixture
def review(result):
    return result.press("Review")


def moves(game):
    return [name for name in game.names if name.startswith("Move ")]


def icons(element):
    return [part.content.name for part in element.parts if isinstance(part.content, Icon)]


@with_every_device
def test_a_lost_round_is_reviewed_and_tried_again(result, use):
    game = use(result, "Review")
    assert game.board == "XO......."
    assert game.status.startswith(f"{MISTAKE}. The turning point. This allowed a win in 3 moves")
    assert use(game, "Next move").board == "XO..X...."
    assert use(game, "Last move").board == "XOXOX.X.O"
    use(use(game, "Go to it"), "Cell values")
    assert game.control("Row 2, column 2: empty").widget.description == "draw for O"
    assert use(game, "Try again from here").board == "X........"
    use(game, "Row 2, column 2: empty").wait(1)
    assert (game.board.count("X"), game.board[4], game.status) == (2, "O", "Your turn")
    assert use(use(game, "Back"), "Back").status == "Player 1 wins"


def test_every_move_is_named_with_its_mark(review):
    assert moves(review)[:3] == [
        "Move 1, X at row 1, column 1: best",
        MISTAKE,
        "Move 3, X at row 2, column 2: best",
    ]
    assert len(moves(review)) == len(FORKED)
    assert review.focus == MISTAKE


def test_each_mark_and_each_value_has_its_own_shape(game):
    game.press("Local 2-Player").press("Start").place(0, 1, 8, 5, 6, 7, 2, 3, 4).press("Review")
    shapes = {name.rpartition(": ")[2]: icons(game.control(name))[0] for name in moves(game)}
    assert len(shapes) == len(set(shapes.values())) == 5
    game.press("Cell values").press(moves(game)[2])
    shapes = {
        cell.widget.description: icons(cell) for cell in game.all(Role.CELL) if "empty" in cell.widget.label
    }
    assert shapes == {"win in 3 for X": ["trophy"], "draw for X": ["equal"]}
    game.press(moves(game)[1])
    assert icons(game.control("Row 3, column 3: empty")) == ["flag"]


def test_it_opens_before_anything_is_worked_out(result, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(thinking, "SLICE_WHILE_STILL", 0)
        patch.setattr(thinking, "SLICE_WHILE_DRAWING", 0)
        result.wait(1).queue(Request(result.control("Review").key, activate=True))
        result.tick()
        assert moves(result)[1] == "Move 2, O at row 1, column 2"
        assert "0% reviewed" in result.words
    assert moves(result.settle())[1] == MISTAKE
    assert result.told[-1] == "The review is ready."
    assert "The turning point. This allowed" in result.status


@pytest.mark.parametrize("pad", [None, 0])
def test_up_and_down_step_through_the_moves(review, pad):
    assert review.key("down", pad=pad).board == "XO..X...."
    assert review.key("up", "up", pad=pad).board == "X........"


def test_shortcuts(review):
    assert review.key("end", "p").board == "XO.OX.X.O"
    assert review.key("home", "n", "v").control("Cell values").widget.value
    assert not review.key("pad_x", pad=0).control("Cell values").widget.value
    assert review.key("pad_start", pad=0).screen == "TryAgain"


def test_stepping_scrolls_a_long_list_and_keeps_focus(game):
    game.press("Local 2-Player").choose("Board", "5×5").choose("In a row", "5").press("Start")
    game.place(0, 1, 2, 3, 4, 6, 5, 8, 7, 10, 9, 11, 12, 13, 14, 15).press("Forfeit").press("Forfeit").press(
        "Review"
    )
    for name, index in (("First move", 0), ("Last move", -1)):
        line = game.press(name).wait().control(moves(game)[index])
        assert line.clip.contains(*line.rect.centre)
        assert game.focus == name


def test_earlier_rounds_can_be_reached(game):
    game.press("Local 2-Player").choose("Match", "Best of 3").press("Start").place(*DRAWN).press("Review")
    assert "Neither player went wrong." in game.words
    game.press("Back").press("Next round").place(*FORKED).press("Review")
    assert moves(game)[1] == MISTAKE.replace("O", "X")
    game.press("Previous round")
    assert "Round 1: a draw" in game.words
    assert [name.rpartition(": ")[2] for name in moves(game)] == ["best"] * 9
    assert game.control("Previous round").widget.disabled


def test_a_round_with_no_moves_can_be_reviewed(game):
    game.press("Local 2-Player").press("Start").press("Forfeit").press("Forfeit").press("Review")
    assert "No move was made in this round." in game.words
    assert game.press("Cell values").press("Try again from here").board == "........."


def test_trying_again_records_nothing_and_leaves_the_match_alone(review, tmp_path):
    def stored():
        return {path.name: path.read_bytes() for path in tmp_path.glob("*.json*")}

    files, table = stored(), review.session.views[0]
    review.press("Try again from here")
    while review.status == "Your turn":
        review.place(review.board.index(".")).wait(1)
    assert review.status == "Perfect wins"
    assert "Not this time" in review.words
    assert review.press("Start again").board == "X........"
    assert (stored(), review.session.views[0]) == (files, table)
    assert len(files) == 2


def test_perfect_pauses_and_the_board_waits_for_it(review):
    review.do(remember(press_twice=True)).press("Try again from here").place(4)
    assert review.board == "X........"
    assert review.place(4, 5, 5).board == "X...O...."
    assert review.status == "Perfect is thinking"


def test_spooky_is_reviewed_in_its_own_words(game):
    game.press("Spooky 4×4").press("Start").place(0, 1, 5, 2, 10, 7, 15).press("Review")
    assert moves(game)[-1] == "Move 7, ghost at row 4, column 4: best"


@pytest.mark.parametrize("text_size", [1.0, 1.5])
@pytest.mark.parametrize(
    "size", [(1280, 720), (1366, 768), (1920, 1080), (720, 1280), (800, 1280), (1080, 1920)]
)
def test_the_board_is_the_screen_and_its_rim_is_numbered(tmp_path, size, text_size):
    game = Driver.launch(tmp_path, size=size).do(remember(text_size=text_size))

    def check():
        board, ctx = game.element("board"), game.context
        assert board.rect.width >= 0.9 * ctx.width if ctx.upright else board.rect.height >= 0.8 * ctx.height
        assert [part.content.text for part in board.parts if isinstance(part.content, Text)] == list("123123")

    game.press("Puzzles").press("Lesson 1")
    check()
    game.press("Back").press("Back").press("Local 2-Player").press("Start").place(*FORKED).press("Review")
    check()
    game.press("Try again from here")
    check()


def test_a_change_of_language_reaches_an_open_review(review):
    class French(NullTranslations):
        def pgettext(self, context, message):
            return {"mistake": "erreur"}.get(message, message)

    with speaking(French()):
        review.press(MISTAKE)
        assert moves(review)[1] == "Move 2, O at row 1, column 2: erreur"
        assert review.control("Row 1, column 2: O").widget.description == "last move, erreur"


def test_values_too_small_for_their_words_have_a_legend(game):
    def legend():
        return [
            part.content.text for part in game.element("values panel").parts if isinstance(part.content, Text)
        ][1:]

    game.press("Local 2-Player").choose("Board", "5×5").press("Start").place(12)
    game.press("Forfeit").press("Forfeit").press("Review").press("Cell values")
    assert legend() == []
    game.do(remember(text_size=1.5))
    assert legend() == ["Win", "Draw", "Loss"]


@pytest.fixture
def friend(game):
    """The other side of an online match, whose first round is under review here."""
    net = StandIn(game)
    game.do(remember(best_of=3)).do(Push(NetworkMenu(GAME_SCREENS["noughts"]))).press("Host Game").press(
        "Start"
    )
    net.friend_sits()
    net.friend_sends(Ready()).press("Ready")
    for own, theirs in ((0, 3), (1, 4)):
        game.place(own)
        net.friend_sends(Place(theirs))
    game.place(2).press("Review")
    return net


def test_the_review_gives_way_when_the_next_round_begins(game, friend):
    game.press("Back").press("Next round").press("Review").press("Try again from here")
    friend.friend_sends(NextRound())
    assert (game.screen, game.board) == ("BoardMatch", ".........")
    assert "The next round has begun." in game.told


def test_the_reviewer_is_told_once_that_the_opponent_is_waiting(game, friend):
    friend.friend_sends(NextRound()).press("Try again from here").press("Back")
    assert game.screen == "BoardReview"
    assert len([words for words in game.told if "is ready to play on" in words]) == 1
    assert "is ready to play on" in game.words


def test_trouble_at_the_table_comes_to_the_front(game, friend):
    assert friend.friend_sends(Pause()).screen == "BoardMatch"
    game.press("Decline").press("Review")
    assert friend.friend_drops().screen == "Reconnecting"


def test_the_review_outlasts_an_opponent_who_leaves(game, friend):
    assert friend.friend_sends(Leave()).screen == "BoardReview"
    assert game.press("Back").status == "Player 1 wins"
    assert page_of(game.store.history).total == game.store.stats.overall.games == 1
