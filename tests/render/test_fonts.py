from random import Random

import pytest

from oxs.ui.content import Weight, tabular
from tests import needs
from tests.driver import fonts


def letters(text):
    return fonts().run(text, 20, Weight.REGULAR).letters


def glyphs(text):
    """From the left."""
    return [(letter.page, letter.spots) for letter in sorted(letters(text), key=lambda letter: letter.box[0])]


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
    assert glyphs("\U000e0fff") == glyphs("[E0FFF]")


def test_emoji_are_told_apart():
    assert len({tuple(glyphs(name)) for name in ("🐺", "🦊", "😍", "😊", "👍")}) == 5


@pytest.mark.system
@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("שלום עולם", ["עולם", "שלום"]),
        ("صباح الخير", ["الخير", "صباح"]),
        ("שלום עולם wins", ["עולם", "שלום", "wins"]),
        ("Waiting for صباح الخير…", ["Waiting", "for", "الخير", "صباح", "…"]),
        ("שלום: 3 of 4", ["שלום", ":", "3", "of", "4"]),
        ("שלום (2)", ["(2)", "שלום"]),
        ("שלום 2 עולם wins", ["עולם", "2", "שלום", "wins"]),
        ("Score: שלום 2 – 1 עולם", ["Score:", "שלום", "2", "–", "1", "עולם"]),
    ],
)
def test_right_to_left_names_keep_their_order_and_that_of_the_sentence(line, from_the_left):
    needs.programs("fc-match")
    assert glyphs(line) == [glyph for word in from_the_left for glyph in glyphs(word)]


@pytest.mark.system
def test_a_word_runs_from_the_right_and_arabic_letters_join():
    needs.programs("fc-match")
    assert glyphs("אב") == glyphs("ב") + glyphs("א")
    assert set(glyphs("بب")).isdisjoint(glyphs("ب"))


def test_any_mix_of_directions_is_split_into_runs_that_hold_each_character_once():
    chance = Random(1)
    for _ in range(500):
        line = "".join(chance.choices("אבصب ab12٣:,.-(%\u05b4\u200d\u200f\u202e\u2067\n\U000e0fff", k=12))
        assert sorted(at for run in fonts().runs(line) for at in range(run.start, run.end)) == list(range(12))


def test_text_is_kerned_and_clock_digits_are_even():
    def width(text):
        return fonts().measure(text, Weight.BOLD)

    assert width("AV") < width("A") + width("V")
    assert width(tabular("111")) == width(tabular("408")) != width("111")


def test_a_line_whose_glyphs_fill_more_than_one_page_has_each_letter_once():
    line = "".join(map(chr, (*range(0x410, 0x450), *range(0x41, 0x5B), *range(0xC0, 0xF0))))
    drawn = fonts().run(line, 18, Weight.SEMIBOLD).letters
    assert len({letter.page for letter in drawn}) > 1
    assert len(drawn) == len({letter.box for letter in drawn}) == len(line)
