"""What the entity of a solid thing carries: a symbol, a character, a clue or a prize."""

from dataclasses import dataclass

from oxs.ui.moves import Stance


@dataclass(slots=True)
class Model:
    """A mesh in `models/`, in the largest square of its bounds shrunk to `share`. `colour` is an ink."""

    name: str
    colour: str
    share: float
    shadow: bool


class Transform(Stance):
    """Its position, rotation and scale in three dimensions, from where it rests."""
