"""What holds for every bundle."""

import json
import tomllib

from oxs import __version__
from tests.desktop.desktop import ROOT

SMALL = ("--size", "640x480", "--bind", "127.0.0.1")
ASSET_FOLDERS = ("data", "fonts", "icons", "models", "shaders", "sounds", "web")
# Answered from the opening book, and by search.
POSITIONS = (
    "5 4 .............O........... X LLLLLLLLDLLDD-LLLLDLLLLLL",
    "5 4 O..X..X..O............... O -LL-LL-LD-LDDDDLDDDDLLLLL",
)
NOT_IMPORTED_BY_THE_GAME = {"oxs.__main__", "oxs.cli.frozen", "oxs.ai.noughts.arena"}
NOTICES = (
    "Carnegie Mellon University",
    "PYTHON SOFTWARE FOUNDATION LICENSE",
    "accesskit-python authors",
    "SIL OPEN FONT LICENSE",
    "GNU LIBRARY GENERAL PUBLIC LICENSE",
    "The FreeType Project LICENSE",
    "Original SSLeay License",
    "NVIDIA",
    *(
        f"\n{name} "
        for name in ("esper", "panda3d-simplepbr", "platformdirs", "tomli_w", "typing_extensions")
    ),
)


def check_contents(program, resources):
    """Every asset and module of the game is there, with the notices, and nothing of the builder's."""
    for folder in ASSET_FOLDERS:
        for path in (ROOT / folder).iterdir():
            assert (resources / folder / path.name).read_bytes() == path.read_bytes(), path

    frozen = program.read_bytes()
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "oxs").rglob("*.py"))
    modules = {".".join(path.parts).removesuffix(".__init__") for path in paths}
    assert {name for name in modules if f"{name}\0".encode() not in frozen} == NOT_IMPORTED_BY_THE_GAME
    assert [word for word in (str(ROOT), "numpy.", "PIL.", "_pytest") if word.encode() in frozen] == []

    notices = (resources / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    assert [words for words in NOTICES if words not in notices] == []


def check_commands(run, folder):
    """`run` runs the bundle in `folder`, and returns the finished process."""
    assert run("--version").stdout.strip() == f"OXS {__version__}"
    assert tuple(run("solve", input="\n".join(POSITIONS)).stdout.splitlines()) == POSITIONS
    assert json.loads(run("stats", "--data-dir", "données").stdout)["overall"]["wins"] == 0
    assert "audio" in tomllib.loads(run("settings", "--data-dir", "données").stdout)
    assert run("web", "écran.html").returncode == 0
    assert (folder / "écran.html").read_bytes() == (ROOT / "web" / "spooky.html").read_bytes()
    wrong = run("play", "chess")
    assert (wrong.returncode, wrong.stdout, len(wrong.stderr.splitlines())) == (2, "", 1)
