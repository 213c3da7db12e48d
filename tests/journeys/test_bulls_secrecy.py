"""On a shared device, nothing drawn, said or logged may depend on a secret before its round is over.

The same match is played with two pairs of secrets that give every guess the same score. Any leak, in
whatever form, makes the two recordings differ. Notes and assists are hunted in the same way, online too.
"""

import logging
import re

import esper
import pytest

from oxs.components.motion import Highlight
from oxs.components.screen import Description
from oxs.components.ui import OnLayer, Panel
from oxs.net import wire
from oxs.rules.bulls.messages import Guess, SetSecret
from oxs.ui.input import Key, KeyUp
from tests.driver import Driver
from tests.scenes.bulls import easy_turns, enter, hard_turn, hide, home, host, note

PAIRS = (("1573", "8169"), ("1965", "7138"))
NOTES = (("94", "0"), ("68", "2"))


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
    home(game).press("Pass & Play").choose("Digits", "4").choose("Mode", mode)
    if mode == "Easy":
        game.press("Assist for Player 1").press("Assist for Player 2")
    game.press("Start")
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


def take_notes(game, out, placed):
    """Marks three digits and holds one, all of which differ between the two recordings."""
    note(note(game, "o", out[0]), "i", out[1]).key("abc"[int(placed)], "p").type(placed).key("enter")
    return game.type("012").key("abc"[int(placed)], shift=True)


def seen_by_player_2(folder, notes, clock, peek=False):
    """From Player 1's passing the device, through a pause and a guess, to the hand-over back."""
    game = home(Driver.launch(folder)).press("Pass & Play").press("Assist for Player 1")
    hide((game if clock else game.press("Clock")).press("Start"), "573", "185")
    take_notes(game, *notes).key("enter").wait(1)
    game.world.add(witness := Witness())
    game.wait()
    witness.seen, heard = [], len(game.told)
    game.key("enter", "r", "r", "enter", "r", "r", "escape").press("Resume").key("p", "r", "g")
    enter(game, "345").wait(1).key("r", "enter", "r", "r")
    if peek:
        game.key("enter")
    return witness.seen, game.told[heard:]


@pytest.mark.parametrize("clock", [True, False])
def test_one_players_notes_and_assist_are_never_shown_to_the_other(tmp_path, clock):
    first, second = (seen_by_player_2(tmp_path / each[0], each, clock) for each in NOTES)
    assert first == second
    assert "Player 2's turn" in repr(first)
    assert not re.search(r"codes? left|rules that out", repr(first))


def test_the_recording_would_notice_notes_or_an_assist(tmp_path):
    first, second = (seen_by_player_2(tmp_path / each[0], each, True, peek=True) for each in NOTES)
    assert first != second
    assert "codes left" in repr(first)


def traffic(folder, notes):
    """Every command that this player sends, and every update that the friend is sent."""
    game, sent = Driver.launch(folder), []
    net = host(game, assists=("Assist for you",))
    submit = net.table.submit

    def overheard(seat, command, revision, now):
        updates = submit(seat, command, revision, now)
        sent.append(wire.command_codec("bulls").encode(command))
        sent.extend(wire.update_codec("bulls").encode(each) for each in updates if each.view.seat == 1)
        return updates

    net.table.submit = overheard
    net.friend_sends(SetSecret("185"))
    enter(enter(game, "573"), "234")
    net.friend_sends(Guess("901"))
    (take_notes(game, *notes) if notes else game.type("012")).key("enter")
    assert "Submit anyway" in game.names
    game.key("enter")
    return sent


def test_no_byte_on_the_wire_depends_on_notes_or_on_the_assists_count(tmp_path):
    first, *others = (traffic(tmp_path / str(index), each) for index, each in enumerate((None, *NOTES)))
    assert others == [first, first]
    assert b'["Guess",["012"]]' in first
    assert not re.search(rb"\b(720|210)\b", b" ".join(first))
