"""Each language's file has every message of the source, with its fields and all its plural forms."""

import re
from collections import Counter
from functools import partial
from gettext import c2py
from string import Formatter

import polib
import pytest

from oxs import languages
from oxs.assets import asset
from oxs.rules.names import ANIMALS, MOODS
from tests.driver import fonts
from tests.ui.pseudo import catalogue
from tools.messages import begin, extract, identity, plural_count, update

MOST_LISTED = 40
HEADERS = ("Language", "Plural-Forms", languages.NAME_HEADER)


def fields(words):
    """As they are written, so that a stray `!r` or `:>9` is no match."""
    try:
        return {
            "".join(part or "" for part in parts[1:])
            for parts in Formatter().parse(words)
            if parts[1] is not None
        }
    except ValueError:
        return {"a stray brace"}


def mismatches(entry, words, optional):
    wanted = fields(entry.msgid) | fields(entry.msgid_plural)
    allowed = wanted | {"count"} if entry.msgid_plural else wanted
    if not wanted - optional <= fields(words) <= allowed:
        yield f"has the fields {sorted(fields(words))}, not {sorted(wanted)}"
    if words.count("|") != entry.msgid.count("|") and entry.msgid not in (MOODS, ANIMALS):
        yield "has the wrong number of bars"


def faults_of(entry, file):
    forms = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
    if entry.msgid_plural and len(forms) != plural_count(file):
        yield f"has {len(forms)} plural forms, not {plural_count(file)}"
    elif entry.fuzzy or not all(forms):
        yield "is not translated"
    else:
        for index, words in enumerate(forms):
            # A form may spell out its number only if it has just one: in Russian, 21 takes the form of 1.
            alone = entry.msgid_plural and counts_taking(file)[index] == 1
            yield from mismatches(entry, words, optional={"count"} if alone else {"language"})


def counts_taking(file):
    rule = c2py(file.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; "))
    return Counter(map(rule, range(1, 200)))


def faults_in(file, messages):
    fresh = begin("en")
    update(fresh, messages)
    entries = [entry for entry in file if not entry.obsolete]
    if differing := set(map(identity, entries)) ^ set(map(identity, fresh)):
        some = sorted(key[1] for key in differing)[:5]
        yield f"run tools/messages.py: the file and the source differ in {some}"
    for entry in entries:
        yield from (f"{entry.msgid!r} {fault}" for fault in faults_of(entry, file))


def read(code):
    return polib.pofile(str(languages.folder() / f"{code}.po"))


def test_every_message_is_translated_with_its_fields_and_plural_forms(language_codes):
    faults = [f"{code}: {fault}" for code in language_codes for fault in faults_in(read(code), catalogue())]
    if faults:
        pytest.fail("\n".join([f"{len(faults)} faults", *faults[:MOST_LISTED]]), pytrace=False)


def test_every_file_says_what_it_is_and_who_has_read_it(language_codes):
    for code in language_codes:
        file = read(code)
        assert all(map(file.metadata.get, HEADERS))
        assert (file.metadata["Language"], file.metadata[languages.NAME_HEADER]) == (
            code,
            languages.own_name(code),
        )
        assert set(counts_taking(file)) <= set(range(plural_count(file)))
        assert re.search("reviewed by", file.header), code


def test_our_own_font_has_every_letter(language_codes):
    holds = partial(fonts()._holds, asset("fonts/Inter-Regular.otf"))
    for code in language_codes:
        file = read(code)
        words = [
            *file.metadata.values(),
            *(each for entry in file for each in (entry.msgstr, *entry.msgstr_plural.values())),
        ]
        letters = set("".join(words)) - {"\n"}
        assert [each for each in letters | set("".join(letters).upper()) if not holds(each)] == [], code


def test_a_new_language_has_its_name_and_its_plural_rule():
    file = begin("uk")
    assert (file.metadata[languages.NAME_HEADER], plural_count(file)) == ("Українська", 3)
    assert "not reviewed by a speaker" in file.header


@pytest.fixture
def sample(tmp_path):
    """A Russian file, and the source that it is made from."""

    def source(text):
        (tmp_path / "sample.py").write_text(text)
        return extract(tmp_path)

    file = begin("ru")
    update(file, messages := source('_("{name} wins")\nngettext("{count} cow", "{count} cows", n)'))
    file[0].msgstr = "Побеждает {name}"
    file[1].msgstr_plural = {0: "{count} корова", 1: "{count} коровы", 2: "{count} коров"}
    assert not list(faults_in(file, messages))
    return file, messages, source


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (lambda file: setattr(file[0], "msgstr", ""), "is not translated"),
        (lambda file: file[0].flags.append("fuzzy"), "is not translated"),
        (lambda file: file[1].msgstr_plural.update({2: ""}), "is not translated"),
        (lambda file: file.pop(0), "run tools/messages.py"),
        (lambda file: file[1].msgstr_plural.pop(2), "has 2 plural forms, not 3"),
        (lambda file: setattr(file[0], "msgstr", "Побеждает {имя}"), "has the fields"),
        (lambda file: setattr(file[0], "msgstr", "Победа"), "has the fields"),
        (lambda file: setattr(file[0], "msgstr", "Побеждает {name"), "has the fields"),
        (lambda file: setattr(file[0], "msgstr", "Побеждает {name:d}"), "has the fields"),
        (lambda file: file[1].msgstr_plural.update({0: "одна корова"}), "has the fields"),
    ],
)
def test_each_kind_of_fault_is_found(sample, spoil, expected):
    file, messages, _source = sample
    spoil(file)
    (fault,) = faults_in(file, messages)
    assert expected in fault


def test_an_update_keeps_translations_and_marks_those_of_reworded_messages(sample):
    file, _messages, source = sample
    update(file, source('_("New")\n_("{name} wins!")\nngettext("{count} cow", "{count} cows", n)'))
    assert [(entry.msgstr, entry.fuzzy) for entry in file[:2]] == [("", False), ("Побеждает {name}", True)]
    assert file[2].translated()
