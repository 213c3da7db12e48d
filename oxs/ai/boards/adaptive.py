"""Adaptive mode: three wins running raise the level and three losses lower it, from Easy to Hard."""

from dataclasses import dataclass, replace

LEVELS = ("easy", "medium", "hard")
_STREAK = 3


@dataclass(frozen=True)
class Adaptive:
    """`streak` counts the player's wins running, or their losses below zero. `due` is the step earned."""

    level: str = "medium"
    streak: int = 0
    due: int = 0

    def after_round(self, won: bool | None) -> "Adaptive":
        """Counts a round from the player's side. A draw, None, leaves a streak as it was."""
        if won is None:
            return self
        streak = max(self.streak, 0) + 1 if won else min(self.streak, 0) - 1
        if abs(streak) < _STREAK:
            return replace(self, streak=streak)
        return replace(self, streak=0, due=self.due + (1 if won else -1))

    def between_matches(self) -> "Adaptive":
        """Takes the step earned, one level at most. Compare `level` to see whether to tell the player."""
        now = LEVELS.index(self.level) if self.level in LEVELS else len(LEVELS)
        rung = now + (self.due > 0) - (self.due < 0)
        if self.due == 0 or not 0 <= rung < len(LEVELS):
            return replace(self, due=0)
        return Adaptive(LEVELS[rung])
