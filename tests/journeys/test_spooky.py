"""Spooky 4×4 on the desktop."""

from itertools import pairwise

import esper
import pytest

from oxs.assets import asset
from oxs.components.motion import Pulse
from oxs.components.ui import OnLayer
from oxs.screens.effects import remember
from oxs.ui.content import Strokes
from oxs.ui.input import PointerMoved
from oxs.ui.shapes import Box
from oxs.ui.theme import SPOOKY

GHOST_WINS = (0, 4, 1, 5, 2, 6, 3)
SKULL_WINS = (0, 4, 1, 5, 2, 6, 8, 7)
DRAWN = (0, 2, 1, 3, 6, 4, 7, 5, 8, 10, 9, 11, 14, 12, 15, 13)


@pytest.fixture
def spooky(game):
    return game.press("Spooky 4×4").press("Start")


def test_rounds_go_on_with_a_running_score_and_the_ghost_always_starts(spooky):
    assert spooky.status == "Player X's turn"
    spooky.place(*GHOST_WINS)
    assert {"Row 1, column 4: ghost", "Row 2, column 1: skull"} <= set(spooky.names)
    assert (spooky.status, spooky.focus) == ("Player X wins", "Restart")
    spooky.key("enter")
    assert (spooky.status, spooky.focus, spooky.board) == (
        "Player X's turn",
        "Row 1, column 1: empty",
        "." * 16,
    )
    assert spooky.place(*DRAWN).status == "Draw"
    spooky.press("Restart").place(*SKULL_WINS).press("Restart").place(*SKULL_WINS)
    assert "Player X, ghost, score 1" in spooky.words
    assert "Player O, skull, score 2" in spooky.words
    assert spooky.sounds.count("spooky_win") == 3


def test_victory_messages_name_the_winner_and_never_come_twice_running(game):
    game.press("Spooky 4×4").fill("Player X name", "{0}<b>").press("Start")
    messages = []
    for _ in range(12):
        game.place(*GHOST_WINS)
        messages.append(game.element("standing").widget.label)
        game.press("Restart")
    assert set(messages) <= {message.replace("{name}", "{0}<b>") for message in SPOOKY.victory_messages}
    assert all(one != two for one, two in pairwise(messages))


def test_the_page_and_the_desktop_share_twelve_or_more_messages():
    page = asset("web/spooky.html").read_text("utf-8")
    assert len(set(SPOOKY.victory_messages)) >= 12
    assert all("{name}" in message and message in page for message in SPOOKY.victory_messages)


def test_the_winning_line_pulses_uncovered_until_restart(spooky):
    def pulsing():
        return {on.key for _, (pulse, on) in esper.get_components(Pulse, OnLayer) if pulse.beat}

    spooky.place(*GHOST_WINS).wait(60).wait(60)
    assert pulsing() == {f"glow {cell}" for cell in range(4)}
    assert not any(isinstance(element.widget.content, Strokes) for element in spooky.elements)
    spooky.press("Restart").wait(60).wait(60)
    assert not pulsing()


def test_taken_cells_show_no_hover(spooky):
    def tinted(cell):
        spooky.send(PointerMoved(*spooky.element(cell).rect.centre)).wait(0.5).wait(0.5)
        return any(isinstance(each, Box) and 0 < each.fill.alpha < 1 for each in spooky.drawing(cell).shapes)

    spooky.place(0)
    assert (tinted("cell 1"), tinted("cell 0")) == (True, False)


def test_leaving_between_rounds_costs_nothing(spooky):
    assert spooky.place(*GHOST_WINS).press("Restart").key("escape").press("Menu").screen == "MainMenu"
    assert spooky.store.stats.overall.games == 1


def test_the_theme_can_be_chosen_for_any_board_and_opponent(game):
    game.do(remember(colour_scheme="spooky")).press("vs AI").press("Start").place(4).wait(1)
    assert "Row 2, column 2: ghost" in game.names
    assert game.board.count("O") == 1


def test_a_taken_cell_and_a_finished_round_take_no_piece(spooky):
    assert (spooky.place(0, 0).board, spooky.status) == ("X" + "." * 15, "Player O's turn")
    assert spooky.place(*GHOST_WINS[1:]).place(15).board == "XXXXOOO" + "." * 9


def test_moves_and_the_victory_message_can_be_heard(spooky):
    spooky.place(0, 4).key("r")
    assert spooky.told[:2] == [
        "Player X played ghost at row 1, column 1",
        "Player O played skull at row 2, column 1",
    ]
    assert spooky.told[-1].startswith("Row 1: ghost, empty, empty, empty. Row 2: skull")
    message = spooky.place(*GHOST_WINS[2:]).element("standing").widget.label
    assert (spooky.status, spooky.told[-1]) == ("Player X wins", message)
