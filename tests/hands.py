"""The four ways to work a control by its name, so that one journey can be played with each."""

import pytest

from oxs.ui.actions import DIRECTIONS
from oxs.ui.focus import neighbour


def mouse(game, name):
    return game.wait(0.5).click(name)  # slower than a double click


def keyboard(game, name):
    for _ in game.elements:
        if game.focus == name:
            return game.key("enter")
        game.key("tab")
    raise AssertionError(f"Tab never reaches {name!r}")


def gamepad(game, name):
    for _ in game.elements:
        if game.focus == name:
            return game.key("pad_a", pad=0)
        game.key(_first_step(game, game.control(name)).value.button, pad=0)
    raise AssertionError(f"the D-pad never reaches {name!r}")


def screen_reader(game, name):
    return game.press(name)


def _first_step(game, target):
    """Along the shortest way that steps through no list whose selection follows focus."""
    start = game.focused
    ways = [(start, None)]
    for here, first in ways:
        for direction in DIRECTIONS:
            there = neighbour(game.elements, here, direction)
            if there is target:
                return first or direction
            selects = there and there.widget.follows_focus and here.widget.follows_focus
            if (
                there
                and all(there is not seen for seen, _ in ways)
                and (target.widget.follows_focus or not selects)
            ):
                ways.append((there, first or direction))
    raise AssertionError(f"no way leads from {start.widget.label!r} to {target.widget.label!r}")


with_every_device = pytest.mark.parametrize("use", [mouse, keyboard, gamepad, screen_reader])
