"""Files at and past any size: what is written can be read, and the work grows no faster than the file."""

import json
from dataclasses import replace
from random import Random

import pytest

from oxs.rules.boards.match import Match, Round
from oxs.rules.noughts.board import Board
from oxs.rules.noughts.game import Format
from oxs.rules.work import finish
from oxs.storage import keys, values
from oxs.storage.rating import RatingPoint
from oxs.storage.stats import Result, Tally
from oxs.storage.store import Store
from tests.storage.samples import DATE, noughts_record, page_of, ratings_of, rivalries
from tests.storage.test_guesses import stored
from tests.storage.test_history import days, filled


def pad(path, size):
    """With zeros, which take no room on the disk and are skipped like blank lines."""
    with path.open("r+b") as file:
        file.seek(size - 1)
        file.write(b"\n")


@pytest.mark.parametrize("size", [99_999_990, 100_000_500], ids=["just under", "pushed past"])
def test_a_history_and_a_rating_of_100_mb_keep_growing(tmp_path, size):
    store = Store(tmp_path)
    store.rating("noughts").add(RatingPoint(DATE, 1100))
    pad(filled(tmp_path, 2), size)
    pad(tmp_path / "rating.jsonl", size)
    store.history.add(noughts_record(days=2))
    store.rating("noughts").add(RatingPoint(DATE, 1200))
    later = Store(tmp_path)
    assert days(page_of(later.history)) == [2, 1, 0]
    assert [point.rating for point in ratings_of(later.rating("noughts"))] == [1100, 1200]
    assert store.take_notices() + later.take_notices() == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_no_match_is_lost_or_doubled_where_two_blocks_meet(tmp_path, monkeypatch, encoding, ending):
    path, chance = filled(tmp_path, 1), Random(2)
    tree = json.loads(path.read_bytes()) | {"players": ["ਅ一ਅ🐺", "Sam"]}  # UTF-16 hides a line end in these
    trees = (tree | {"date": f"2026-03-{14 + day}T15:09:26+01:00"} for day in range(17))
    lines = (json.dumps(each, ensure_ascii=False) + " " * chance.randrange(300) for each in trees)
    path.write_bytes(ending.join(lines).encode(encoding))
    for block in chance.sample(range(800, 3000), 10):
        monkeypatch.setattr("oxs.storage.lines._BLOCK", block)
        store = Store(tmp_path)
        pages = [days(page_of(store.history, number, size=3)) for number in range(6)]
        assert [day for page in pages for day in page] == list(range(16, -1, -1))
        assert ([each.tally for each in rivalries(store.history)], store.take_notices()) == ([Tally(17)], [])


def test_zeros_at_the_start_of_a_history_hide_nothing(tmp_path):
    path = filled(tmp_path, 2)
    path.write_bytes(bytes(512) + path.read_bytes())
    assert days(page_of(Store(tmp_path).history)) == [1, 0]


def test_a_reading_outlasts_another_programs_changes(tmp_path):
    path = filled(tmp_path, 1)
    path.write_bytes(path.read_bytes() * 1000)
    store, other = Store(tmp_path), Store(tmp_path).history
    added_to, cleared = store.history.rivalries(), store.history.rivalries()
    for job in (added_to, added_to, cleared, cleared):
        next(job)
    other.add(noughts_record())
    assert finish(finish(added_to).find("", 1)).rivalries[0].tally == Tally(1000)
    other.clear()
    finish(cleared)
    assert (page_of(store.history).total, store.take_notices()) == (0, [])


def test_the_commonest_pairs_are_found_among_thousands(tmp_path):
    path = filled(tmp_path, 1)
    line, names = path.read_bytes(), [7, 7, 4500, *range(5000)]
    path.write_bytes(b"".join(line.replace(b"Sam", b"Sam %d" % name) for name in names))
    everyone = finish(Store(tmp_path).history.rivalries())
    found = finish(everyone.find("", 3))
    assert ([each.names[1] for each in found.rivalries], found.more) == (
        ["Sam 7", "Sam 4500", "Sam 4999"],
        4997,
    )
    assert finish(everyone.find("M 499", 3)).more == 8


def test_the_trend_holds_every_rating_in_order(tmp_path):
    ratings = Random(1).sample(range(100, 9000), 3000)
    lines = (json.dumps({"date": f"{2000 + n}-01-01", "rating": each}) for n, each in enumerate(ratings))
    trend = finish(stored(tmp_path, "rating.jsonl", "\n".join(lines)).rating("noughts").trend())
    assert (list(trend.ratings), trend.lowest, trend.highest) == (ratings, min(ratings), max(ratings))
    assert (trend.since.year, trend.until.year) == (2000, 4999)


def test_the_longest_match_is_well_within_a_line(tmp_path):
    board, record = Board(5, 5), noughts_record("🐺" * 16, "🦊" * 16)
    moves = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 10, 13, 12, 15, 14, 17, 16, 19, 18, 20, 21, 22, 23, 24)
    *earlier, last = (
        Round(board, starter=0, number=number + 1, moves=moves)
        for number in range(Format(board).rounds_kept + 1)
    )
    match = Match(Format(board, None), last, tuple(earlier), 101, (101, 101), outcome=record.outcome)
    Store(tmp_path).history.add(replace(record, match=match))
    assert page_of(Store(tmp_path).history).records[0].match == match
    assert (tmp_path / "history.jsonl").stat().st_size < 20_000


def test_a_record_that_could_not_be_read_back_is_refused_with_the_cause(tmp_path):
    store = Store(tmp_path)
    store.history.add(replace(noughts_record(), level="x" * 100_000))
    store.rating("noughts").add(RatingPoint(DATE, float("nan")))
    too_long, senseless = store.take_notices()
    assert ("too long" in too_long, "a number from 100" in senseless) == (True, True)
    assert list(tmp_path.glob("*.jsonl")) == []


def test_a_file_that_indenting_would_push_past_the_limit_is_saved_whole(tmp_path):
    unknown = {"later": ["x" * 45] * 100_000}
    store = stored(tmp_path, "stats.json", json.dumps(unknown))
    store.record_round("local", 3, Result.WIN)
    assert (Store(tmp_path).stats.overall, store.take_notices()) == (Tally(1), [])
    assert unknown.items() <= json.loads((tmp_path / "stats.json").read_bytes()).items()


def test_unknown_keys_that_leave_no_room_move_to_the_copy(tmp_path):
    content = json.dumps({"overall": {"wins": 4}, "later": "x" * 4_999_900})
    store = stored(tmp_path, "stats.json", content)
    store.record_round("local", 3, Result.WIN)
    assert Store(tmp_path).stats.overall == Tally(5)
    assert (tmp_path / "stats.kept-1.json").read_text() == content
    assert "stats.kept-1.json" in store.take_notices()[0]


def test_settings_that_would_be_refused_as_written_move_to_the_copy(tmp_path):
    store = stored(tmp_path, "settings.toml", 'port = 8000\nlater = "' + r"\u002e" * 2000 + '"')
    store.save_settings(replace(store.settings, vsync=False))
    assert (Store(tmp_path).settings.port, Store(tmp_path).settings.vsync) == (8000, False)
    assert "later" in (tmp_path / "settings.kept-1.toml").read_text()


def test_the_largest_count_stays_readable(tmp_path):
    stored(tmp_path, "stats.json", json.dumps({"overall": {"wins": 10**15}})).record_round(
        "ai", 3, Result.WIN
    )
    assert Store(tmp_path).stats.overall.wins == 10**15


def test_each_unknown_key_is_looked_at_once_a_reading(tmp_path, monkeypatch):
    folded, fold = [], values.fold
    for module in (keys, values):
        monkeypatch.setattr(module, "fold", lambda word: folded.append(word) or fold(word))
    store = stored(tmp_path, "stats.json", json.dumps({f"key {number}": 0 for number in range(5000)}))
    assert store.stats.overall == Tally()
    assert folded.count("key 4000") == 1


def test_a_large_file_with_a_comment_is_read(tmp_path):
    tree = {f"key {number}": number for number in range(100_000)} | {"overall": {"wins": 4}}
    assert stored(tmp_path, "stats.json", "// mine\n" + json.dumps(tree)).stats.overall == Tally(4)


@pytest.mark.parametrize("scrap", ["/*", '"\\', "{a:", "// [\n[", "9"])
def test_a_large_senseless_file_is_refused(tmp_path, scrap):
    store = stored(tmp_path, "stats.json", '{"a": ' + scrap * (4_000_000 // len(scrap)))
    assert store.stats.overall == Tally()
    assert "so it was not read" in store.take_notices()[0]


def test_a_long_comment_full_of_quotes_is_passed_over(tmp_path):
    assert stored(tmp_path, "settings.toml", "port = 8000 #" + '"\\' * 1_000_000).settings.port == 8000
