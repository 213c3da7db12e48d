import json
from datetime import date

import pytest

from oxs.rules.game import Outcome
from oxs.storage.rating import RatingPoint
from oxs.storage.stats import Result, Stats, Tally
from oxs.storage.store import Store
from tests.storage.samples import DATE, noughts_record, page_of, ratings_of

OLD = {
    "overall": {"wins": 47, "losses": 23, "draws": 8},
    "byMode": {"ai": {"wins": 25, "losses": 8, "draws": 4}},
    "byBoardSize": {"4x4": {"wins": 12, "losses": 5, "draws": 2}},
}
TEXT = json.dumps(OLD, indent=2)


def store_with(folder, content):
    (folder / "stats.json").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Store(folder)


def on_disk(folder):
    return json.loads((folder / "stats.json").read_bytes())


def test_the_win_rate_is_wins_over_all_games():
    assert (Tally(47, 23, 8).games, f"{Tally(47, 23, 8).win_rate:.1%}") == (78, "60.3%")
    assert Tally().win_rate is None


def test_a_result_is_from_one_seats_side():
    assert [Result.of(Outcome(winner), 1) for winner in (1, 0, None)] == [
        Result.WIN,
        Result.LOSS,
        Result.DRAW,
    ]


def test_a_round_is_counted_three_ways_in_the_promised_shape(tmp_path):
    Store(tmp_path).record_round("ai", 4, Result.LOSS)
    none, one = {"wins": 0, "losses": 0, "draws": 0}, {"wins": 0, "losses": 1, "draws": 0}
    tree = on_disk(tmp_path)
    assert (tree["version"], tree["overall"]) == (1, one)
    assert tree["byMode"] == {"local": none, "ai": one, "network": none}
    assert tree["byBoardSize"] == {"3x3": none, "4x4": one, "5x5": none}


def test_bulls_has_its_own_section_and_only_wins_set_bests(tmp_path):
    store = Store(tmp_path)
    store.record_bulls_round("ai", Result.WIN, 6, 20.0)
    store.record_bulls_round("ai", Result.WIN, 4, 50.0)
    store.record_bulls_round("local", Result.WIN)
    store.record_bulls_round("network", Result.DRAW, 1, 1.0)
    stats = Store(tmp_path).stats
    assert (stats.overall, stats.bulls.overall, stats.bulls.by_mode["ai"]) == (
        Tally(),
        Tally(3, 0, 1),
        Tally(2),
    )
    assert (stats.bulls.fewest_attempts, stats.bulls.fastest_win) == (4, 20)


@pytest.mark.parametrize(
    "content",
    [
        TEXT,
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.upper(),
        TEXT.replace("47", '"47"').replace("23", "23.0"),
        "// my record\n" + TEXT.replace('"draws": 8', '"draws": 8, /* so far */'),
    ],
    ids=range(6),
)
def test_a_file_as_people_save_it_is_read_and_added_to(tmp_path, content):
    store = store_with(tmp_path, content)
    assert (store.stats.overall, store.take_notices()) == (Tally(47, 23, 8), [])
    store.record_round("ai", 4, Result.WIN)
    stats = Store(tmp_path).stats
    assert (stats.overall.wins, stats.by_mode["ai"].wins, stats.by_board[4].wins) == (48, 26, 13)


@pytest.mark.parametrize("bad", ["-1", "1.5", '"many"', "true", "NaN", "[]", "1e999"])
def test_one_bad_count_is_named_and_kept_in_a_copy(tmp_path, bad):
    store = store_with(tmp_path, TEXT.replace("47", bad))
    assert (store.stats.overall, store.stats.by_mode["ai"]) == (Tally(0, 23, 8), Tally(25, 8, 4))
    assert "overall.wins" in store.take_notices()[0]
    store.record_round("ai", 4, Result.WIN)
    assert (tmp_path / "stats.kept-1.json").read_text() == TEXT.replace("47", bad)
    assert Store(tmp_path).stats.overall == Tally(1, 23, 8)


@pytest.mark.parametrize(
    "content",
    [TEXT[:80], "", "[1]", "[" * 200_000, '{"a":' * 50 + "1" + "}" * 50, TEXT + " " * 5_000_000],
    ids=["cut", "empty", "list", "abyss", "nested", "huge"],
)
def test_a_damaged_file_is_kept_whole_under_another_name(tmp_path, content):
    (tmp_path / "stats.kept-1.json").write_text("earlier")
    store = store_with(tmp_path, content)
    assert store.stats == Stats()
    assert "stats.json" in store.take_notices()[0]
    assert (tmp_path / "stats.json").read_text() == content
    store.record_round("local", 3, Result.WIN)
    assert "stats.kept-2.json" in store.take_notices()[0]
    assert [path.read_text() for path in sorted(tmp_path.glob("*kept*"))] == ["earlier", content]
    assert Store(tmp_path).stats.overall == Tally(1)


def test_a_file_damaged_during_play_is_rebuilt_from_memory(tmp_path):
    store = store_with(tmp_path, TEXT)
    assert store.stats.overall.wins == 47
    (tmp_path / "stats.json").write_text(TEXT[:9])
    store.record_round("local", 3, Result.WIN)
    assert Store(tmp_path).stats.overall.wins == 48


def test_a_folder_in_the_files_place_is_kept(tmp_path):
    (tmp_path / "stats.json").mkdir()
    Store(tmp_path).record_round("local", 3, Result.WIN)
    assert (tmp_path / "stats.kept-1.json").is_dir()
    assert Store(tmp_path).stats.overall == Tally(1)


def test_a_newer_file_is_left_untouched(tmp_path):
    newer = json.dumps(OLD | {"version": 2})
    store = store_with(tmp_path, newer)
    store.record_round("local", 3, Result.WIN)
    assert store.stats.overall.wins == 48
    store.clear_stats()
    (notice,) = store.take_notices()
    assert "newer" in notice
    assert (tmp_path / "stats.json").read_text() == newer


def test_unknown_keys_survive_a_round_and_a_clearing(tmp_path):
    store = store_with(tmp_path, json.dumps(OLD | {"streak": 4, "overall": {"wins": 1, "note": "x"}}))
    store.record_round("local", 3, Result.WIN)
    store.clear_stats()
    assert (on_disk(tmp_path)["streak"], on_disk(tmp_path)["overall"]["note"]) == (4, "x")


def test_clearing_takes_tallies_bests_and_rating_and_nothing_else(tmp_path):
    store = store_with(tmp_path, TEXT)
    store.record_bulls_round("ai", Result.WIN, 6, 20.0)
    store.rating("noughts").add(RatingPoint(DATE, 1000))
    store.history.add(noughts_record())
    store.puzzles.mark_solved("a", date(2026, 1, 1))
    store.clear_stats()
    for each in (store, Store(tmp_path)):
        assert (each.stats, ratings_of(each.rating("noughts"))) == (Stats(), ())
        assert (page_of(each.history).total, each.puzzles.solved) == (1, {"a"})


def test_one_program_sees_anothers_rounds(tmp_path):
    first, second = Store(tmp_path), Store(tmp_path)
    first.record_round("network", 3, Result.WIN)
    assert second.stats.overall == Tally(1)
    second.record_round("network", 3, Result.LOSS)
    assert first.stats.overall == Tally(1, 1)
