"""Finishes the Linux bundle with a desktop entry, and a script that installs it."""

import shutil
from pathlib import Path

from tools.bundling.project import FILES


def finish(folder: Path) -> None:
    for name in ("oxs.desktop", "add-to-menu.sh"):
        shutil.copyfile(FILES / name, folder / name)
    (folder / "add-to-menu.sh").chmod(0o755)
