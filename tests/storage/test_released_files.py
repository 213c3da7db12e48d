"""Every version 1 file opens whole. The samples are never to be edited."""

import shutil
from dataclasses import astuple
from datetime import date, timedelta
from pathlib import Path

import pytest

from oxs.rules.bulls.match import Format, Seating
from oxs.storage.rating import RatingPoint
from oxs.storage.settings import Settings
from oxs.storage.stats import Tally
from oxs.storage.store import Store
from tests.storage.samples import DATE, long_noughts_record, page_of, ratings_of

SETTINGS = {
    "master_volume": 0.35, "sfx_volume": 0.5, "fullscreen": True, "vsync": False, "show_fps": True,
    "particles": "reduced", "family_friendly": False, "colour_scheme": "high_contrast", "text_size": 1.25,
    "reduced_motion": True, "press_twice": True, "rumble": False, "port": 7778,
    "room_server": "rooms.example:7000", "recent_addresses": ("192.168.1.5:7778", "my-pc.local"),
    "name_one": "Zoë", "name_two": "Sam", "colour_one": "green", "colour_two": "pink", "board": 5, "line": 4,
    "best_of": 3, "draws": "sudden_death", "level": "perfect", "adaptive": True, "personality": "defensive",
    "symbol": "O", "bulls_digits": 4, "bulls_best_of": 5, "bulls_hard": True, "bulls_clock": False,
    "bulls_level": "hard",
}  # fmt: skip


@pytest.fixture
def store(tmp_path):
    store = Store(shutil.copytree(Path(__file__).parents[1] / "data" / "v1", tmp_path / "v1"))
    yield store
    assert store.take_notices() == []


def test_settings(store):
    assert store.settings == Settings(**SETTINGS)


def test_statistics(store):
    stats = store.stats
    assert stats.overall == Tally(7, 2, 1)
    assert stats.by_mode == {"local": Tally(4, 0, 1), "ai": Tally(0, 2, 0), "network": Tally(3, 0, 0)}
    assert stats.by_board == {3: Tally(4, 0, 1), 4: Tally(0, 2, 0), 5: Tally(3, 0, 0)}
    assert (stats.bulls.overall, stats.bulls.by_mode["ai"]) == (Tally(1, 0, 1), Tally(1, 0, 0))
    assert (stats.bulls.fewest_attempts, stats.bulls.fastest_win) == (5, 31.5)


def test_history(store):
    bulls, noughts = page_of(store.history).records
    assert noughts == long_noughts_record()
    assert (bulls.game, bulls.mode, bulls.seat, bulls.outcome.by_forfeit) == ("bulls", "network", 1, True)
    first, second = bulls.match.finished_rounds[0].sides
    assert [(row.attempt, row.label) for row in first.rows] == [(2, "1 8 5: 3 bulls, 0 cows")]
    assert (astuple(second.rows[0].claimed), first.lies, first.award) == ((1, 0), 1, 1225)
    assert [totals.points for totals in bulls.match.totals] == [2125, 0]


def test_rating_and_puzzles(store):
    assert ratings_of(store.rating("noughts")) == (
        RatingPoint(DATE, 1000),
        RatingPoint(DATE + timedelta(1), 1016.5),
    )
    assert (store.puzzles.solved, store.puzzles.standing("noughts").daily) == (
        {"3-3-1", "4-4-17"},
        {date(2026, 3, 14)},
    )


def test_league(store):
    saved = store.leagues.load("bulls")
    assert saved.options == Format(4, hard=True, seating=Seating.SHARED, league=True)
    assert [(each.name, each.points) for each in saved.league.standings] == [
        ("Zoë", 4),
        ("Alex", 1),
        ("Sam", 0),
    ]
    assert (saved.league.to_play, saved.computers) == (((1, 2),), {})


def test_ticket(store):
    assert store.tickets.valid(1773497400) == {
        "guest": {"address": "192.168.1.5", "port": 7777, "token": "example"}
    }
