"""What a game of X and O can explain: its threats, its hints, the values of its cells, and its lessons."""

from collections.abc import Mapping, Sequence
from math import floor
from random import Random
from typing import Any, ClassVar
from zlib import crc32

from oxs.ai.boards.engine import Engine, Level, worth_of
from oxs.ai.boards.estimated_review import EstimatedMarks
from oxs.ai.boards.lessons import Lesson
from oxs.ai.boards.notation import played, read_moves
from oxs.ai.boards.review import Review
from oxs.ai.boards.threats import Threat, lines_of_a_win
from oxs.ai.boards.values import Worth, of_the_move
from oxs.ai.boards.wording import Win, winning_advice
from oxs.games import ByGame, GamePart
from oxs.records import Record
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import Grid, Position
from oxs.rules.game import Seat
from oxs.rules.work import Job
from oxs.text import _, percent
from oxs.ui.reading import sentences

_MOST_VALUED = 9
_CATCHING_THE_EYE = 16


class Hint(Record):
    """`sentence` gives the reason, and `lines` are what it speaks of."""

    cell: int
    sentence: str
    lines: tuple[Threat, ...] = ()


class Coach:
    """As it stands it serves an unsolved game, which supplies `threats`, `idea` and `candidates`."""

    boards: ClassVar[tuple[Grid, ...]]
    levels: ClassVar[tuple[str, ...]] = tuple(Level)
    engine: ClassVar[Engine[Any]]
    lessons: ClassVar[tuple[Lesson, ...]]
    reach: ClassVar[int]  # the most moves that `win_within` and `loss_within` answer for in a moment

    def threats(self, position: Any, seat: Seat) -> tuple[Threat, ...]:
        raise NotImplementedError

    def idea(self, position: Any, cell: int) -> Hint:
        """What the move does that can be seen on the board."""
        raise NotImplementedError

    def candidates(self, position: Any) -> Sequence[int]:
        """The moves that a player might think of, the likeliest first."""
        raise NotImplementedError

    def choose(self, position: Position, level: str, chance: Random) -> Job[int]:
        return self.engine.choose(position, Level(level), chance)

    def choose_at(self, position: Position, strength: float, chance: Random) -> Job[int]:
        """`strength` counts the levels from 0. Between two, chance gives each move to one or the other.

        At -1 is a player who takes any cell that catches the eye.
        """
        level = floor(strength) + (chance.random() < strength % 1)
        if level < 0:
            return chance.choice(self.candidates(position)[:_CATCHING_THE_EYE] or position.free_cells)
        return (yield from self.choose(position, self.levels[level], chance))

    def hint(self, position: Any) -> Job[Hint]:
        """The same position always gets the same hint."""
        found = yield from self.engine.assess(position)
        cell = found.cell
        if found.proof and found.proof.winner == position.side:
            win = Win.of(position, found.proof, self.threats)
            proven = _("That is proven.") if win.moves > 1 else ""
            advice = sentences([winning_advice(win), proven])
            return Hint(cell, advice, lines_of_a_win(self.threats, position, cell))
        idea = self.idea(position, cell)
        if found.proof is None:
            outlook = _("By estimate, you stand at {percent}.", percent=percent(found.share))
        elif found.proof.winner is None:
            outlook = _("It holds a proven draw.")
        else:
            outlook = _("Your opponent has a proven win, but may still miss it.")
        return Hint(cell, sentences([idea.sentence, outlook]), idea.lines)

    def values(self, position: Any) -> Job[Mapping[int, Worth]]:
        """What playing in each of the likeliest cells is worth."""
        best = (yield from self.engine.assess(position)).cell
        values = {}
        for cell in list(dict.fromkeys([best, *self.candidates(position)]))[:_MOST_VALUED]:
            values[cell] = of_the_move((yield from worth_of(self.engine, position.play(cell))))
        return values

    def review(self, round_: Round) -> Review:
        """With nothing worked out yet."""
        return Review(round_, EstimatedMarks(round_, self.engine, self.threats).move)

    def write(self, start: Position, moves: Sequence[int]) -> str:
        """As `oxs move` reads it, which takes whoever started to be X."""
        return " ".join([start.board.game, *map(str, moves)])

    def read(self, words: Sequence[str]) -> tuple[Position, tuple[int, ...]]:
        """What `write` wrote. Raises ValueError, with the reason in words for the player."""
        (board,) = self.boards
        return board.start(), read_moves(board, words[1:])

    def position(self, line: str) -> Position:
        return played(*self.read(line.split()))

    def puzzle_id(self, position: Any) -> str:
        """Follows from the position alone, so progress outlives any change to the set of puzzles."""
        return f"{position.board.game}-{crc32(f'{position.cells} {position.free_cells}'.encode()):08x}"


COACHES: ByGame[Coach] = ByGame(GamePart.COACH)


def coach_of(board: Grid) -> Coach:
    return COACHES[board.game]
