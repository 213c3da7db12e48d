"""The computer's seat at noughts and crosses."""

from dataclasses import dataclass
from random import Random

from oxs.ai.noughts.levels import Level, Personality, choose_move, thinking_pause
from oxs.rules.game import Command
from oxs.rules.noughts.game import NextRound, Place
from oxs.rules.noughts.match import Format, Match, Round
from oxs.rules.work import Job
from oxs.screens.screen import Context
from oxs.table.messages import TableView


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
