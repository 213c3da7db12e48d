import os
import stat

import pytest

from oxs.storage.stats import Result
from oxs.storage.store import Store

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_file_that_its_owner_made_private_stays_so_when_it_is_saved(tmp_path):
    store, path = Store(tmp_path), tmp_path / "stats.json"
    store.record_round("local", 3, Result.WIN)
    path.chmod(0o600)
    store.record_round("local", 3, Result.WIN)
    assert (Store(tmp_path).stats.overall.wins, mode_of(path)) == (2, 0o600)


def test_the_copy_kept_of_tickets_is_as_private_as_they_are(tmp_path):
    (tmp_path / "rejoin.json").write_text('{"tickets": {"Ada": {"ticket": "damaged"}}}')
    Store(tmp_path).tickets.save("Ada", {"token": "a secret"}, now=0, lifetime=60)
    assert mode_of(tmp_path / "rejoin.kept-1.json") == 0o600
