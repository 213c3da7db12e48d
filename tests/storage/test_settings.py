import codecs
import sys
import tomllib
from dataclasses import replace

import pytest

from oxs.rules.players import Colour
from oxs.storage.settings import Settings
from oxs.storage.store import Store, default_folder
from tests.storage.samples import page_of
from tests.storage.test_released_files import SETTINGS

CLEAN = '[audio]\nmaster_volume = 0.5\n[display]\nfullscreen = true\n[setup]\nname_one = "Zoë"\n'
MEANT = Settings(master_volume=0.5, fullscreen=True, name_one="Zoë")


def store_with(folder, content):
    (folder / "settings.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Store(folder)


def on_disk(folder):
    return tomllib.loads((folder / "settings.toml").read_text("utf-8"))


def change(store, **changes):
    store.save_settings(replace(store.settings, **changes))


@pytest.mark.skipif(sys.platform != "linux", reason="the Linux folder")
def test_the_default_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    assert default_folder() == tmp_path / "OXS"


def test_reading_and_saving_nothing_makes_no_folder(tmp_path):
    store = Store(tmp_path / "new")
    store.save_settings(store.settings)
    assert (store.settings, store.stats.overall.games, page_of(store.history).total) == (Settings(), 0, 0)
    assert (store.take_notices(), list(tmp_path.iterdir())) == ([], [])


def test_every_setting_survives_a_restart_in_the_promised_tables(tmp_path):
    Store(tmp_path / "a" / "b").save_settings(Settings(**SETTINGS))
    assert Store(tmp_path / "a" / "b").settings == Settings(**SETTINGS)
    tree = on_disk(tmp_path / "a" / "b")
    assert (tree["version"], tree["audio"]) == (1, {"master_volume": 0.35, "sfx_volume": 0.5})
    assert {"fullscreen", "vsync", "show_fps"} <= set(tree["display"])
    assert tree["accessibility"]["colour_scheme"] == "high_contrast"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("true", "True"),
        CLEAN.replace("true", '"yes"'),
        CLEAN.replace("true", "ON  # at last"),
        CLEAN.replace("0.5", '"0.5"'),
        CLEAN.replace("0.5", "0,5"),
        CLEAN.replace("0.5", ".5"),
        CLEAN.replace("0.5", "50%"),
        CLEAN.replace('"Zoë"', "“Zoë”"),
        CLEAN.replace('"Zoë"', "Zoë"),
        CLEAN.replace(" = ", ": "),
        CLEAN.replace("[audio]\n", ""),
        CLEAN.upper().replace("ZOË", "Zoë"),
        CLEAN.replace("master_volume", "masterVolume"),
        CLEAN.replace("true", "ｔｒｕｅ"),
        CLEAN.replace("[display]", "[Audio]\n[display]") + "[DISPLAY]\nfullscreen = true",
    ],
    ids=range(21),
)
def test_a_file_as_people_save_it_is_read_as_meant_and_can_be_changed(tmp_path, content):
    store = store_with(tmp_path, content)
    assert (store.settings, store.take_notices()) == (MEANT, [])
    change(store, master_volume=0.25, port=8000)
    assert Store(tmp_path).settings == replace(MEANT, master_volume=0.25, port=8000)


def test_choices_are_read_as_typed(tmp_path):
    typed = (
        '[accessibility]\ncolor_scheme = "High Contrast"\n[display]\nparticles = off\n[setup]\nboard = "4"'
    )
    typed += '\nsymbol = o\n[network]\nrecent_addresses = [\n  "a",\n  "[::1]:7777",\n]\nport = "7,778"'
    assert store_with(tmp_path, typed).settings == Settings(
        colour_scheme="high_contrast",
        particles="off",
        board=4,
        symbol="O",
        recent_addresses=("a", "[::1]:7777"),
        port=7778,
    )


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ("[network]\nport = 70000", "network.port"),
        ("[network]\nport = true", "network.port"),
        ("[network]\nport = 0x" + "f" * 300, "network.port"),
        ("[network]\nrecent_addresses = [[1]]", "network.recent_addresses"),
        ("[accessibility]\ntext_size = nan", "accessibility.text_size"),
        ("[accessibility]\nrumble = maybe", "accessibility.rumble"),
        ('[accessibility]\ncolour_scheme = "neon"', "accessibility.colour_scheme"),
        ("[accessibility]\ntext_sise = 1.5", "accessibility.text_size"),
        ("[accessibility]\nvsync = false", "display.vsync"),
        ("best_of = -3", "setup.best_of"),
        ("line = 5", "setup.line"),
        ("what is this", "line 7"),
    ],
    ids=range(12),
)
def test_one_bad_value_is_named_and_the_others_hold(tmp_path, lines, named):
    store = store_with(tmp_path, CLEAN + lines)
    assert store.settings == MEANT
    (notice,) = store.take_notices()
    assert named in notice


def test_a_save_keeps_unknown_keys_and_bad_values(tmp_path):
    store = store_with(tmp_path, CLEAN + 'pet = "cat"\n[network]\nport = "none"\n[later]\nwhen = 2030-01-01')
    before = on_disk(tmp_path)
    change(store, vsync=False)
    assert on_disk(tmp_path) == before | {"version": 1, "display": {"fullscreen": True, "vsync": False}}
    assert not list(tmp_path.glob("*kept*"))


@pytest.mark.parametrize(
    "extra", ["# my note", 'x = """a"b""" # c', "what is this", '[network]\nport = "none"']
)
def test_text_that_a_save_would_drop_is_kept_in_a_copy(tmp_path, extra):
    store = store_with(tmp_path, CLEAN + extra)
    change(store, port=8000)
    change(store, port=8001)
    assert [path.read_text("utf-8") for path in tmp_path.glob("*kept*")] == [CLEAN + extra]
    assert "settings.kept-1.toml" in store.take_notices()[-1]


def test_two_programs_keep_each_others_changes(tmp_path):
    first, second = Store(tmp_path), Store(tmp_path)
    assert first.settings == second.settings
    change(first, port=8000)
    change(second, vsync=False)
    assert Store(tmp_path).settings == Settings(port=8000, vsync=False)


def test_a_remembered_setup_is_always_playable(tmp_path):
    settings = store_with(tmp_path, '[setup]\ncolour_one = "orange"\nname_one = "a\\u0001b"').settings
    assert (settings.colour_two, settings.name_one) == (Colour.BLUE, "ab")


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_linked_file_stays_linked(tmp_path):
    (tmp_path / "dotfile").write_text(CLEAN, "utf-8")
    (tmp_path / "settings.toml").symlink_to(tmp_path / "dotfile")
    change(Store(tmp_path), port=8000)
    assert "8000" in (tmp_path / "dotfile").read_text("utf-8")


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (CLEAN + "#" * 5_000_000, "over 5 MB"),
        ("a = " + "[" * 100_000, "nested"),
        ("a." * 100_000 + "a = 1", "nested"),
        ("[" + "a." * 100 + "a]", "nested"),
        (bytes(range(256)), "not text"),
        (bytes(500), "not text"),
        ("nonsense\n" * 100_000, "damaged"),
    ],
    ids=range(7),
)
def test_a_hopeless_file_is_refused_and_kept(tmp_path, content, why):
    store = store_with(tmp_path, content)
    before = (tmp_path / "settings.toml").read_bytes()
    assert store.settings == Settings()
    assert why in store.take_notices()[0]
    change(store, port=8000)
    assert (tmp_path / "settings.kept-1.toml").read_bytes() == before
    assert Store(tmp_path).settings == Settings(port=8000)
