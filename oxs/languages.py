"""The languages on offer. Each is one `.po` file, read as it stands, so nothing compiled can go stale.

English is the source's own language: it has no file, and a launch in English reads none.
"""

import os
import re
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from oxs.assets import asset

ENGLISH = "en"
NAME_HEADER = "X-Language-Name"


def folder() -> Path:
    return asset("translations")


def codes() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in folder().glob("*.po"))]


def find(typed: str) -> str | None:
    """Our code for a language as people and systems write it: `pt-br`, `de_AT.UTF-8`."""
    wanted = re.split("[.@]", typed.strip())[0].lower().replace("-", "_")
    spoken = wanted.partition("_")[0]
    if spoken == ENGLISH:
        return ENGLISH
    alike = [code for code in codes() if code.partition("_")[0] == spoken]
    return max(alike, key=lambda code: code.lower() == wanted, default=None)


def own_name(code: str) -> str:
    return "English" if code == ENGLISH else _name_in(folder() / f"{code}.po")


def catalogue(code: str) -> NullTranslations:
    """A message that is missing, empty or marked fuzzy comes out in English."""
    return NullTranslations() if code == ENGLISH else _compiled(folder() / f"{code}.po")


def system_language() -> str | None:
    """Ours for the language that the player's desktop is in."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return find(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    if sys.platform == "darwin":
        from oxs import objc

        return find(objc.preferred_language())
    # The variables that gettext reads, in its order.
    chosen = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    return next(filter(None, map(find, next(chosen, ENGLISH).split(":"))), None)


@cache
def _compiled(path: Path) -> GNUTranslations:
    import polib

    return GNUTranslations(BytesIO(polib.pofile(str(path), encoding="utf-8").to_binary()))


@cache
def _name_in(path: Path) -> str:
    """A list of languages must not wait for all their messages to be parsed."""
    found = re.search(rf'(?m)^"{NAME_HEADER}: (.+)\\n"', path.read_text("utf-8"))
    return found[1] if found else path.stem
