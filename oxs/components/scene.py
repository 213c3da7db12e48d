"""What the entity of a solid thing carries: a symbol, a character, a clue or a prize."""

from oxs.records import Fields
from oxs.ui.moves import Stance


class Model(Fields):
    """A mesh in `models/`, in the largest square of its bounds shrunk to `share`. `colour` is an ink."""

    name: str
    colour: str
    share: float
    shadow: bool
    opacity: float


class Transform(Stance):
    """Its position, rotation and scale in three dimensions, from where it rests."""
