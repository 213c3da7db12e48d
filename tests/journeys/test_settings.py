"""Settings show at once, are kept by Apply, and are restored by Back once it has asked."""

import tomllib

import pytest

from oxs.ui.input import Key, PointerButton, PointerMoved, Wheel
from tests.driver import Driver


@pytest.fixture
def settings(game):
    return game.press("Settings")


def test_back_restores(settings, tmp_path):
    before = settings.theme
    settings.choose("Colour Scheme", "High Contrast").press("Fullscreen")
    assert settings.theme.colour("background") == (0, 0, 0, 1)
    settings.press("Back").press("Discard")
    assert (settings.screen, settings.theme) == ("MainMenu", before)
    assert not (tmp_path / "settings.toml").exists()


@pytest.mark.parametrize(
    ("change", "key", "value"),
    [
        (lambda game: game.choose("Colour Scheme", "High Contrast"), "colour_scheme", "high_contrast"),
        (lambda game: game.fill("Port", "7800"), "port", 7800),
        (lambda game: game.fill("Room server", "rooms.example"), "room_server", "rooms.example"),
    ],
)
def test_escape_asks_whether_to_keep_the_changes(settings, tmp_path, change, key, value):
    assert "Keep your changes?" in change(settings).key("escape").words
    assert settings.key("escape").screen == "SettingsScreen"
    assert settings.key("escape").key("enter").screen == "MainMenu"
    assert getattr(Driver.launch(tmp_path).settings, key) == value


def test_nothing_is_asked_about_a_change_that_was_changed_back(settings):
    assert settings.press("Rumble").press("Rumble").fill("Port", "7777").key("escape").screen == "MainMenu"


def test_a_wrong_entry_cannot_be_kept(settings):
    settings.fill("Port", "0").key("escape").press("Keep")
    assert (settings.screen, settings.focus) == ("SettingsScreen", "Port")


def test_apply_keeps(settings, tmp_path):
    settings.key("left", "left").press("Show FPS").choose("Text size", "150%").fill("Port", " 7800 ")
    settings.press("Apply").press("Back")
    stored = tomllib.loads((tmp_path / "settings.toml").read_text())
    assert (stored["audio"]["master_volume"], stored["display"]["show_fps"]) == (0.7, True)
    again = Driver.launch(tmp_path).settings
    assert (again.text_size, again.port) == (1.5, 7800)


@pytest.mark.parametrize(("name", "typed"), [("Port", "70000"), ("Port", "x"), ("Room server", "a b:c")])
def test_a_wrong_entry_is_refused_and_nothing_is_lost(settings, tmp_path, name, typed):
    settings.press("Rumble").fill(name, typed).press("Apply")
    assert (settings.focus, settings.sounds[-1]) == (name, "error")
    assert settings.control(name).widget.value == typed
    assert not settings.settings.rumble
    assert not (tmp_path / "settings.toml").exists()


def test_a_slider_follows_a_drag(settings):
    track = settings.control("SFX Volume").rect
    settings.send(PointerMoved(*track.centre), PointerButton(down=True))
    assert settings.settings.sfx_volume == 0.5
    settings.send(PointerMoved(0, 0), PointerButton(down=False))
    assert settings.settings.sfx_volume == 0


def test_a_page_that_overflows_scrolls_by_wheel_drag_and_focus(settings):
    def offset():
        return settings.element("page").offset

    settings.choose("Text size", "150%").send(Key("page_up"), PointerMoved(100, 400), Wheel(1))
    assert offset() == 56
    settings.send(PointerButton(down=True), PointerMoved(100, 380), PointerButton(down=False))
    assert offset() == 76
    settings.send(*[Wheel(-1 / 56)] * 10)  # a trackpad
    assert offset() == pytest.approx(66)
    port = settings.fill("Port", "1").control("Port")
    assert port.clip.overlap(port.rect) == port.rect


def test_a_field_edits_like_any_other(settings):
    def value():
        return settings.control("Room server").widget.value

    settings.click("Room server").type("my pc.lan").key("left", "left", "backspace").type("f")
    assert value() == "my pc.fan"
    assert not settings.key("f").world.display.fullscreen
    settings.key("home").key("right", shift=True, command=True).key("delete")
    assert value() == "pc.fan"
    assert settings.key("a", command=True).type("é").control("Room server").widget.value == "é"


def test_a_bad_stored_value_is_named_in_a_notice(tmp_path):
    (tmp_path / "settings.toml").write_text("[audio]\nmaster_volume = 'loud'\nsfx_volume = 0.5\n")
    game = Driver.launch(tmp_path)
    assert "master_volume" in game.notices[0]
    assert game.settings.sfx_volume == 0.5
    assert not game.wait(60).notices


def test_a_complaint_is_scrolled_into_view_with_its_field(tmp_path):
    game = Driver.launch(tmp_path, size=(1024, 768)).press("Settings").choose("Text size", "150%")

    def complaint_shows():
        complaint = next(each for each in game.elements if each.widget.label.startswith("A port is"))
        return complaint.rect.bottom <= complaint.clip.bottom

    game.fill("Port", "0")
    assert complaint_shows()
    game.press("Fullscreen").press("Fullscreen").choose("Colour Scheme", "Default")
    assert not complaint_shows()
    game.press("Apply")
    assert complaint_shows()


def test_hints_give_way_to_a_notice(settings):
    def hints_show():
        return settings.element("hints") is not None

    settings.key("tab")
    assert hints_show()
    settings.press("Apply")
    assert not hints_show()
    settings.wait(10)
    assert hints_show()
