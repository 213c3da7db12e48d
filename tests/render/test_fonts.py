import pytest

from oxs.ui.content import Weight, tabular
from tests import needs
from tests.driver import fonts


def letters(text):
    return fonts().run(text, 20, Weight.REGULAR).letters


@pytest.mark.parametrize("name", ["Zoë", "Łukasz", "Привет", "<b>x</b>", "½×"])
def test_inter_draws_each_character(name):
    assert len(letters(name)) == len(name)


@pytest.mark.system
def test_a_system_font_draws_what_inter_lacks():
    needs.programs("fc-match")
    assert len({letter.spots for letter in letters("日本語")}) == 3
    assert fonts().measure("日本語", Weight.REGULAR) == pytest.approx(3, abs=0.05)


def test_the_engine_meets_no_markup_or_lone_surrogate():
    assert len(letters("a\x01b\x01c\x02\x05d\x05\ud800")) == 4


def test_a_character_in_no_font_gets_a_stand_in_rather_than_a_box():
    assert [letter.spots for letter in letters("\U000e0fff")] == [letter.spots for letter in letters("•")]


def test_text_is_kerned_and_clock_digits_are_even():
    def width(text):
        return fonts().measure(text, Weight.BOLD)

    assert width("AV") < width("A") + width("V")
    assert width(tabular("111")) == width(tabular("408")) != width("111")
