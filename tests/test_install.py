"""Installed outside the checkout, from a wheel and from a git URL, the game plays."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests import needs
from tests.desktop.desktop import Desktop, wait_for

ROOT = Path(__file__).parents[1]
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index")

pytestmark = pytest.mark.system


def wheel(folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("oxs-*.whl"))


def git_url(folder):
    """A repository of the working tree's files, so that what is tested need not be committed yet."""
    needs.programs("git")
    listed = subprocess.check_output(
        ["git", "ls-files", "-z", "-co", "--exclude-standard"], cwd=ROOT, text=True
    )
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = (
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    )
    for step in (("init", "-q"), ("add", "."), ("commit", "-qm", "Test")):
        subprocess.run([*git, *step], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_plays(source, tmp_path):
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    # The libraries are borrowed from this environment, but not its link to the checkout.
    site = Path(sysconfig.get_path("purelib", vars={"base": home}))
    package = source(tmp_path / "source")
    if source is git_url:
        subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, package], check=True)
        package = next(tmp_path.glob("oxs-*.whl"))
    subprocess.run([*PIP, "--python", home / "bin" / "python", "install", *OFFLINE, package], check=True)
    (site / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    command = [home / "bin" / "oxs"]

    with Desktop(tmp_path) as desktop:
        desktop.run(*command, "web", tmp_path / "page.html")
        assert "<html" in (tmp_path / "page.html").read_text("utf-8")
        game = desktop.launch("play", "local", "--language", "de", command=command, cwd=tmp_path)
        game.focus()
        wait_for(lambda: len(game.picture().getcolors(1 << 20)) > 2000, "the board")
        game.key(
            *["Return", "Down", "Return", "Up", "Right", "Return", "Down", "Return", "Up", "Right", "Return"]
        )
        stats = game.data / "stats.json"
        wait_for(stats.exists, lambda: f"a result; the game printed {game.printed!r}")
    assert json.loads(stats.read_text())["overall"]["wins"] == 1
    where = subprocess.check_output(
        [home / "bin" / "python", "-c", "import oxs; print(oxs.__file__)"], cwd=home
    )
    assert str(site) in where.decode()
