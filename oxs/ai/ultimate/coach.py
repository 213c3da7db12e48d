"""What can be explained at Ultimate."""

from collections.abc import Sequence

from oxs.ai.boards.coach import Coach, Hint
from oxs.ai.boards.threats import Threat, made_by
from oxs.ai.ultimate.engine import ENGINE
from oxs.ai.ultimate.lessons import LESSONS
from oxs.ai.ultimate.threats import playable_threats, threats
from oxs.rules.game import SEATS, Seat, other
from oxs.rules.ultimate.board import UltimateBoard, UltimatePosition, small_board_name, small_board_of
from oxs.text import _


class UltimateCoach(Coach):
    boards = (UltimateBoard(),)
    engine = ENGINE
    reach = 4
    lessons = LESSONS

    def threats(self, position: UltimatePosition, seat: Seat) -> tuple[Threat, ...]:
        return threats(position, seat)

    def idea(self, position: UltimatePosition, cell: int) -> Hint:
        fields = {"place": position.board.place_title(cell), "board": small_board_name(small_board_of(cell))}
        if won := tuple(each for each in playable_threats(position) if cell in each.cells):
            return Hint(cell, _("{place} wins {board}.", **fields), won)
        if blocked := tuple(each for each in threats(position, other(position.side)) if cell in each.cells):
            return Hint(cell, _("{place} blocks a line in {board}.", **fields), blocked)
        if made := made_by(threats, position, cell):
            return Hint(cell, _("{place} makes two in a row in {board}.", **fields), made)
        after = position.play(cell)
        if after.sent_to is None:
            words = _("{place} gives your opponent a free choice, yet nothing better was found.", **fields)
            return Hint(cell, words)
        fields["board"] = small_board_name(after.sent_to)
        if given := playable_threats(after):
            words = _("{place} lets your opponent win {board}, yet nothing better was found.", **fields)
            return Hint(cell, words, given)
        return Hint(cell, _("{place} sends your opponent to {board}, which they cannot win yet.", **fields))

    def candidates(self, position: UltimatePosition) -> Sequence[int]:
        contested = {cell for seat in SEATS for each in threats(position, seat) for cell in each.cells}

        def plainness(cell: int) -> tuple[bool, bool, bool]:
            after = position.play(cell)
            return cell not in contested, after.sent_to is None, bool(playable_threats(after))

        return sorted(position.free_cells, key=plainness)


COACH = UltimateCoach()
