"""How a position looks: a slab, a tile for each cell, the pieces, and lines across them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import ClassVar

from oxs.components.board import Symbol, Winning
from oxs.games import ByGame, GamePart
from oxs.rules.boards.position import Line, Position
from oxs.rules.game import Seat
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.speech import BoardSpeech
from oxs.text import number
from oxs.ui.build import CENTRE, but, column, figure, row, stack
from oxs.ui.content import Block, Skin, Solid, Strokes
from oxs.ui.widget import Entrance, Props, Widget

_RIM_SHARE = 0.04
_COORDINATE = 24
_FILLS_THE_TILE = 0.8


def cell_key(cell: int) -> str:
    return f"cell {cell}"


def board_height(side: float) -> float:
    """The slab's front edge shows below it."""
    return side + round(side * _RIM_SHARE)


def side_for_height(height: float) -> float:
    return height / (1 + _RIM_SHARE)


class BoardView:
    """As it stands it draws a small board. A `live` one is played on: its pieces are entities, and move."""

    speech: ClassVar[type[BoardSpeech]] = BoardSpeech
    least_side: ClassVar[float] = 0  # at which its cells are still large enough to press
    always_numbered: ClassVar[bool] = False
    piece_share: ClassVar[float] = 0.72
    slab_corner: ClassVar[float] = 0.1
    block: ClassVar[int] = 0  # with it, the cells stand in blocks this many across

    def __init__(
        self, position: Position, pieces: PieceSet, side: float, live: bool, line_ink: str = "win"
    ) -> None:
        self.position, self.pieces, self.side = position, pieces, side
        self.live, self.line_ink = live, line_ink
        self.size, plain_rim = position.board.size, round(side * _RIM_SHARE)
        rims: tuple[float, float] = self.rims() if live else (plain_rim, plain_rim)
        self.near_rim, self.far_rim = rims
        self.span = side - self.near_rim - self.far_rim
        self.gap = round(side * 0.026) if self.block else 0
        self.pitch = (self.span - self.gap * self._gaps_before(self.size - 1)) / self.size
        self.margin = max(min(2, self.pitch / 20), round(self.pitch * 0.04))
        self.corner = round(self.pitch * 0.28)
        self._tile = Block("tile", "tile", self.margin, self.corner, "grid")
        # The tile's front face takes the bottom of its cell, so what lies on it sits a little high.
        self.face = self._tile.thickness

    def rims(self) -> tuple[float, float]:
        """At the top and left, and at the bottom and right. There is always room for the coordinates."""
        rim = max(26, round(self.side * 0.055))
        return rim, rim

    @cached_property
    def winning_cells(self) -> dict[int, int]:
        """Each with its place along its line."""
        return {cell: place for line in self.position.winning_lines for place, cell in enumerate(line)}

    def tile(self, cell: int) -> Block:
        return self._tile

    def solid(self, seat: Seat) -> Solid:
        return Solid(self.pieces.models[seat], self.pieces.inks[seat], self.piece_share)

    def contents(self, cell: int) -> list[Widget]:
        owner = self.position.owner(cell)
        if owner is None:
            return []
        piece = self.symbol(f"piece {cell}", owner, self.winning_cells.get(cell), self.pitch)
        return [self.glow(f"glow {cell}", self.pitch), piece] if cell in self.winning_cells else [piece]

    def components(self, cell: int) -> tuple[object, ...]:
        """For a cell that can be played in."""
        return ()

    def overlays(self) -> Iterable[Widget]:
        """What lies over the grid, each anchored within it."""
        return ()

    def on_face(self, widget: Widget, side: float) -> Widget:
        return but(widget, width=side, height=side - self.face, anchor=(CENTRE, 0))

    def standing(self, solid: Solid, side: float) -> Widget:
        """A piece stands up from its tile. One that fills the tile is set back, or it would overhang."""
        if self.piece_share < _FILLS_THE_TILE:
            return self.on_face(Widget(content=solid), side)
        return Widget(content=solid, width=side, height=side * 0.96, anchor=(CENTRE, 1))

    def symbol(self, key: str, seat: Seat, place_in_win: int | None, side: float) -> Widget:
        symbol = self.standing(self.solid(seat), side)
        if not self.live:
            return symbol
        winning = () if place_in_win is None else (Winning(place_in_win),)
        return but(symbol, key=key, entrance=Entrance.TUMBLE, components=(Symbol(seat), *winning))

    def glow(self, key: str, side: float) -> Widget:
        ink, theme = self.line_ink, self.pieces.theme
        glow = Widget(
            key=key if self.live else "",
            skin=Skin(f"{ink}.wash", ink, self.corner / 2, 2, glow=ink, on_tile=True),
            entrance=Entrance.NONE if theme.strikes_through_win else Entrance.FADE,
            pulse=theme.win_pulse_seconds if self.live and not theme.strikes_through_win else 0,
        )
        return self.on_face(stack(glow, pad=(self.margin, self.margin)), side)

    def ends(self, line: Line) -> tuple[tuple[float, float], ...]:
        """The middles of its first and last cells, as shares of the grid."""

        def along(place: int) -> float:
            return ((place + 0.5) * self.pitch + self.gap * self._gaps_before(place)) / self.span

        raised = self.face / 2 / self.span
        return tuple(
            (along(cell % self.size), along(cell // self.size) - raised) for cell in (line[0], line[-1])
        )

    def assemble(
        self, cells: Sequence[Widget], props: Props, *over: Widget, coordinates: bool = False
    ) -> Widget:
        """Give each cell a `grow` of 1."""
        size, span, near = self.size, self.span, self.near_rim
        rows = [
            row(*self._in_blocks(cells[n * size : (n + 1) * size]), grow=1, align=None) for n in range(size)
        ]
        grid = stack(
            column(*self._in_blocks(rows)), *self.overlays(), *over, self._strike(), width=span, height=span
        )
        slab = Block("slab", "slab", corner=round(self.side * self.slab_corner))
        props |= {"content": slab, "width": self.side, "height": board_height(self.side)}
        placed = but(grid, anchor=(near / (self.side - span), near / (board_height(self.side) - span)))
        numbered = coordinates or (self.always_numbered and self.live)
        return stack(placed, *(self._coordinates() if numbered else ()), **props)

    def _gaps_before(self, place: int) -> int:
        return place // self.block if self.block else 0

    def _in_blocks(self, line: Sequence[Widget]) -> list[Widget]:
        spaced = list(line)
        for place in reversed(range(self.block, self.size, self.block)) if self.block else ():
            spaced.insert(place, Widget(width=self.gap, height=self.gap))
        return spaced

    def _coordinates(self) -> tuple[Widget, Widget]:
        numbers = self._in_blocks([figure(number(n + 1), "muted", grow=1) for n in range(self.size)])
        # They lie half way between the slab's raised lip and the tiles.
        side, near, span = self.side, self.near_rim, self.span
        inset = round((side * self.slab_corner / 4 + near + self.margin - _COORDINATE) / 2)
        across, down = side - _COORDINATE, board_height(side) - _COORDINATE
        return (
            row(*numbers, width=span, height=_COORDINATE, anchor=(near / (side - span), inset / down)),
            column(
                *numbers,
                width=_COORDINATE,
                height=span,
                anchor=(inset / across, near / (board_height(side) - span)),
            ),
        )

    def strike_width(self) -> float:
        return max(6, self.pitch * 0.07)

    def _strike(self) -> Widget | None:
        theme, lines = self.pieces.theme, self.position.winning_lines
        if not (lines and theme.strikes_through_win):
            return None
        strokes = Strokes(tuple(map(self.ends, lines)), self.line_ink, self.strike_width(), glow=True)
        pulse = theme.win_pulse_seconds if self.live else 0
        return Widget(
            key="winning line" if self.live else "", content=strokes, entrance=Entrance.DRAW, pulse=pulse
        )


BOARD_VIEWS: ByGame[type[BoardView]] = ByGame(GamePart.BOARD_VIEW)


def board_picture(position: Position, pieces: PieceSet, side: float) -> Widget:
    """A board that is only looked at."""
    view = BOARD_VIEWS[position.board.game](position, pieces, side, live=False)
    cells = [
        stack(*view.contents(cell), content=view.tile(cell), grow=1) for cell in range(len(position.cells))
    ]
    return view.assemble(cells, {})
