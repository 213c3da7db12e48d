"""On a shared device, nothing drawn, said or logged may depend on a secret before its round is over.

The same match is played with two pairs of secrets that give every guess the same score. Any leak, in
whatever form, makes the two recordings differ.
"""

import logging

import esper
import pytest

from oxs.components.motion import Highlight
from oxs.components.screen import Description
from oxs.components.ui import OnLayer, Panel
from oxs.ui.input import Key, KeyUp
from tests.driver import Driver
from tests.scenes.bulls import easy_turns, enter, hard_turn, hide, home

PAIRS = (("1573", "8169"), ("1965", "7138"))


class Witness(esper.Processor):
    """Notes each change of the widgets, and of which of them dip: even in passes that are never drawn.

    It does not count the passes, since a busy machine spreads the same work over more of them.
    """

    def __init__(self):
        self.seen, self._trees, self._dipped = [], {}, set()

    def process(self):
        shown = esper.get_components(Highlight, Panel, OnLayer)
        if (dipped := {on.key for _, (highlight, _, on) in shown if highlight.press}) != self._dipped:
            self._dipped = dipped
            self.seen.append(dipped)
        for layer, description in sorted(esper.get_component(Description)):
            if description.tree and self._trees.get(layer) is not description.tree:
                self._trees[layer] = description.tree
                self.seen.append(list(_describe(description.tree)))


def _describe(widget):
    yield widget.key, widget.label, widget.value, widget.description, widget.reading, widget.disabled
    yield widget.content, widget.skin, widget.autofocus
    for child in widget.children:
        yield from _describe(child)


def recording(folder, mode, secrets, caplog, finale):
    game = Driver.launch(folder)
    home(game).press("Pass & Play").choose("Digits", "4").choose("Mode", mode).press("Start")
    witness = Witness()
    game.world.add(witness)
    caplog.clear()
    enter(game, secrets[0][:2] + secrets[0][0]).key("backspace", "backspace", "r")
    hide(game, *secrets)
    for guess, claim in (("0124", "10"), ("4021", "00")):
        (hard_turn(game, guess, claim) if mode == "Hard" else easy_turns(game, guess).key("enter")).key(
            "enter"
        )
    game.key("r", "escape").press("Resume").wait(46).settle().key("enter", "enter")
    finale(game)
    return witness.seen, game.told, game.sounds, caplog.messages


def same_for_both_pairs(tmp_path, caplog, mode, finale):
    caplog.set_level(logging.DEBUG)
    first, second = (recording(tmp_path / pair[0], mode, pair, caplog, finale) for pair in PAIRS)
    return first == second


@pytest.mark.parametrize("mode", ["Easy", "Hard"])
def test_no_secret_shows_before_its_time(tmp_path, caplog, mode):
    assert same_for_both_pairs(tmp_path, caplog, mode, lambda game: None)


def test_the_recording_would_notice_a_secret(tmp_path, caplog):
    assert not same_for_both_pairs(tmp_path, caplog, "Easy", lambda game: game.key("h"))


def test_a_secret_held_in_view_goes_with_its_turn(game):
    hide(home(game).press("Pass & Play").press("Start"), "573", "185")
    assert "Your secret: 5 7 3" in game.send(Key("h")).words
    assert "5 7 3" not in game.wait(46).settle().words
    assert "Your secret: hidden" in game.press("Pass device").press("Ready").words
    assert "Your secret: hidden" in game.send(KeyUp("h")).words
    assert "573" not in repr(game.top)
