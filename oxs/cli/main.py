"""Runs a command. Each imports only what it needs, so those without a window need no display or GL."""

import argparse
import gc
import io
import logging
import sys
from collections.abc import Sequence
from pathlib import Path

from oxs import __version__
from oxs.cli.logs import start_log
from oxs.cli.parser import parse
from oxs.errors import FatalError, UsageError

_INTERRUPTED = 130
_log = logging.getLogger(__name__)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    args = parse(arguments)
    try:
        return _run(args)
    except (UsageError, FatalError) as error:
        _tell(str(error))
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        log = start_log(_folder(args))
        _log.exception("OXS %s stopped", __version__)
        _tell(f"something went wrong ({type(error).__name__}: {error})" + (f"; see {log}" if log else ""))
        return 1


def _run(args: argparse.Namespace) -> int:
    match args.command:
        case "solve":
            from oxs.cli import solve

            return solve.run(args.file, args.best)
        case "move":
            from oxs.cli import move

            return move.run(args.level, args.legal, args.seed)
        case "stats" | "settings":
            from oxs.cli import stored

            if args.command == "stats":
                return stored.print_stats(_folder(args))
            return stored.print_settings(_folder(args), args.language)
        case "web":
            from oxs.cli import web

            return web.run(args.file)
        case "serve":
            from oxs.cli import serve
            from oxs.render.engine import windowless_base

            return serve.run(args, lambda: _folder(args), windowless_base)
    return _open_window(args)


def _open_window(args: argparse.Namespace) -> int:
    first = None
    if args.command:
        from oxs.cli.opening import opening

        first = opening(args)
    gc.disable()  # loading makes no garbage worth looking for; the frame loop turns it on again
    from oxs import app

    folder = _folder(args)
    start_log(folder)
    # A size says that a window is wanted, whatever the settings say.
    fullscreen = False if args.fullscreen is None and args.size else args.fullscreen
    app.run(
        app.Launch(folder, args.seed, args.size, fullscreen, args.bind, args.screenshot, first, args.language)
    )
    return 0


def _folder(args: argparse.Namespace) -> Path:
    from oxs.storage.store import default_folder

    try:
        folder: Path = args.data_dir or default_folder()
    except RuntimeError:
        raise FatalError("this user has no home folder, so give --data-dir") from None
    return folder


def _tell(message: str) -> None:
    print(f"oxs: {' '.join(message.split())}", file=sys.stderr)
