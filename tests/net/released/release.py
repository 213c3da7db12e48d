"""Release 1.0.0, installed from the project's own history and run in processes of its own.

`python -m tests.net.released.release GAME` prints what two copies of it say to each other, as kept in
tests/data/protocol-1.
"""

import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from oxs.net import wire
from oxs.table.address import parse_address
from tests.net.process import ROOT, Processes
from tests.net.raw import RawHost, RawPlayer
from tests.net.rig import LOOPBACK, free_udp_ports

COMMIT = "cc91c5e"


def in_history():
    return subprocess.run(("git", "cat-file", "-e", COMMIT), cwd=ROOT, capture_output=True).returncode == 0


class Release:
    def __init__(self, processes, folder):
        self._processes, self._site = processes, folder / "site"
        archive = folder / "oxs.tar"
        subprocess.run(("git", "archive", "--prefix=oxs/", "-o", archive, COMMIT), cwd=ROOT, check=True)
        offline = ("--no-deps", "--no-build-isolation", "--no-index", "--no-compile")
        pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "install", *offline)
        subprocess.run((*pip, "--target", self._site, archive), check=True)

    def start(self, *arguments, **streams):
        env = os.environ | {"PYTHONPATH": str(self._site)}
        return self._processes.start(sys.executable, *arguments, cwd=self._site, env=env, **streams)

    def serve(self):
        where = ("--bind", LOOPBACK, "--port", "0", "--data-dir", self._site.parent / "data")
        server = self.start("-m", "oxs", "serve", *where, stderr=subprocess.DEVNULL)
        return parse_address(server.stdout.readline().split()[-1])

    def player(self):
        process = self.start(Path(__file__).with_name("bot.py"), stdin=subprocess.PIPE)
        assert Path(json.loads(process.stdout.readline())).is_relative_to(self._site)
        return ReleasedPlayer(process)


class ReleasedPlayer:
    def __init__(self, process):
        self._process, self.said = process, queue.Queue()
        threading.Thread(target=self._follow, daemon=True).start()

    def tell(self, **order):
        print(json.dumps(order, default=str), file=self._process.stdin, flush=True)

    def _follow(self):
        for line in self._process.stdout:
            self.said.put(json.loads(line))


def record(release, game):
    """Each message but the pings, in order, after `>` if it is the guest's and `<` if it is the host's."""
    host, guest, middle = release.player(), release.player(), RawHost()
    host.tell(host=game, ports=free_udp_ports())
    far = RawPlayer(parse_address(host.said.get(timeout=30)["addresses"][0]))
    guest.tell(join=middle.address, ports=free_udp_ports())
    while not (near := middle.accept()):
        pass
    while guest.said.empty():
        for mark, source, sink in ((">", near, far), ("<", far, near)):
            for message in source.messages():
                sink.say(message)
                if not wire.unpack_ping(message):
                    yield f"{mark} {json.dumps(message.decode('latin-1'))}"


if __name__ == "__main__":
    with Processes() as processes, tempfile.TemporaryDirectory() as scratch:
        print(*record(Release(processes, Path(scratch)), sys.argv[1]), sep="\n")
