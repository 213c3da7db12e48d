"""What the entity of a panel, a line of text or a control carries."""

from collections.abc import Callable
from typing import Any

from oxs.records import Fields, Record
from oxs.ui.actions import Action
from oxs.ui.content import Entry, Skin
from oxs.ui.editing import Edit
from oxs.ui.geometry import Rect
from oxs.ui.input import Device, Key
from oxs.ui.layout import Part
from oxs.ui.widget import Effects, Role


class OnLayer(Fields):
    """The screen that it is on, and its widget's key there."""

    layer: int
    key: str


class Parent(Fields):
    entity: int


class Bounds(Fields):
    """Only what lies within the `clip` shows, or can be pointed at."""

    rect: Rect
    clip: Rect


class Panel(Fields):
    """Its boxes, icons and pictures. Of those, its own `skin` answers the pointer."""

    parts: list[Part]
    skin: Skin | None


class Label(Fields):
    parts: list[Part]


class Scroll(Fields):
    offset: float
    overflow: float


class Control(Fields):
    """The fields are those of its widget."""

    role: Role
    on_press: Effects
    on_release: Effects
    disabled: str
    sound: str | None
    repeatable: bool


class Shortcut(Fields):
    action: Action | str


class Adjustable(Fields):
    """What a slider or a text field holds."""

    value: bool | float | str | None
    on_change: Callable[[Any], Effects]


class TextField(Fields):
    entry: Entry
    inner: Rect


class Caret(Fields):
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


class Listening(Record):
    """While it is on the top screen, it hears every press of this device in place of the action map."""

    device: Device
    hear: Callable[[Key], Effects]
