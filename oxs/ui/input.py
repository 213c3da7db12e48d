"""What devices report, in terms that do not depend on the device."""

from enum import Enum, auto
from typing import TypeAlias

from oxs.records import Record

WHEEL_NOTCH = 56  # in layout units


class Device(Enum):
    KEYBOARD = auto()
    POINTER = auto()
    GAMEPAD = auto()


class PadFamily(Enum):
    """Pads of a family have the same symbols on their buttons. A generic pad has the Xbox 360's."""

    GENERIC = auto()
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()
    STEAM_DECK = auto()


class Key(Record):
    """A key or a pad's button went down.

    Names are `up`, `down`, `left`, `right`, `enter`, `space`, `escape`, `tab`, `backspace`, `delete`, `home`,
    `end`, `page_up`, `page_down`, `f11`, letters and digits. A pad sends the directions; `pad_a`, `pad_b`,
    `pad_x` and `pad_y` for its lowest, right, left and top face buttons; `pad_lb` and `pad_rb` for its
    shoulders; `pad_ls` and `pad_rs` for pressing its sticks; `pad_back` and `pad_start`. `pad` counts from 0.
    The action map says what each does.
    """

    name: str
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac
    alt: bool = False
    repeat: bool = False
    pad: int | None = None


class KeyUp(Record):
    name: str


class Typed(Record):
    text: str


class PointerMoved(Record):
    """In layout units. Off the window is (-1, -1)."""

    x: float
    y: float


class PointerButton(Record):
    down: bool


class Wheel(Record):
    """Downwards. A trackpad gives small fractions of a notch."""

    notches: float


class Request(Record):
    """A screen reader focuses an element of the top layer, and may activate it or set its value."""

    key: str
    activate: bool = False
    value: float | str | None = None


Input: TypeAlias = Key | KeyUp | Typed | PointerMoved | PointerButton | Wheel | Request
