"""Dataclasses for what every launch loads.

`dataclass` compiles each method of each class, at a millisecond a class. These have only `__init__` made.
"""

from dataclasses import dataclass, field
from typing import dataclass_transform


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Fields:
    """Its subclasses are mutable, and equal only to themselves."""

    def __init_subclass__(cls) -> None:
        _add_init(cls)


@dataclass_transform(frozen_default=True)
class Record:
    """Its subclasses are values. The type checker keeps them from being changed."""

    def __init_subclass__(cls) -> None:
        _add_init(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__dict__ == self.__dict__

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"
        )


def _add_init(cls: type) -> None:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would make one, which is slow too
    dataclass(eq=False, repr=False)(cls)
