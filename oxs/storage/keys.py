"""From keys as people type them to the game's own spellings, with every clash between two of them named.

A file's shape is a tree of the keys that the game knows, each with an example of its value.
"""

import re
from collections.abc import Iterable
from typing import Any

from oxs.storage.disk import DamagedError
from oxs.storage.values import Complain, Tree, fold, quoted
from oxs.text import N_, _

DEPTH_LIMIT = 32
TOO_DEEP = N_("{file} is nested too deeply")
# No program writes 7.000. A person may mean seven thousand by it, which a parser's 7.0 would hide.
_PADDED = re.compile(r"(?<![\w.])[1-9]\d{0,2}\.\d\d0(?![\w.])")


class Pairs(tuple[tuple[str, Any], ...]):
    """A table as it was typed: in order, and with its repeated keys."""


_NESTING = (Pairs, dict, list)


class Respeller:
    """`reopening` is for a syntax in which naming a table again adds to it."""

    def __init__(self, text: str, complain: Complain, reopening: bool) -> None:
        self._padded = {float(typed): typed for typed in _PADDED.findall(text)}
        self._complain = complain
        self._reopening = reopening

    def tree(self, typed: Pairs | Tree, shape: Tree) -> Tree:
        """Of two values for one key the last counts. Unknown keys stay as they are."""
        return self._fill({}, typed, shape, ())

    def _fill(self, table: Tree, typed: Pairs | Tree, shape: Tree, path: tuple[str, ...]) -> Tree:
        spellings = {fold(key): key for key in shape}
        seen = set()
        for spelt, value in _pairs(typed):
            key = spelt if spelt in shape or not shape else spellings.get(fold(spelt), spelt)
            example, earlier = shape.get(key), table.get(key)
            if isinstance(value, _NESTING):
                adds = isinstance(earlier, dict) and (self._reopening or spelt not in seen)
                value = self._nested(value, earlier if adds else None, example, (*path, key))
            elif isinstance(value, float) and key in shape and not isinstance(example, float):
                value = self._padded.get(value, value)
            if key in table and value is not earlier and value != earlier:
                repeated = quoted(".".join((*path, key)))
                self._complain(_("{key} is given twice, so the last was used", key=repeated))
            table[key] = value
            seen.add(spelt)
        return table

    def _nested(self, typed: Any, earlier: Tree | None, example: object, path: tuple[str, ...]) -> Any:
        if len(path) >= DEPTH_LIMIT:
            raise DamagedError(TOO_DEEP)
        if not isinstance(typed, list):
            shape = example if isinstance(example, dict) else {}
            return self._fill({} if earlier is None else earlier, typed, shape, path)
        inside = (*path, "entry")
        return [self._nested(v, None, None, inside) if isinstance(v, _NESTING) else v for v in typed]


def known_only(tree: Tree, shape: Tree) -> Tree:
    def known(value: Any, example: object) -> Any:
        return known_only(value, example) if isinstance(value, dict) and isinstance(example, dict) else value

    return {key: known(tree[key], example) for key, example in shape.items() if key in tree}


def nearest(typed: str, keys: Iterable[str]) -> str | None:
    """The key that this one looks like a slip for."""
    from difflib import get_close_matches

    spellings = {fold(key): key for key in keys}
    found = get_close_matches(fold(typed[:50]), spellings, n=1, cutoff=0.85)
    return spellings[found[0]] if found else None


def slip(path: tuple[str, ...], meant: str) -> str:
    return _("{typed} was ignored; is {key} meant?", typed=quoted(".".join(path)), key=meant)


def _pairs(table: Pairs | Tree) -> Iterable[tuple[str, Any]]:
    return table.items() if isinstance(table, dict) else table
