"""Finishes OXS.app. It is the Intel build, unsigned, which Apple Silicon runs through Rosetta.

Freezing breaks the signature that an arm64 program must have, and Intel programs need none.
"""

import plistlib
import shutil
import struct
from pathlib import Path

from tools.bundling import notices
from tools.bundling.project import NAME, PROGRAM, VERSION, icon

_OLDEST_SYSTEM = "10.15"
WHEEL_TAG = f"macosx_{_OLDEST_SYSTEM.replace('.', '_')}_x86_64"
_ICON_KINDS = {b"ic11": 32, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512}
_INFO = {
    "CFBundleDevelopmentRegion": "en",
    "CFBundleDisplayName": NAME,
    "CFBundleExecutable": PROGRAM,
    "CFBundleIconFile": f"{PROGRAM}.icns",
    "CFBundleIdentifier": "games.oxs.OXS",
    "CFBundleInfoDictionaryVersion": "6.0",
    "CFBundleName": NAME,
    "CFBundlePackageType": "APPL",
    "CFBundleShortVersionString": VERSION,
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": _OLDEST_SYSTEM,
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "OXS looks for games on your network, and lets others join yours.",
}


def finish(folder: Path) -> None:
    contents = (folder / f"{PROGRAM}.app").rename(folder / f"{NAME}.app") / "Contents"
    (contents / "Info.plist").write_bytes(plistlib.dumps(_INFO))
    (contents / "PkgInfo").write_bytes(b"APPL????")
    resources = contents / "Resources"
    (resources / "iconfile.icns").unlink()  # the engine's gives the wrong lengths for its large images
    (resources / f"{PROGRAM}.icns").write_bytes(_icon_family())
    shutil.copy(folder / notices.FILE, resources)  # the app is all that most people keep


def _icon_family() -> bytes:
    return _chunk(
        b"icns", b"".join(_chunk(kind, icon(size).read_bytes()) for kind, size in _ICON_KINDS.items())
    )


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">4sI", kind, 8 + len(body)) + body
