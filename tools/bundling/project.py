"""What every bundle is made from. pyproject.toml says it once, for the wheel and the bundles alike."""

import tomllib
from importlib import metadata
from pathlib import Path
from re import split

from oxs import __version__

ROOT = Path(__file__).resolve().parents[2]
FILES = Path(__file__).with_name("files")
NAME, PROGRAM, VERSION = "OXS", "oxs", __version__

_PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
SUMMARY: str = _PYPROJECT["project"]["description"]
ASSET_FOLDERS = tuple(_PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"])


class BundleError(Exception):
    """The bundle would be unfit to ship."""


def icon(size: int) -> Path:
    return ROOT / "icons" / f"oxs-{size}.png"


def requirements() -> list[str]:
    """The installed versions, so that what is bundled is what was tested."""
    names = (split(r"[^\w.-]", wanted)[0] for wanted in _PYPROJECT["project"]["dependencies"])
    return [f"{name}=={metadata.version(name)}" for name in names]
