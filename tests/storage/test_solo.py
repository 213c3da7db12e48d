import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from oxs.storage.solo import MISSED, Day
from oxs.storage.store import Store

TODAY = date(2026, 3, 14)
CRACKED, LOST = Day(("0123",), True), Day(("0123",), False)


def test_version_1_opens_whole(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "data" / "solo-v1.json", tmp_path / "solo.json")
    store = Store(tmp_path)
    results = store.solo.results
    assert results.charts == {3: {4: 2, 5: 1, MISSED: 1}, 4: {15: 3}}
    assert (results.days[TODAY], results.daily_chart) == (Day(("0123",)), {3: 1, MISSED: 1})
    assert (results.streak(TODAY), store.take_notices()) == (1, [])


@pytest.mark.parametrize(
    ("days", "streak", "best"),
    [
        ({}, 0, 0),
        ({0: CRACKED, 1: CRACKED, 3: CRACKED}, 2, 2),
        ({1: CRACKED, 2: CRACKED, 0: Day(("0123",))}, 2, 2),
        ({1: CRACKED, 2: CRACKED, 0: LOST}, 0, 2),
        ({2: CRACKED, 3: CRACKED, 4: CRACKED}, 0, 3),
        ({0: CRACKED, 1: LOST, 2: CRACKED}, 1, 1),
    ],
)
def test_a_streak_lasts_until_a_day_is_lost_or_passed_by(tmp_path, days, streak, best):
    for ago, day in days.items():
        Store(tmp_path).solo.save_day(TODAY - timedelta(ago), day)
    results = Store(tmp_path).solo.results
    assert (results.streak(TODAY), results.best_streak) == (streak, best)


def test_two_copies_both_count_and_a_day_keeps_its_first_result(tmp_path):
    for store, day in ((Store(tmp_path), LOST), (Store(tmp_path), CRACKED)):
        store.solo.count_code(4, 6)
        store.solo.save_day(TODAY, day)
    results = Store(tmp_path).solo.results
    assert (results.charts[4], results.days) == ({6: 2}, {TODAY: LOST})


@pytest.mark.parametrize(
    "bad",
    [
        {"2026-03-13": {"guesses": ["1123"]}},
        {"2026-03-13": {"guesses": ["123"]}},
        {"2026-03-13": {"guesses": ["1234"] * 16}},
        {"2026-03-13": {"result": "won?"}},
        {"2026-03-13": 7},
        {"yesterday": {}},
        {"20260313": {}},
    ],
)
def test_a_bad_day_is_named_and_the_rest_hold(tmp_path, bad):
    daily = bad | {"2026-03-14": {"guesses": ["0123"], "result": "cracked"}}
    (tmp_path / "solo.json").write_text(json.dumps({"daily": daily, "fourDigits": {"5": 2}}))
    store = Store(tmp_path)
    results = store.solo.results
    assert (results.days[TODAY], results.daily_chart, results.charts[4]) == (CRACKED, {1: 1}, {5: 2})
    (notice,) = store.take_notices()
    assert "daily" in notice
