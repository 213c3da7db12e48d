"""Typing names in other scripts."""

import pytest

from oxs.ui.entry import EntryRuler
from oxs.ui.input import Typed
from tests import needs

NAME = "Player 1 name"
IN_NO_FONT = "\U000e0fff"


@pytest.fixture
def field(game):
    return game.press("Local 2-Player").press(NAME)


def ruler(game):
    element = game.control(NAME)
    return EntryRuler(element.widget.content, element.rect, 0, game.typesetter)


@pytest.mark.parametrize(
    "enter", [lambda game, text: game.send(Typed(text)), lambda game, text: game.fill(NAME, text)]
)
def test_what_cannot_be_drawn_is_refused_with_the_reason(field, enter):
    assert enter(field, f"Ann{IN_NO_FONT}\ufe0f B").control(NAME).widget.value == "Ann B"
    assert field.told[-1] == "No font on this computer can draw “U+E0FFF”, so it was left out."


def test_a_refusal_leaves_the_selection_as_it_was(field):
    assert field.type("Ann").key("a", command=True).type(IN_NO_FONT).control(NAME).widget.value == "Ann"


def test_an_emoji_is_drawn_or_else_refused_by_name(field):
    kept = field.type("🐺").control(NAME).widget.value == "🐺"
    assert kept == field.world.display.fonts.can_draw("🐺")
    assert kept or "“wolf face”" in field.told[-1]


@pytest.mark.system
def test_the_caret_and_the_arrows_follow_right_to_left_text(field):
    needs.programs("fc-match")
    places = [ruler(field.type("שלום עולם")).x_of(0), *map(ruler(field).x_of, range(1, 10))]
    assert places == sorted(set(places), reverse=True)
    assert field.key("right", "right", "left").edit.caret == 8


@pytest.mark.system
def test_a_selection_across_both_directions_is_in_two_parts(field):
    needs.programs("fc-match")
    (left, middle), (further, right) = ruler(field.type("ab שלום")).extents(1, 5)
    assert left < middle < further < right
