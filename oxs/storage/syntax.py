"""JSON and TOML to and from plain trees, forgiving the slips of a hand edit.

The parsers are imported on first use, because a launch may need neither.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from oxs.storage.disk import DamagedError
from oxs.storage.values import Tree, branch, put

DEPTH_LIMIT = 32
_TOO_DEEP = "is nested too deeply"
# A file that is not TOML is read line by line, which is too slow for one that no person typed.
_LINES_MENDED = 1000
_LINES_IN_A_VALUE = 40
_QUOTES = "\"'“”‘’„"


@dataclass(frozen=True)
class Parsed:
    """`lossy` says that writing the tree back would drop something that the text holds."""

    tree: Tree
    lossy: bool = False
    problems: tuple[str, ...] = ()


@dataclass(frozen=True)
class Syntax:
    parse: Callable[[str], Parsed]
    write: Callable[[Tree], str]


def _parse_json(text: str) -> Parsed:
    import json

    lossy = False
    try:
        try:
            tree = json.loads(text)
        except json.JSONDecodeError:
            tree, lossy = json.loads(_tidy_json(text)), True
    except RecursionError:
        raise DamagedError(_TOO_DEEP) from None
    except ValueError:
        raise DamagedError("is damaged or cut short") from None
    if not isinstance(tree, dict):
        raise DamagedError("is not in the game's format")
    return Parsed(_shallow(tree), lossy)


def _tidy_json(text: str) -> str:
    """Drops comments, then commas before a closing bracket. Strings are matched so as to be left alone."""
    for slip in (r"//[^\n]*+|/\*.*?(?:\*/|\Z)", r",(?=\s*+[]}])"):
        text = re.sub(rf'("(?:[^"\\]|\\.)*+"?)|{slip}', lambda found: found[1] or "", text, flags=re.DOTALL)
    return text


def _write_json(tree: Tree) -> str:
    import json

    return json.dumps(tree, indent=2) + "\n"


def _parse_toml(text: str) -> Parsed:
    # tomllib takes quadratic time over one long dotted key.
    if text.count(".") > 1000 and any(part.count(".") > 1000 for part in re.split("[=,\n]", text)):
        raise DamagedError(_TOO_DEEP)
    tree = _strict_toml(text)
    if tree is None:
        return _mend_toml(text)
    commented = "#" in text and "#" in re.sub(r'"(?:[^"\\\n]|\\.)*+"', "", text)
    return Parsed(_shallow(tree), lossy=commented)


def _strict_toml(text: str) -> Tree | None:
    import tomllib

    try:
        return tomllib.loads(text)
    except RecursionError:
        raise DamagedError(_TOO_DEEP) from None
    except ValueError:
        return None


def _mend_toml(text: str) -> Parsed:
    lines = [line.strip() for line in text.split("\n")]
    if len(lines) > _LINES_MENDED or len(text) > _LINES_MENDED * 100:
        raise DamagedError("is damaged")
    tree: Tree = {}
    table = tree
    problems = []
    index = 0
    while index < len(lines):
        line, used = lines[index], 1
        if heading := re.fullmatch(r"\[([^][]+)\]\s*(?:[#;].*)?", line):
            table = branch(tree, *_keys(heading[1]))
        elif pair := re.fullmatch(r"([\w\"'][\w\"'.\s-]*+)[=:](.*)", line):
            *tables, key = _keys(pair[1])
            value, used = _mend_value(pair[2].strip(), lines[index + 1 : index + _LINES_IN_A_VALUE])
            put(branch(table, *tables), key, value)
        elif line and not line.startswith(("#", ";", "//")):
            problems.append(f"line {index + 1} was not understood, so it was ignored")
        index += used
    if not tree and problems:
        raise DamagedError("is damaged")
    return Parsed(_shallow(tree), lossy=True, problems=tuple(problems))


def _keys(dotted: str) -> list[str]:
    return [key.strip().strip(_QUOTES) for key in dotted.split(".")]


def _mend_value(typed: str, following: list[str]) -> tuple[Any, int]:
    """The value, and how many lines it takes. What is not TOML is taken as text for its reader to judge."""
    bare = re.split(r"\s[#;]", typed)[0].strip().rstrip(",;")
    for attempt in (typed, bare, bare.lower() if bare.isalpha() else ""):
        if found := _strict_toml(f"value = {attempt}"):
            return found["value"], 1
    if typed.startswith("["):
        end = next((count for count, line in enumerate(following, 1) if line.startswith("]")), 0)
        joined = re.sub("[“”„]", '"', "\n".join([typed, *following[:end]]))
        if found := _strict_toml(f"value = {joined}"):
            return found["value"], end + 1
    return bare.strip(_QUOTES), 1


def _write_toml(tree: Tree) -> str:
    import tomli_w

    return tomli_w.dumps(tree)


def _shallow(tree: Tree) -> Tree:
    level: list[Any] = [tree]
    for _ in range(DEPTH_LIMIT):
        children = (node.values() if isinstance(node, dict) else node for node in level)
        level = [child for group in children for child in group if isinstance(child, dict | list)]
    if level:
        raise DamagedError(_TOO_DEEP)
    return tree


JSON = Syntax(_parse_json, _write_json)
TOML = Syntax(_parse_toml, _write_toml)
