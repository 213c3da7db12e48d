"""Every registered scene, played in a pseudo-language: nothing is left in English, and everything fits."""

import re
from dataclasses import replace
from gettext import NullTranslations
from string import ascii_letters

import pytest

from oxs import languages
from oxs.screens.effects import Push
from oxs.screens.screen import Screen
from oxs.storage.store import Store
from oxs.text import _, language, long_date, ngettext, number, pgettext, speaking
from oxs.ui.build import column, text
from oxs.ui.content import Entry, Text, Weight
from oxs.ui.controls import button, field
from oxs.ui.effects import Notify, Say
from oxs.ui.geometry import Viewport
from oxs.ui.input import Device
from oxs.ui.layout import lay_out
from oxs.ui.reading import read_all
from oxs.ui.typeset import Typesetter
from oxs.ui.widget import CONTROLS
from tests.driver import fonts
from tests.scenes import tours
from tests.scenes.teaching import DAY
from tests.ui.pseudo import (
    FILLER,
    LOOK_ALIKES,
    Interpreter,
    catalogue,
    compiled,
    english,
    pseudo,
    pseudo_language,
)
from tests.ui.sweep import geometry_faults
from tools.messages import extract

SIZES = ((1024, 768), (1280, 720), (720, 1280))
NAMES = {"name_one": "W" * 16, "name_two": "M" * 16}
# The players that tours seat without typing their names.
PLAYERS = {*NAMES.values(), "Ada", "Alan", "Ben", "Cleo", "Dev", "Edsger", "Grace", "Zoë", "Łukasz"}
_SAME_IN_ANY_LANGUAGE = re.compile(
    r"""
    \[[0-9a-f:]+\] | \b[\w-]+\.local\b             # addresses
    | \b(X9P2 | 7KWM)\b                            # the tours' room codes
    | \b(OXS | [A-Z] | F\d+ | [LR][BS13])\b        # pieces, keys and buttons
    """,
    re.VERBOSE,
)


def left_in_english(words, own_text):
    if words in own_text or len(words) == 1:  # a key of the on-screen keyboard
        return []
    own_words = {word for each in own_text for word in re.findall(r"[^\W\d_]+", each)}
    found = re.findall(r"[^\W\d_]+", _SAME_IN_ANY_LANGUAGE.sub(" ", words))
    return [word for word in found if word not in own_words and set(word) & set(ascii_letters)]


def words_of(widget):
    yield from (widget.label, widget.description, widget.reading, widget.disabled)
    match widget.content:
        case Text(words):
            yield words
        case Entry(words, placeholder):
            yield from (words, placeholder)
    if isinstance(widget.value, str):
        yield widget.value
    for child in widget.children:
        yield from words_of(child)


def laid_out(game, size, text_size):
    viewport, settings = Viewport(*size), replace(game.settings, text_size=text_size)
    area = viewport.rect
    tree = game.top.view(replace(game.context, settings=settings, width=area.width, height=area.height))
    return tree, list(
        lay_out(tree, area, Typesetter(fonts().measure, text_size, viewport.scale), {}).values()
    )


def control_keys(elements):
    return {element.key for element in elements if element.widget.role in CONTROLS}


def faults_at(game):
    """Each fault, with the look that it shows in, if that matters."""
    trees = [each.view(replace(game.context, device=device)) for each in game.showing for device in Device]
    for size in SIZES:
        for text_size in (1.0, 1.5):
            tree, elements = laid_out(game, size, text_size)
            trees.append(tree)
            for fault in geometry_faults(elements, Viewport(*size)):
                yield english(fault), f" ({size} {text_size})"

    with speaking(NullTranslations()):
        in_english = set(map(english, control_keys(laid_out(game, size, text_size)[1])))
    for key in control_keys(elements) - in_english:
        yield f"the key {english(key)!r} changes with the language", ""

    shown = {words for tree in trees for words in words_of(tree)} | {*game.told, *game.notices}
    own_text = {*PLAYERS, *game.typed, *map(languages.own_name, languages.codes())}
    untranslated = {words: left for words in shown if (left := left_in_english(words, own_text))}
    # Reading aloud repeats what is shown, so only the words that it adds are news.
    known = {word for left in untranslated.values() for word in left}
    untranslated["the screen read aloud"] = left_in_english(read_all(elements), own_text | known)
    for words, left in untranslated.items():
        if left:
            yield f"{' '.join(left)!r} is left in English in {english(words)!r}", ""


@pytest.fixture
def game(tmp_path):
    store = Store(tmp_path)
    store.save_settings(replace(store.settings, **NAMES))
    with speaking(pseudo_language()):
        yield Interpreter.launch(tmp_path)


@pytest.mark.parametrize("name", tours())
def test_every_scene_is_translated_and_fits(name, game):
    faults = {}
    for scene in tours()[name](game):
        for fault, look in faults_at(game):
            faults.setdefault(fault, f"{scene}: {fault}{look}")
    if faults:
        pytest.fail("\n".join(faults.values()), pytrace=False)


class Sample(Screen):
    make: object

    def view(self, ctx):
        return column(self.make(), align=0)


def good_button(**props):
    return button(_("Try again"), None, **{"key": "again"} | props)


def snug():
    """A box that holds the English on one line, and no more."""
    width = fonts().measure("Read the board or screen aloud", Weight.REGULAR) * 24 + 2
    return text(_("Read the board or screen aloud"), width=width, height=32)


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: text("Drawn", label=""), "'Drawn' is left in English"),
        (lambda: text(_("Move") + "s"), "is left in English in 'Moves'"),
        (lambda: text(_("Never extracted")), "'Never extracted' is left in English"),
        (lambda: good_button(label="Name"), "'Name' is left in English"),
        (lambda: good_button(description="Detail"), "'Detail' is left in English"),
        (lambda: good_button(value="Value"), "'Value' is left in English"),
        (lambda: good_button(reading="Reading"), "'Reading' is left in English"),
        (lambda: good_button(disabled="Reason"), "'Reason' is left in English"),
        (lambda: field(_("Move"), "Ada", None, "Example", key="move"), "'Example' is left in English"),
        (lambda: good_button(key=_("Try again")), "the key 'Try again' changes"),
        (lambda: good_button(key=f"again {len(_('Try again'))}"), "the key 'again 13' changes"),
        (snug, "'Read the board or screen aloud' is clipped"),
    ],
)
def test_each_kind_of_fault_is_found(game, make, expected):
    faults = [fault for fault, _look in faults_at(game.do(Push(Sample(make))))]
    assert any(expected in fault for fault in faults), faults


@pytest.mark.parametrize("effect", [Notify, Say])
def test_what_is_told_in_english_is_found(game, effect):
    game.do(Push(Sample(lambda: column(good_button(), text("Ada: X, F11, my-pc.local:7777")))))
    assert not list(faults_at(game))
    assert list(faults_at(game.do((effect("Told"),)))) == [("'Told' is left in English in 'Told'", "")]


def test_the_pseudo_language_is_longer_can_be_drawn_and_reads_back():
    assert len({*LOOK_ALIKES, FILLER}) == len(ascii_letters) + 1
    for plain, disguised in zip(ascii_letters, LOOK_ALIKES, strict=True):
        widths = [fonts().measure(letter, Weight.REGULAR) for letter in (plain, disguised)]
        assert fonts().can_draw(disguised)
        assert widths[1] == pytest.approx(widths[0], abs=0.035), disguised
    assert pseudo("It is not {name}'s turn.") == "Íţ íš ñóţ {name}'š ţúŕñ ŝŝŝŝŝŝ."
    for message in catalogue():
        for words in message.id if message.pluralizable else [message.id]:
            assert english(pseudo(words)) == words
    with speaking(pseudo_language()):
        assert (number(1234.5, 1), long_date(DAY)) == ("1,234.5", "Šáţúŕđáý ŝŝ 14 Мáŕçĥ ŝ")


def test_plurals_contexts_and_comments_reach_the_catalogue(tmp_path):
    (tmp_path / "sample.py").write_text(
        '# Translators: cattle.\nngettext("{count} cow", "{count} cows", n)\n'
        'pgettext("result", "Draw")\n_("By {who}", who=N_("Me"))\n'
    )
    messages, before = extract(tmp_path), language()
    assert messages["{count} cow"].auto_comments == ["cattle."]
    with speaking(compiled(messages)):
        assert language() != before
        said = [ngettext("{count} cow", "{count} cows", count) for count in (1, 2)]
        said += [pgettext("result", "Draw"), _("Draw"), _("By {who}", who=_("Me"))]
    assert said == ["1 çóŵ ŝ", "2 çóŵš ŝ", "Đŕáŵ ŝ", "Draw", "Бýŝ Мéŝ"]
