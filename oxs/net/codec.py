"""Turns frozen dataclasses into compact JSON and back, strictly, led by their type hints.

A dataclass or a tuple is an array, an enum is its value, and one of several types is `[name, value]`.
A dataclass's last fields may be marked as an `ADDITION`, and are left out while they hold their defaults.
Decoding builds only what the hints allow, runs each `__post_init__`, and raises nothing but WireError.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass, replace
from enum import Enum
from operator import attrgetter, call
from types import NoneType, UnionType
from typing import (
    Any,
    Generic,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from oxs.rules.game import ADDITION

T = TypeVar("T")

LONGEST_TEXT = 200
LARGEST_NUMBER = 2**32
# The text engine reads controls as markup, and aborts on a lone surrogate.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_JSON = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, allow_nan=False, check_circular=False)

# What a hint stands for: a type variable's type, or a base class's alternatives by name.
Meanings: TypeAlias = Mapping[Any, Any]


class WireError(Exception):
    """Bytes that no honest peer would send. The message never quotes them."""


class UnknownNameError(WireError):
    """One of several types, by a name that is not known here. It may come from a later release."""


@dataclass(frozen=True)
class Dialect:
    """How records may differ from their type hints. The default is protocol 1, where they may not.

    With `skipping`, fields past the known ones are ignored, and so are unknown types in a sequence. Nothing
    is skipped within the types that are `exact`.
    """

    additions: bool = False
    skipping: bool = False
    exact: frozenset[type] = frozenset()


_FIXED = Dialect()


def _as_is(value: Any) -> Any:
    return value


class _Shape(NamedTuple):
    """Packing is most of a busy server's work, so whatever JSON can take `_as_is` is not visited."""

    pack: Callable[[Any], Any]
    unpack: Callable[[Any], Any]


class Codec(Generic[T]):
    """Raises TypeError for a hint that cannot cross the network."""

    def __init__(self, hint: Any, meanings: Meanings | None = None, dialect: Dialect = _FIXED) -> None:
        self._shape = _shape(hint, meanings or {}, dialect)

    def encode(self, value: T) -> bytes:
        try:
            return _JSON.encode(self._shape.pack(value)).encode()
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise WireError(f"a value that its type hints do not allow ({type(error).__name__})") from None

    def decode(self, data: bytes) -> T:
        try:
            value: T = self._shape.unpack(json.loads(data.decode()))
        except UnknownNameError:
            raise
        except Exception as error:  # a `__post_init__` may trip over nonsense in any way before it objects
            raise WireError(f"unreadable message ({type(error).__name__})") from None
        return value


def by_name(*types: type) -> dict[str, type]:
    """A class goes by its own name, unless it has a `wire_name`."""
    named = {getattr(kind, "wire_name", kind.__name__): kind for kind in types}
    if len(named) != len(types):
        raise TypeError("two alternatives share a name")
    return named


def _shape(hint: Any, meanings: Meanings, dialect: Dialect) -> _Shape:
    hint = hint if isinstance(hint, dict) else meanings.get(hint, hint)
    origin, arguments = get_origin(hint), get_args(hint)
    if isinstance(hint, dict):
        return _choice(hint, meanings, dialect)
    if hint is bool:
        return _plain(bool, lambda _: True)
    if hint in (int, float):
        return _plain(hint, lambda number: abs(number) <= LARGEST_NUMBER)  # false for NaN too
    if hint is str:
        return _plain(str, lambda text: len(text) <= LONGEST_TEXT and not _UNPRINTABLE.search(text))
    if origin is Literal:
        return _one_of({value: value for value in arguments})
    if origin in (Union, UnionType):
        return _union(arguments, meanings, dialect)
    if origin is tuple:
        if arguments[-1] is Ellipsis:
            return _sequence(_shape(arguments[0], meanings, dialect), dialect.skipping)
        return _row([_shape(argument, meanings, dialect) for argument in arguments])
    if isinstance(hint, type) and issubclass(hint, Enum):
        return _one_of({member: member.value for member in hint})
    if isinstance(hint, type) and is_dataclass(hint):
        return _record(hint, meanings, dialect)
    if isinstance(origin, type) and is_dataclass(origin):
        given = (meanings.get(argument, argument) for argument in arguments)
        variables = dict(zip(vars(origin)["__parameters__"], given, strict=True))
        return _record(origin, {**meanings, **variables}, dialect)
    raise TypeError(f"{hint} cannot cross the network")


def _expect(kind: type, raw: Any) -> Any:
    if type(raw) is not kind:  # not isinstance: true is no number
        raise ValueError("wrong type")
    return raw


def _plain(kind: type, fits: Callable[[Any], bool]) -> _Shape:
    def unpack(raw: Any) -> Any:
        if not fits(_expect(kind, raw)):
            raise ValueError("out of range")
        return raw

    return _Shape(float if kind is float else _as_is, unpack)


def _one_of(raw_by_value: dict[Any, Any]) -> _Shape:
    value_by_raw = {(type(raw), raw): value for value, raw in raw_by_value.items()}
    native = all(isinstance(value, int | str) for value in raw_by_value)
    return _Shape(_as_is if native else raw_by_value.__getitem__, lambda raw: value_by_raw[type(raw), raw])


def _union(members: tuple[Any, ...], meanings: Meanings, dialect: Dialect) -> _Shape:
    kinds = [member for member in members if member is not NoneType]
    inner = _shape(kinds[0] if len(kinds) == 1 else by_name(*kinds), meanings, dialect)
    if len(kinds) == len(members):
        return inner
    return _Shape(
        _as_is if inner.pack is _as_is else lambda value: None if value is None else inner.pack(value),
        lambda raw: None if raw is None else inner.unpack(raw),
    )


def _choice(kinds: dict[str, type], meanings: Meanings, dialect: Dialect) -> _Shape:
    shapes = {name: _shape(kind, meanings, dialect) for name, kind in kinds.items()}
    names = {kind: name for name, kind in kinds.items()}

    def pack(value: Any) -> Any:
        name = names[type(value)]
        return name, shapes[name].pack(value)

    def unpack(raw: Any) -> Any:
        name, inner = _expect(list, raw)
        if _expect(str, name) not in shapes:
            raise UnknownNameError("an unknown kind of message")
        return shapes[name].unpack(inner)

    return _Shape(pack, unpack)


def _sequence(item: _Shape, skipping: bool) -> _Shape:
    def known(raw: list[Any]) -> Iterator[Any]:
        for each in raw:
            with suppress(UnknownNameError):
                yield item.unpack(each)

    def unpack(raw: Any) -> Any:
        try:
            return tuple(map(item.unpack, _expect(list, raw)))
        except UnknownNameError:
            if not skipping:
                raise
        return tuple(known(raw))

    return _Shape(_as_is if item.pack is _as_is else lambda values: list(map(item.pack, values)), unpack)


def _row(items: list[_Shape]) -> _Shape:
    changing = [(place, item.pack) for place, item in enumerate(items) if item.pack is not _as_is]
    unpackers = [item.unpack for item in items]

    def pack(values: Any) -> Any:
        packed = list(values)
        for place, pack_item in changing:
            packed[place] = pack_item(packed[place])
        return packed

    def unpack(raw: Any) -> Any:
        if len(_expect(list, raw)) != len(items):
            raise ValueError("wrong length")
        return tuple(map(call, unpackers, raw))

    return _Shape(pack if changing else _as_is, unpack)


def _short_row(items: list[_Shape], defaults: list[Any]) -> _Shape:
    """A row that may stop before any of its last items, which have these defaults."""
    shortest = len(items) - len(defaults)
    rows = {length: _row(items[:length]) for length in range(shortest, len(items) + 1)}

    def pack(values: Any) -> Any:
        length = len(items)
        while length > shortest and values[length - 1] == defaults[length - 1 - shortest]:
            length -= 1
        return rows[length].pack(values[:length])

    return _Shape(pack, lambda raw: rows[len(raw)].unpack(raw))


def _record(kind: type[Any], meanings: Meanings, dialect: Dialect) -> _Shape:
    if any(field.kw_only or not field.init for field in fields(kind)):
        raise TypeError(f"{kind} cannot cross the network: its fields must be positional")
    if kind in dialect.exact:
        dialect = replace(dialect, skipping=False)
    sent = [field for field in fields(kind) if dialect.additions or field.metadata != ADDITION]
    hints, names = get_type_hints(kind), [field.name for field in sent]
    items = [_shape(hints[name], meanings, dialect) for name in names]
    defaults = [field.default for field in sent if field.metadata == ADDITION]
    pack, unpack = _short_row(items, defaults) if defaults else _row(items)
    read = attrgetter(*names) if len(names) > 1 else lambda value: [getattr(value, name) for name in names]
    known = slice(len(names) if dialect.skipping else None)
    return _Shape(
        read if pack is _as_is else lambda value: pack(read(value)), lambda raw: kind(*unpack(raw[known]))
    )
