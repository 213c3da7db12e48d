"""One player's working for one code: the guess that they are putting together, and their notes."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from oxs.screens.bulls.notes import Mark, Notes


class Tool(Enum):
    """What pressing a digit does."""

    GUESS = auto()
    OUT = auto()
    IN = auto()
    PLACE = auto()


@dataclass(frozen=True)
class Worksheet:
    """`slots` has a digit or "" for each place, and follows this many `attempts`.

    `held` places keep their digits for the next guess. `chosen` is a place that the player has picked out,
    and `warned` says that they have been told that the clues rule this guess out.
    """

    slots: tuple[str, ...] = field(repr=False)
    attempts: int = 0
    held: frozenset[int] = frozenset()
    chosen: int | None = None
    warned: bool = False
    tool: Tool = Tool.GUESS
    notes: Notes = field(default=Notes())

    @classmethod
    def blank(cls, digits: int) -> "Worksheet":
        return cls(("",) * digits)

    @property
    def code(self) -> str:
        return "".join(self.slots)

    @property
    def full(self) -> bool:
        return all(self.slots)

    @property
    def held_digits(self) -> set[str]:
        return {self.slots[place] for place in self.held}

    @property
    def shown(self) -> tuple[str, ...]:
        """While digits are being placed, the slots hold those notes instead of the guess."""
        if self.tool is Tool.PLACE:
            return tuple(map(self.notes.digit_at, range(len(self.slots))))
        return self.slots

    @property
    def cursor(self) -> int | None:
        """Where the next digit goes."""
        if self.tool in (Tool.OUT, Tool.IN):
            return None
        first_empty = self.shown.index("") if "" in self.shown else None
        return first_empty if self.chosen is None else self.chosen

    def after(self, attempts: int) -> "Worksheet":
        """Itself until another attempt has been made, and then with only the held digits."""
        if attempts == self.attempts:
            return self
        kept = tuple(digit if place in self.held else "" for place, digit in enumerate(self.slots))
        return Worksheet(kept, attempts, self.held, notes=self.notes)

    def choosing(self, place: int) -> "Worksheet":
        tool = Tool.PLACE if self.tool is Tool.PLACE else Tool.GUESS
        return replace(self, chosen=None if place == self.chosen else place, tool=tool)

    def using(self, tool: Tool) -> "Worksheet":
        """Taking up the tool in hand puts it down."""
        tool = Tool.GUESS if tool is self.tool else tool
        return replace(self, tool=tool, chosen=self.chosen if tool is Tool.PLACE else None)

    def holding(self, place: int) -> "Worksheet":
        return replace(self, held=self.held ^ {place}) if self.slots[place] else self

    def typed(self, digit: str) -> "Worksheet":
        """At the cursor. A digit that is already in the guess changes places with the one there."""
        assert self.cursor is not None
        slots = [self.slots[self.cursor] if each == digit else each for each in self.slots]
        slots[self.cursor] = digit
        return self._with_slots(slots)

    def deleted(self) -> "Worksheet":
        """The chosen digit, or else the last that is not held, or else the last. Notes come first."""
        filled = [place for place, digit in enumerate(self.shown) if digit]
        loose = [place for place in filled if place not in self.held or self.tool is Tool.PLACE]
        gone = self.chosen if self.chosen in filled else max(loose or filled, default=None)
        if self.tool in (Tool.OUT, Tool.IN):
            return self.using(Tool.GUESS)
        if self.tool is Tool.PLACE:
            return self if gone is None else replace(self, chosen=gone).marked(self.shown[gone])
        return self._with_slots(["" if place == gone else digit for place, digit in enumerate(self.slots)])

    def marked(self, digit: str) -> "Worksheet":
        """With the tool in hand. Unless a place is chosen, a digit that has one loses it."""
        mark: Mark | int | None = {Tool.OUT: Mark.OUT, Tool.IN: Mark.IN}.get(self.tool, self.cursor)
        if self.tool is Tool.PLACE and self.chosen is None and digit in self.shown:
            mark = self.shown.index(digit)
        return self if mark is None else replace(self, notes=self.notes.toggled(digit, mark), chosen=None)

    def _with_slots(self, slots: list[str]) -> "Worksheet":
        held = frozenset(place for place in self.held if slots[place] == self.slots[place])
        return replace(self, slots=tuple(slots), held=held, chosen=None, warned=False)
