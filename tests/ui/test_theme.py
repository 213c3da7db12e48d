import math

import pytest

from oxs.screens.boards.pieces import PieceSet
from oxs.ui.theme import CLASSIC, SPOOKY, theme_for


def as_seen(colour, share_of_red):
    """Without red or without green cones, red and green merge into one yellow."""
    red, green, blue = (channel**2.2 for channel in colour[:3])
    yellow = share_of_red * red + (1 - share_of_red) * green
    return yellow ** (1 / 2.2), blue ** (1 / 2.2)


@pytest.mark.parametrize("share_of_red", [0.112, 0.293], ids=["protanopia", "deuteranopia"])
@pytest.mark.parametrize("scheme", ["default", "high_contrast"])
def test_the_sides_differ_in_shape_and_to_colour_blind_eyes(scheme, share_of_red):
    def distance(*inks):
        return math.dist(*(as_seen(theme.colour(ink), share_of_red) for ink in inks))

    theme = theme_for(CLASSIC, scheme)
    pieces = PieceSet.of(theme)
    assert pieces.models == ("x", "o")
    assert distance(*pieces.inks) > 0.5 > distance("red", "green")


def test_spooky_is_black_and_purple_and_its_pieces_stand_out():
    assert SPOOKY.colour("background") == (0, 0, 0, 1)
    assert all(SPOOKY.colour(ink).luminance < 0.02 for ink in ("surface", "raised", "slab", "tile"))
    for ink in ("accent", "primary", "win", "grid"):
        red, green, blue, _ = SPOOKY.colour(ink)
        assert green < red < blue
    pieces = PieceSet.of(SPOOKY)
    assert pieces.models == ("ghost", "skull")
    assert all(SPOOKY.colour(ink).contrast(SPOOKY.colour("tile")) > 7 for ink in pieces.inks)
