"""The board as widgets: a slab, a tile for each cell, the pieces, and the marks of a win."""

from collections.abc import Callable

from oxs.components.board import Cell, LastMove, Symbol, Winning
from oxs.components.motion import Floating
from oxs.records import Record
from oxs.rules.game import Seat
from oxs.rules.noughts.board import Position
from oxs.rules.players import Colour, Player
from oxs.screens.common.widgets import grid_rows, in_groups
from oxs.text import _, number
from oxs.ui.build import CENTRE, but, caption, column, row, stack
from oxs.ui.content import Block, Skin, Solid, Strokes
from oxs.ui.effects import Say, Shake, Sound
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Entrance, Props, Role, Widget

_PIECE_SHARE = 0.72
_CHOSEN_OPACITY = 0.6
_RIM_SHARE = 0.04
_COORDINATE = 32


class PieceSet(Record):
    """How each seat's pieces look and what they are called.

    `titles` are the `names` at the start of a sentence. `accents` are bare palette names.
    """

    theme: Theme
    models: tuple[str, ...]
    names: tuple[str, ...]
    titles: tuple[str, ...]
    inks: tuple[str, ...]
    accents: tuple[str, ...]

    @classmethod
    def of(cls, theme: Theme, colours: tuple[Colour, Colour] = (Colour.BLUE, Colour.ORANGE)) -> "PieceSet":
        pairs = list(zip(theme.pieces, colours, strict=True))
        return cls(
            theme,
            tuple(piece.model for piece in theme.pieces),
            tuple(_(piece.name) for piece in theme.pieces),
            tuple(_(piece.title) for piece in theme.pieces),
            tuple(piece.ink or f"{colour}.mark" for piece, colour in pairs),
            tuple(piece.accent or piece.ink or colour for piece, colour in pairs),
        )

    @classmethod
    def played_by(cls, theme: Theme, players: tuple[Player, Player]) -> "PieceSet":
        return cls.of(theme, (players[0].colour, players[1].colour))

    def piece(self, seat: Seat, size: float) -> Widget:
        return Widget(content=Solid(self.models[seat], self.inks[seat]), width=size, height=size)

    def portrait(self, seat: Seat, size: float, floats: bool = True) -> Widget:
        """The piece as its player's portrait, once on a screen. A ghost `floats` for a while."""
        portrait = but(self.piece(seat, size), key=f"portrait {seat}")
        if floats and self.theme.pieces[seat].floats:
            return but(portrait, components=(Floating(),), pulse=RESTING_AFTER)
        return portrait


def cell_key(cell: int) -> str:
    return f"cell {cell}"


def board_height(side: float) -> float:
    """The slab's front edge shows below it."""
    return side + round(side * _RIM_SHARE)


def side_for_height(height: float) -> float:
    return height / (1 + _RIM_SHARE)


def board_picture(position: Position, pieces: PieceSet, side: float, label: str = "") -> Widget:
    """A board that is only looked at."""
    board = _Board(position, pieces, side, round(side * _RIM_SHARE))
    cells = [
        stack(*board.contents(cell), content=board.tile(None), grow=1) for cell in range(len(position.cells))
    ]
    return board.assemble(cells, {"role": Role.IMAGE, "label": label} if label else {})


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
    annotate: Callable[[int], tuple[Widget, str] | None] = lambda cell: None,
    seat: Seat | None = None,
    autofocus: bool = True,
    coordinates: bool = False,
    defeat: bool = False,
) -> Widget:
    """A board to play on. With no `place` it waits for the other side; `closed` says why play on it is over.

    `chosen` shows a piece that awaits its second press. `annotate` may give a cell a mark and words for it.
    `coordinates` numbers the rows and columns on the rim. With `defeat`, a winning line is the opponent's.
    """
    # It always has the rim for coordinates, so that showing them moves no cell.
    board = _Board(position, pieces, side, max(26, round(side * 0.055)), "error" if defeat else "win")

    def cell_widget(cell: int) -> Widget:
        taken = position.owner(cell) is not None
        key, annotation = cell_key(cell), annotate(cell)
        hover_ink = None
        props: Props = {"sound": None}
        if taken and not closed:
            hover_ink = "error" if pieces.theme.marks_taken_cells else None
            props = {"sound": "invalid", "on_press": (Shake(key), Say(_("That cell is taken.")))}
        elif place and not closed:
            hover_ink = "white"
            props |= {"on_press": place(cell), "repeatable": press_twice and chosen != cell}
        elif not closed:
            props |= {"on_press": (Sound("invalid"), Say(_("It is not your turn.")))}
        notes = (
            _("last move") if cell == last_move else "",
            _("winning line") if cell in board.winning_cells else "",
            annotation[1] if annotation else "",
        )
        props |= {
            "key": key,
            "role": Role.CELL,
            "label": board.cell_name(cell),
            "description": ", ".join(filter(None, notes)),
            "content": board.tile(hover_ink),
            "components": (Cell(cell, seat), *([LastMove()] if cell == last_move else [])),
            "grow": 1,
            "disabled": closed,
            "autofocus": autofocus and cell == 0,
        }
        return stack(
            *board.contents(cell, keyed=True),
            board.preview(cell == chosen) if hover_ink == "white" else None,
            annotation[0] if annotation else None,
            **props,
        )

    cells = [cell_widget(cell) for cell in range(len(position.cells))]
    whole: Props = {
        "key": "board",
        "role": Role.GROUP,
        "label": _("Board"),
        "reading": _read_aloud(position, pieces),
    }
    return board.assemble(cells, whole, coordinates)


def _read_aloud(position: Position, pieces: PieceSet) -> str:
    names = [_occupant(position, pieces, cell) for cell in range(len(position.cells))]
    rows = map(", ".join, in_groups(names, position.board.size))
    return " ".join(_("Row {row}: {pieces}.", row=n, pieces=held) for n, held in enumerate(rows, 1))


def _occupant(position: Position, pieces: PieceSet, cell: int) -> str:
    owner = position.owner(cell)
    # Translators: a cell with no piece in it.
    return _("empty") if owner is None else pieces.names[owner]


class _Board:
    def __init__(
        self, position: Position, pieces: PieceSet, side: float, rim: float, line_ink: str = "win"
    ) -> None:
        self._position, self._pieces, self._side = position, pieces, side
        self._size = position.board.size
        self._line_ink = line_ink
        self._rim = rim
        self._pitch = (side - 2 * self._rim) / self._size
        self._margin = max(2, round(self._pitch * 0.04))
        self._corner = round(self._pitch * 0.28)
        # The tile's front face takes the bottom of its cell, so what lies on it sits a little high.
        self._face = self.tile(None).thickness
        self.winning_cells = {
            cell: place for line in position.winning_lines for place, cell in enumerate(line)
        }

    def cell_name(self, cell: int) -> str:
        place, piece = self._position.board.place_title(cell), _occupant(self._position, self._pieces, cell)
        # Translators: the name of a cell, such as "Row 1, column 2: empty".
        return _("{place}: {piece}", place=place, piece=piece)

    def tile(self, hover_ink: str | None) -> Block:
        return Block("tile", "tile", self._margin, self._corner, "grid", hover_ink)

    def contents(self, cell: int, keyed: bool = False) -> list[Widget]:
        owner, theme = self._position.owner(cell), self._pieces.theme
        if owner is None:
            return []
        symbol = Widget(content=self._solid(owner))
        if keyed:
            winning = [Winning(self.winning_cells[cell])] if cell in self.winning_cells else []
            symbol = but(
                symbol, key=f"piece {cell}", entrance=Entrance.TUMBLE, components=(Symbol(owner), *winning)
            )
        piece = self._on_face(symbol)
        if cell not in self.winning_cells:
            return [piece]
        ink = self._line_ink
        glow = Widget(
            key=f"glow {cell}" if keyed else "",
            skin=Skin(f"{ink}.wash", ink, self._corner / 2, 2, glow=ink, on_tile=True),
            entrance=Entrance.NONE if theme.strikes_through_win else Entrance.FADE,
            pulse=theme.win_pulse_seconds if keyed and not theme.strikes_through_win else 0,
        )
        return [self._on_face(stack(glow, pad=(self._margin, self._margin))), piece]

    def preview(self, chosen: bool) -> Widget:
        side = self._position.side
        model, ink = self._pieces.models[side], self._pieces.inks[side]
        faint = Solid(
            model, ink, _PIECE_SHARE, _CHOSEN_OPACITY if chosen else 1, shadow=False, preview=not chosen
        )
        return self._on_face(Widget(content=faint))

    def assemble(self, cells: list[Widget], props: Props, coordinates: bool = False) -> Widget:
        rows = grid_rows(cells, self._size, grow=1, align=None)
        slab = Block("slab", "slab", corner=round(self._side * 0.1))
        props |= {"content": slab, "width": self._side, "height": board_height(self._side)}
        grid = stack(column(*rows), self._strike("key" in props), height=self._side - 2 * self._rim)
        rim = self._coordinates() if coordinates else ()
        return stack(column(grid, pad=(self._rim, self._rim)), *rim, **props)

    def _coordinates(self) -> tuple[Widget, Widget]:
        numbers = [caption(number(n + 1), CENTRE, role=Role.NONE, grow=1) for n in range(self._size)]
        # They lie half way between the slab's raised lip and the tiles.
        rim, side = self._rim, self._side
        inset = round((side * 0.025 + rim + self._margin - _COORDINATE) / 2)
        depth = _COORDINATE + 2 * inset
        return (
            row(*numbers, pad=(rim, inset), width=side, height=depth, anchor=(0, 0)),
            column(*numbers, pad=(inset, rim), width=depth, height=side, anchor=(0, 0)),
        )

    def _solid(self, seat: Seat) -> Solid:
        return Solid(self._pieces.models[seat], self._pieces.inks[seat], _PIECE_SHARE)

    def _on_face(self, piece: Widget) -> Widget:
        return column(stack(piece, grow=1), Widget(height=self._face))

    def _strike(self, keyed: bool) -> Widget | None:
        theme = self._pieces.theme
        if not (self.winning_cells and theme.strikes_through_win):
            return None

        def middle(cell: int) -> tuple[float, float]:
            down, across = divmod(cell, self._size)
            return (across + 0.5) / self._size, (down + 0.5 - self._face / 2 / self._pitch) / self._size

        paths = tuple((middle(line[0]), middle(line[-1])) for line in self._position.winning_lines)
        strokes = Strokes(paths, self._line_ink, width=max(6, self._pitch * 0.07), glow=True)
        pulse = theme.win_pulse_seconds if keyed else 0
        return Widget(
            key="winning line" if keyed else "", content=strokes, entrance=Entrance.DRAW, pulse=pulse
        )
