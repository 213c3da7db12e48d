"""What holds for every bundle."""

import json
import os
import shutil
import tomllib

from oxs import __version__
from oxs.net.interfaces import own_ips
from tests import needs
from tests.desktop.desktop import ROOT, wait_for
from tests.net.certificates import Certificates

SMALL = ("--size", "640x480", "--bind", "127.0.0.1")
ASSET_FOLDERS = ("data", "fonts", "icons", "models", "shaders", "sounds", "web")
# Answered from the opening book, and by search.
POSITIONS = (
    "5 4 .............O........... X LLLLLLLLDLLDD-LLLLDLLLLLL",
    "5 4 O..X..X..O............... O -LL-LL-LD-LDDDDLDDDDLLLLL",
)
NOT_IMPORTED_BY_THE_GAME = {"oxs.__main__", "oxs.cli.frozen", "oxs.ai.noughts.arena", "oxs.ai.boards.arena"}
LIBRARIES = ("copykitten", "esper", "filelock", "ifaddr", "pyjson5", "panda3d-simplepbr")
LIBRARIES += ("platformdirs", "PySDL2", "python-bidi", "tomli_w", "truststore", "typing_extensions")
NOTICES = (
    "Carnegie Mellon University",
    "PYTHON SOFTWARE FOUNDATION LICENSE",
    "accesskit-python authors",
    "SIL OPEN FONT LICENSE",
    "GNU LIBRARY GENERAL PUBLIC LICENSE",
    "The FreeType Project LICENSE",
    "Original SSLeay License",
    "NVIDIA",
    "Sam Lantinga",
    "GNU LESSER GENERAL PUBLIC LICENSE",
    *(f"=\n{name} " for name in LIBRARIES),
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
    assert len(list(program.parents[1].rglob("*SDL*"))) == 1, "SDL itself, and none of its add-ons"


def check_commands(run, folder):
    """`run` runs the bundle in `folder`, and returns the finished process."""
    assert run("--version").stdout.strip() == f"OXS {__version__}"
    assert tuple(run("solve", input="\n".join(POSITIONS)).stdout.splitlines()) == POSITIONS
    win, reply = run("move", input="five 112 111 113 0 114 1 115 2\nultimate 40").stdout.split()
    assert (win, reply in run("move", "--legal", input="ultimate 40").stdout.split()) == ("116", True)
    assert json.loads(run("stats", "--data-dir", "données").stdout)["overall"]["wins"] == 0
    assert "audio" in tomllib.loads(run("settings", "--data-dir", "données").stdout)
    (folder / "edited").mkdir()
    (folder / "edited" / "stats.json").write_text("{version: 1, /* by hand */ overall: {wins: 3,},}")
    assert json.loads(run("stats", "--data-dir", "edited").stdout)["overall"]["wins"] == 3
    (folder / "edited" / "settings.toml").write_text('[setup]\nname_one = "Zoë"', "utf-16")
    assert 'name_one = "Zoë"' in run("settings", "--data-dir", "edited", encoding="utf-8").stdout
    assert run("web", "écran.html").returncode == 0
    assert (folder / "écran.html").read_bytes() == (ROOT / "web" / "spooky.html").read_bytes()
    wrong = run("play", "chess")
    assert (wrong.returncode, wrong.stdout, len(wrong.stderr.splitlines())) == (2, "", 1)


def launch_with_probe(desktop, program, probe, runner, env):
    """Runs a copy of the bundle with one more file, `sdl2dll.py`, which PySDL2 imports if it is there."""
    copy = shutil.copytree(program.parent, desktop.folder / "Zoë’s copy", copy_function=os.link)
    shutil.copy(ROOT / "tests" / "bundles" / "probes" / probe, copy / "sdl2dll.py")
    command = (*runner, copy / program.name)
    game = desktop.launch("play", "local", *SMALL, command=command, env=env, cwd=desktop.folder)
    game.focus()
    (copy / "focused").touch()
    return game, copy


def check_libraries(desktop, program, runner=(), env=None):
    """Those that no command reaches are called inside the running bundle."""
    needs.programs("xclip")
    Certificates(desktop.folder).issue()
    game, copy = launch_with_probe(desktop, program, "libraries.py", runner, env)
    wait_for((copy / "found.json").exists, lambda: f"the probe; the game printed {game.printed!r}")
    found = json.loads((copy / "found.json").read_text())
    assert "127.0.0.1" in found["adapters"]
    assert set(found["offered"]) == set(own_ips())
    assert found["tls"].startswith("The certificate of 127.0.0.1 ")
    assert found["sqlite"] == 42
    assert found["right to left"] == "ab םולש"

    read = ("xclip", "-o", "-selection", "clipboard")
    wait_for(lambda: desktop.run(*read, check=False) == "Zoë", "what the bundle copied")
    (desktop.folder / "name.txt").write_text("Åsa", "utf-8")
    desktop.start("xclip", "-quiet", "-selection", "clipboard", desktop.folder / "name.txt")
    wait_for((copy / "pasted").exists, "the bundle to paste")
    assert game.printed == ""


def check_a_round_by_pad(desktop, program, runner=(), env=None):
    game, copy = launch_with_probe(desktop, program, "pad.py", runner, env)
    stats = game.data / "stats.json"
    wait_for(stats.exists, lambda: f"a result; the game printed {game.printed!r}")
    assert json.loads(stats.read_text())["overall"]["wins"] == 1
    assert (game.data / ".lock").exists()
    assert (copy / "library").read_text() == next(copy.glob("*SDL*")).name
    assert game.printed == ""
    return game
