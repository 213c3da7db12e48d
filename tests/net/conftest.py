import logging

import pytest

from tests.net.process import Processes
from tests.net.rig import Rig, engine


@pytest.fixture(scope="module")
def base():
    with engine() as base:
        yield base


@pytest.fixture
def rig(base, caplog):
    rig = Rig(base)
    yield rig
    rig.close()
    # A room swallows its own faults so that the others go on. Here they must not pass unseen.
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def processes():
    with Processes() as processes:
        yield processes
