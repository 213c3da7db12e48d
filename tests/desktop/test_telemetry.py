"""The kernel is asked what the game does with sockets, so the engine and its libraries cannot hide theirs."""

import json
import re
import subprocess

import pytest

from tests import needs
from tests.desktop.desktop import PATIENCE, Desktop, wait_for
from tests.desktop.watched import Watched
from tests.net.machines import Machine
from tests.net.process import Processes

pytestmark = pytest.mark.system

SIZE = ("--size", "640x480")
# Every thread and child, with each socket's protocol beside its number. `write` can send as well as `send`.
STRACE = ("strace", "--follow-forks", "--seccomp-bpf", "--decode-fds=socket", "--string-limit=0")
CALLS = "--trace=%network,write,writev"
INTERNET = re.compile(r"\b(AF_INET6?|AF_PACKET)\b|<(TCP|UDP|SCTP|RAW|PING)")


class Traced(Watched):
    """A game on a machine that has loopback and no other network."""

    def __init__(self, desktop, machine, name, *arguments):
        self._trace = desktop.folder / f"{name}.trace"
        # As a grandchild strace leaves the game as the process that the desktop started, and will end.
        runner = (*machine.inside, *STRACE, CALLS, "--daemonize", f"--output={self._trace}")
        super().__init__(desktop, *arguments, *SIZE, runner=runner)

    def internet_calls(self):
        """Waits for the game to end, and gives each call that opened or used an internet socket."""
        assert (self.process.wait(PATIENCE), self.printed) == (0, "")
        ended = re.compile(rf"(?m)^{self.process.pid} +\+\+\+ exited")
        trace = wait_for(lambda: ended.search(self._trace.read_text()), "the end of the trace").string
        assert "AF_UNIX" in trace, "not even the call to the display was seen"
        return [line for line in trace.splitlines() if INTERNET.search(line)]


@pytest.fixture
def machine():
    needs.root()
    needs.programs("ip", "nsenter", "strace", "unshare")
    tried = subprocess.run(
        ("unshare", "--net", *STRACE, CALLS, "--output=/dev/null", "true"), capture_output=True
    )
    if tried.returncode or tried.stderr:
        pytest.skip(f"needs to trace a process in a network namespace: {tried.stderr.decode()}")
    with Processes() as processes:
        machine = Machine(processes)
        machine.bring_up("lo")
        yield machine


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path, manager=True) as desktop:
        yield desktop


def place(game, cell):
    row, column = divmod(cell, 3)
    game.press(f"Row {row + 1}, column {column + 1}: empty")
    game.until(lambda shown: shown["board"][cell : cell + 1] in ("X", "O"))


def play_out_against_the_computer(game):
    def over_or_our_turn(shown):
        return "Rematch" in shown["controls"] or "Player 1's turn" in shown["words"]

    while "Rematch" not in (shown := game.until(over_or_our_turn))["controls"]:
        place(game, shown["board"].index("."))


def test_offline_play_needs_no_account_and_touches_no_internet_socket(machine, desktop):
    game = Traced(desktop, machine, "offline")
    game.press("Local 2-Player")
    game.press("Start")
    for cell in (0, 3, 1, 4, 2):
        place(game, cell)
    game.press("Menu")
    game.press("vs AI")
    game.press("Start")
    play_out_against_the_computer(game)
    game.press("Menu")
    game.press("Statistics")
    game.until(lambda shown: any(words.startswith("Win rate") for words in shown["words"]))
    game.press("Back")
    game.press("Quit")
    assert game.internet_calls() == []
    assert sum(json.loads((game.data / "stats.json").read_text())["overall"].values()) == 2


def test_the_same_watch_sees_the_sockets_of_a_game_on_loopback(machine, desktop):
    host = Traced(desktop, machine, "host", "host", "--bind", "127.0.0.1")
    host.expect(focus="Ready")
    guest = Traced(desktop, machine, "guest", "join", "127.0.0.1", "--bind", "127.0.0.1")
    guest.expect(focus="Ready")
    for game in (guest, host):
        game.process.terminate()
    hosting, joining = "\n".join(host.internet_calls()), "\n".join(guest.internet_calls())
    for calls, verbs in ((hosting, ("bind", "sendto")), (joining, ("connect", "sendto"))):
        assert "socket(AF_INET, SOCK_STREAM" in calls
        assert [verb for verb in verbs if not re.search(rf" {verb}\(\d+<TCP", calls)] == []
    assert re.search(r" bind\(\d+<UDP", hosting)
