"""What is recorded when a match ends oddly, and what is said of it."""

import pytest

from oxs.screens.effects import remember
from oxs.systems import layers
from oxs.ui.effects import Notify
from oxs.ui.input import PointerButton, PointerMoved
from oxs.ui.widget import CONTROLS
from tests.journeys.test_history import STARTER_WINS, matches, open_history
from tests.journeys.test_review import DRAWN, FORKED, moves

NEWS = "Something has happened that takes a whole line to tell."
# On 5×5 these block every line of five, and leave twelve cells free.
BLOCKED = (0, 1, 7, 9, 13, 12, 16, 15, 24, 23, 4, 22, 6)


def test_moves_in_a_lost_position_are_neither_praised_nor_counted(game):
    game.press("Local 2-Player").press("Start").place(*FORKED).press("Review")
    assert [name.rpartition(": ")[2] for name in moves(game)[1::2]] == [
        "mistake",
        "already lost",
        "already lost",
    ]
    assert "Player 2: 0 of 1 moves were best" in game.words


def test_a_blocked_board_can_be_finished_as_a_draw(game):
    game.press("Local 2-Player").choose("Board", "5×5").choose("In a row", "5").press("Start")
    assert "Finish as a draw" not in game.place(*BLOCKED[:8]).names
    game.place(*BLOCKED[8:]).press("Finish as a draw")
    for _ in range(13):
        game.wait(0.1)
    assert (game.status, game.board.count("."), game.store.stats.overall.draws) == ("Draw", 0, 1)


@pytest.mark.parametrize("way", [("Local 2-Player",), ("vs AI",), ("Ultimate", "vs AI")])
def test_leaving_before_a_move_records_nothing(game, way, tmp_path):
    for name in way:
        game.press(name)
    game.press("Start").key("escape").press("Menu")
    assert game.session is None
    assert not list(tmp_path.glob("*.json*"))


def test_leaving_between_rounds_keeps_them_and_gives_nobody_the_match(game):
    game.press("Local 2-Player").choose("Match", "Best of 3").press("Start").place(*STARTER_WINS)
    assert "nobody wins the match" in game.press("Menu").words
    game.press("Leave")
    assert (game.store.stats.overall.wins, game.store.stats.overall.games) == (1, 1)
    (line,) = matches(open_history(game))
    assert line.startswith("Player 1 v Player 2: Unfinished, 1 – 0.")
    assert len(moves(game.press(line))) == len(STARTER_WINS)


def test_a_sudden_death_replay_follows_by_itself_until_a_draw_is_on_offer(game):
    game.do(remember(best_of=3, draws="sudden_death")).press("Local 2-Player").press("Start")
    for _ in range(3):
        assert game.place(*DRAWN).wait(3.1).settle().board == "." * 9
    assert game.place(*DRAWN).wait(10).status == "Draw"
    assert {"Keep playing", "Call it a draw"} <= set(game.names)


def test_rematches_keep_a_running_score(game):
    game.press("Local 2-Player").press("Start").place(*STARTER_WINS).press("Rematch").place(*STARTER_WINS)
    assert (
        "Matches won. Score: Player 1 has 2, Player 2 has 1"
        in game.press("Rematch").place(*STARTER_WINS).words
    )


def test_a_cell_turns_red_only_when_the_pointer_comes_back_to_it(game):
    game.press("Local 2-Player").press("Start").wait(1)
    here, away = (PointerMoved(*game.element(key).rect.centre) for key in ("cell 4", "cell 0"))
    game.send(here, PointerButton(down=True), PointerButton(down=False)).wait(1)
    assert game.hovered is None
    assert game.send(away, here).wait(1).hovered.key == "cell 4"


@pytest.mark.parametrize(
    "way", [(), ("Local 2-Player",), ("Local 2-Player", "Start"), ("Puzzles",), ("Analysis",)]
)
def test_a_notice_covers_no_control(game, way):
    for name in way:
        game.press(name)
    assert game.do(Notify(NEWS)).wait(1).notices == (NEWS,)
    notice = layers.layout_of(layers.overhead()).elements[NEWS].rect
    controls = (each for each in game.elements if each.widget.role in CONTROLS)
    assert [each.key for each in controls if not each.rect.overlap(each.clip).overlap(notice).empty] == []


def test_a_notice_goes_with_its_screen(game):
    assert game.press("Puzzles").do(Notify(NEWS)).press("Back").notices == ()


def test_a_single_game_that_is_given_up_was_not_won_in_so_many_moves(game):
    game.press("Local 2-Player").press("Start").place(0, 4, 1).press("Forfeit").press("Forfeit")
    assert (game.status, game.element("standing").widget.label) == ("Player 1 wins", "By forfeit")
    assert game.element("status").widget.description.startswith("By forfeit")
