"""The rating, puzzles, leagues and rejoin tickets."""

import os
import stat
from datetime import date, datetime
from random import Random

from oxs.rules.bulls import match as bulls
from oxs.rules.game import Outcome
from oxs.rules.league import League
from oxs.rules.noughts import game as noughts
from oxs.rules.noughts.board import Board
from oxs.storage.league import SavedLeague
from oxs.storage.rating import RatingPoint
from oxs.storage.store import Store
from tests.storage.samples import DATE, ratings_of

LEAGUE = League.start(["Zoë", "Sam", "<b>x</b>", ""], Random(1))


def test_the_rating_keeps_its_points_in_order_past_a_damaged_one(tmp_path):
    rating = Store(tmp_path).rating("noughts")
    assert ratings_of(rating) == ()
    rating.add(RatingPoint(DATE, 1000))
    rating.add(RatingPoint(datetime(2026, 4, 1), 990.5))
    with (tmp_path / "rating.jsonl").open("a") as file:
        file.write('{"date":"2026-05-01","rating":NaN}\n')
    assert [point.rating for point in ratings_of(Store(tmp_path).rating("noughts"))] == [1000, 990.5]
    assert ratings_of(rating)[-1] == RatingPoint(datetime(2026, 4, 1).astimezone(), 990.5)


def test_puzzles_from_two_programs_add_up(tmp_path):
    first, second = Store(tmp_path).puzzles, Store(tmp_path).puzzles
    first.mark_solved("a", date(2026, 2, 28))
    second.mark_solved("b", date(2026, 3, 1))
    first.mark_solved("b")
    assert second.solved == {"a", "b"}
    assert [first.streak(date(2026, 3, day)) for day in (1, 2, 3)] == [2, 2, 0]


def test_a_bad_puzzle_entry_is_named_and_kept(tmp_path):
    (tmp_path / "puzzles.json").write_text('{"solved": ["a"], "daily": ["yesterday", "2026-03-01"]}')
    store = Store(tmp_path)
    store.puzzles.mark_solved("b", date(2026, 3, 2))
    assert (store.puzzles.solved, len(store.puzzles.standing("noughts").daily)) == ({"a", "b"}, 2)
    assert "daily" in store.take_notices()[0]
    assert "yesterday" in (tmp_path / "puzzles.json").read_text()


def test_a_league_of_each_game_can_be_resumed_and_ended(tmp_path):
    played = LEAGUE
    for outcome in (Outcome(1), Outcome(None), Outcome(0, by_forfeit=True)):
        played = played.record(played.to_play[0], outcome)
    one = SavedLeague(noughts.Format(Board(4, 4)), played)
    another = SavedLeague(
        bulls.Format(seating=bulls.Seating.SHARED, league=True), LEAGUE, frozenset({1}), {3: "hard"}, 7
    )
    for saved in (one, another):
        Store(tmp_path).leagues.save(saved)
    leagues = Store(tmp_path).leagues
    assert (leagues.load("noughts"), leagues.load("bulls")) == (one, another)
    Store(tmp_path).leagues.clear("bulls")
    assert (leagues.load("noughts"), leagues.load("bulls")) == (one, None)


def test_a_damaged_league_is_kept_when_a_new_one_starts(tmp_path):
    (tmp_path / "league.json").write_text('{"bulls": {"names": ["Zoe"]}}')
    store = Store(tmp_path)
    assert store.leagues.load("bulls") is None
    assert "league.json" in store.take_notices()[0]
    store.leagues.save(SavedLeague(bulls.Format(), LEAGUE))
    assert "Zoe" in (tmp_path / "league.kept-1.json").read_text()


def test_tickets_are_private_kept_apart_and_expire(tmp_path):
    host, guest = Store(tmp_path).tickets, Store(tmp_path).tickets
    host.save("host", {"token": "first"}, now=100, lifetime=30)
    guest.save("guest", {"token": "second", "port": 7777}, now=100, lifetime=60)
    path = tmp_path / "rejoin.json"
    assert os.name != "posix" or stat.S_IMODE(path.stat().st_mode) == 0o600
    assert list(host.valid(now=129)) == ["guest", "host"]
    assert host.valid(now=130) == {"guest": {"token": "second", "port": 7777}}
    host.clear("host")
    assert list(guest.valid(now=100)) == ["guest"]
    host.save("host", {"token": "third"}, now=160, lifetime=30)
    assert "second" not in path.read_text()


def test_a_damaged_ticket_spoils_no_other(tmp_path):
    (tmp_path / "rejoin.json").write_text('{"tickets": {"a": 1, "b": {"expires": 9, "ticket": {"x": 1}}}}')
    assert Store(tmp_path).tickets.valid(now=0) == {"b": {"x": 1}}
