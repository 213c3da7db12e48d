"""Choosing a language, being offered one, and playing someone who has chosen another."""

import subprocess
import sys
import tomllib
from gettext import NullTranslations

import pytest

from oxs import languages
from oxs.cli.main import main
from oxs.cli.opening import opening
from oxs.cli.parser import parse
from oxs.rules.boards.game import Place
from oxs.screens.effects import Preview, Send, remember
from oxs.storage.store import Store
from oxs.text import ngettext, number, speaking
from tests.driver import Driver
from tests.journeys.online import base, lan  # noqa: F401

GERMAN = {
    "Settings": "Einstellungen",
    "Language": "Sprache",
    "Apply": "Übernehmen",
    "Back": "Zurück",
    "Player {number}": "Spieler {number}",
    "{name}'s turn": "{name} ist am Zug",
    "That cell is taken.": "Das Feld ist besetzt.",
    "It is not your turn.": "Du bist nicht am Zug.",
    "Play in {language}": "Auf {language} spielen",
    "Keep English": "Bei Englisch bleiben",
}
RUSSIAN = {
    "Player {number}": "Игрок {number}",
    "That cell is taken.": "Клетка занята.",
    "between thousands::,": "\u00a0",
    ("{count} cow", "{count} cows"): ("{count} корова", "{count} коровы", "{count} коров"),
}


@pytest.fixture(autouse=True)
def _translations(translate):
    translate("de", GERMAN)
    translate("ru", RUSSIAN, **{"X-Keyboard": "йцукенгшщзх|фывапролджэ|ячсмитьбюёъ"})
    translate("pt_BR", {})


def stored(folder):
    return tomllib.loads((folder / "settings.toml").read_text("utf-8"))["display"]["language"]


def test_a_language_shows_at_once_and_apply_keeps_it(game, tmp_path):
    game.press("Settings").press("Language")
    assert (game.focus, game.names[:4]) == (
        "English",
        ["English", "Deutsch", "Português (Brasil)", "Русский"],
    )
    game.key("right", "enter")
    assert (game.focus, game.focused.widget.description) == ("Sprache", "Deutsch")
    assert "Einstellungen" in game.press("Übernehmen").press("Zurück").names
    assert "Statistics" in game.names  # which has no translation
    assert stored(tmp_path) == "de"
    with speaking(NullTranslations()):
        assert "Einstellungen" in Driver.launch(tmp_path).names


def test_back_asks_and_returns_to_the_old_language(game, tmp_path):
    game.press("Settings").press("Language").press("Deutsch").press("Zurück").press("Discard")
    assert "Settings" in game.names
    game.press("Settings").press("Language").press("Deutsch").press("Sprache").press("English").press("Back")
    assert game.screen == "MainMenu"
    assert not (tmp_path / "settings.toml").exists()


def test_a_match_in_progress_changes_language_and_is_filed_under_its_english_names(game):
    game.press("Local 2-Player").press("Start").place(0).key("escape").press("Settings")
    game.press("Language").press("Deutsch").press("Übernehmen").press("Zurück").press("Resume")
    assert game.status == "Spieler 2 ist am Zug"
    assert "Spieler 1 wins" in game.place(3, 1, 4, 2).status
    assert '"Player 1"' in (game.store.folder / "history.jsonl").read_text("utf-8")


def test_plurals_and_numbers_follow_the_file():
    with speaking(languages.catalogue("ru")):
        said = [ngettext("{count} cow", "{count} cows", count) for count in (1, 3, 11, 21)]
        assert (*said, number(1500)) == ("1 корова", "3 коровы", "11 коров", "21 корова", "1\u00a0500")


def test_the_on_screen_keyboard_has_the_languages_letters(game):
    game.do(remember(language="ru")).press("Settings").fill("Room server", "").key("pad_a", pad=0)
    assert game.press("Accents").press("Ж").press("ё").status == "Жё"


@pytest.fixture
def offered(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "de_AT:en")
    return Driver.launch(tmp_path)


def test_the_systems_language_is_offered_in_itself_and_one_press_takes_it(offered, tmp_path):
    first = offered.focus
    assert {"Settings", "Auf Deutsch spielen"} <= set(offered.names)
    offered.click("Auf Deutsch spielen")
    assert ("Einstellungen" in offered.names, offered.focus, stored(tmp_path)) == (True, first, "de")
    assert "Auf Deutsch spielen" not in offered.names


def test_an_offer_that_is_declined_is_not_made_again(offered, tmp_path):
    for game in (offered.press("Bei Englisch bleiben"), Driver.launch(tmp_path)):
        assert "Settings" in game.names
        assert "Auf Deutsch spielen" not in game.names


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "de_DE.UTF-8"}, "de"),
        ({"LANG": "pt_PT@euro"}, "pt_BR"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, None),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "ca:de:en"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, None),
        ({}, "en"),
    ],
)
def test_the_systems_language_on_linux(monkeypatch, variables, expected):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert languages.system_language() == expected


@pytest.mark.parametrize("typed", ["'klingon'", "7", "'../de'", "['de']"])
def test_an_unknown_language_gets_a_notice_and_english(tmp_path, typed):
    (tmp_path / "settings.toml").write_text(f"[display]\nlanguage = {typed}")
    game = Driver.launch(tmp_path)
    assert game.notices == (
        "settings.toml: display.language should be one of en, de, pt_BR, ru, so it was ignored.",
    )
    assert "Settings" in game.names


@pytest.mark.system
def test_a_fault_in_the_settings_is_told_in_the_language_that_they_name(tmp_path):
    (tmp_path / "settings.toml").write_text("[display]\nlanguage = 'de'\nvsync = 7")
    command = (sys.executable, "-m", "oxs", "--data-dir", tmp_path, "--screenshot", tmp_path / "menu.png")
    subprocess.run(command, check=True, capture_output=True)
    told = (tmp_path / "logs" / "oxs.log").read_text("utf-8")
    assert told.count("display.vsync") == 1
    assert "true oder false" in told


def test_a_language_for_one_run_is_not_stored(tmp_path):
    for _save in range(2):  # the first makes the file
        store = Store(tmp_path, "de")
        remember(rumble=not store.settings.rumble).write(store)
        assert (store.settings.language, stored(tmp_path)) == ("de", "")


def test_the_command_line_stays_english(tmp_path, capfd):
    (tmp_path / "settings.toml").write_text("[display]\nlanguage = 'ru'\nvsync = 7")
    assert main(["--language", "PT-br", "settings", "--data-dir", str(tmp_path)]) == 0
    printed, told = capfd.readouterr()
    assert tomllib.loads(printed)["display"]["language"] == "pt_BR"
    assert "should be true or false" in told
    with pytest.raises(SystemExit, match="2"):
        main(["--language", "xx"])
    assert capfd.readouterr().err == "oxs: argument --language: 'xx' is not one of en, de, pt_BR, ru\n"


def in_own_language(game, code):
    """Each program has its own language, but here two share a process."""
    tick = game.world.tick

    def ticking(now):
        with speaking(languages.catalogue(code)):
            tick(now)

    game.world.tick = ticking
    return game.do((remember(name_one="", language=code), Preview(None)))


@pytest.mark.parametrize("through_a_server", [False, True])
def test_two_players_online_each_read_their_own_language(lan, through_a_server):  # noqa: F811
    server = ("--server", lan.serve()) if through_a_server else ()
    host, guest = in_own_language(lan.launch("host"), "de"), in_own_language(lan.launch("guest"), "ru")
    host.do(opening(parse(["host", *server])))
    lan.until(lambda: host.code)
    guest.do(opening(parse(["join", host.code, *server])))
    lan.until(lambda: guest.code)
    for game, own, other in ((host, "Spieler", "Игрок"), (guest, "Игрок", "Spieler")):
        assert (f"{own} 1" in game.words, f"{own} 2" in game.words) == (True, True)
        assert other not in game.words
    host.press("Ready")
    guest.press("Ready")
    host.settle().place(4)
    # Past the screen's own checks, so that it is the other end that refuses.
    assert guest.settle().do(Send(Place(4))).notices == ("Клетка занята.",)
    assert host.do(Send(Place(0))).notices == ("Du bist nicht am Zug.",)
