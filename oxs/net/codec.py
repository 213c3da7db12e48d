"""Turns frozen dataclasses into compact JSON and back, strictly, led by their type hints.

A dataclass or a tuple is an array, an enum is its value, and one of several types is `[name, value]`.
Decoding builds only what the hints allow, runs each `__post_init__`, and raises nothing but WireError.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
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


def _as_is(value: Any) -> Any:
    return value


class _Shape(NamedTuple):
    """Packing is most of a busy server's work, so whatever JSON can take `_as_is` is not visited."""

    pack: Callable[[Any], Any]
    unpack: Callable[[Any], Any]


class Codec(Generic[T]):
    """Raises TypeError for a hint that cannot cross the network."""

    def __init__(self, hint: Any, meanings: Meanings | None = None) -> None:
        self._shape = _shape(hint, meanings or {})

    def encode(self, value: T) -> bytes:
        try:
            return _JSON.encode(self._shape.pack(value)).encode()
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise WireError(f"a value that its type hints do not allow ({type(error).__name__})") from None

    def decode(self, data: bytes) -> T:
        try:
            value: T = self._shape.unpack(json.loads(data.decode()))
        except Exception as error:  # a `__post_init__` may trip over nonsense in any way before it objects
            raise WireError(f"unreadable message ({type(error).__name__})") from None
        return value


def by_name(*types: type) -> dict[str, type]:
    """A class goes by its own name, unless it has a `wire_name`."""
    named = {getattr(kind, "wire_name", kind.__name__): kind for kind in types}
    if len(named) != len(types):
        raise TypeError("two alternatives share a name")
    return named


def _shape(hint: Any, meanings: Meanings) -> _Shape:
    hint = hint if isinstance(hint, dict) else meanings.get(hint, hint)
    origin, arguments = get_origin(hint), get_args(hint)
    if isinstance(hint, dict):
        return _choice(hint, meanings)
    if hint is bool:
        return _plain(bool, lambda _: True)
    if hint in (int, float):
        return _plain(hint, lambda number: abs(number) <= LARGEST_NUMBER)  # false for NaN too
    if hint is str:
        return _plain(str, lambda text: len(text) <= LONGEST_TEXT and not _UNPRINTABLE.search(text))
    if origin is Literal:
        return _one_of({value: value for value in arguments})
    if origin in (Union, UnionType):
        return _union(arguments, meanings)
    if origin is tuple:
        if arguments[-1] is Ellipsis:
            return _sequence(_shape(arguments[0], meanings))
        return _row([_shape(argument, meanings) for argument in arguments])
    if isinstance(hint, type) and issubclass(hint, Enum):
        return _one_of({member: member.value for member in hint})
    if isinstance(hint, type) and is_dataclass(hint):
        return _record(hint, meanings)
    if isinstance(origin, type) and is_dataclass(origin):
        given = (meanings.get(argument, argument) for argument in arguments)
        return _record(origin, {**meanings, **dict(zip(vars(origin)["__parameters__"], given, strict=True))})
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


def _union(members: tuple[Any, ...], meanings: Meanings) -> _Shape:
    kinds = [member for member in members if member is not NoneType]
    inner = _shape(kinds[0], meanings) if len(kinds) == 1 else _choice(by_name(*kinds), meanings)
    if len(kinds) == len(members):
        return inner
    return _Shape(
        _as_is if inner.pack is _as_is else lambda value: None if value is None else inner.pack(value),
        lambda raw: None if raw is None else inner.unpack(raw),
    )


def _choice(kinds: dict[str, type], meanings: Meanings) -> _Shape:
    shapes = {name: _shape(kind, meanings) for name, kind in kinds.items()}
    names = {kind: name for name, kind in kinds.items()}

    def pack(value: Any) -> Any:
        name = names[type(value)]
        return name, shapes[name].pack(value)

    def unpack(raw: Any) -> Any:
        name, inner = _expect(list, raw)
        return shapes[name].unpack(inner)

    return _Shape(pack, unpack)


def _sequence(item: _Shape) -> _Shape:
    return _Shape(
        _as_is if item.pack is _as_is else lambda values: list(map(item.pack, values)),
        lambda raw: tuple(map(item.unpack, _expect(list, raw))),
    )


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


def _record(kind: type[Any], meanings: Meanings) -> _Shape:
    if any(field.kw_only or not field.init for field in fields(kind)):
        raise TypeError(f"{kind} cannot cross the network: its fields must be positional")
    hints, names = get_type_hints(kind), [field.name for field in fields(kind)]
    pack, unpack = _row([_shape(hints[name], meanings) for name in names])
    read = attrgetter(*names) if len(names) > 1 else lambda value: [getattr(value, name) for name in names]
    return _Shape(read if pack is _as_is else lambda value: pack(read(value)), lambda raw: kind(*unpack(raw)))
