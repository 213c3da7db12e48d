"""Adaptive mode over a run of the program: it counts rounds, and changes level between matches."""

from dataclasses import replace

from oxs.ai.noughts.adaptive import Adaptive
from oxs.rules.game import Outcome
from oxs.screens.effects import Keep, SeatComputer, remember
from oxs.screens.noughts.format import level_name
from oxs.screens.noughts.opponent import opponent_of
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.effects import Notify
from oxs.ui.widget import Effects


def adapt(ctx: Context, round_outcome: Outcome | None, match_over: bool) -> Effects:
    opponent = opponent_of(ctx)
    if opponent is None or not opponent.adaptive:
        return None
    record = ctx.recall(Adaptive)
    if record is None or record.level != opponent.level:
        record = Adaptive(opponent.level)
    if round_outcome and round_outcome.winner is not None:
        record = record.after_round(round_outcome.winner == ctx.session.seat)
    if match_over:
        record = record.between_matches()
    if record.level == opponent.level:
        return Keep(record)
    return (
        Keep(record),
        SeatComputer(replace(opponent, level=record.level)),
        remember(level=record.level.value),
        Notify(_("Adaptive mode: the computer now plays at {level}.", level=level_name(record.level))),
    )
