import logging

import pytest

from oxs.cli.logs import start_log
from tests.driver import Driver


@pytest.fixture
def log(tmp_path, monkeypatch):
    for name in ("oxs", "oxs.systems.storage"):
        monkeypatch.setattr(logging.getLogger(name), "handlers", [])
    monkeypatch.setattr(logging.getLogger("oxs"), "propagate", False)
    yield start_log(tmp_path)
    logging.getLogger("oxs").handlers[0].close()


def test_the_logs_stay_under_a_megabyte(log):
    for number in range(2000):
        logging.getLogger("oxs").info("%s line %d", "x" * 1000, number)
    assert sum(path.stat().st_size for path in log.parent.iterdir()) < 1_000_000
    assert log.read_text().endswith("line 1999\n")


def test_a_notice_about_a_stored_file_goes_to_standard_error_too(log, tmp_path, capsys):
    (tmp_path / "settings.toml").write_text("[audio]\nmaster_volume = 'loud'\n")
    (notice,) = Driver.launch(tmp_path).notices
    assert capsys.readouterr() == ("", f"oxs: {notice}\n")
    assert notice in log.read_text()
