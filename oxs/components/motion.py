"""What makes an entity move."""

from collections.abc import Callable
from dataclasses import dataclass, field

from oxs.ui.content import Skin
from oxs.ui.moves import Stance
from oxs.ui.widget import Entrance


@dataclass(slots=True)
class Timed:
    """`progress` runs from 0 to 1, and the component then goes."""

    started: float
    seconds: float
    progress: float = field(default=0, kw_only=True)


@dataclass(slots=True)
class Tween(Timed):
    """Moves a model in three dimensions."""

    move: Callable[[float], Stance]


@dataclass(slots=True)
class Entering(Timed):
    entrance: Entrance


@dataclass(slots=True)
class Shaking(Timed):
    pass


@dataclass(slots=True)
class Gliding(Timed):
    """Layout has moved it, and it slides there from this far away."""

    offset: tuple[float, float]


@dataclass(slots=True)
class Reskinning(Timed):
    old_skin: Skin | None


@dataclass(slots=True)
class Leaving(Timed):
    """It is no longer in the tree, and is deleted once it has slid off."""


TIMED = (Tween, Entering, Shaking, Gliding, Reskinning, Leaving)


class Moved:
    """Its Placement has changed, but its shapes have not."""


@dataclass(slots=True)
class Pulse:
    """`beat` is how long it has pulsed, or 0 while it rests."""

    since: float
    seconds: float
    beat: float = 0


@dataclass(slots=True)
class Highlight:
    """How far, from 0 to 1, it shows the pointer, a press and the focus. `beat` is the focus ring's pulse."""

    hover: float = 0
    press: float = 0
    focus: float = 0
    beat: float = 0
    changing: bool = True


@dataclass(slots=True)
class Leap:
    """When a winner is to leap, or None once it has."""

    at: float | None


@dataclass(frozen=True, slots=True)
class Floating:
    """A model that drifts as a ghost does, for as long as its widget pulses."""


@dataclass(frozen=True, slots=True)
class Turning:
    """A model that turns as a trophy on show does, for as long as its widget pulses."""
