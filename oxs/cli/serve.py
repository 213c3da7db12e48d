"""`oxs serve`: a room server with no window. It runs until it is told to end, then tells its players."""

import argparse
import gc
import logging
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from oxs.cli.server_log import Outlet, start_server_log
from oxs.errors import FatalError, UsageError
from oxs.signals import catch_ending_signals
from oxs.table.address import DEFAULT_PORT, Address
from oxs.table.admission import MOST_ROOMS, Limits, Reason

if TYPE_CHECKING:
    from oxs.net.server import Server
    from oxs.net.stores.redis_store import RedisStore

_log = logging.getLogger(__name__)

_CLUSTER_ROOMS = min(1200, MOST_ROOMS)
# Storing many moves at once costs little more than storing one, so a few are let gather.
_SHORTEST_TURN = 0.004
_SPARE_DESCRIPTORS = 64


def add_options(parser: argparse.ArgumentParser) -> None:
    limits = Limits()
    for flag, least, most, default, meaning in (
        ("--port", 0, 65535, DEFAULT_PORT, "the TCP port to listen on; 0 takes any free one"),
        ("--max-per-address", 1, 10_000, limits.per_address, "players connected from one address"),
        ("--max-wrong-codes", 1, 10_000, limits.wrong_codes, "wrong codes from one address in ten minutes"),
        ("--idle-seconds", 1, 86_400, int(limits.idle_seconds), "a room where nobody acts closes after this"),
    ):
        described = f"{meaning} (default {default})"
        parser.add_argument(flag, type=_between(least, most), default=default, metavar="N", help=described)
    rooms = f"rooms open at once (default {limits.rooms}; with --store, {_CLUSTER_ROOMS} on all servers)"
    parser.add_argument("--max-rooms", type=_between(1, MOST_ROOMS), metavar="N", help=rooms)
    parser.add_argument("--store", metavar="URL", help="share rooms with other servers, through redis://…")
    parser.add_argument(
        "--certificate", type=Path, metavar="FILE", help="serve over TLS, with this PEM chain"
    )
    parser.add_argument("--key", type=Path, metavar="FILE", help="the certificate's private key")


def run(args: argparse.Namespace, find_folder: Callable[[], Path], make_base: Callable[[], Any]) -> int:
    if bool(args.certificate) != bool(args.key):
        raise UsageError("--certificate and --key go together")
    rooms = args.max_rooms or (Limits().rooms if args.store is None else _CLUSTER_ROOMS)
    limits = Limits(rooms, args.max_per_address, args.max_wrong_codes, args.idle_seconds)
    signals, output = catch_ending_signals(), Outlet(sys.stdout)
    with ExitStack() as ending:
        ending.callback(output.finish)
        ending.callback(start_server_log().finish)
        base = make_base()
        server, place = _start(args, find_folder, limits, base)
        output.say(f"Serving up to {limits.rooms} rooms on {place}")

        gc.freeze()  # or each full collection would hold up every room while it walks the engine's objects
        while not signals:
            server.relay.wait(server.longest_wait)
            server.poll(time.perf_counter())
            base.task_mgr.step()
            time.sleep(_SHORTEST_TURN)

        server.close(Reason.SERVER_STOPPED)
        while server.relay.connections:
            base.task_mgr.step()
            time.sleep(_SHORTEST_TURN)
        output.say("Stopped")
    return 0


def _start(
    args: argparse.Namespace, find_folder: Callable[[], Path], limits: Limits, base: Any
) -> tuple["Server", str]:
    """Also says where it listens."""
    from oxs.net.interfaces import ListenError, listening_ip
    from oxs.net.relay import HALL_SIZE
    from oxs.net.server import Server
    from oxs.net.stream import Stream
    from oxs.table.register import Register

    _ask_for_descriptors(2 * limits.rooms + HALL_SIZE + _SPARE_DESCRIPTORS)
    accept: Callable[[Any], Stream] = Stream
    if args.certificate:
        from oxs.net.tls import Acceptor

        accept = Acceptor(args.certificate, args.key)
    chance = Random(getattr(args, "seed", None))
    try:
        bind = listening_ip(args.bind)
        if args.store is None:
            server = Server(base, bind, args.port, Register(limits), chance, accept=accept)
            _keep_rooms(server, find_folder)
        else:
            store = _reach_store(args.store, limits)
            from oxs.net.cluster import ClusterServer

            server = ClusterServer(base, bind, args.port, store, chance, accept)
    except ListenError as error:
        raise FatalError(str(error)) from None
    port, tls = server.relay.port, bool(args.certificate)
    return server, str(Address(bind, port, tls)) if bind else f"port {port}{' over TLS' if tls else ''}"


def _keep_rooms(server: "Server", find_folder: Callable[[], Path]) -> None:
    from oxs.net.stores.sqlite_store import open_store

    try:
        server.keep_rooms_in(open_store(find_folder(), server.relay.port))
    except FatalError as error:
        _log.warning("cannot keep rooms (%s); running from memory, so a restart ends them", error)


def _reach_store(url: str, limits: Limits) -> "RedisStore":
    """No message repeats the URL, which may hold a password."""
    try:
        from oxs.net.stores.redis_store import RedisStore, StoreError
    except ImportError:
        raise FatalError("--store needs the redis extra: pip install 'oxs[redis]'") from None
    try:
        store = RedisStore(url, limits)
        store.start()
    except (ValueError, TypeError):
        raise UsageError("argument --store: must be a URL like redis://HOST:6379/0") from None
    except StoreError as error:
        raise FatalError(f"cannot use the store, which must be Redis 7 or Valkey: {error}") from None
    return store


def _between(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return parse


def _ask_for_descriptors(needed: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= hard < needed:
        raise FatalError(
            f"these rooms need {needed} open files and only {hard} are allowed; lower --max-rooms"
        )
    if 0 <= soft < needed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))
