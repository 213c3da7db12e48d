"""What the entity of a cell, a symbol, a panel, a control or a line of text carries."""

from dataclasses import dataclass, field

from oxs.components.layer import Layer
from oxs.ui.content import Skin
from oxs.ui.layout import Element
from oxs.ui.motion import Pose


@dataclass(slots=True)
class Visual:
    layer: Layer
    element: Element
    pose: Pose = field(default_factory=Pose)
    old_skin: Skin | None = None
    pulse_from: float = 0
    focus_from: float = 0


@dataclass(slots=True)
class Animating:
    """Its pose has not come to rest."""


@dataclass(slots=True)
class Leaving:
    """It is no longer in the tree, and goes when it has slid off."""


@dataclass(slots=True)
class Stale:
    """Its picture must be made again."""
