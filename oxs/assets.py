"""Finds the shipped files in a bundle, an installed wheel or a checkout."""

import sys
from functools import cache
from pathlib import Path

from oxs.errors import FatalError


def asset(relative: str) -> Path:
    """The path of a shipped file or folder, such as `fonts/Inter-Bold.otf`."""
    for root in _roots():
        path = root / relative
        if path.exists():
            return path
    raise FatalError(f"the file {relative} is missing; reinstall OXS")


@cache
def _roots() -> tuple[Path, ...]:
    if getattr(sys, "frozen", False):  # __file__ means nothing in a bundle
        beside = Path(sys.executable).resolve().parent
        return beside, beside.parent / "Resources"
    package = Path(__file__).resolve().parent
    return package, package.parent
