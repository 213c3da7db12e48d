"""Builds the bundles that need no Python: `python tools/bundle.py [linux] [windows] [macos]`.

Each is an archive in dist/, listed in dist/SHA256SUMS. See docs/building.md.
"""

import argparse
import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tools.bundling.platforms import PLATFORMS  # noqa: E402
from tools.bundling.project import BundleError  # noqa: E402


def main() -> int:
    parser = argparse.ArgumentParser(description="Builds the bundles that need no Python.")
    choices = ", ".join(PLATFORMS)
    parser.add_argument("names", nargs="*", metavar="PLATFORM", help=f"any of {choices}; all by default")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="instead of dist/")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in PLATFORMS]:
        parser.error(f"there is no platform called {unknown[0]!r}; choose from {choices}")
    try:
        for name in dict.fromkeys(args.names or PLATFORMS):
            _build(name, args.out.resolve())
    except ModuleNotFoundError as error:
        return _fail(f"{error.name} is missing; run: pip install --editable '.[dev]'")
    except subprocess.CalledProcessError:
        return _fail("pip could not fetch the wheels; its own message is above")
    except (BundleError, OSError) as error:
        return _fail(str(error))
    return 0


def _build(name: str, out: Path) -> None:
    from tools.bundling.freezing import freeze

    platform = PLATFORMS[name]
    out.mkdir(parents=True, exist_ok=True)
    archive = freeze(platform, out)
    _write_checksums(out)
    megabytes = archive.stat().st_size / 1e6
    print(f"{archive}: {megabytes:.1f} MB (at most {platform.most_megabytes})")
    if megabytes > platform.most_megabytes:
        raise BundleError(f"{archive.name} is over its limit")


def _write_checksums(out: Path) -> None:
    """Lists this version's archives, from earlier runs too, as `sha256sum --check` reads them."""
    archives = (out / platform.archive for platform in PLATFORMS.values())
    lines = (
        f"{hashlib.sha256(each.read_bytes()).hexdigest()}  {each.name}\n"
        for each in archives
        if each.exists()
    )
    (out / "SHA256SUMS").write_bytes("".join(lines).encode())


def _fail(message: str) -> int:
    print(f"bundle.py: {message}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
