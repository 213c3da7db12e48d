from random import Random

import pytest

from oxs.ui.content import Text
from oxs.ui.geometry import Viewport
from oxs.ui.typeset import Typesetter

MONOSPACED = Typesetter(lambda words, weight: len(words) / 2)


def test_text_that_may_shrink_does_so_before_it_wraps_but_never_below_sixteen():
    assert MONOSPACED.set(Text("aaaa bbbbb", 32, fit=True), 100) == (20, (("aaaa bbbbb", 100),))
    assert MONOSPACED.set(Text("aaaa bbbbb", 32, fit=True), 50) == (16, (("aaaa", 32), ("bbbbb", 40)))


def test_a_word_too_long_for_its_line_breaks_near_its_middle():
    assert [line for line, _ in MONOSPACED.set(Text("w" * 16, 16), 120).lines] == ["w" * 8] * 2


def test_wrapping_loses_no_letter_and_keeps_to_its_room():
    chance = Random(2)
    for _ in range(300):
        words = " ".join("x" * chance.randint(1, 30) for _ in range(chance.randint(1, 8)))
        room = chance.randint(20, 300)
        setting = MONOSPACED.set(Text(words, 18), room)
        assert setting.width <= room
        assert sum(line.count("x") for line, _ in setting.lines) == words.count("x")


@pytest.mark.parametrize(
    ("size", "scale"),
    [((1024, 768), 1), ((1280, 720), 1), ((1920, 1080), 1.5), ((3440, 1440), 2), ((512, 360), 0.5)],
)
def test_the_scale_of_a_window(size, scale):
    assert Viewport(*size).scale == scale


def test_a_number_stays_with_the_word_before_it():
    room = MONOSPACED.set(Text("at row 2, column", 18), 999).width
    lines = MONOSPACED.set(Text("at row 2, column 3", 18), room).lines
    assert [line for line, _ in lines] == ["at row 2,", "column 3"]
