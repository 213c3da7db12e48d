"""The entities behind a game, and the tick that runs their systems."""

import esper
import pytest

from oxs.components.board import Cell, LastMove, Symbol, Winning
from oxs.components.match import Computer, Human, Match, Seat, Thinking
from oxs.components.scene import Model, Transform
from oxs.components.screen import Timer
from oxs.screens.effects import After, Cancel, Push
from oxs.screens.screen import Screen
from oxs.table.messages import Update
from oxs.ui.build import text
from oxs.ui.effects import Say
from oxs.ui.input import Key
from oxs.world import UnsettledError


def seats(kind):
    return sorted(seat.number for _, (seat, _) in esper.get_components(Seat, kind))


def test_a_board_is_cells_and_symbols_with_meshes(game):
    game.press("Local 2-Player").press("Start").place(0, 3, 1, 4, 2)
    assert sorted(cell.index for _, cell in esper.get_component(Cell)) == list(range(9))
    symbols = sorted((s.seat, m.name) for _, (s, m, _) in esper.get_components(Symbol, Model, Transform))
    assert symbols == [(0, "x")] * 3 + [(1, "o")] * 2
    assert [symbol.seat for _, (symbol, _) in esper.get_components(Symbol, Winning)] == [0] * 3
    assert [cell.index for _, (cell, _) in esper.get_components(Cell, LastMove)] == [2]


def test_a_seat_is_played_by_whichever_component_it_has(game):
    game.press("vs AI").press("Start").place(4)
    assert (seats(Human), seats(Computer), seats(Thinking)) == ([0], [1], [1])
    ((entity, _),) = esper.get_component(Computer)
    for kind in (Computer, Thinking):
        esper.remove_component(entity, kind)
    esper.add_component(entity, Human())
    assert (game.wait(5).board.count("O"), game.session.mode) == (0, "local")


@pytest.mark.parametrize("mode", ["Local 2-Player", "vs AI"])
def test_a_match_leaves_no_entity_behind(game, mode):
    game.wait()  # the splash goes a pass after it has closed
    before = len(list(esper.get_entities()))
    game.press(mode).press("Start").place(4).key("escape").press("Menu").press("Leave").wait(20).wait(1)
    assert (game.screen, len(list(esper.get_entities()))) == ("MainMenu", before)


def test_a_refusal_that_repeats_the_last_view_does_not_wind_the_clock_back(game):
    game.press("Local 2-Player").press("Start")
    ((_, match),), view, before = (
        esper.get_component(Match),
        game.session.views[0],
        game.session.clock(game.now),
    )
    updates = [[Update(view, refusal="The connection is down.")]]
    match.link.poll = lambda now: updates.pop() if updates else []
    assert game.wait(7).told[-1] == "The connection is down."
    assert game.session.clock(game.now) == pytest.approx(before + 7)


def test_a_timer_can_be_replaced_or_cancelled_and_goes_with_its_screen(game):
    game.press("Settings").do((After(1, Say("old"), "a"), After(1, Say("off"), "b"), After(9, Say("late"))))
    game.do((After(2, Say("new"), "a"), Cancel("b")))
    assert game.wait(1.5).told == []
    assert game.wait(1).told == ["new"]
    assert game.press("Back").wait(10).told == ["new"]
    assert not esper.get_component(Timer)


class Restless(Screen):
    count: int = 0

    def view(self, ctx):
        return text("Never done")

    def on_update(self, ctx):
        return self.change(count=self.count + 1)


def test_a_tick_that_does_not_settle_is_an_error_that_names_the_effect(game):
    with pytest.raises(UnsettledError, match="Change"):
        game.post(Push(Restless())).tick()


def test_any_number_of_waiting_inputs_is_not_a_failure_to_settle(game):
    start, stops = game.focus, len(game.names)
    assert game.queue(*[Key("tab")] * stops * 20).tick().world.frame.settled
    assert game.focus == start
