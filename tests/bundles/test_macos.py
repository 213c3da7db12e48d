"""The macOS bundle is built and read as the system would read it. It is not run."""

import marshal
import os
import plistlib
import re
import shutil
import struct
import subprocess
import sys
import zipfile

import pytest
from macholib import mach_o
from macholib.MachO import MachO
from macholib.SymbolTable import SymbolTable
from PIL import Image

from oxs import __version__
from tests.bundles.checks import check_contents
from tests.bundles.signatures import AD_HOC, bundle_faults, slices
from tests.devices.pad_models import MACOS, check_against_library

pytestmark = [pytest.mark.system, pytest.mark.slow]
BOTH = {"arm64", "x86_64"}
# NVIDIA never made Cg for Apple Silicon. Only the Intel half of the engine asks for it.
INTEL_ONLY = {"libCg.dylib"}


@pytest.fixture(scope="module")
def contents(unpacked):
    return unpacked("macos") / "OXS.app" / "Contents"


@pytest.fixture(scope="module")
def info(contents):
    return plistlib.loads((contents / "Info.plist").read_bytes())


@pytest.fixture(scope="module")
def binaries(contents):
    """The slices of each."""
    return {
        path: slices(path) for folder in ("MacOS", "Frameworks") for path in (contents / folder).iterdir()
    }


def faults_of(contents):
    return list(bundle_faults(contents, contents / "MacOS" / "oxs", contents / "Info.plist"))


def test_it_is_a_proper_app(contents, info):
    assert sorted(path.name for path in contents.iterdir()) == [
        "Frameworks",
        "Info.plist",
        "MacOS",
        "PkgInfo",
        "Resources",
        "_CodeSignature",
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


def test_it_runs_natively_on_both_processors(binaries):
    assert {path.name for path, parts in binaries.items() if set(parts) != BOTH} == INTEL_ONLY
    wanted = {"libpandagl.dylib", "libp3openal_audio.dylib", "libSDL2.dylib", "accesskit.accesskit.so"}
    wanted |= {"bidi.bidi.so", "copykitten._copykitten.so", "pyjson5.pyjson5.so"}
    assert wanted - {path.name for path in binaries} == set()


def test_every_library_is_in_the_app_or_the_system_for_the_processor_that_asks(contents, binaries):
    beside = ("@loader_path/", "@executable_path/../Frameworks/")
    processors = {path.resolve(): set(parts) for path, parts in binaries.items()}
    for path, parts in binaries.items():
        for processor, code in parts.items():
            for _, _, wanted in code.part.walkRelocatables():
                if not wanted.startswith(("/usr/lib/", "/System/Library/")):
                    assert wanted.startswith(beside), (path.name, wanted)
                    found = path.parent / wanted.replace("@loader_path", ".")
                    if wanted.startswith("@executable_path"):
                        found = contents / "MacOS" / wanted.partition("/")[2]
                    assert processor in processors[found.resolve()], (path.name, wanted)


def test_nothing_needs_a_newer_system_than_it_declares(info, binaries):
    major, minor = map(int, info["LSMinimumSystemVersion"].split("."))
    for path, parts in binaries.items():
        for code in parts.values():
            old_style = [each.version for each in code.commands(mach_o.LC_VERSION_MIN_MACOSX)]
            needed = old_style + [each.minos for each in code.commands(mach_o.LC_BUILD_VERSION)]
            assert max(needed, default=0) <= major << 16 | minor << 8, path.name


def test_every_page_and_every_file_is_signed_ad_hoc(contents, info, binaries):
    assert faults_of(contents) == []
    directories = [
        each for parts in binaries.values() for code in parts.values() for each in code.directories
    ]
    assert {(each.flags, each.algorithm) for each in directories} == {(AD_HOC, "sha256")}
    program = binaries[contents / "MacOS" / "oxs"]
    assert {code.directories[0].identifier for code in program.values()} == {info["CFBundleIdentifier"]}


@pytest.mark.parametrize("processor", sorted(BOTH))
def test_each_half_of_the_program_finds_the_game_among_the_signed_pages(contents, processor):
    """As the engine's launcher does: `blobinfo` says what to map from the file, and where its table is."""
    path = contents / "MacOS" / "oxs"
    parts, data = slices(path), path.read_bytes()
    code = parts[processor]
    symbols = SymbolTable(MachO(str(path)), code.part).nlists
    address = next(symbol.n_value for symbol, name in symbols if name == b"_blobinfo")
    segment = code.segments[b"__DATA"]
    start, size, table = struct.unpack_from("<QQ16xQ", code.data, address - segment.vmaddr + segment.fileoff)
    assert start % 0x4000 == 0
    signed = [(each.part.offset, each.part.offset + each.directories[0].limit) for each in parts.values()]
    assert any(low <= start and start + size <= high for low, high in signed)

    game, modules = data[start : start + size], {}
    while (entry := struct.unpack_from("<QQi", game, table + 24 * len(modules)))[0]:
        name, place, length = entry
        modules[game[name : game.index(0, name)]] = game[place : place + abs(length)]
    assert "_point_to_sdl" in marshal.loads(modules[b"__main__"]).co_names
    assert {b"sdl2.gamecontroller", b"ctypes.macholib.dyld"} < set(modules)
    assert all(marshal.loads(each) for each in modules.values() if each)


@pytest.mark.parametrize(
    ("name", "place", "fault"),
    [
        ("MacOS/oxs", 2_000_000, "oxs (x86_64) has changed at page 484"),
        ("MacOS/oxs", -20_000, "oxs (arm64) has changed at page"),
        ("Frameworks/pyjson5.pyjson5.so", 100_000, "has changed at page 20"),
        ("Info.plist", 200, "does not vouch for what belongs in slot 1"),
        ("Resources/data/noughts-puzzles.json", 0, "Resources/data/noughts-puzzles.json was changed"),
    ],
)
def test_the_check_notices_one_changed_bit(contents, tmp_path, name, place, fault):
    copy = shutil.copytree(contents, tmp_path / "Contents", copy_function=os.link)
    data = bytearray((copy / name).read_bytes())
    data[place] ^= 1
    (copy / name).unlink()
    (copy / name).write_bytes(data)
    assert fault in "\n".join(faults_of(copy))


def test_the_check_agrees_with_apples_own_signer(tmp_path):
    """SDL's makers signed its framework with `codesign`."""
    pip = (sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary", ":all:")
    subprocess.run([*pip, "--platform", "macosx_11_0_arm64", "--dest", tmp_path, "pysdl2-dll"], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    root = tmp_path / "sdl2dll/dll/SDL2.framework/Versions/A"
    assert list(bundle_faults(root, root / "SDL2", root / "Resources" / "Info.plist")) == []


@pytest.mark.parametrize("model", MACOS.values(), ids=MACOS)
def test_its_sdl_knows_a_modelled_pad(game, contents, model):
    check_against_library(game, model, contents / "Frameworks" / "libSDL2.dylib")
