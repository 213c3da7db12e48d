"""The narrator cuts and joins sentences in whatever language it is given."""

from gettext import NullTranslations
from types import SimpleNamespace

import pytest

from oxs.devices.narrator import Narrator
from oxs.text import speaking
from oxs.ui.reading import sentences
from oxs.ui.widget import Role


class Punctuated(NullTranslations):
    def __init__(self, between):
        super().__init__()
        self._between = between

    def pgettext(self, context, message):
        return self._between if context == "between sentences" else message


def screen(status, details=(), focus="Menu"):
    return [
        SimpleNamespace(
            path=("0", "s"), role=Role.STATUS, name=status, description=sentences(details), focused=False
        ),
        SimpleNamespace(path=("0", "b"), role=Role.BUTTON, name=focus, description="", focused=True),
    ]


@pytest.mark.parametrize(
    ("between", "same", "old", "new"),
    [
        (". ", "Ada leads", "Round 2", "Round 3"),
        (". ", "Ada führt", "2.\u00a0Runde", "3.\u00a0Runde"),
        ("。", "阿达领先", "第二局", "第三局"),
        ("। ", "अदा आगे है", "दौर 2", "दौर 3"),
    ],
)
def test_only_the_sentence_that_has_changed_is_said(between, same, old, new):
    with speaking(Punctuated(between)):
        narrator = Narrator(reads_dialogs=False)
        narrator.follow("game", screen("1", [same, old]), returned=False)
        assert narrator.utterance() == f"1{between}{same}{between}{old}"
        narrator.follow("game", screen("1", [same, new]), returned=False)
        assert narrator.utterance() == new


@pytest.mark.parametrize(("between", "name", "rest"), [(". ", "Dr. Who", "Guess"), ("。", "轮到你", "请猜")])
def test_a_status_does_not_repeat_the_name_of_the_focus(between, name, rest):
    with speaking(Punctuated(between)):
        narrator = Narrator(reads_dialogs=False)
        narrator.follow("game", screen(sentences([name, rest]), focus=name), returned=False)
        assert narrator.utterance() == rest
