"""The frozen tree that a screen describes itself with.

Layout, hit-testing, Tab order, D-pad neighbours, the screen-reader tree and the tests all read it.
A widget with a key, or with a role outside a control, becomes an entity; the rest are its decoration.
"""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict, Union

from oxs.records import Record
from oxs.ui.actions import Action
from oxs.ui.content import Content, Skin


class Effect(Record):
    """Something a screen asks the program to do."""


Effects: TypeAlias = Union[Effect, tuple["Effects", ...], None]  # noqa: UP007 - `|` cannot be recursive


# IntEnums, because layout hashes them by the thousand and a plain Enum does that in Python.
class Role(IntEnum):
    NONE = auto()
    GROUP = auto()
    DIALOG = auto()
    LIST = auto()
    CHOICE = auto()
    TEXT = auto()
    HEADING = auto()
    STATUS = auto()
    ITEM = auto()
    IMAGE = auto()
    BUTTON = auto()
    CELL = auto()
    OPTION = auto()
    TOGGLE = auto()
    SLIDER = auto()
    FIELD = auto()


CONTROLS = frozenset({Role.BUTTON, Role.CELL, Role.OPTION, Role.TOGGLE, Role.SLIDER, Role.FIELD})
CONTAINERS = frozenset({Role.NONE, Role.GROUP, Role.DIALOG, Role.LIST, Role.CHOICE})


class Flow(IntEnum):
    COLUMN = auto()
    ROW = auto()
    STACK = auto()


class Entrance(IntEnum):
    """How a widget appears on a screen that is already showing."""

    NONE = auto()
    FADE = auto()
    POP = auto()
    TUMBLE = auto()
    HOP = auto()
    DRAW = auto()


class Widget(Record):
    children: tuple["Widget", ...] = ()
    key: str = ""  # unique on its screen, and the same in every language; every control has one
    role: Role = Role.NONE
    label: str = ""
    value: bool | float | str | None = None
    description: str = ""  # a screen's title and its status are announced with theirs
    secret: bool = False  # makes a field a password field, in which a screen reader echoes no key

    flow: Flow = Flow.COLUMN
    gap: float = 0
    pad: tuple[float, float] = (0, 0)  # across, down
    width: float | None = None
    height: float | None = None
    min_width: float = 0
    min_height: float = 0
    max_width: float = float("inf")
    grow: float = 0  # share of the room left along the parent's flow
    align: float | None = None  # children across the flow: 0 start, 1 end, None stretches them
    justify: float = 0  # children along the flow
    anchor: tuple[float, float] | None = None  # own place in a stack; None fills it
    even: bool = False  # a column shares its spare height among its children
    scroll: bool = False
    follow_end: bool = False  # stays scrolled to the end as it grows

    skin: Skin | None = None
    content: Content | None = None
    entrance: Entrance = Entrance.NONE
    glide: bool = False  # slides when layout moves it, and slides off when it goes
    pulse: float = 0  # seconds of pulsing from when it is set
    components: tuple[object, ...] = ()  # more for its entity to carry, such as a `Cell`

    on_press: Effects = None
    on_change: Callable[[Any], Effects] | None = None
    on_release: Effects = None  # makes it a button to hold: `on_press` then comes with the press
    disabled: str = ""  # the reason
    shortcut: Action | str | None = None  # an action of the map, or a digit that is typed
    autofocus: bool = False  # takes focus when it becomes the one that asks
    menu: bool = False  # within it, Up and Down go through every control in reading order
    follows_focus: bool = False  # an arrow from the next in its list works it too
    repeatable: bool = False  # a double click or a held key means twice
    sound: str | None = "click"
    reading: str = ""  # what the key that reads the whole board says

    if not TYPE_CHECKING:
        # Screens make hundreds at a time, and give each only a few fields. The class holds the defaults.
        def __init__(self, children=(), **given):
            self.__dict__ = given
            self.children = children

        __eq__, __hash__ = object.__eq__, object.__hash__


class Attributes(TypedDict, total=False):
    """The fields of a widget that builders pass through, but for the key, which a control must be given."""

    role: Role
    label: str
    value: bool | float | str | None
    description: str
    secret: bool
    gap: float
    pad: tuple[float, float]
    width: float | None
    height: float | None
    min_width: float
    min_height: float
    max_width: float
    grow: float
    align: float | None
    justify: float
    anchor: tuple[float, float] | None
    even: bool
    scroll: bool
    follow_end: bool
    skin: Skin | None
    content: Content | None
    entrance: Entrance
    glide: bool
    pulse: float
    components: tuple[object, ...]
    on_press: Effects
    on_release: Effects
    disabled: str
    shortcut: Action | str | None
    autofocus: bool
    menu: bool
    follows_focus: bool
    repeatable: bool
    sound: str | None
    reading: str


class Props(Attributes, total=False):
    key: str


def effects_of(action: Effects) -> list[Effect]:
    if action is None:
        return []
    if isinstance(action, Effect):
        return [action]
    return [effect for part in action for effect in effects_of(part)]
