"""A best move and the reason for it. The same position always gets the same hint."""

from dataclasses import replace

from oxs.ai.boards.coach import Hint
from oxs.ai.boards.threats import Threat, lines_of_a_win, made_by
from oxs.ai.boards.values import Value
from oxs.ai.boards.wording import Win, winning_advice
from oxs.ai.noughts.solver import Solver
from oxs.ai.noughts.tactics import fork_cells, lines_through, pressure, threatened_lines
from oxs.rules.game import other
from oxs.rules.noughts.board import NoughtsPosition
from oxs.rules.work import Job
from oxs.text import _, ngettext
from oxs.ui.reading import sentences


def hint(position: NoughtsPosition) -> Job[Hint]:
    """For an unfinished position."""
    score, best = yield from Solver(position.board).best_moves(position)
    opponent = other(position.side)
    # A fork that the opponent could make is worth naming only if ignoring it would lose.
    forking = score.value == Value.DRAW and len(best) < len(position.free_cells)
    forks = fork_cells(position, opponent) if forking else []
    own, theirs = pressure(position, position.side), pressure(position, opponent)
    cell = max(best, key=lambda cell: (cell in forks, own[cell] + theirs[cell]))
    place, made = position.board.place_title(cell), made_by(threatened_lines, position, cell)
    if score.value == Value.WIN:
        advice = winning_advice(Win(position, (cell,), score.moves, forks=score.moves == 2))
        return Hint(cell, advice, lines_of_a_win(threatened_lines, position, cell))
    if blocked := threatened_lines(position, opponent):
        if score.value == Value.LOSS:
            return Hint(
                cell, _("{place} blocks a threat, though best play still beats you.", place=place), blocked
            )
        return Hint(cell, _("{place} blocks the threat.", place=place), blocked)
    if score.value == Value.LOSS:
        return Hint(
            cell, _("{place} holds out longest, though best play still beats you.", place=place), made
        )
    if forks:
        return _against_a_fork(position, cell, forks, made)
    quiet = _quiet_move(position, cell, made)
    only = _("Any other move loses.") if len(best) == 1 < len(position.free_cells) else ""
    return replace(quiet, sentence=sentences([quiet.sentence, only]))


def _against_a_fork(position: NoughtsPosition, cell: int, forks: list[int], made: tuple[Threat, ...]) -> Hint:
    place, opponent = position.board.place_title(cell), other(position.side)
    if made and fork_cells(position.play(cell), opponent):
        words = _("{place} stops a fork by making a threat that must be answered first.", place=place)
        return Hint(cell, words, made)
    passed = replace(position, side=opponent)
    coming = made_by(threatened_lines, passed, cell if cell in forks else forks[0])
    return Hint(
        cell, _("{place} stops a fork.", place=place), tuple(replace(t, urgent=False) for t in coming)
    )


def _quiet_move(position: NoughtsPosition, cell: int, made: tuple[Threat, ...]) -> Hint:
    place = position.board.place_title(cell)
    if made:
        return Hint(cell, _("{place} makes a threat that must be answered, and is safe.", place=place), made)
    own = lines_through(position, position.side, cell)
    begun = lines_through(position, other(position.side), cell)
    spoiled = tuple(line for line in begun if len(line.cells) < len(line.line))
    if len(spoiled) > len(own):
        words = ngettext(
            "{place} spoils {count} line that your opponent has begun.",
            "{place} spoils {count} lines that your opponent has begun.",
            len(spoiled),
            place=place,
        )
        return Hint(cell, words, spoiled)
    if own:
        words = ngettext(
            "{place} is on {count} line that you can still complete.",
            "{place} is on {count} lines that you can still complete.",
            len(own),
            place=place,
        )
        return Hint(cell, words, own)
    return Hint(
        cell, _("{place} will do: no line through it can still be won, and no danger is near.", place=place)
    )
