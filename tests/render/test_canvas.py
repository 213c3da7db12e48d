import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.system


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    "check",
    [
        "partial_redraws",
        "fades_and_shakes",
        "warming_up",
        "rest",
        "rematches",
        "every_scene",
        "random_player",
    ],
)
def test_with_the_real_renderer(check, tmp_path):
    command = [sys.executable, "-m", "tests.render.offscreen", check, tmp_path]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
