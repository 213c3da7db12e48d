"""The computer in a seat at Bulls & Cows. It fits a table's `Computer`, and knows only its seat's view."""

from random import Random
from typing import Protocol

from oxs.ai.bulls.levels import Level, next_guess
from oxs.rules.bulls.codes import random_code, score
from oxs.rules.bulls.match import MatchView
from oxs.rules.bulls.messages import Guess, NextRound, Proceed, SetSecret, Validate
from oxs.rules.bulls.round import Row, Stage
from oxs.rules.game import Command
from oxs.rules.work import Job

# Long enough for the player to read their own feedback before the reply lands.
GUESS_PAUSE = {Level.EASY: (0.9, 1.3), Level.MEDIUM: (1.0, 1.5), Level.HARD: (1.1, 1.7)}


class Seen(Protocol):
    @property
    def match(self) -> MatchView | None: ...


class Breaker:
    """Keep one for a whole match: like a player, it memorises its rows before Hard takes them out of view."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self._rows: dict[int, Row] = {}

    def think(self, view: Seen, chance: Random) -> Job[Command]:
        match = view.match
        assert match is not None
        round_, mine = match.round, match.mine
        if mine.attempts == 0:
            self._rows = {}
        if round_.stage == Stage.SECRETS:
            return SetSecret(random_code(round_.digits, chance))
        if round_.stage == Stage.GUESS:
            self._rows |= {row.attempt: row for row in mine.rows}
            rows = [self._rows[attempt] for attempt in sorted(self._rows)]
            return Guess((yield from next_guess(self.level, round_.digits, rows, chance)))
        if round_.stage == Stage.VALIDATE and mine.secret and round_.pending:
            return Validate(score(mine.secret, round_.pending))
        return NextRound() if round_.stage == Stage.OVER else Proceed()

    def pause(self, view: Seen, chance: Random) -> float:
        guessing = view.match is not None and view.match.round.stage == Stage.GUESS
        return chance.uniform(*GUESS_PAUSE[self.level]) if guessing else 0.0
