"""The macOS bundle is built and read as the system would read it. It is not run."""

import hashlib
import os
import plistlib
import re
import struct

import pytest
from macholib import mach_o
from macholib.MachO import MachO
from PIL import Image

from oxs import __version__
from tests.bundles.checks import check_contents

pytestmark = [pytest.mark.system, pytest.mark.slow]
INTEL = 0x0100_0007
CODE_DIRECTORY = bytes.fromhex("fade0c02")


@pytest.fixture(scope="module")
def contents(unpacked):
    return unpacked("macos") / "OXS.app" / "Contents"


@pytest.fixture(scope="module")
def info(contents):
    return plistlib.loads((contents / "Info.plist").read_bytes())


@pytest.fixture(scope="module")
def binaries(contents):
    """The Intel part of each."""
    paths = (*(contents / "MacOS").iterdir(), *(contents / "Frameworks").iterdir())
    parts = {path: [part for part in MachO(path).headers if part.header.cputype == INTEL] for path in paths}
    assert [path.name for path, found in parts.items() if not found] == []
    return {path: found[0] for path, found in parts.items()}


def commands(binary, kind):
    return [command for head, command, _ in binary.commands if head.cmd == kind]


def test_it_is_a_proper_app(contents, info):
    assert sorted(path.name for path in contents.iterdir()) == [
        "Frameworks",
        "Info.plist",
        "MacOS",
        "PkgInfo",
        "Resources",
    ]
    assert (info["CFBundleName"], info["CFBundlePackageType"]) == ("OXS", "APPL")
    assert info["CFBundleShortVersionString"] == info["CFBundleVersion"] == __version__
    assert re.fullmatch(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+){2,}", info["CFBundleIdentifier"])
    assert info["NSLocalNetworkUsageDescription"]
    program = contents / "MacOS" / info["CFBundleExecutable"]
    assert program.stat().st_mode & 0o111 == 0o111
    check_contents(program, contents / "Resources")
    with Image.open(contents / "Resources" / info["CFBundleIconFile"]) as icon:
        icon.load()
        assert icon.size == (512, 512)


def test_every_library_is_in_the_app_or_the_system(contents, binaries):
    beside = ("@loader_path/", "@executable_path/../Frameworks/")
    assert {"libpandagl.dylib", "libp3openal_audio.dylib", "accesskit.accesskit.so"} < {
        p.name for p in binaries
    }
    for path, binary in binaries.items():
        for _, _, wanted in binary.walkRelocatables():
            if not wanted.startswith(("/usr/lib/", "/System/Library/")):
                assert wanted.startswith(beside), (path.name, wanted)
                found = wanted.replace("@loader_path", str(path.parent))
                assert os.path.isfile(found.replace("@executable_path", str(contents / "MacOS"))), wanted  # noqa: PTH113


def test_nothing_needs_a_newer_system_than_it_declares(info, binaries):
    major, minor = map(int, info["LSMinimumSystemVersion"].split("."))
    for path, binary in binaries.items():
        old_style = [each.version for each in commands(binary, mach_o.LC_VERSION_MIN_MACOSX)]
        needed = old_style + [each.minos for each in commands(binary, mach_o.LC_BUILD_VERSION)]
        assert max(needed, default=0) <= major << 16 | minor << 8, path.name


def signed_pages(path, binary):
    """Whether each page still has the hash that each of the signature's code directories gives it."""
    code = path.read_bytes()[binary.offset :]
    for signature in commands(binary, mach_o.LC_CODE_SIGNATURE):
        blobs = code[signature.dataoff :]
        (count,) = struct.unpack_from(">8xI", blobs)
        for _, start in struct.iter_unpack(">II", blobs[12 : 12 + 8 * count]):
            if blobs.startswith(CODE_DIRECTORY, start):
                hashes, pages, end, size, kind, shift = struct.unpack_from(">16xI8xIIBBxB", blobs, start)
                for page in range(pages):
                    data = code[page << shift : min(end, page + 1 << shift)]
                    digest = hashlib.new("sha1" if kind == 1 else "sha256", data).digest()
                    yield blobs.startswith(digest[:size], start + hashes + page * size)


def test_no_signature_is_broken_and_apple_silicon_must_use_rosetta(contents, binaries):
    """Intel code may be unsigned, but code that was changed after signing is killed."""
    assert [part.header.cputype for part in MachO(contents / "MacOS" / "oxs").headers] == [INTEL]
    pages = [
        (path.name, intact) for path, binary in binaries.items() for intact in signed_pages(path, binary)
    ]
    assert pages
    assert {name for name, intact in pages if not intact} == set()
