from random import Random

import pytest

from oxs.ui.editing import Edit
from oxs.ui.input import Key


@pytest.mark.parametrize(
    ("before", "key", "after"),
    [
        (Edit("abc", 3, 3), Key("backspace"), Edit("ab", 2, 2)),
        (Edit("abc", 0, 0), Key("backspace"), Edit("abc", 0, 0)),
        (Edit("abc", 1, 1), Key("delete"), Edit("ac", 1, 1)),
        (Edit("abc", 3, 1), Key("left"), Edit("abc", 1, 1)),
        (Edit("abc", 1, 1), Key("end", shift=True), Edit("abc", 3, 1)),
        (Edit("one two", 7, 7), Key("backspace", command=True), Edit("one ", 4, 4)),
        (Edit("q\u0307x", 2, 2), Key("backspace"), Edit("x", 0, 0)),
    ],
)
def test_keys(before, key, after):
    assert before.after(key) == after


def test_a_paste_is_cleaned_and_cut_to_fit_without_losing_what_follows():
    assert Edit("ad", 1, 1).inserted("b\n\x01\ud800cxyz", limit=4) == Edit("abcd", 3, 3)


def test_any_run_of_edits_keeps_the_caret_inside_and_the_text_within_its_limit():
    chance, edit = Random(4), Edit("")
    for _ in range(3000):
        if chance.random() < 0.4:
            edit = edit.inserted(
                chance.choice(["a", " ", "e\u0301", "\u0301", "日本語", "long paste " * 3]), 16
            )
        else:
            name = chance.choice(["left", "right", "home", "end", "backspace", "delete"])
            edit = edit.after(Key(name, shift=chance.random() < 0.3, command=chance.random() < 0.2))
        assert 0 <= edit.span[0] <= edit.span[1] <= len(edit.text) <= 16
