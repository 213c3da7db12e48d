"""The three bundles: whose wheels each takes, what it is called, and how it is finished."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from tools.bundling import linux, macos, windows
from tools.bundling.project import NAME, PROGRAM, VERSION


@dataclass(frozen=True)
class Platform:
    """`finish` is given the frozen folder before it is packed.

    `extra_libraries` are what the freezer misses, by their place there, with their path in a wheel.
    """

    wheel_tags: tuple[str, ...]
    archive: str
    most_megabytes: int
    extra_libraries: Mapping[str, str]
    finish: Callable[[Path], None]
    extra_wheels: tuple[str, ...] = ()


_STEM = f"{NAME}-{VERSION}"
PLATFORMS = {
    "linux": Platform(
        wheel_tags=(linux.WHEEL_TAG,),
        archive=f"{_STEM}-linux-x86_64.tar.gz",
        most_megabytes=40,
        extra_libraries={"libSDL2-2.0.so": "sdl2dll/dll/libSDL2-2.0.so"},
        finish=linux.finish,
    ),
    "windows": Platform(
        wheel_tags=("win_amd64",),
        archive=f"{_STEM}-windows-x86_64.zip",
        most_megabytes=40,
        extra_libraries={"SDL2.dll": "sdl2dll/dll/SDL2.dll", **windows.RUNTIME},
        finish=windows.finish,
        extra_wheels=(windows.RUNTIME_WHEEL,),
    ),
    "macos": Platform(
        wheel_tags=macos.WHEEL_TAGS,
        archive=f"{_STEM}-macos-universal.zip",
        most_megabytes=65,
        extra_libraries={
            f"{PROGRAM}.app/Contents/Frameworks/libSDL2.dylib": "sdl2dll/dll/SDL2.framework/Versions/A/SDL2"
        },
        finish=macos.finish,
    ),
}
