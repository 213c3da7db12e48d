"""Runs Panda3D's `bdist_apps` for one platform, in a folder of its own, and refuses a doubtful result."""

import contextlib
import shutil
import sys
import sysconfig
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

import setuptools  # before the engine's commands, which need its copy of distutils

# isort: split
from direct.dist import commands

from oxs import games
from tools.bundling import linux, notices, project, wheels, windows
from tools.bundling.platforms import Platform
from tools.bundling.project import NAME, PROGRAM, ROOT, BundleError

# Libraries import these only for work that the game never asks of them. Some would bring in Tk.
LEFT_OUT = (
    *("tkinter", "_tkinter", "direct.tkpanels", "direct.tkwidgets"),
    *("_hashlib", "bz2", "_bz2", "lzma", "_lzma", "xml", "pyexpat"),
    *("asyncio", "multiprocessing", "doctest", "pdb", "pydoc", "test", "unittest"),
    "redis",  # an extra, for servers that are installed with pip
    "sdl2dll",  # it only finds the folder of SDL's libraries, and a bundle has its own
)
_PLUGINS = ["pandagl", "p3headlessgl", "p3openal_audio"]
_ICON_SIZES = (16, 32, 48, 128, 256)


def freeze(platform: Platform, out: Path) -> Path:
    """Returns the archive. Nothing reaches `out` unless the whole build went well."""
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        for folder in project.ASSET_FOLDERS:
            shutil.copytree(ROOT / folder, work / "assets" / folder)
        options = {
            "build_apps": {
                "build_base": str(work / "build"),
                "platforms": [platform.wheel_tags[0]],
                "gui_apps": {PROGRAM: str(ROOT / "oxs" / "cli" / "frozen.py")},
                "include_patterns": ["**"],  # of the working folder, which holds only the assets
                "include_modules": {"*": games.modules()},
                "exclude_modules": {"*": list(LEFT_OUT)},
                "plugins": _PLUGINS,
                "icons": {PROGRAM: [str(project.icon(size)) for size in _ICON_SIZES]},
                "requirements_path": str(ROOT / "pyproject.toml"),  # it must exist, but is never read
                "use_optimized_wheels": False,
                "wheels": wheels.fetch(platform.wheel_tags, platform.extra_wheels, work / "wheels"),
                "target": platform,
            },
            "bdist_apps": {"dist_dir": str(work / "packed")},
        }
        about = {"name": NAME, "version": project.VERSION, "packages": [], "options": options}
        distribution = setuptools.Distribution(
            about | {"cmdclass": {"build_apps": _Build, "bdist_apps": _Pack}}
        )
        with contextlib.chdir(work / "assets"):
            distribution.run_command("bdist_apps")
        (packed,) = (work / "packed").iterdir()
        return Path(shutil.move(packed, out / platform.archive))


class _Build(commands.build_apps):
    def initialize_options(self) -> None:
        super().initialize_options()
        self.exclude_dependencies += [*windows.NOT_FOR_THE_FREEZER, *linux.LIBRARIES]
        self.wheels: list[Path] = []
        self.target: Platform | None = None

    def download_wheels(self, platform: str) -> list[str]:
        return list(map(str, self.wheels))

    def update_pe_resources(self, appname: str, runtime: str) -> None:
        if Path(runtime).read_bytes().startswith(b"MZ"):
            windows.label(runtime, self.icon_objects[appname])

    def announce(self, msg: str, level: int = 0) -> None:
        """It would name every file that it copies."""

    def warn(self, msg: str) -> None:
        """Its warnings are of libraries missing, or taken from the machine that builds."""
        if "p3fmod_audio" not in msg:  # the default on macOS, which it rightly swaps for OpenAL
            raise BundleError(msg)

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        with _only_the_game_and_the_standard_library():
            super().build_runtimes(platform, use_wheels)
        folder = Path(self.build_base) / platform
        for place, member in self.target.extra_libraries.items():
            self._add_from_wheels(member, folder / place)
        for archive in self._zip_files.values():
            archive.close()
        (folder / notices.FILE).write_text(notices.gather(self.wheels), "utf-8")
        self.target.finish(folder)

    def _add_from_wheels(self, member: str, target: Path) -> None:
        (wheel,) = (each for each in self.wheels if member in self._get_zip_file(str(each)).namelist())
        self.copy_with_dependencies(str(wheel / member), str(target), [])


class _Pack(commands.bdist_apps):
    def create_tarball(self, basename: str, build_dir: str, tar_compression: str) -> None:
        """The stock one lets nothing but the program be run, which leaves out the desktop script."""

        def for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
            entry.mode = 0o755 if entry.mode & 0o100 else 0o644
            entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
            return entry

        with tarfile.open(f"{basename}.tar.gz", "w:gz", compresslevel=6) as archive:
            archive.add(build_dir, NAME, filter=for_anyone)


@contextlib.contextmanager
def _only_the_game_and_the_standard_library() -> Iterator[None]:
    """Or an optional import would carry off whatever else is installed here."""
    kept, standard = sys.path[:], sysconfig.get_path("stdlib")
    sys.path[:] = [
        str(ROOT),
        standard,
        *(entry for entry in kept if Path(entry).name in ("lib-dynload", "DLLs")),
    ]
    try:
        yield
    finally:
        sys.path[:] = kept
