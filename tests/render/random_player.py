"""A seeded player who presses anything, anywhere."""

import itertools
from collections import Counter
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from oxs.systems import thinking
from oxs.text import _
from oxs.ui.input import Key, KeyUp, PointerButton, PointerMoved, Request, Typed, Wheel

KEYS = ("up", "down", "left", "right", "enter", "enter", "space", "tab", "backspace", "delete", "home", "end")
KEYS += ("page_up", "page_down", "r", "a", "f", "pad_a", "pad_start", "pad_x", "pad_y")
TEXTS = ("1", "2", "3", "4", "7", "0", "W", " ", "é", "日", "\x01", "{", "%s")


def random_inputs(game, chance):
    controls = [e for e in game.elements if e.focusable and e.widget.label != _("Quit")]
    roll, target = chance.random(), chance.choice(controls)
    if roll < 0.3:
        return [Request(target.key, activate=True)]
    if roll < 0.42:
        return [PointerMoved(*target.rect.centre), PointerButton(down=True), PointerButton(down=False)]
    if roll < 0.52:
        spot = PointerMoved(chance.uniform(-10, 1300), chance.uniform(-10, 730))
        return [chance.choice([spot, PointerButton(chance.random() < 0.5), Wheel(chance.choice((-1, 1)))])]
    if roll < 0.64:
        return [Typed(chance.choice(TEXTS))]
    name = "escape" if roll < 0.655 else chance.choice(KEYS)
    modifiers = {each: chance.random() < 0.1 for each in ("shift", "command", "repeat")}
    return [Key(name, pad=chance.choice((None, None, 0, 1)), **modifiers), KeyUp(name)]


# A search's slice is then so many steps on any machine, and the seed repeats the whole run.
@patch.object(thinking, "time", SimpleNamespace(perf_counter=itertools.count(0, 0.001).__next__))
@patch.multiple(thinking, SLICE_WHILE_DRAWING=0.0015, SLICE_WHILE_STILL=0.0035)
def play(game, count, seed, at_rest=lambda: None):
    """Returns how often each screen was on top, and what `at_rest` measured at the menu now and then."""
    chance, visits, measures, sent = Random(seed), Counter(), [], 0
    game.wait = game.tick  # it waits for no search
    while sent < count:
        for _step in range(200):
            assert any(element.focusable for element in game.elements), f"{game.screen} is a dead end"
            inputs = random_inputs(game, chance)
            sent += len(inputs)
            game.queue(*inputs)
            game.wait(chance.choice((0.02, 0.7, 0.7, 1.5)))
            game.world.frame.running = True  # it may have found a way to quit
            visits[game.screen] += 1
        walk_home(game)
        measures.append(at_rest())
    return visits, measures


def walk_home(game):
    """The screens' own controls must lead back to the menu from anywhere."""
    game.settle()
    for _try in range(20):
        if game.screen == "MainMenu":
            break
        names = (_("Leave"), _("Discard"), _("Menu"))  # it may have chosen a language
        way_out = next((name for name in names if game.names.count(name) == 1), None)
        game.press(way_out) if way_out else game.key("escape")
    assert game.screen == "MainMenu", f"no way home from {game.screen}"
    assert game.session is None
    assert game.world.storage.preview is None
    game.wait(60).wait(1)
