"""Every registered scene fits in every language, in the least room and with the largest text.

A tour is played once, in English, and each of its scenes is described afresh in each language.
"""

import re
from dataclasses import replace
from gettext import NullTranslations

import pytest

from oxs import languages
from oxs.screens.common.confirm import Confirm
from oxs.screens.effects import Push
from oxs.storage.store import Store
from oxs.text import _, speaking
from oxs.ui.geometry import Viewport
from oxs.ui.layout import lay_out
from oxs.ui.typeset import Typesetter
from tests.driver import Driver, fonts
from tests.scenes import tours
from tests.ui.sweep import geometry_faults
from tests.ui.tracing import Tracing, retold

# With the usual text, screens put more side by side.
LOOKS = [((1024, 768), 1.5), ((1280, 720), 1.5), ((720, 1280), 1.5), ((1024, 768), 1.0), ((1280, 720), 1.0)]
NAMES = {"name_one": "W" * 16, "name_two": "M" * 16}


def broken_words(elements):
    """The typesetter's last resort, which a long compound can bring it to. Names and addresses may break."""
    for part in (part for element in elements for part in element.parts if part.setting):
        whole = {word for line, _width in part.setting.lines for word in line.split()}
        for word in set(part.content.text.split()) - whole:
            if not re.search(r"WWWW|MMMM|\d", word):
                yield f"the word {word!r} is broken in two"


def faults_in(code, game):
    with speaking(languages.catalogue(code)):
        screen = retold(game.top)
        for size, text_size in LOOKS:
            viewport, settings = Viewport(*size), replace(game.settings, text_size=text_size)
            area, typesetter = viewport.rect, Typesetter(fonts().measure, text_size, viewport.scale)
            tree = screen.view(replace(game.context, settings=settings, width=area.width, height=area.height))
            elements = list(lay_out(tree, area, typesetter, {}).values())
            for fault in (*geometry_faults(elements, viewport), *broken_words(elements)):
                yield fault, (size, text_size)


@pytest.fixture
def game(tmp_path):
    store = Store(tmp_path)
    store.save_settings(replace(store.settings, **NAMES))
    with speaking(Tracing(NullTranslations())):
        yield Driver.launch(tmp_path)


@pytest.mark.parametrize("name", tours())
def test_every_scene_fits_in_every_language(name, game, language_codes):
    faults = {}
    for scene in tours()[name](game):
        for code in language_codes:
            for fault, look in faults_in(code, game):
                faults.setdefault((code, fault), f"{code}, {scene}: {fault} {look}")
    if faults:
        pytest.fail("\n".join(faults.values()), pytrace=False)


def test_the_menu_has_room_to_offer_each_language(game, language_codes):
    for code in language_codes:
        assert game.do(game.top.change(system_language=code)).element("take language")
        assert not list(faults_in(languages.ENGLISH, game)), code


def test_a_word_that_is_too_long_is_found_even_where_a_screen_holds_it(translate, game):
    translate("de", {"Quit": "Spielbeendigungsbestätigungsschaltfläche"})
    game.do(Push(Confirm(_("Quit OXS?"), "", _("Quit"), None)))
    assert not list(faults_in("en", game))
    found = {fault for fault, _look in faults_in("de", game)}
    assert found == {"the word 'Spielbeendigungsbestätigungsschaltfläche' is broken in two"}
