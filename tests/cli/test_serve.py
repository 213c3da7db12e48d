import argparse
import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from oxs.cli import serve
from oxs.rules.noughts.game import Format
from oxs.table.address import parse_address
from oxs.table.admission import MOST_ROOMS, Create, Reason, Return
from tests import needs
from tests.journeys.online import free_port
from tests.net.certificates import Certificates
from tests.net.process import ROOT, WHOLE_MATCH, Processes
from tests.net.raw import RawPlayer
from tests.net.redis_server import RedisServer
from tests.net.rig import free_udp_ports

SERVE = (sys.executable, "-m", "oxs", "serve", "--bind", "127.0.0.1")


@pytest.fixture
def processes():
    with Processes() as processes:
        yield processes


@pytest.mark.parametrize("rooms", ["0", str(MOST_ROOMS + 1), "many"])
def test_a_senseless_number_of_rooms_is_refused(rooms, capsys):
    parser = argparse.ArgumentParser()
    serve.add_options(parser)
    with pytest.raises(SystemExit):
        parser.parse_args(["--max-rooms", rooms])
    assert f"from 1 to {MOST_ROOMS}" in capsys.readouterr().err


def test_the_module_loads_without_the_engine():
    check = "import sys, oxs.cli.serve; sys.exit('panda3d' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


@pytest.mark.system
def test_a_match_is_played_through_a_server_that_is_killed_and_at_last_says_goodbye(
    processes, monkeypatch, tmp_path
):
    monkeypatch.delenv("DISPLAY", raising=False)
    server, address, log = processes.serve("--max-rooms", "1", folder=tmp_path)
    settings = {"server": str(address), "ports": free_udp_ports(), "moves": 3}
    creator = processes.player(**settings)
    code = creator.until(code=bool)["code"]
    guest = processes.player(join=code, **settings)
    assert processes.player(**settings).until(phase="FAILED")["problem"] == Reason.SERVER_FULL.words

    ticket = creator.until(moves=3)["ticket"]
    server.kill()
    guest.until(phase="RECONNECTING")
    server, *_ = processes.serve(folder=tmp_path, port=address.port)
    assert guest.until(phase="CONNECTED", presence=["here", "here"])["moves"] == 3
    creator.process.kill()
    guest.until(presence=["dropped", "here"])
    creator = processes.player(join=code, ticket=ticket, **settings)
    creator.tell(WHOLE_MATCH)
    guest.tell(WHOLE_MATCH)
    assert creator.until(outcome=bool)["match"] == guest.until(outcome=bool)["match"]

    server.send_signal(signal.SIGTERM)
    for player in (creator, guest):
        assert player.until(phase="RECONNECTING")["problem"] == Reason.RESTARTING.words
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


def answered(player):
    deadline = time.monotonic() + 30
    while not (player.view or player.reason):
        assert time.monotonic() < deadline, "the server does not answer"
        time.sleep(0.001)
        player.poll(time.monotonic())
    return player


def start(processes, *options, **streams):
    server = processes.start(*SERVE, "--port", "0", *options, **streams)
    return server, parse_address(server.stdout.readline().split()[-1])


@pytest.mark.system
@pytest.mark.skipif(sys.platform != "linux", reason="it shrinks a pipe")
def test_it_plays_on_and_stops_when_nobody_reads_its_log(processes, tmp_path):
    import fcntl

    server, address = start(processes, "--data-dir", tmp_path, stderr=subprocess.PIPE)
    fcntl.fcntl(server.stderr, fcntl.F_SETPIPE_SZ, 4096)
    for _ in range(30):  # more lines than the pipe and the queue can hold
        for caller in [RawPlayer(address, Return("0" * 32)) for _ in range(40)]:
            answered(caller).close()
    with closing(answered(RawPlayer(address, Create("noughts", Format())))) as player:
        assert player.view
    server.terminate()
    assert server.wait(20) == 0


@pytest.mark.system
@pytest.mark.skipif(sys.platform == "win32", reason="it has neither signal")
@pytest.mark.parametrize("ending", ["SIGHUP", "SIGTERM"])
def test_from_memory_and_with_its_output_closed_it_still_tells_its_players(processes, ending):
    server, address = start(processes, "--data-dir", os.devnull, stderr=subprocess.PIPE)
    assert "running from memory" in server.stderr.readline()
    with closing(answered(RawPlayer(address, Create("noughts", Format())))) as player:
        server.stdout.close()
        server.send_signal(getattr(signal, ending))
        player.updates.clear()
        while answered(player).reason is None:
            player.updates.clear()
    assert (player.reason, server.wait(20)) == (Reason.SERVER_STOPPED, 0)
    assert "Error" not in server.stderr.read()


@pytest.mark.system
@pytest.mark.skipif(sys.platform != "linux", reason="it takes the home from the list of users")
def test_a_user_with_no_home_folder_serves_from_memory(processes):
    homeless = "import os, pwd, runpy; os.environ.clear(); pwd.getpwuid = {}.__getitem__"
    program = (sys.executable, "-c", f"{homeless}; runpy.run_module('oxs', run_name='__main__')")
    server = processes.start(*program, "serve", "--bind", "127.0.0.1", "--port", "0", stderr=subprocess.PIPE)
    assert "no home folder, so give --data-dir); running from memory" in server.stderr.readline()
    assert server.stdout.readline().startswith("Serving")


@pytest.mark.system
@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, trust is the system's to give")
def test_two_servers_share_a_store_over_tls(processes, tmp_path, monkeypatch):
    needs.programs("redis-server")
    certificates, store = Certificates(tmp_path), RedisServer(processes, tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificates.trusted))
    options = (*certificates.options(), "--store", store.url)
    (_, here, _), (_, there, _) = processes.serve(*options), processes.serve(*options)
    assert here.tls
    settings = {"ports": free_udp_ports(), "moves": WHOLE_MATCH, "best_of": 1}
    creator = processes.player(server=str(here), **settings)
    guest = processes.player(join=f"{creator.until(code=bool)['code']}@{there}", **settings)
    assert creator.until(outcome=bool)["match"] == guest.until(outcome=bool)["match"]


@pytest.mark.system
@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ("--key k.pem", 2, "--certificate and --key go together"),
        ("--certificate c.pem --key k.pem", 1, "cannot read c.pem"),
        ("--store postgres://:hush@127.0.0.1", 2, "must be a URL like redis://"),
        ("--store redis://:hush@127.0.0.1:{port}", 1, "cannot use the store"),
    ],
)
def test_what_it_cannot_start_with_is_one_line(tmp_path, options, status, words):
    command = (*SERVE, "--port", "0", "--data-dir", tmp_path, *options.format(port=free_port()).split())
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout, words in line, "hush" in line) == (status, "", True, False)
