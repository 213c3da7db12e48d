"""What makes an entity move."""

from collections.abc import Callable
from dataclasses import field

from oxs.records import Fields, Record
from oxs.ui.content import Skin
from oxs.ui.moves import Stance
from oxs.ui.widget import Entrance


class Timed(Fields):
    """`progress` runs from 0 to 1, and the component then goes."""

    started: float
    seconds: float
    progress: float = field(default=0, kw_only=True)


class Tween(Timed):
    """Moves a model in three dimensions."""

    move: Callable[[float], Stance]


class Entering(Timed):
    entrance: Entrance


class Shaking(Timed):
    pass


class Gliding(Timed):
    """Layout has moved it, and it slides there from this far away."""

    offset: tuple[float, float]


class Reskinning(Timed):
    old_skin: Skin | None


class Leaving(Timed):
    """It is no longer in the tree, and is deleted once it has slid off."""


TIMED = (Tween, Entering, Shaking, Gliding, Reskinning, Leaving)


class Moved:
    """Its Placement has changed, but its shapes have not."""


class Pulse(Fields):
    """`beat` is how long it has pulsed, or 0 while it rests."""

    since: float
    seconds: float
    beat: float = 0


class Highlight(Fields):
    """How far, from 0 to 1, it shows the pointer, a press and the focus. `beat` is the focus ring's pulse."""

    hover: float = 0
    press: float = 0
    focus: float = 0
    beat: float = 0
    changing: bool = True


class Leap(Fields):
    """When a winner is to leap, or None once it has."""

    at: float | None


class Floating(Record):
    """A model that drifts as a ghost does, for as long as its widget pulses."""


class Turning(Record):
    """A model that turns as a trophy on show does, for as long as its widget pulses."""
