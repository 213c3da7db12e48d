"""What the entity of a panel, a line of text or a control carries."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from oxs.ui.actions import Action
from oxs.ui.content import Entry, Skin
from oxs.ui.editing import Edit
from oxs.ui.geometry import Rect
from oxs.ui.layout import Part
from oxs.ui.widget import Effects, Role


@dataclass(slots=True)
class OnLayer:
    """The screen that it is on, and its widget's key there."""

    layer: int
    key: str


@dataclass(slots=True)
class Parent:
    entity: int


@dataclass(slots=True)
class Bounds:
    """Only what lies within the `clip` shows, or can be pointed at."""

    rect: Rect
    clip: Rect


@dataclass(slots=True)
class Panel:
    """Its boxes, icons and pictures. Of those, its own `skin` answers the pointer."""

    parts: list[Part]
    skin: Skin | None


@dataclass(slots=True)
class Label:
    parts: list[Part]


@dataclass(slots=True)
class Scroll:
    offset: float
    overflow: float


@dataclass(slots=True)
class Control:
    """The fields are those of its widget."""

    role: Role
    on_press: Effects
    on_release: Effects
    disabled: str
    sound: str | None
    repeatable: bool


@dataclass(slots=True)
class Shortcut:
    action: Action | str


@dataclass(slots=True)
class Value:
    """What a slider or a text field holds."""

    value: bool | float | str | None
    on_change: Callable[[Any], Effects]


@dataclass(slots=True)
class TextField:
    entry: Entry
    inner: Rect


@dataclass(slots=True)
class Caret:
    """On the text field that has focus."""

    edit: Edit


class Hovered:
    pass


class Focused:
    """Each screen has one, which it keeps while it is covered."""


class Pressed:
    """The pointer went down on it, and has not come up."""


class Held:
    """A button that acts until it is let go."""


class Activated:
    """It has just been worked, and has yet to dip."""


class Stale:
    """Its picture must be made again."""
