"""Dataclasses for what every launch loads.

`dataclass` compiles each method of each class, at a millisecond a class. These have only `__init__` made.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Fields:
    """Its subclasses are mutable, and equal only to themselves."""

    def __init_subclass__(cls) -> None:
        _add_init(cls)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Its subclasses are values, like frozen dataclasses, but only the type checker keeps them unchanged."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    _compared: ClassVar[Callable[[object], object]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        _add_init(cls)
        cls._compared = attrgetter("__class__", *(each.name for each in fields(cls) if each.compare))

    def __eq__(self, other: object) -> bool:
        kind = type(self)
        return type(other) is kind and kind._compared(other) == kind._compared(self)

    def __hash__(self) -> int:
        return hash(type(self)._compared(self))

    def __repr__(self) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
        return f"{type(self).__name__}({', '.join(shown)})"


def _add_init(cls: type) -> None:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would make one, which is slow too
    dataclass(eq=False, repr=False)(cls)
