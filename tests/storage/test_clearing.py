"""Clearing a file that only grows, as clearing statistics does to the ratings."""

import errno
from datetime import UTC, datetime

from oxs.storage.folder import Folder
from oxs.storage.rating import RatingPoint
from oxs.storage.store import Store


def rate(store, *ratings):
    for rating in ratings:
        store.rating("noughts").add(RatingPoint(datetime(2026, 1, 1, tzinfo=UTC), rating))


def ratings(store):
    return [point.rating for point in store.rating("noughts").latest(10)]


def test_every_rating_after_a_clearing_is_kept(tmp_path):
    store = Store(tmp_path)
    rate(store, 900)
    store.clear_stats()
    rate(store, 1010, 1020)
    assert ratings(store) == ratings(Store(tmp_path)) == [1010, 1020]


def test_a_clearing_and_ratings_that_cannot_be_saved_hold_in_order_until_they_can(tmp_path, monkeypatch):
    def refuse(folder):
        raise OSError(errno.EROFS, "Read-only file system")

    store = Store(tmp_path)
    rate(store, 900)
    with monkeypatch.context() as patch:
        patch.setattr(Folder, "locked", refuse)
        store.clear_stats()
        rate(store, 1010, 1020)
        assert (ratings(store), ratings(Store(tmp_path))) == ([1010, 1020], [900])
    store.save_owed()
    assert ratings(Store(tmp_path)) == [1010, 1020]
