"""What can be explained at Five in a Row."""

from collections.abc import Sequence

from oxs.ai.boards.coach import Coach, Hint
from oxs.ai.boards.lessons import Lesson
from oxs.ai.boards.threats import Threat, made_by, stopped_by
from oxs.ai.five.engine import ENGINE
from oxs.ai.five.threats import Kind, threats
from oxs.rules.boards.position import DIRECTIONS, MARKS
from oxs.rules.five.board import WINNING_RUN, FiveBoard, FivePosition, ray
from oxs.rules.game import SEATS, Seat, other
from oxs.text import N_, _, ngettext


class FiveCoach(Coach):
    boards = (FiveBoard(),)
    engine = ENGINE
    reach = 4
    lessons = (
        Lesson(
            "five 112 111 113 97 114 128 115 99",
            N_("Five in a line win: across, down or diagonally. Complete yours."),
            1,
        ),
        Lesson(
            "five 112 96 128 113 144 98 160",
            N_("Four in a line threaten to win. Take the fifth cell before they do."),
        ),
        Lesson(
            "five 112 97 113 128 114 84",
            N_("A four with both ends open cannot be stopped. Make one from your three."),
            2,
        ),
        Lesson(
            "five 112 113 127 98 97",
            N_("An open three becomes an open four. Stop it at once, at either end."),
        ),
        Lesson(
            "five 111 110 112 80 113 144 99 156 84 64",
            N_("A four forces the reply. Make one and an open three with the same piece."),
            3,
        ),
    )

    def threats(self, position: FivePosition, seat: Seat) -> tuple[Threat, ...]:
        """Fours, which are urgent, and open threes."""
        return tuple(
            Threat(
                seat, tuple(sorted({*each.stones, *each.cells})), each.cells, each.kind is not Kind.OPEN_THREE
            )
            for each in threats(position, seat)
        )

    def idea(self, position: FivePosition, cell: int) -> Hint:
        place, opponent = position.board.place_title(cell), other(position.side)
        stopped, made = stopped_by(self.threats, position, cell), made_by(self.threats, position, cell)
        for found, urgent, words in (
            (stopped, True, N_("{place} blocks a four.")),
            (made, True, N_("{place} makes a four, which must be blocked.")),
            (stopped, False, N_("{place} stops an open three before it becomes an open four.")),
            (made, False, N_("{place} makes an open three, which must be answered.")),
        ):
            if lines := tuple(threat for threat in found if threat.urgent == urgent):
                return Hint(cell, _(words, place=place), lines)
        own, theirs = _begun(position, position.side, cell), _begun(position, opponent, cell)
        if _weight(theirs) > _weight(own):
            words = ngettext(
                "{place} cuts {count} line that your opponent has begun.",
                "{place} cuts {count} lines that your opponent has begun.",
                len(theirs),
                place=place,
            )
            return Hint(cell, words, theirs)
        if own:
            words = ngettext(
                "{place} builds on {count} line that has room for five.",
                "{place} builds on {count} lines that have room for five.",
                len(own),
                place=place,
            )
            return Hint(cell, words, own)
        return Hint(cell, _("{place} has room to grow from.", place=place))

    def candidates(self, position: FivePosition) -> Sequence[int]:
        taken = [cell for cell in range(len(position.cells)) if position.owner(cell) is not None]
        near = {each for cell in taken for way in _WAYS for each in ray(cell, *way)[:2]}
        free = sorted(near.intersection(position.free_cells))
        return sorted(free, key=lambda cell: -sum(_weight(_begun(position, seat, cell)) for seat in SEATS))


_WAYS = (*DIRECTIONS, *((-down, -right) for down, right in DIRECTIONS))


def _begun(position: FivePosition, seat: Seat, cell: int) -> tuple[Threat, ...]:
    """In each direction, the five cells through this one with most of the seat's pieces, and no other."""
    found = []
    for down, right in DIRECTIONS:
        reach = WINNING_RUN - 1
        cells = [*reversed(ray(cell, -down, -right)[:reach]), cell, *ray(cell, down, right)[:reach]]
        marks = "".join([position.cells[each] for each in cells])
        windows = (marks[start : start + WINNING_RUN] for start in range(len(cells) - reach))
        counts = [0 if MARKS[other(seat)] in window else window.count(MARKS[seat]) for window in windows]
        if any(counts):
            start = counts.index(max(counts))
            line = tuple(cells[start : start + WINNING_RUN])
            found.append(
                Threat(seat, line, tuple(c for c in line if position.owner(c) is None), urgent=False)
            )
    return tuple(found)


def _weight(lines: tuple[Threat, ...]) -> int:
    return sum(3 ** (WINNING_RUN - len(line.cells)) for line in lines)


COACH = FiveCoach()
