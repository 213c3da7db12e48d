"""JSON and TOML to and from plain trees, forgiving the slips of a hand edit.

All parsers but JSON's are imported on first use, because a launch may need none of them.
"""

import json
import re
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from oxs.storage import encodings
from oxs.storage.disk import SIZE_LIMIT, DamagedError
from oxs.storage.keys import DEPTH_LIMIT, TOO_DEEP, Pairs, Respeller
from oxs.storage.values import Complain, Tree
from oxs.text import N_, _

# The top table, and whether the text holds more than that, such as comments.
_Typed: TypeAlias = tuple[Pairs | Tree, bool]
_TEXT_OR_COLON = r"""(?s)"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|//[^\n]*+|/\*.*?\*/|:"""
_TEXT_OR_COMMENT = r"""(?s)"{3}(?:[^\\]|\\.)*?"{3,5}|'{3}.*?'{3,5}|"(?:[^"\\]|\\.)*+"|'[^']*+'|#"""


class Parsed(NamedTuple):
    """`lossy` says that writing the tree back would drop something that the text holds."""

    tree: Tree
    lossy: bool = False
    problems: tuple[str, ...] = ()


class Syntax(NamedTuple):
    parse: Callable[[str, Complain], _Typed]
    write: Callable[[Tree], str]
    reopens_tables: bool

    def read(self, data: bytes, shape: Tree) -> Parsed:
        """Raises DamagedError for a file of which nothing can be made."""
        text, guessed = encodings.decode(data)
        problems = [_(encodings.LATIN_NOTICE)] if guessed else []
        typed, lossy = self.parse(text, problems.append)
        tree = Respeller(text, problems.append, self.reopens_tables).tree(typed, shape)
        return Parsed(tree, lossy or bool(problems), tuple(dict.fromkeys(problems)))


def _parse_json(text: str, complain: Complain) -> _Typed:
    try:
        typed, lossy = json.loads(text, object_pairs_hook=Pairs), False
    except (ValueError, RecursionError):
        typed, lossy = _parse_json5(text, complain), True
    if not isinstance(typed, Pairs | dict):
        raise DamagedError(N_("{file} is not in the game's format"))
    return typed, lossy


def _parse_json5(text: str, complain: Complain) -> object:
    import pyjson5  # compiled: the pure `json5` would take minutes over a file of 5 MB

    try:
        tree = pyjson5.decode(text, maxdepth=DEPTH_LIMIT)
    except pyjson5.Json5NestingTooDeep:
        raise DamagedError(TOO_DEEP) from None
    except (pyjson5.Json5Exception, ValueError):
        raise DamagedError(N_("{file} is damaged or cut short")) from None
    # The parser drops a repeated key without a word, but then the tree has fewer keys than the text.
    if _colons(text) > _colons(json.dumps(tree)):
        complain(_("a key is given twice, so the last was used"))
    return tree


def _colons(text: str) -> int:
    return re.findall(_TEXT_OR_COLON, text).count(":")


def _write_json(tree: Tree) -> str:
    indented = json.dumps(tree, indent=2) + "\n"
    return indented if len(indented) <= SIZE_LIMIT else json.dumps(tree, separators=(",", ":"))


def _parse_toml(text: str, complain: Complain) -> _Typed:
    # tomllib takes quadratic time over one long dotted key.
    if text.count(".") > 1000 and any(part.count(".") > 1000 for part in re.split("[=,\n]", text)):
        raise DamagedError(TOO_DEEP)
    tree = _strict_toml(text)
    if tree is None:
        from oxs.storage.loose_toml import LooseToml

        return LooseToml(text, _strict_toml, complain).read(), True
    return tree, "#" in text and any(found[0] == "#" for found in re.finditer(_TEXT_OR_COMMENT, text))


def _strict_toml(text: str) -> Tree | None:
    import tomllib

    try:
        return tomllib.loads(text)
    except RecursionError:
        raise DamagedError(TOO_DEEP) from None
    except ValueError:
        return None


def _write_toml(tree: Tree) -> str:
    import tomli_w

    return tomli_w.dumps(tree)


JSON = Syntax(_parse_json, _write_json, reopens_tables=False)
TOML = Syntax(_parse_toml, _write_toml, reopens_tables=True)
