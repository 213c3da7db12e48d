"""No silent misread: a file is read as meant, or a notice says what was assumed and its text is kept."""

import json
from dataclasses import replace
from random import Random

import pytest

from oxs.storage.settings import Settings
from oxs.storage.stats import Result, Tally
from oxs.storage.store import Store
from tests.storage.samples import ratings_of
from tests.storage.test_settings import CLEAN, MEANT, change, store_with

ADDRESSES = ("a.local", "b.local:7000")
LOOSE = "[display]\nfullscreen = yes\n[network]\nrecent_addresses = {}\nport = 8000\n"


def stored(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Store(folder)


def guess(content, meant, told):
    return pytest.param(content if isinstance(content, bytes) else content.encode(), meant, told, id=told)


@pytest.mark.parametrize(
    ("content", "meant", "told"),
    [
        guess(CLEAN.encode("latin-1"), MEANT, "Latin-1"),
        guess(CLEAN.encode() + b'name_two = "Jos\xe9"', replace(MEANT, name_two="José"), "Windows-1252"),
        guess("name_one = “JOSÉ”".encode("cp1252"), Settings(name_one="JOSÉ"), "not UTF-8"),
        guess(
            CLEAN.replace("0.5", "0.1\nmaster_volume = 0.5"), MEANT, "'audio.master_volume' is given twice"
        ),
        guess(
            CLEAN + "[Audio]\nmaster_volume = 0.2\nsfx_volume = 0.3",
            replace(MEANT, master_volume=0.2, sfx_volume=0.3),
            "twice, so the last was used",
        ),
        guess(
            '[accessibility]\ncolour_scheme = "default"\ncolor_scheme = "spooky"',
            Settings(colour_scheme="spooky"),
            "'accessibility.colour_scheme' is given twice",
        ),
        guess("[setup]\nname_one = Team #1", Settings(name_one="Team"), "line 2 was read as 'Team'"),
        guess(
            '[network]\nrecent_addresses = ["a.local",\n"b.local:7000"\nport = 8000',
            Settings(recent_addresses=ADDRESSES, port=8000),
            "the list on line 2 has no ]",
        ),
    ],
)
def test_a_guess_is_told_and_the_text_is_kept_before_a_save(tmp_path, content, meant, told):
    store = store_with(tmp_path, content)
    assert store.settings == meant
    (notice,) = store.take_notices()
    assert told in notice
    change(store, vsync=False)
    assert (tmp_path / "settings.kept-1.toml").read_bytes() == content
    later = Store(tmp_path)
    assert (later.settings, later.take_notices()) == (replace(meant, vsync=False), [])


@pytest.mark.parametrize(
    ("content", "key", "meant", "told", "other"),
    [
        ("[network]\nport = 7.000", "port", 7000, "network.port was read as 7000", 80),
        ('[network]\nport = "7.000"', "port", 7000, "network.port was read as 7000", 80),
        ("port = 7.778\nvsync = yes", "port", 7778, "port was read as 7778", 80),
        ("fullscreen = true\n[display]\nfullscreen = false", "fullscreen", False, "above the first", True),
        ('name_one = "Bartholomew the Third"', "name_one", "Bartholomew the", "up to 16 characters", "B"),
    ],
)
def test_a_guessed_value_holds_until_it_is_changed(tmp_path, content, key, meant, told, other):
    change(store_with(tmp_path, content), rumble=False)
    before, store = (tmp_path / "settings.toml").read_bytes(), Store(tmp_path)
    assert getattr(store.settings, key) == meant
    assert told in store.take_notices()[0]
    change(store, **{key: other})
    assert before in [path.read_bytes() for path in tmp_path.glob("*kept*")]
    later = Store(tmp_path)
    assert (getattr(later.settings, key), later.take_notices()) == (other, [])


@pytest.mark.parametrize(
    "typed",
    [
        '["a.local",\n  "b.local:7000"]',
        '[\n"a.local", # mine ]\n"b.local:7000"] # theirs',
        "[“a.local”,\n‘b.local:7000’]",
        "[a.local,\nb.local:7000]",
        "[a.local, b.local:7000]",
        '[\n"a.local"\n"b.local:7000"\n]',
        '["a.local",' + "\n" * 50 + '"b.local:7000"\n]',
        '"a.local", "b.local:7000"',
        "a.local, b.local:7000",
        "[a.local b.local:7000]",
    ],
    ids=range(10),
)
def test_a_list_is_read_however_it_is_laid_out(tmp_path, typed):
    store = store_with(tmp_path, LOOSE.format(typed))
    assert store.settings == Settings(fullscreen=True, port=8000, recent_addresses=ADDRESSES)
    assert store.take_notices() == []


@pytest.mark.parametrize("typed", ["[::1]:7777", "[[::1]:7777]", '[\n"[::1]:7777"]', "[\n[::1]:7777\n]"])
def test_the_brackets_of_an_address_are_not_those_of_a_list(tmp_path, typed):
    assert store_with(tmp_path, LOOSE.format(typed)).settings.recent_addresses == ("[::1]:7777",)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("“Team #1”", "Team #1"),
        ("„Team #1“  # the “best”", "Team #1"),
        ("‘Tom ;-)’,", "Tom ;-)"),
        ('"Team #1";', "Team #1"),
        ("'O'Brien'", "O'Brien"),
        ("Jones'", "Jones'"),
        ("[TAG] Bob", "[TAG] Bob"),
        ("[Bob]", "[Bob]"),
        ("#1", "#1"),
        ("# none yet", ""),
        ("“Big” Joe", "“Big” Joe"),
        ('"Zoë', "Zoë"),
        ("Team # the blue one", "Team"),
        ('"""\nTeam #1"""', "Team #1"),
    ],
)
def test_text_is_read_whole_in_any_quotes(tmp_path, typed, name):
    store = store_with(tmp_path, f"fullscreen = yes\n[setup]\nname_one = {typed}\nboard = 4")
    assert (store.settings, store.take_notices()) == (Settings(fullscreen=True, name_one=name, board=4), [])


def test_decimals_that_can_mean_one_thing_need_no_notice(tmp_path):
    store = store_with(tmp_path, 'text_size = 1.250\nmaster_volume = "0,500"\nboard = 4.000\nport = 8000.0')
    assert store.settings == Settings(text_size=1.25, master_volume=0.5, board=4, port=8000)
    assert store.take_notices() == []


def test_a_slip_above_the_first_table_is_pointed_out(tmp_path):
    store = store_with(tmp_path, "fulscreen = true")
    assert store.settings == Settings()
    assert "is display.fullscreen meant?" in store.take_notices()[0]


def test_problems_too_many_to_name_are_counted(tmp_path):
    store = store_with(tmp_path, CLEAN + "what\n" * 8)
    assert store.settings == MEANT
    assert "and 3 more" in store.take_notices()[-1]


@pytest.mark.parametrize("name", ["ÅÄÖ", "Jo™", "Zoë", "日本語", "🐺"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_the_shortest_files_are_not_taken_for_another_encoding(tmp_path, name, encoding):
    store = store_with(tmp_path, f'name_one="{name}"'.encode(encoding))
    assert (store.settings.name_one, store.take_notices()) == (name, [])


@pytest.mark.parametrize(
    ("content", "tally", "told"),
    [
        ('{"overall": {"wins": "1.000"}}', Tally(1000), "overall.wins was read as 1000"),
        ('{"overall": {"wins": 1.000}}', Tally(1000), "overall.wins was read as 1000"),
        ('{"overall": {"wins": 1.000,}} // mine', Tally(1000), "overall.wins was read as 1000"),
        ('{"overall": {"wins": 1, "wins": 2}}', Tally(2), "'overall.wins' is given twice"),
        ('{"overall": {"wins": 1, "Wins": 2}}', Tally(2), "'overall.wins' is given twice"),
        ('{"overall": {"draws": 1}, "overall": {"wins": 2}}', Tally(2), "'overall' is given twice"),
        ('{"overall": {"wins": 1, "wins": 2,}} // a: "b', Tally(2), "a key is given twice"),
        ('{"overall": {"wins": null}}', Tally(), "overall.wins should be a whole number"),
        ('{"overall": {"win": 2}}', Tally(), "is wins meant?"),
        ('{"bulls": {"fastestWin": "1,500"}}', Tally(), "was read as 1.5; if you meant 1500"),
        ('{"by": "Zoë", "overall": {"wins": 2}}'.encode("latin-1"), Tally(2), "Latin-1"),
    ],
    ids=range(11),
)
def test_a_guess_in_the_statistics_is_told_and_kept(tmp_path, content, tally, told):
    store = stored(tmp_path, "stats.json", content)
    before = (tmp_path / "stats.json").read_bytes()
    assert store.stats.overall == tally
    (notice,) = store.take_notices()
    assert told in notice
    store.record_round("local", 3, Result.LOSS)
    assert (tmp_path / "stats.kept-1.json").read_bytes() == before
    assert Store(tmp_path).stats.overall == replace(tally, losses=1)


def test_unknown_keys_that_are_spelt_alike_do_not_clash(tmp_path):
    unknown = {"a-b": 1, "AB": 2, "later": {"Wins": 7.125, "wins": 3}}
    store = stored(tmp_path, "stats.json", json.dumps(unknown))
    store.record_round("local", 3, Result.WIN)
    assert unknown.items() <= json.loads((tmp_path / "stats.json").read_bytes()).items()
    assert store.take_notices() == []


@pytest.mark.parametrize(
    ("name", "content", "read", "meant", "told"),
    [
        ("puzzles.json", '{"solved": ["a"], "Solved": ["b"]}', lambda s: s.puzzles.solved, {"b"}, "twice"),
        ("league.json", '{"bulls": {}, "bulls": null}', lambda s: s.leagues.load("bulls"), None, "twice"),
        ("rejoin.json", '{"tickets": 1, "tickets": {}}', lambda s: s.tickets.valid(0), {}, "twice"),
        (
            "window.json",
            '{"x": 0, "y": 0, "width": 1.280, "height": 720}',
            lambda store: store.window.placement.width,
            1280,
            "width was read as 1280",
        ),
        (
            "rating.jsonl",
            '{"date": "2026-05-01", "rating": 900, "rating": "1.016"}',
            lambda store: ratings_of(store.rating("noughts"))[0].rating,
            1016,
            "'rating' twice",
        ),
        (
            "rating.jsonl",
            '{"date": "2026-05-01", "rating": 1.016}',
            lambda s: ratings_of(s.rating("noughts")),
            (),
            "damaged",
        ),
    ],
    ids=range(6),
)
def test_the_other_files_tell_their_guesses_too(tmp_path, name, content, read, meant, told):
    store = stored(tmp_path, name, content)
    assert read(store) == meant
    (notice,) = store.take_notices()
    assert told in notice


def test_whatever_is_typed_reads_the_same_after_a_save(tmp_path):
    chance = Random(3)
    starts = [
        "[setup]",
        "[Network]",
        "name_one = ",
        "port=",
        "Recent-Addresses: ",
        "setup.line = ",
        "x = ",
        "",
    ]
    scraps = ["", *"[]“”\"'#,;\\{}é\x07 ", "7.000", "4", "yes", "a b", '"""', "[::1]", "\n"]
    for trial in range(300):
        lines = (
            chance.choice(starts) + "".join(chance.choices(scraps, k=chance.randrange(5))) for _ in "abcd"
        )
        folder = tmp_path / str(trial)
        folder.mkdir()
        store = store_with(folder, "\n".join(lines).encode(chance.choice(("utf-8", "cp1252", "utf-16"))))
        change(store, vsync=False)
        assert Store(folder).settings == store.settings
        assert all(notice.isprintable() for notice in store.take_notices())
