"""What the entity of a screen carries, and the timers and tasks that a screen sets."""

from collections.abc import Callable
from dataclasses import field
from typing import Any, Generic, TypeVar

from oxs.records import Fields
from oxs.ui.layout import Element
from oxs.ui.motion import Transition
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Widget

Screen = TypeVar("Screen")


class ScreenLayer(Generic[Screen], Fields):
    """`depth` counts from the bottom of the stack. A `modal` one shows while the screen beneath wants it."""

    screen: Screen
    depth: int = 0
    modal: bool = False


class Open:
    """It is on the stack. A closed one stays only until it has slid away."""


class Overhead:
    """The layer of notices, which floats above the stack and takes no input."""


class Description(Fields):
    """What its screen last said that it shows, and when that runs out."""

    theme: Theme
    tree: Widget | None = None
    refresh_at: float | None = None


class Layout(Fields):
    """Its placed widgets and their entities, by key and in reading order.

    `made_for` is the theme and the sizes. When they change, everything is drawn again and nothing glides.
    """

    elements: dict[str, Element] = field(default_factory=dict)
    entities: dict[str, int] = field(default_factory=dict)
    made_for: object = None


class NeedsLayout:
    pass


class InTransition(Fields):
    transition: Transition
    started: float
    arriving: bool
    backwards: bool
    progress: float = 0


class Timer(Fields):
    layer: int
    name: str
    due: float
    then: Effects


class Task(Fields):
    """Work that a screen has asked for. Its entity is `Thinking` too."""

    layer: int
    name: str
    then: Callable[[Any], Effects]
