"""What can be explained on the six solved boards, where every value is exact."""

from collections.abc import Mapping, Sequence
from random import Random

from oxs.ai.boards.coach import Coach, Hint
from oxs.ai.boards.lessons import Lesson
from oxs.ai.boards.notation import played
from oxs.ai.boards.review import Review
from oxs.ai.boards.threats import Threat
from oxs.ai.boards.values import Worth
from oxs.ai.noughts import hints
from oxs.ai.noughts.bits import geometry, stones
from oxs.ai.noughts.engine import ENGINE
from oxs.ai.noughts.levels import Level, Personality, choose_move
from oxs.ai.noughts.notation import read_fields, write_position
from oxs.ai.noughts.review import ExactMarks
from oxs.ai.noughts.search import UNLIMITED
from oxs.ai.noughts.solver import Solver
from oxs.ai.noughts.tactics import threatened_lines
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import Position
from oxs.rules.game import Seat
from oxs.rules.noughts.board import BOARDS, NoughtsPosition
from oxs.rules.work import Job
from oxs.text import N_


class NoughtsCoach(Coach):
    boards = BOARDS
    levels = tuple(Level)
    engine = ENGINE
    reach = UNLIMITED
    lessons = (
        Lesson(
            "3 3 XO..X..O. X", N_("A line that needs one more mark is a threat. Complete yours to win."), 1
        ),
        Lesson("3 3 O.X.X.... O", N_("A threat wins next move unless you block it. Take its last cell.")),
        Lesson("3 3 XO..X...O X", N_("A fork makes two threats at once. Only one can be blocked."), 2),
        Lesson("3 3 XOX...... O", N_("Stop a fork before it is made: take the cell where the lines cross.")),
        Lesson("3 3 .O..X.... X", N_("A threat forces the reply. Make one that sets up a fork."), 3),
    )

    def threats(self, position: NoughtsPosition, seat: Seat) -> tuple[Threat, ...]:
        return threatened_lines(position, seat)

    def choose(self, position: Position, level: str, chance: Random) -> Job[int]:
        assert isinstance(position, NoughtsPosition)
        return choose_move(position, Level(level), Personality.BALANCED, chance)

    def hint(self, position: NoughtsPosition) -> Job[Hint]:
        return hints.hint(position)

    def values(self, position: NoughtsPosition) -> Job[Mapping[int, Worth]]:
        return Solver(position.board).scores(position)

    def review(self, round_: Round) -> Review:
        return Review(round_, ExactMarks(round_).move)

    def write(self, start: Position, moves: Sequence[int]) -> str:
        """As `oxs solve` reads it."""
        assert isinstance(start, NoughtsPosition)
        return write_position(played(start, moves))

    def read(self, words: Sequence[str]) -> tuple[Position, tuple[int, ...]]:
        return read_fields(words), ()

    def puzzle_id(self, position: NoughtsPosition) -> str:
        """It is the same however the board is turned, and whichever side is to move."""
        own, other = geometry(position.board).canonical(*stones(position))
        return f"{position.board.size}{position.board.line}-{own:x}-{other:x}"


COACH = NoughtsCoach()
