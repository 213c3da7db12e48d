"""Fetches the wheels that a bundle is made from."""

import subprocess
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from tools.bundling import mach_o, project


def fetch(tags: Sequence[str], extra: Sequence[str], folder: Path) -> list[Path]:
    """Asks pip as it is configured. Left to itself, `build_apps` would add an index of Panda3D's.

    With a tag for each of the Mac's processors, a library that has a wheel for each gets one for both.
    """
    for tag in tags:
        _download(tag, folder, *project.requirements(), *extra)
    by_library: dict[str, list[Path]] = {}
    for wheel in sorted(folder.glob("*.whl")):
        by_library.setdefault(wheel.name.partition("-")[0], []).append(wheel)
    return [_fuse(*wheels) if len(wheels) > 1 else wheels[0] for wheels in by_library.values()]


def fetch_one(tag: str, requirement: str, folder: Path) -> Path:
    """Without what it depends on."""
    if not (folder := folder / requirement).exists():
        _download(tag, folder, "--no-deps", requirement)
    (wheel,) = folder.iterdir()
    return wheel


def _download(tag: str, folder: Path, *wanted: str) -> None:
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    command = (*pip, "download", "--dest", folder, "--only-binary", ":all:", "--platform", tag, *wanted)
    subprocess.run(command, check=True)


def _fuse(one: Path, other: Path) -> Path:
    fused = one.with_stem(f"{one.stem.rpartition('-')[0]}-fused")
    with zipfile.ZipFile(one) as first, zipfile.ZipFile(other) as second, zipfile.ZipFile(fused, "w") as both:
        for name in first.namelist():
            data = first.read(name)
            if mach_o.is_mach_o(data):
                slices = mach_o.split(data) + mach_o.split(second.read(name))
                data = mach_o.join({mach_o.processor(each): each for each in slices}.values())
            both.writestr(name, data)
    return fused
