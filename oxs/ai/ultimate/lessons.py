"""Ultimate's rules, taught a move at a time."""

from oxs.ai.boards.lessons import Exercise, Lesson, Result
from oxs.ai.ultimate.threats import playable_threats
from oxs.rules.ultimate.board import UltimatePosition, small_board_name, small_board_of, spot_of
from oxs.text import N_, _

_TOP_RIGHT = 2


def _sends_top_right(position: UltimatePosition, cell: int) -> Result:
    if spot_of(cell) == _TOP_RIGHT:
        return Result(True, _("A top right cell, in any board, sends them to the top right board."))
    board = small_board_name(spot_of(cell))
    return Result(False, _("That sends them to {board}. Choose a top right cell of any board.", board=board))


def _wins_a_board(position: UltimatePosition, cell: int) -> Result:
    chances = playable_threats(position)
    if any(cell in threat.cells for threat in chances):
        return Result(
            True, _("You have won {board}, and it is closed.", board=small_board_name(small_board_of(cell)))
        )
    place = position.board.place_name(chances[0].cells[0])
    return Result(
        False,
        _("That completes no line. You have two in a row, which {place} completes.", place=place),
        (),
        chances,
    )


def _gives_nothing_away(position: UltimatePosition, cell: int) -> Result:
    board = small_board_name(spot_of(cell))
    if chances := playable_threats(position.play(cell)):
        words = _("That sends them to {board}, where they have two in a row, and they win it.", board=board)
        return Result(False, words, chances[0].cells, chances[:1])
    return Result(True, _("That sends them to {board}, which they cannot win yet.", board=board))


LESSONS = (
    Lesson(
        "ultimate",
        N_("The cell that you take sends your opponent to the matching board."),
        exercise=Exercise(N_("Send your opponent to the top right board"), _sends_top_right),
    ),
    Lesson(
        "ultimate 30 10 31 13",
        N_("You must play in the lit board. Three in a row there win it."),
        exercise=Exercise(N_("Win the board that you were sent to"), _wins_a_board),
    ),
    Lesson(
        "ultimate 4 12 27 9 29 8 7 21 54 0 2 17",
        N_("Before you move, look at where it sends your opponent."),
        exercise=Exercise(N_("Move without giving a board away"), _gives_nothing_away),
    ),
    Lesson(
        "ultimate 48 54 9 37 50 60 11 33 10 30",
        N_("A board that is won or full is closed. If you are sent to one, play in any open board."),
        exercise=Exercise(N_("Use your free choice to win a board"), _wins_a_board),
    ),
    Lesson(
        "ultimate 13 49 67 30 19 76 57 1 14 44 35 7 12 28 77 70 32 17 51 54 18 74 60 10 41 43",
        N_("Three won boards in a line win the round."),
        moves=1,
    ),
)
