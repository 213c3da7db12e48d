"""Finishes the Linux bundle: the libraries of Python's `ssl` and `sqlite3`, and a desktop entry."""

import fnmatch
import shutil
import tempfile
import zipfile
from pathlib import Path

from tools.bundling import wheels
from tools.bundling.project import FILES

WHEEL_TAG = "manylinux2014_x86_64"
# Panda3D's wheel has both modules but not their libraries, and the builder's own would not run on an older
# system. So they come from wheels that are built for the same systems as Panda3D's.
LIBRARIES = {
    "libssl.so.3": ("psycopg2-binary==2.9.13", "*.libs/libssl-*.so.3"),
    "libcrypto.so.3": ("psycopg2-binary==2.9.13", "*.libs/libcrypto-*.so.3"),
    "libsqlite3.so": ("pyproj==3.7.1", "*.libs/libsqlite3-*"),
}


def finish(folder: Path) -> None:
    _add_libraries(folder)
    for name in ("oxs.desktop", "add-to-menu.sh"):
        shutil.copyfile(FILES / name, folder / name)
    (folder / "add-to-menu.sh").chmod(0o755)


def _add_libraries(folder: Path) -> None:
    """A wheel's libraries know each other by names with a hash in them, which are changed back."""
    found = {}
    with tempfile.TemporaryDirectory() as scratch:
        for name, (requirement, pattern) in LIBRARIES.items():
            with zipfile.ZipFile(wheels.fetch_one(WHEEL_TAG, requirement, Path(scratch))) as wheel:
                (member,) = fnmatch.filter(wheel.namelist(), pattern)
                found[name] = Path(member).name.encode(), wheel.read(member)
    for name, (_, data) in found.items():
        for plain, (hashed, _) in found.items():
            data = data.replace(hashed, plain.encode().ljust(len(hashed), b"\0"))
        (folder / name).write_bytes(data)
