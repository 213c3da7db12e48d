"""What a player has worked out about each digit, and how it shows on a tile."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Unpack

from oxs.rules.bulls.codes import DIGITS
from oxs.screens.bulls.pieces import DARK_TILE, TileSize, digit_tile
from oxs.text import _
from oxs.ui.build import CENTRE
from oxs.ui.content import Skin, Strokes
from oxs.ui.reading import sentences
from oxs.ui.widget import Props, Widget

# Places have letters, since a number beside a digit would read as another digit.
PLACES = "ABCD"


class Mark(Enum):
    OUT = auto()
    IN = auto()


@dataclass(frozen=True)
class Notes:
    """For each digit a `Mark`, the place that it is known to have, or None. The game never checks them."""

    marks: tuple[Mark | int | None, ...] = field(default=(None,) * len(DIGITS), repr=False)

    def of(self, digit: str) -> Mark | int | None:
        return self.marks[int(digit)]

    def digit_at(self, place: int) -> str:
        return str(self.marks.index(place)) if place in self.marks else ""

    def toggled(self, digit: str, mark: Mark | int) -> "Notes":
        """The same mark again rubs it out. A digit that loses its place to another is still in."""
        marks = [Mark.IN if isinstance(mark, int) and each == mark else each for each in self.marks]
        marks[int(digit)] = None if self.of(digit) == mark else mark
        return Notes(tuple(marks))

    def words(self, digit: str) -> str:
        """Empty for a digit with no mark."""
        match self.of(digit):
            case Mark.OUT:
                return _("{digit} is out", digit=digit)
            case Mark.IN:
                return _("{digit} is in", digit=digit)
            case int(place):
                return _("{digit} is in place {place}", digit=digit, place=PLACES[place])
        return ""

    @property
    def reading(self) -> str:
        marked = sentences(map(self.words, DIGITS))
        return _("Your notes: {notes}.", notes=marked) if marked else ""


def marked_tile(
    digit: str, size: TileSize, notes: Notes, place: int | None, **props: Unpack[Props]
) -> Widget:
    """It stands in this `place` of a guess, or in none if it is a key. Each mark has a shape and a colour."""
    note, lettering = notes.of(digit), size.value[3]
    if note is None:
        return digit_tile(digit, size, **props)
    if note is Mark.OUT:
        strike = Widget(
            content=Strokes((((0, 1), (1, 0)),), "red.mark", 3), width=lettering, height=lettering
        )
        return digit_tile(digit, size, DARK_TILE, strike, **props)
    if note is Mark.IN or place not in (note, None):
        side = lettering * 1.25
        ring = Widget(skin=Skin(None, "background", side, 2, on_tile=True), width=side, height=side)
        return digit_tile(digit, size, "gold", ring, **props)
    if place is None:
        return digit_tile(digit, size, "green", letter=PLACES[note], **props)
    line = Widget(
        skin=Skin("background", radius=2, on_tile=True), width=lettering, height=3, anchor=(CENTRE, 1)
    )
    return digit_tile(digit, size, "green", line, **props)
