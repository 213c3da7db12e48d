"""The Linux bundle is built, unpacked and played with no Python in reach, under the C locale."""

import json
import os
import subprocess
import sys
from functools import partial

import pytest
import soundfile
from PIL import Image, ImageChops

from tests import needs
from tests.bundles.checks import SMALL, check_a_round_by_pad, check_commands, check_contents, check_libraries
from tests.desktop.desktop import OXS, ROOT, Desktop, wait_for
from tests.devices.test_audio import RATE, times_heard
from tests.devices.test_reader import SYSTEM_PYTHON, ScreenReader
from tests.journeys.online import free_port
from tests.net.certificates import Certificates

pytestmark = pytest.mark.system
BARE = {"PATH": "/nowhere", "LC_ALL": "C"}


@pytest.fixture(scope="module")
def program(unpacked):
    return unpacked("linux") / "oxs"


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as desktop:
        yield desktop


@pytest.fixture
def launch(desktop, program):
    def launch(*arguments, **env):
        return desktop.launch(*arguments, *SMALL, command=[program], env=BARE | env, cwd=desktop.folder)

    return launch


def run(program, folder, *arguments, env=BARE, **options):
    options |= {"capture_output": True, "encoding": "utf-8", "timeout": 60}
    return subprocess.run([program, *arguments], cwd=folder, env=env | {"HOME": str(folder)}, **options)


def assert_untroubled(game):
    assert game.process.poll() is None
    assert game.printed == (game.data / "logs" / "oxs.log").read_text() == ""


def so_far(recording):
    """Read raw, since its header is not finished until the game ends."""
    return soundfile.read(recording, format="RAW", subtype="PCM_16", samplerate=RATE, channels=1)[0]


def test_it_holds_the_whole_game(program):
    check_contents(program, program.parent)


def test_the_commands_that_open_no_window(program, tmp_path):
    check_commands(partial(run, program, tmp_path), tmp_path)
    assert "Spooky 4×4" in run(program, tmp_path, "--help").stdout


def test_through_a_link_on_the_path_it_draws_what_the_source_draws_with_no_display(program, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "oxs").symlink_to(program)
    # Someone else's Python settings must not lead it astray.
    (tmp_path / "bin" / "math.py").write_text("raise SystemExit('the wrong math')")
    env = BARE | dict.fromkeys(("PATH", "PYTHONPATH", "PYTHONHOME"), str(tmp_path / "bin"))
    scene = ("play", "spooky", "--seed", "1", "--language", "uk", *SMALL)
    done = run("oxs", tmp_path, *scene, "--screenshot", "écran.png", env=env)
    assert (done.returncode, done.stderr) == (0, "")

    source = (*OXS, *scene, "--data-dir", tmp_path / "source", "--screenshot", tmp_path / "source.png")
    subprocess.run(source, cwd=ROOT, check=True)
    difference = ImageChops.difference(
        Image.open(tmp_path / "écran.png"), Image.open(tmp_path / "source.png")
    )
    assert sum(difference.convert("L").histogram()[24:]) < 0.005 * 640 * 480


def test_a_round_is_played_and_heard_and_a_puzzle_opened(desktop, launch, tmp_path):
    recording, settings = tmp_path / "heard.wav", tmp_path / "openal.conf"
    settings.write_text(
        f"[general]\nfrequency={RATE}\nchannels=mono\nsample-type=int16\n[wave]\nfile={recording}\n"
    )
    reader = ScreenReader(desktop)
    game = launch(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings))
    reader.press("Local 2-Player", "Start")
    reader.find("Row 1, column 1: empty")
    wait_for(lambda: recording.exists() and len(so_far(recording)) > RATE, "the menu's sounds to die away")
    reader.press("Row 1, column 1: empty")
    wait_for(lambda: times_heard("place", so_far(recording)), "a piece to be heard")
    reader.press(*(f"Row {r}, column {c}: empty" for r, c in ((2, 1), (1, 2), (2, 2), (1, 3))))
    reader.hear("Player 1 wins")
    reader.press("Menu", "Puzzles", "Lesson 3")
    reader.find("Row 1, column 2: O")
    assert json.loads((game.data / "stats.json").read_text())["overall"]["wins"] == 1
    assert_untroubled(game)


def test_addresses_text_direction_and_the_clipboard_work(desktop, program):
    check_libraries(desktop, program, env=BARE)


def test_a_round_is_played_with_a_pad(desktop, program):
    assert_untroubled(check_a_round_by_pad(desktop, program, env=BARE))


def test_a_guess_in_bulls_and_cows(desktop, launch):
    reader = ScreenReader(desktop)
    game = launch("play", "bulls")
    game.focus()
    for secret in ("573", "185"):
        reader.press(*secret, "Lock in", "Ready")
    reader.press(*"158", "Submit guess")
    reader.find("1 5 8: 1 bull, 2 cows")
    assert_untroubled(game)


@pytest.mark.parametrize("through_a_server", [False, True], ids=["host", "serve"])
def test_it_hosts_and_serves(desktop, launch, program, through_a_server):
    reader, port = ScreenReader(desktop), free_port()
    certificates = Certificates(desktop.folder)
    where, launch = ("--port", port), partial(launch, SSL_CERT_FILE=str(certificates.trusted))
    if through_a_server:
        serve = (program, "serve", *where, "--bind", "127.0.0.1", "--data-dir", desktop.folder / "server")
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        server = desktop.start(*serve, *certificates.options(), env=BARE, **streams)
        assert "keeping rooms in" in server.stderr.readline()
        assert str(port) in server.stdout.readline()
        where = ("--server", f"tls://localhost:{port}")
    host = launch("host", *where)

    def code():
        names = (node["name"] for node in reader.ask("look")["nodes"])
        return next((name[-4:] for name in names if name.startswith("Room code ")), None)

    room = wait_for(code, "a lobby")
    guest = launch("join", *((room, *where) if through_a_server else (f"127.0.0.1:{port}",)))
    reader.hear("Player 2 is here")
    assert host.process.poll() is guest.process.poll() is None
    assert host.printed == guest.printed == ""


def test_the_desktop_entry_starts_it(desktop, program, tmp_path):
    needs.programs("desktop-file-validate", SYSTEM_PYTHON)
    desktop.env["XDG_DATA_HOME"] = str(share := tmp_path / "share")
    script, entry = program.with_name("add-to-menu.sh"), share / "applications" / "oxs.desktop"
    desktop.run(script)
    assert desktop.run("desktop-file-validate", entry, program.with_name("oxs.desktop")) == ""
    assert Image.open(share / "icons/hicolor/48x48/apps/oxs.png").size == (48, 48)

    # As GNOME starts it, but for an argument that opens no window.
    entry.write_text(entry.read_text().rstrip() + " --version\n")
    start = "from gi.repository import Gio; Gio.DesktopAppInfo.new('oxs.desktop').launch()"
    assert desktop.run(SYSTEM_PYTHON, "-c", start).startswith("OXS ")

    desktop.run(script, "--remove")
    assert [name for _, _, names in os.walk(share) for name in names] == []


def test_an_unknown_platform_is_refused():
    done = subprocess.run(
        [sys.executable, ROOT / "tools" / "bundle.py", "amiga"], capture_output=True, text=True
    )
    assert done.returncode == 2
    assert "'amiga'; choose from linux, windows, macos" in done.stderr
