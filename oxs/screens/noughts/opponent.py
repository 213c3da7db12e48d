"""The computer's seat at noughts and crosses."""

from dataclasses import dataclass, replace
from random import Random

from oxs.ai.noughts.adaptive import Adaptive
from oxs.ai.noughts.levels import Level, Personality, choose_move, thinking_pause
from oxs.rules.game import Command, Outcome
from oxs.rules.noughts.game import NextRound, Place
from oxs.rules.noughts.match import Format, Match, Round
from oxs.rules.work import Job
from oxs.screens.effects import Keep, SeatComputer, remember
from oxs.screens.noughts.listing import LISTING
from oxs.screens.screen import Context
from oxs.table.messages import TableView
from oxs.text import _
from oxs.ui.effects import Notify
from oxs.ui.widget import Effects


@dataclass(frozen=True)
class Opponent:
    """`hinted` is the `round_id` of the last round in which the player took a hint."""

    level: Level
    personality: Personality = Personality.BALANCED
    adaptive: bool = False
    hinted: tuple[int, ...] = ()

    def think(self, view: TableView[Format, Match], chance: Random) -> Job[Command]:
        assert view.match
        if view.match.round.outcome:
            return NextRound()
        return Place(
            (yield from choose_move(view.match.round.position, self.level, self.personality, chance))
        )

    def pause(self, view: TableView[Format, Match], chance: Random) -> float:
        return 0 if view.match and view.match.round.outcome else thinking_pause(self.level, chance)


def round_id(view: TableView[Format, Match], round_: Round) -> tuple[int, ...]:
    return view.match_number, round_.number, round_.replay


def opponent_of(ctx: Context) -> Opponent | None:
    computer = ctx.session.computer
    return computer if isinstance(computer, Opponent) else None


def adapt(ctx: Context, round_outcome: Outcome | None, match_over: bool) -> Effects:
    """Adaptive mode counts rounds over a run of the program, and changes level between matches."""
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
        Notify(
            _("Adaptive mode: the computer now plays at {level}.", level=LISTING.level_name(record.level))
        ),
    )
