"""The Windows bundle is built, read, and played under Wine."""

import hashlib
import json
import re
import ssl
import struct
import subprocess
from contextlib import suppress
from pathlib import Path

import pefile
import pytest

from oxs import __version__
from tests import needs
from tests.bundles.checks import SMALL, check_a_round_by_pad, check_commands, check_contents, check_libraries
from tests.desktop.desktop import Desktop, wait_for
from tests.desktop.xlib import cursor_picture
from tests.devices.pad_models import WINDOWS, check_against_library
from tests.devices.test_reader import ScreenReader
from tests.journeys.online import free_port
from tests.net.certificates import Certificates
from tools.bundling.forwarder import forwarding_dll

pytestmark = [pytest.mark.system, pytest.mark.slow]
# Without these Wine would fetch .NET and a browser, and write to the menus of whoever runs the tests.
NO_EXTRAS = "mscoree,mshtml,winemenubuilder.exe=d"
# Under Wine 8, Python cannot start if its output goes straight to a Unix file.
WINE_THROUGH_A_PIPE = ("bash", "-o", "pipefail", "-c", 'wine "$@" 2>&1 | cat', "wine")


@pytest.fixture(scope="module")
def program(unpacked):
    return unpacked("windows") / "oxs.exe"


@pytest.fixture
def desktop(tmp_path):
    needs.programs("wine", "wineserver")
    with Desktop(tmp_path, manager=True) as desktop:
        prefix = desktop.folder / "prefix"
        desktop.env |= {"WINEPREFIX": str(prefix), "WINEDLLOVERRIDES": NO_EXTRAS, "WINEDEBUG": "-all"}
        prefix.mkdir()
        try:
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            desktop.start("wineserver", "--persistent", **quiet).wait()
            assert desktop.start("wine", "wineboot", "--init", **quiet).wait() == 0
            # AccessKit takes random numbers from a DLL that Windows 10 has and Wine 8 lacks.
            random = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
            if not random.exists():
                random.write_bytes(forwarding_dll(random.name, {"ProcessPrng": "advapi32.SystemFunction036"}))
            yield desktop
        finally:
            desktop.run("wineserver", "--kill", check=False)  # only this prefix's


def test_it_holds_the_whole_game(program):
    check_contents(program, program.parent)


def test_it_needs_no_runtime_that_a_new_windows_lacks(program):
    """Wine would not tell, as it has Visual C++ runtimes of its own."""
    tables = [pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{kind}"] for kind in ("IMPORT", "EXPORT")]
    offered, wanted = set(), set()
    for path in (program, *program.parent.glob("*.dll"), *program.parent.glob("*.pyd")):
        with pefile.PE(path, fast_load=True) as file:
            file.parse_data_directories(tables)
            for library in getattr(file, "DIRECTORY_ENTRY_IMPORT", ()):
                if re.match(r"vc|msvc.\d|python", name := library.dll.decode().lower()):
                    wanted |= {(name, symbol.name) for symbol in library.imports}
            offered |= {(path.name.lower(), symbol.name) for symbol in file.DIRECTORY_ENTRY_EXPORT.symbols}
    assert ("vcruntime140_1.dll", b"__CxxFrameHandler4") in wanted
    assert wanted - offered == set()


def test_it_has_a_name_a_version_an_icon_and_no_console(program):
    with pefile.PE(program) as file:
        assert file.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]
        words = file.FileInfo[0][0].StringTable[0].entries
        assert (words[b"ProductName"], words[b"ProductVersion"]) == (b"OXS", __version__.encode())
        assert pefile.RESOURCE_TYPE["RT_GROUP_ICON"] in [
            kind.id for kind in file.DIRECTORY_ENTRY_RESOURCE.entries
        ]


def test_the_commands_that_open_no_window(desktop, program, tmp_path):
    def run(*arguments, **options):
        options = {"capture_output": True, "encoding": "cp1252", "timeout": 60} | options
        return subprocess.run(["wine", program, *arguments], cwd=tmp_path, env=desktop.env, **options)

    check_commands(run, tmp_path)


def test_addresses_text_direction_and_the_clipboard_work(desktop, program):
    check_libraries(desktop, program, WINE_THROUGH_A_PIPE)


def test_a_round_is_played_with_a_pad(desktop, program):
    check_a_round_by_pad(desktop, program, WINE_THROUGH_A_PIPE)


@pytest.mark.parametrize("model", WINDOWS.values(), ids=WINDOWS)
def test_its_sdl_knows_a_modelled_pad(game, program, model):
    check_against_library(game, model, program.with_name("SDL2.dll"))


def test_a_console_that_starts_it_hears_from_it(desktop, program, tmp_path):
    """`script` makes the terminal that Wine turns into a console. `start` passes on no streams."""
    needs.programs("script")
    command = ("script", "--quiet", "--command", "wine cmd /c start /b /wait oxs.exe --version", "/dev/null")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    terminal = desktop.start(*command, cwd=program.parent, **pipes)
    assert __version__.encode() in terminal.stdout.read()


def test_with_no_console_a_failure_is_shown_in_a_box(desktop, program):
    explorer = desktop.start("wine", "start", "/wait", "/unix", program, "solve", "missing.txt")
    box = wait_for(
        lambda: desktop.run("xdotool", "search", "--onlyvisible", "--name", "OXS stopped", check=False)
    )
    desktop.run("wmctrl", "-i", "-c", box.split()[0])
    assert explorer.wait(30) == 1


def test_its_cursors_load_from_a_path_with_accents(desktop, program):
    assert not str(program).isascii()
    game = desktop.launch("play", "local", *SMALL, command=(*WINE_THROUGH_A_PIPE, program))
    game.xdotool("windowactivate", "--sync", game.window)
    wait_for(lambda: len(game.picture().getcolors(2**24)) > 3000, "the board")

    def cursor_over(x, y, unlike):
        """The pointer keeps moving, as Windows sets the cursor only then."""
        game.point(x + 1, y)
        game.point(x, y)
        return (now := cursor_picture(desktop.display)) not in unlike and now

    arrow = wait_for(lambda: cursor_over(4, 4, []))
    hand = wait_for(lambda: cursor_over(320, 240, [arrow]), "a hand")

    def barred():
        """A cell is not barred until the pointer has left it and come back."""
        game.click(320, 240)
        wait_for(lambda: cursor_over(4, 4, []) == arrow, "the arrow")
        with suppress(AssertionError):
            return wait_for(lambda: cursor_over(320, 240, [arrow, hand]), seconds=3)

    wait_for(barred, "a barred cursor")

    def closed():
        """In a match the first close only asks."""
        desktop.run("wmctrl", "-i", "-c", game.window, check=False)
        return game.process.poll() is not None

    wait_for(closed, "the game to close")
    assert game.process.returncode == 0


@pytest.mark.parametrize("windows_hosts", [True, False], ids=["windows hosts", "linux hosts"])
def test_windows_plays_linux_over_the_network(desktop, program, unpacked, windows_hosts):
    """A screen reader follows the Linux game. The Windows one is given keys."""
    port, reader = free_port(), ScreenReader(desktop)
    commands = [(*WINE_THROUGH_A_PIPE, program), (unpacked("linux") / "oxs",)][:: 1 if windows_hosts else -1]
    host = desktop.launch("host", "--port", port, *SMALL, command=commands[0], cwd=desktop.folder)
    wait_for(lambda: f"0100007F:{port:04X} 00000000:0000 0A" in listeners(), "the host to listen")
    guest = desktop.launch("join", f"127.0.0.1:{port}", *SMALL, command=commands[1], cwd=desktop.folder)
    windows, linux = (host, guest) if windows_hosts else (guest, host)

    def press_until(name):
        """Keys are ignored between screens, and a second press on a taken cell does nothing."""
        windows.xdotool("windowactivate", "--sync", windows.window)
        wait_for(
            lambda: windows.key("Return") or name in [n["name"] for n in reader.ask("look")["nodes"]], name
        )

    reader.find(f"Player {1 if windows_hosts else 2} is here. Play starts when both are ready.")
    reader.press("Ready")
    wait_for_the_ready_button(windows)
    press_until("Row 3, column 3: empty")
    mark, other = ("X", "O") if windows_hosts else ("O", "X")
    for column in (1, 2, 3):
        for row in (1, 2) if windows_hosts else (2, 1):
            if row == 1:
                press_until(f"Row 1, column {column}: {mark}")
                windows.key("Right")
            else:
                reader.press(f"Row 2, column {column}: empty")
                reader.find(f"Row 2, column {column}: {other}")
            if column == 3:
                break
    reader.find("Rematch")

    for game, result in ((host, "wins"), (guest, "losses")):
        wait_for((game.data / "stats.json").exists, "a result")
        assert json.loads((game.data / "stats.json").read_text())["overall"][result] == 1
    assert (windows.close(), linux.close()) == (0, 0)
    assert windows.printed == linux.printed == ""
    # The log would say so if the screen-reader adapter had not loaded and attached.
    assert "Screen reader" not in (windows.data / "logs" / "oxs.log").read_text()


def trust(desktop, authority):
    """Puts it among the user's root certificates, in the form that Windows keeps them in its registry."""
    der = ssl.PEM_cert_to_DER_cert(authority.read_text())
    thumbprint = hashlib.sha1(der).hexdigest().upper()
    key = rf"HKCU\Software\Microsoft\SystemCertificates\Root\Certificates\{thumbprint}"
    blob = struct.pack("<3I", 32, 1, len(der)) + der
    desktop.run("wine", "reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob.hex(), "/f")


@pytest.mark.parametrize("key", ["ultimate", "five"])
def test_windows_plays_linux_on_a_large_board_over_tls(desktop, program, unpacked, key):
    """Linux is X. It wins five in a row, and gives Ultimate up after a move each."""
    port, reader, certificates = free_port(), ScreenReader(desktop), Certificates(desktop.folder)
    trust(desktop, certificates.trusted)
    linux_program, where = unpacked("linux") / "oxs", ("--server", f"tls://localhost:{port}", *SMALL)
    serve = (
        linux_program,
        "serve",
        "--port",
        port,
        "--bind",
        "127.0.0.1",
        "--data-dir",
        desktop.folder / "rooms",
    )
    desktop.start(*serve, *certificates.options(), stdout=subprocess.PIPE).stdout.readline()
    trusting = {"SSL_CERT_FILE": str(certificates.trusted)}
    linux = desktop.launch(
        "host", "--game", key, *where, command=[linux_program], env=trusting, cwd=desktop.folder
    )

    def names():
        return [node["name"] for node in reader.ask("look")["nodes"]]

    code = wait_for(lambda: next((name[-4:] for name in names() if name.startswith("Room code ")), None))
    windows = desktop.launch(
        "join", code, *where, command=(*WINE_THROUGH_A_PIPE, program), cwd=desktop.folder
    )
    reader.hear("Player 2 is here")
    reader.press("Ready")
    wait_for_the_ready_button(windows)
    wait_for(lambda: windows.key("Return") or "Row 9, column 9: empty" in names(), "the board")
    # In Ultimate this sends O to the top left board, where its focus is.
    reader.press("Row 2, column 1: empty" if key == "five" else "Row 4, column 4: empty")
    for column in range(1, 5 if key == "five" else 2):
        wait_for(lambda c=column: windows.key("Return") or f"Row 1, column {c}: O" in names(), "an O")
        windows.key("Right")
        reader.press(f"Row 2, column {column + 1}: empty")
    if key == "ultimate":
        reader.press("Forfeit")
        reader.find("Cancel")
        reader.press("Forfeit")
    for game, result in zip((linux, windows)[:: 1 if key == "five" else -1], ("wins", "losses"), strict=True):
        wait_for((game.data / "stats.json").exists, "a result")
        assert json.loads((game.data / "stats.json").read_text())[key]["byMode"]["network"][result] == 1
    assert windows.printed == linux.printed == ""


def wait_for_the_ready_button(game):
    """A guest is seated before it shows the lobby, and until then Enter would cancel."""
    game.xdotool("windowactivate", "--sync", game.window)
    wait_for(lambda: game.picture().getpixel((610, 452))[2] > 180, "the blue of Ready")


def listeners():
    return Path("/proc/net/tcp").read_text()
