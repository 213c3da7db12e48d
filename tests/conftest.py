import os

import pytest


def pytest_collection_modifyitems(config, items):
    if "slow" not in config.option.markexpr:
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("OXS_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"nothing may skip here: {report.longrepr}"
    return report


@pytest.fixture
def game(tmp_path):
    """The game at its main menu, with no window."""
    from tests.driver import Driver

    return Driver.launch(tmp_path)
