"""Starts real players and room servers, follows what they print, and ends each by its own id."""

import json
import queue
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path

from oxs.table.address import parse_address

ROOT = Path(__file__).parents[2]
WHOLE_MATCH = 1000


class PlayerProcess:
    def __init__(self, process):
        self.process = process
        self.state = {}
        self.sent_at = None
        self._lines = queue.Queue()
        threading.Thread(target=self._follow, daemon=True).start()

    def tell(self, order):
        print(order, file=self.process.stdin, flush=True)

    def until(self, seconds=40, **wanted):
        """The first state, from the present one on, whose entries equal or satisfy those given."""
        deadline = time.monotonic() + seconds
        while not all(self._holds(key, value) for key, value in wanted.items()):
            try:
                line = self._lines.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise AssertionError(f"never reached {wanted}; last was {self.state}") from None
            assert line, f"the player ended before {wanted}; last was {self.state}"
            if "sent" in line:
                self.sent_at = line["at"]
            else:
                self.state = line
        return self.state

    def _holds(self, key, value):
        return value(self.state.get(key)) if callable(value) else self.state.get(key) == value

    def _follow(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(json.loads(line))
        self._lines.put(None)


class Processes(ExitStack):
    def start(self, *command, **streams):
        process = subprocess.Popen(command, text=True, **{"cwd": ROOT, "stdout": subprocess.PIPE} | streams)
        self.callback(process.wait)
        self.callback(process.kill)
        return process

    def player(self, inside=(), **settings):
        command = (*inside, sys.executable, "-m", "tests.net.player", json.dumps(settings))
        return PlayerProcess(self.start(*command, stdin=subprocess.PIPE))

    def serve(self, *options, inside=(), bind="127.0.0.1", folder=None, port=0):
        """The process of `oxs serve`, its address, and the file that takes its log."""
        folder = folder or Path(self.enter_context(tempfile.TemporaryDirectory()))
        log = folder / "errors.txt"
        command = (*inside, sys.executable, "-m", "oxs", "serve", "--data-dir", str(folder), "--bind", bind)
        with log.open("a") as errors:
            process = self.start(*command, "--port", str(port), *options, stderr=errors)
        greeting = process.stdout.readline()
        assert greeting.startswith("Serving"), log.read_text()
        return process, parse_address(greeting.split()[-1]), log
