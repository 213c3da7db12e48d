"""One screen on the stack, with its entities and its work in progress."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from oxs.rules.work import Job
from oxs.screens.screen import Screen
from oxs.ui.shapes import Placement
from oxs.ui.surface import Surface
from oxs.ui.theme import CLASSIC, Theme
from oxs.ui.widget import Effects, Widget


@dataclass
class Task:
    job: Job[Any]
    then: Callable[[Any], Effects]
    not_before: float
    done: bool = False
    result: Any = None


@dataclass(eq=False)
class Layer:
    """`derived` marks the modal of the screen beneath. `entities` is in drawing order, by element key."""

    screen: Screen
    derived: bool = False
    theme: Theme = CLASSIC
    tree: Widget | None = None
    surface: Surface = field(default_factory=Surface)
    entities: dict[str, int] = field(default_factory=dict)
    tasks: dict[str, Task] = field(default_factory=dict)
    placement: Placement = field(default_factory=Placement)
    refresh_at: float | None = None
