"""Finds installed fonts for the scripts that Inter lacks."""

import os
import sys
from pathlib import Path

_WINDOWS = (
    "segoeui.ttf",
    "msyh.ttc",
    "YuGothR.ttc",
    "msgothic.ttc",
    "malgun.ttf",
    "Nirmala.ttf",
    "Nirmala.ttc",
    "LeelawUI.ttf",
    "ebrima.ttf",
    "seguisym.ttf",
    "seguiemj.ttf",
)
_MACOS = (
    "Supplemental/Arial Unicode.ttf",
    "Hiragino Sans GB.ttc",
    "AppleSDGothicNeo.ttc",
    "Apple Symbols.ttf",
)
_FONTCONFIG_SECONDS = 2


def fonts_that_may_hold(character: str) -> list[Path]:
    platform: str = sys.platform
    if platform == "win32":
        paths = [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts", name) for name in _WINDOWS]
    elif platform == "darwin":
        paths = [Path("/System/Library/Fonts", name) for name in _MACOS]
    else:
        paths = _ask_fontconfig(character)
    return [path for path in paths if path.is_file()]


def _ask_fontconfig(character: str) -> list[Path]:
    import subprocess  # launch does not wait for it

    # The engine cannot draw colour bitmap fonts.
    command = ["fc-match", "--format=%{file}", f"sans-serif:charset={ord(character):x}:color=false"]
    try:
        answer = subprocess.run(command, capture_output=True, timeout=_FONTCONFIG_SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return []
    return [Path(os.fsdecode(answer.stdout))]
