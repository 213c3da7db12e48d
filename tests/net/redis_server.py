"""A real `redis-server` on loopback, which keeps its data across a restart as the manual advises."""

import socket
import subprocess
import time
from contextlib import suppress

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.net.rig import LOOPBACK


class RedisServer:
    def __init__(self, processes, folder):
        self._processes, self._folder = processes, folder
        with socket.create_server((LOOPBACK, 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"redis://{LOOPBACK}:{self._port}/0"
        self.client = redis.Redis.from_url(self.url, retry=Retry(NoBackoff(), 0))
        self.start()

    def start(self):
        where = ("--bind", LOOPBACK, "--port", str(self._port), "--dir", str(self._folder))
        command = ("redis-server", *where, "--save", "", "--appendonly", "yes")
        self.process = self._processes.start(*command, stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + 30
        while True:
            with suppress(redis.ConnectionError):
                return self.client.dbsize()
            assert time.monotonic() < deadline, "redis-server did not start"
            time.sleep(0.02)

    def kill(self):
        self.process.kill()
        self.process.wait()
