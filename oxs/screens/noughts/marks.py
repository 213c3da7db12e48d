"""How a review's marks and values look. Each has its own shape, so that none depends on colour."""

from typing import NamedTuple

from oxs.ai.noughts.review import Mark
from oxs.ai.noughts.solver import Value


class Sign(NamedTuple):
    ink: str
    icon: str
    word: str


PENDING = Sign("muted", "search", "Working it out…")
MARK_SIGNS = {
    Mark.BEST: Sign("win", "check", "Best"),
    Mark.SLOWER_WIN: Sign("cyan", "clock", "Slower win"),
    Mark.MISSED_WIN: Sign("warning", "help", "Missed win"),
    Mark.MISTAKE: Sign("error", "warning", "Mistake"),
}
VALUE_SIGNS = {
    Value.WIN: Sign("win", "trophy", "Win"),
    Value.DRAW: Sign("silver", "equal", "Draw"),
    Value.LOSS: Sign("red", "flag", "Loss"),
}
