import pytest

from oxs.games import BOARD_GAMES
from oxs.rules.boards.ladder import MEDALS, RUNGS, next_rung
from oxs.screens.effects import remember
from oxs.ui.shapes import Sprite
from tests.driver import Driver
from tests.hands import with_every_device
from tests.journeys.test_computer import best_cell
from tests.journeys.test_history import matches, open_history
from tests.storage.samples import ratings_of


def hold(game, hint=False):
    while game.wait(2).settle().status == "Player 1's turn":
        position = game.session.views[0].match.round.position
        game.key("h", "enter") if hint else game.place(best_cell(position.cells, position.side))
    return game


def open_rung(game, rung_id):
    return game.press("Ladder").press(game.element(rung_id).widget.label)


def test_the_rungs_cover_every_game_from_a_first_win_to_master():
    assert len({rung.id for rung in RUNGS}) == len(RUNGS) == 24
    assert {rung.game for rung in RUNGS} == set(BOARD_GAMES)
    assert (RUNGS[0].board, RUNGS[0].strength, RUNGS[-1].strength, RUNGS[-1].hold) == ((3, 3), 0, 3, False)


def test_the_next_rung_is_the_first_unwon_and_then_the_first_with_a_medal_left():
    assert next_rung({RUNGS[0].id: 1, RUNGS[2].id: 3}) == RUNGS[1]
    every = {rung.id: MEDALS for rung in RUNGS}
    assert (next_rung(every | {RUNGS[5].id: 2}), next_rung(every)) == (RUNGS[5], None)


@with_every_device
def test_the_first_rung_is_won_and_the_menu_offers_the_next(game, use, tmp_path):
    use(use(game, "Next rung"), "Start")
    for _ in range(10):
        if hold(game).status == "Player 1 wins":
            break
        use(use(game, "Continue"), "Start")
    assert game.store.ladder.medals[RUNGS[0].id] >= 2
    assert Driver.launch(tmp_path).control("Next rung").widget.description == RUNGS[1].title


@pytest.mark.parametrize(
    ("start", "hint", "medals"), [("Start", True, 1), ("Start", False, 2), ("Move second", False, 3)]
)
def test_holding_perfect_earns_its_medals_and_no_rating(game, start, hint, medals):
    assert hold(open_rung(game, "perfect-3").press(start), hint).status == "Draw"
    assert game.store.ladder.medals == {"perfect-3": medals}
    assert ratings_of(game.store.rating("noughts")) == ()
    assert game.press("Continue").screen == "Ladder"
    assert f"{medals} of 72 medals" in game.words


def test_a_worse_result_takes_no_medal_away(game):
    hold(open_rung(game, "perfect-3").press("Move second")).press("Continue").press("Back")
    hold(open_rung(game, "perfect-3").press("Start"), hint=True).press("Continue")
    game.press("Start").press("Forfeit").press("Forfeit")
    assert game.store.ladder.medals == {"perfect-3": 3}
    assert ". Ladder. " in matches(open_history(game.press("Continue").press("Back")))[0]


def test_every_rung_opens_on_its_board_and_its_opponent_moves(game):
    game.do(remember(reduced_motion=True)).press("Ladder")
    for rung in RUNGS:
        game.press(game.element(rung.id).widget.label).press("Move second").wait(2)
        round_ = game.session.views[0].match.round
        assert (round_.board.game, len(round_.moves)) == (rung.game, 1)
        game.key("escape").press("Menu").press("Leave")


def test_statistics_shows_the_record_against_each_level(game):
    game.press("vs AI").choose("Difficulty", "Perfect").press("Start")
    hold(game).press("Rematch").press("Forfeit").press("Forfeit").press("Menu").press("Statistics")
    (perfect,) = (line for line in game.words.splitlines() if line.startswith("Perfect is rated"))
    assert perfect.endswith("Wins 0, Losses 1, Draws 1")


@pytest.mark.parametrize(("start", "pieces"), [("Start", 0), ("Move second", 1)])
def test_a_failed_rung_is_tried_again_with_one_press_from_the_same_seat(game, start, pieces):
    open_rung(game, "perfect-3").press(start).wait(2).press("Forfeit").press("Forfeit")
    assert (game.told[-1], game.focus) == ("Goal not reached", "Try again")
    assert 9 - game.key("enter").wait(2).board.count(".") == pieces
    assert f"Goal reached. {2 + pieces} of 3 medals" in hold(game).words
    assert "Try again" not in game.names
    assert game.press("Continue").screen == "Ladder"
    assert len(matches(open_history(game.press("Back")))) == 2


def test_a_medal_that_is_still_to_be_won_is_faint_wherever_it_is_drawn(game):
    game.press("Ladder")
    shapes = [shape for element in game.elements for shape in game.drawing(element.key).shapes]
    medals = [shape for shape in shapes if isinstance(shape, Sprite) and shape.model == "medal"]
    assert len({medal.rect.width for medal in medals}) == 2  # in the list, and in the details
    assert max(medal.colour.alpha for medal in medals) < 0.3
