"""The three bundles: whose wheels each takes, what it is called, and how it is finished."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tools.bundling import linux, macos, windows
from tools.bundling.project import NAME, VERSION


@dataclass(frozen=True)
class Platform:
    """`finish` is given the frozen folder before it is packed."""

    wheel_tag: str
    archive: str
    most_megabytes: int
    finish: Callable[[Path], None]


_STEM = f"{NAME}-{VERSION}"
PLATFORMS = {
    "linux": Platform("manylinux2014_x86_64", f"{_STEM}-linux-x86_64.tar.gz", 35, linux.finish),
    "windows": Platform("win_amd64", f"{_STEM}-windows-x86_64.zip", 35, windows.finish),
    "macos": Platform(macos.WHEEL_TAG, f"{_STEM}-macos-x86_64.zip", 60, macos.finish),
}
