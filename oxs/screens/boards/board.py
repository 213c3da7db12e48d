"""A board to play on: what each cell does and is called, its keys, and what is drawn on it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from oxs.ai.boards.threats import Threat
from oxs.components.board import BoardKeys, Cell, LastMove, Prospect
from oxs.rules.boards.position import Position
from oxs.rules.game import Seat
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.speech import BoardSpeech
from oxs.screens.boards.view import BOARD_VIEWS, BoardView, cell_key
from oxs.text import _
from oxs.ui.actions import DIRECTIONS, LEAPS, Action
from oxs.ui.build import stack
from oxs.ui.content import Strokes
from oxs.ui.effects import Focus, Notify, Say, Shake, Sound
from oxs.ui.widget import Effects, Entrance, Props, Role, Widget

_CHOSEN_OPACITY = 0.6
_REFUSAL = Prospect("error")

# What is drawn in a cell, given the cell's side, and what is said of it.
CellMark: TypeAlias = tuple[Callable[[float], Widget], str]


def speech_of(position: Position, pieces: PieceSet) -> BoardSpeech:
    return BOARD_VIEWS[position.board.game].speech(position, pieces)


def cell_near_play(position: Position, pieces: PieceSet) -> int:
    """Where the focus starts in a position that is set for the player."""
    return 0 if position.board.solved else speech_of(position, pieces).open_board()[1]


def board_widget(
    position: Position,
    pieces: PieceSet,
    side: float,
    place: Callable[[int], Effects] | None,
    *,
    closed: str = "",
    last_move: int | None = None,
    press_twice: bool = False,
    chosen: int | None = None,
    marks: Mapping[int, CellMark] | None = None,
    lines: tuple[Threat, ...] = (),
    seat: Seat | None = None,
    autofocus: bool = True,
    first_cell: int = 0,
    coordinates: bool = False,
    defeat: bool = False,
) -> Widget:
    """With no `place` it waits for the other side; `closed` says why play on it is over.

    `chosen` shows a piece that awaits its second press. `coordinates` numbers the rim.
    With `defeat`, a winning line is the opponent's.
    """
    view = BOARD_VIEWS[position.board.game](position, pieces, side, True, "error" if defeat else "win")
    speech, marks = speech_of(position, pieces), marks or {}
    legal = frozenset(() if position.finished else position.free_cells)
    faint = replace(view.solid(position.side), shadow=False)
    prospect = Prospect("white", replace(faint, preview=True))
    waiting = Sound("invalid"), Say(_("It is not your turn."))
    notes = _notes(view, last_move, lines)

    def cell_widget(cell: int) -> Widget:
        key, parts, said = cell_key(cell), view.contents(cell), [*notes.get(cell, ()), speech.cell_note(cell)]
        props: Props = {"sound": None, "components": (Cell(cell, seat),)}
        tile = view.tile(cell)
        if closed:
            props["disabled"] = closed
        elif cell not in legal:
            # That a cell is taken can be seen. Any other reason has to be shown.
            tell = Notify if position.owner(cell) is None else Say
            props["components"] += (_REFUSAL,) if pieces.theme.marks_taken_cells else ()
            props |= {"sound": "invalid", "on_press": (Shake(key), tell(speech.refusal(cell)))}
        elif place:
            if cell == chosen:
                tile = replace(tile, preview=replace(faint, opacity=_CHOSEN_OPACITY))
            props |= {"on_press": place(cell), "repeatable": press_twice and chosen != cell}
            props["components"] += (prospect, *view.components(cell))
        else:
            props["on_press"] = waiting
        if cell == last_move and cell not in marks:
            props["components"] += (LastMove(),)
        if cell in marks:
            if position.owner(cell) is None:
                parts = []  # a landmark would show through a figure
            parts.append(marks[cell][0](view.pitch))
            said.append(marks[cell][1])
        props |= {
            "key": key,
            "role": Role.CELL,
            "label": speech.cell_name(cell),
            "description": ", ".join(filter(None, said)),
            "content": tile,
            "grow": 1,
            "autofocus": autofocus and cell == first_cell,
        }
        return stack(*parts, **props)

    cells = [cell_widget(cell) for cell in range(len(position.cells))]
    whole: Props = {"key": "board", "role": Role.GROUP, "label": _("Board"), "reading": speech.whole_board()}
    # It is apart from the slab, which would be drawn again whenever its components changed.
    keys = Widget(key="board keys", components=(BoardKeys(partial(_respond, speech, last_move)),))
    return view.assemble(cells, whole, keys, *_drawn(view, lines), coordinates=coordinates)


def _notes(view: BoardView, last_move: int | None, lines: tuple[Threat, ...]) -> dict[int, list[str]]:
    notes: dict[int, list[str]] = {} if last_move is None else {last_move: [_("last move")]}
    for cell in view.winning_cells:
        notes.setdefault(cell, []).append(_("winning line"))
    for cell, seat in dict.fromkeys(
        (cell, line.seat) for line in lines if line.urgent for cell in line.cells
    ):
        if view.position.owner(cell) is None:
            notes.setdefault(cell, []).append(
                _("{piece} threatens to win here", piece=view.pieces.names[seat])
            )
    return notes


def _drawn(view: BoardView, lines: tuple[Threat, ...]) -> Iterable[Widget]:
    """A threat to win is bold, and has a spot where it wins."""
    width = max(4, min(8, round(view.pitch * 0.06)))
    for line in dict.fromkeys(lines):
        key, ink = f"threat {line.seat} {line.line}", view.pieces.inks[line.seat]
        strokes = Strokes((view.ends(line.line),), ink, width if line.urgent else width * 0.6, on_tile=True)
        yield Widget(key=key, content=strokes, entrance=Entrance.DRAW)
        if free := [cell for cell in line.cells if line.urgent and view.position.owner(cell) is None]:
            spots = Strokes(tuple(view.ends((cell,)) for cell in free), ink, width * 3.5, on_tile=True)
            yield Widget(key=f"{key} spots", content=spots, entrance=Entrance.DRAW)


def _respond(speech: BoardSpeech, last_move: int | None, action: Action, cell: int | None) -> Effects:
    if action is Action.OPEN_BOARD:
        words, target = speech.open_board()
        return (
            Say(_("The round is over."))
            if speech.position.finished
            else (Focus(cell_key(target)), Say(words))
        )
    if action is Action.LAST_MOVE:
        if last_move is None:
            return Say(_("No move has been made."))
        return Focus(cell_key(last_move)), Say(speech.last_move(last_move))
    if action is Action.LINES:
        return Say(_("Go to a cell first.") if cell is None else speech.lines(cell))
    if cell is None:
        return None
    size, (across, down) = speech.board.size, DIRECTIONS[LEAPS[action]]
    row, column = (
        max(0, min(size - 1, place + step * speech.leap))
        for place, step in zip(divmod(cell, size), (down, across), strict=True)
    )
    return Focus(cell_key(row * size + column)), Sound("cell_hover")
