"""The computer's seat at a board."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from oxs.ai.boards.adaptive import Adaptive
from oxs.ai.boards.coach import coach_of
from oxs.records import Record
from oxs.rules.boards.game import NextRound, Place
from oxs.rules.boards.ladder import Rung
from oxs.rules.boards.match import Match, Round
from oxs.rules.boards.position import Position
from oxs.rules.game import Command, Outcome
from oxs.rules.work import Job
from oxs.screens.common.listing import LISTINGS, level_setting
from oxs.screens.effects import Keep, SeatComputer, remember
from oxs.screens.screen import Context
from oxs.table.messages import TableView
from oxs.text import _
from oxs.ui.effects import Notify
from oxs.ui.widget import Effects

_PAUSES = {"easy": (0.5, 0.8), "medium": (0.6, 1.0)}
_LONGEST_PAUSE = (0.7, 1.0)


@dataclass(frozen=True)
class Opponent:
    """`hinted` is the `round_id` of the last round in which the player took a hint."""

    level: str
    adaptive: bool = False
    hinted: tuple[int, ...] = ()
    rung: Rung | None = None  # which then sets its strength

    def think(self, view: TableView[Any, Match], chance: Random) -> Job[Command]:
        assert view.match
        position = view.match.round.position
        if view.match.round.outcome:
            return NextRound()
        if not position.line_possible:
            return Place(position.free_cells[0])
        return Place((yield from self.choose(position, chance)))

    def choose(self, position: Position, chance: Random) -> Job[int]:
        coach = coach_of(position.board)
        if self.rung:
            return coach.choose_at(position, self.rung.strength, chance)
        return coach.choose(position, self.level, chance)

    def pause(self, view: TableView[Any, Match], chance: Random) -> float:
        assert view.match
        decided = view.match.round.outcome or not view.match.round.position.line_possible
        return 0 if decided else thinking_pause(self.level, chance)


def thinking_pause(level: str, chance: Random) -> float:
    """The least number of seconds before a move, search included."""
    return chance.uniform(*_PAUSES.get(level, _LONGEST_PAUSE))


def round_id(view: TableView[Any, Match], round_: Round) -> tuple[int, ...]:
    return view.match_number, round_.number, round_.replay


def opponent_of(ctx: Context) -> Opponent | None:
    computer = ctx.session.computer
    return computer if isinstance(computer, Opponent) else None


class _Form(Record):
    """The player's form at the game that they last played in adaptive mode."""

    game: str
    record: Adaptive


def adapt(ctx: Context, round_outcome: Outcome | None, match_over: bool) -> Effects:
    """Adaptive mode counts rounds over a run of the program. A new level is seated by `seat_next_level`."""
    opponent, game = opponent_of(ctx), ctx.table.options.board.game
    if opponent is None or not opponent.adaptive:
        return None
    form = ctx.recall(_Form)
    record = (
        form.record
        if form and (form.game, form.record.level) == (game, opponent.level)
        else Adaptive(opponent.level)
    )
    if round_outcome and round_outcome.winner is not None:
        record = record.after_round(round_outcome.winner == ctx.session.seat)
    if match_over:
        record = record.between_matches()
    if record.level == opponent.level:
        return Keep(_Form(game, record))
    news = _(
        "Adaptive mode: the computer now plays at {level}.", level=LISTINGS[game].level_name(record.level)
    )
    return Keep(_Form(game, record)), remember(**{level_setting(game): record.level}), Notify(news)


def seat_next_level(ctx: Context) -> Effects:
    """For a rematch. Until then the computer keeps the level that it played at."""
    opponent, form = opponent_of(ctx), ctx.recall(_Form)
    if opponent and opponent.adaptive and form and form.record.level != opponent.level:
        return SeatComputer(replace(opponent, level=form.record.level))
    return None
