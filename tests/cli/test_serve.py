import argparse
import signal
import subprocess
import sys

import pytest

from oxs.cli import serve
from oxs.table.admission import MOST_ROOMS, Reason
from tests.net.process import ROOT, WHOLE_MATCH, Processes
from tests.net.rig import free_udp_ports


@pytest.fixture
def processes():
    with Processes() as processes:
        yield processes


@pytest.mark.parametrize("rooms", ["0", str(MOST_ROOMS + 1), "many"])
def test_more_rooms_than_the_engine_can_hold_are_refused(rooms, capsys):
    parser = argparse.ArgumentParser()
    serve.add_options(parser)
    with pytest.raises(SystemExit):
        parser.parse_args(["--max-rooms", rooms])
    assert f"from 1 to {MOST_ROOMS}" in capsys.readouterr().err


def test_the_module_loads_without_the_engine():
    check = "import sys, oxs.cli.serve; sys.exit('panda3d' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


@pytest.mark.system
def test_a_match_is_played_through_a_server_which_then_says_goodbye(processes, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    server, address, log = processes.serve("--max-rooms", "1")
    settings = {"server": str(address), "ports": free_udp_ports(), "moves": 3}
    creator = processes.player(**settings)
    code = creator.until(code=bool)["code"]
    guest = processes.player(join=code, **settings)
    assert processes.player(**settings).until(phase="FAILED")["problem"] == Reason.SERVER_FULL.words

    ticket = creator.until(moves=3)["ticket"]
    creator.process.kill()
    guest.until(presence=["dropped", "here"])
    creator = processes.player(join=code, ticket=ticket, **settings)
    creator.tell(WHOLE_MATCH)
    guest.tell(WHOLE_MATCH)
    assert creator.until(outcome=bool)["match"] == guest.until(outcome=bool)["match"]

    server.send_signal(signal.SIGTERM)
    for player in (creator, guest):
        assert player.until(phase="FAILED")["problem"] == Reason.SERVER_STOPPED.words
    assert server.wait(10) == 0
    assert "opened a room" in log.read_text()
    assert not any(private in log.read_text() for private in (ticket["token"], "Traceback"))


@pytest.mark.system
def test_a_port_in_use_is_one_line(processes, tmp_path):
    _, address, _ = processes.serve()
    command = [
        "-m",
        "oxs",
        "serve",
        "--data-dir",
        tmp_path,
        "--bind",
        address.host,
        "--port",
        str(address.port),
    ]
    second = subprocess.run([sys.executable, *command], cwd=ROOT, capture_output=True, text=True, timeout=30)
    [line] = second.stderr.splitlines()
    assert second.returncode == 1
    assert f"Port {address.port} is in use" in line
