import os
import stat

import pytest

from oxs.storage.stats import Result
from oxs.storage.store import Store


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_file_that_its_owner_made_private_stays_so_when_it_is_saved(tmp_path):
    store, path = Store(tmp_path), tmp_path / "stats.json"
    store.record_round("local", 3, Result.WIN)
    path.chmod(0o600)
    store.record_round("local", 3, Result.WIN)
    assert (Store(tmp_path).stats.overall.wins, stat.S_IMODE(path.stat().st_mode)) == (2, 0o600)
