"""What the table's screen goes by: the match in view, and what has been entered but not yet sent."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from oxs.rules.bulls.codes import Clue, Score
from oxs.rules.bulls.match import MatchView
from oxs.screens.screen import Context
from oxs.ui.widget import Effects


def match_of(ctx: Context) -> MatchView:
    match = ctx.table.match
    assert isinstance(match, MatchView)
    return match


def round_id(ctx: Context) -> tuple[int, int, int]:
    round_ = match_of(ctx).round
    return ctx.table.match_number, round_.number, round_.replay


@dataclass(frozen=True)
class UnsentInput:
    """It belongs to one `moment` of one seat, so no later view, least of all the other player's, can show it.

    `typed` is a secret. `claim` is the validation being counted, and `counting` the half that a digit sets.
    """

    moment: tuple[object, ...] = ()
    typed: str = field(default="", repr=False)
    revealed: bool = False
    claim: Score = field(default=Score(0, 0))
    counting: Clue = Clue.BULL

    def current(self, ctx: Context) -> "UnsentInput":
        """Itself while its moment lasts, and then a blank one."""
        match = match_of(ctx)
        moment = (*round_id(ctx), match.seat, match.round.stage, match.mine.locked, match.mine.attempts)
        return self if moment == self.moment else UnsentInput(moment)


SetInput: TypeAlias = Callable[[UnsentInput], Effects]
