"""`oxs web`: opens the Spooky page in the browser, or writes it to a file."""

import webbrowser
from pathlib import Path

from oxs.assets import asset
from oxs.errors import FatalError


def run(path: str | None) -> int:
    page = asset("web/spooky.html")
    if path is None:
        _open(page)
    else:
        _write(page, Path(path))
    return 0


def _open(page: Path) -> None:
    if not webbrowser.open(page.as_uri()):
        raise FatalError(f"no web browser could be started; open {page} in one yourself")
    print(f"Opened {page}")


def _write(page: Path, target: Path) -> None:
    try:
        if target.is_dir():
            target /= page.name
        target.write_bytes(page.read_bytes())
    except OSError as error:
        raise FatalError(f"cannot write {target}: {error.strerror}") from None
    print(f"Wrote {target}")
