"""`oxs stats` and `oxs settings`: print what is in force, and change no file."""

import os
import sys
from pathlib import Path

from oxs.errors import FatalError
from oxs.storage.document import VERSION
from oxs.storage.keymap import write_keymap
from oxs.storage.settings import write_settings
from oxs.storage.stats import write_stats
from oxs.storage.store import Store
from oxs.storage.syntax import JSON, TOML
from oxs.storage.values import Tree


def print_stats(folder: Path) -> int:
    store = _open(folder)
    tree: Tree = {"version": VERSION}
    write_stats(tree, store.stats)
    return _report(store, JSON.write(tree))


def print_settings(folder: Path, language: str | None = None) -> int:
    store = _open(folder, language)
    tree: Tree = {"version": VERSION}
    write_settings(tree, store.settings)
    write_keymap(tree, store.settings.keymap)
    return _report(store, TOML.write(tree))


def _open(folder: Path, language: str | None = None) -> Store:
    if os.path.isfile(folder):  # noqa: PTH113 (pathlib's raises where it may not look)
        raise FatalError(f"{folder} is a file; --data-dir takes the folder that holds it")
    return Store(folder, language)


def _report(store: Store, text: str) -> int:
    for notice in store.take_notices():
        print(f"oxs: {notice}", file=sys.stderr)
    # TOML is UTF-8 whatever the console's encoding. A Windows bundle may have no console at all.
    if sys.stdout is not None:
        try:
            sys.stdout.flush()
            sys.stdout.buffer.write(text.encode())
            sys.stdout.buffer.flush()
        except OSError as error:
            # Or Python would try the unwritten bytes again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise FatalError(f"cannot write the output: {error.strerror}") from None
    return 0
