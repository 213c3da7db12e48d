"""How Ultimate's board looks: where play must go is lit, and a won board wears one large piece."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from oxs.components.board import Previews
from oxs.rules.boards.position import EMPTY, seat_of
from oxs.rules.game import other
from oxs.rules.ultimate.board import CELLS, UltimatePosition, small_board_of
from oxs.screens.boards.view import BoardView
from oxs.screens.ultimate.speech import UltimateSpeech
from oxs.ui.build import stack
from oxs.ui.content import Block, Skin
from oxs.ui.widget import Entrance, Widget

_TRACE_OPACITY = 0.22


class UltimateView(BoardView):
    speech = UltimateSpeech
    least_side = 504
    always_numbered = True
    piece_share = 0.8
    slab_corner = 0.06
    block = 3
    position: UltimatePosition

    def rims(self) -> tuple[float, float]:
        return max(36, round(self.side * 0.06)), round(self.side * 0.036)

    @cached_property
    def winning_cells(self) -> dict[int, int]:
        return {}  # it is the boards that win

    @cached_property
    def _lit(self) -> tuple[int, ...]:
        return () if self.position.finished else self.position.playable_boards

    def tile(self, cell: int) -> Block:
        tile, small = super().tile(cell), small_board_of(cell)
        if small in self._lit:
            return tile
        return replace(
            tile, ink="dark_tile", outline="grid" if self.position.results[small] == EMPTY else None
        )

    def contents(self, cell: int) -> list[Widget]:
        owner = self.position.owner(cell)
        if owner is None or seat_of(self.position.results[small_board_of(cell)]) is None:
            return super().contents(cell)
        trace = replace(self.solid(owner), opacity=_TRACE_OPACITY, shadow=False)
        return [self.standing(trace, self.pitch)]

    def components(self, cell: int) -> tuple[object, ...]:
        after = self.position.play(cell)
        return (
            Previews(tuple(f"next {small}" for small in (() if after.finished else after.playable_boards))),
        )

    def overlays(self) -> Iterable[Widget]:
        position, side = self.position, 3 * self.pitch
        winning = {small: place for line in position.winning_boards for place, small in enumerate(line)}
        mover, following = (self.pieces.accents[seat] for seat in (position.side, other(position.side)))
        preview = Skin(
            f"{following}.veil", f"{following}.mark", self.corner / 2, 2, on_tile=True, preview=True
        )
        # The one board that must be played in has to stand out more than any preview.
        width = 3 if position.sent_to is None else 6
        lit = Skin(None, f"{mover}.mark", self.corner * 0.8, width, on_tile=True)
        for small in range(len(CELLS)):
            parts = []
            if (winner := seat_of(position.results[small])) is not None:
                parts += [self.glow(f"glow {small}", side)] if small in winning else []
                parts.append(self.symbol(f"crown {small}", winner, winning.get(small), side))
            elif self.live and position.results[small] == EMPTY:
                if small in self._lit:
                    frame = Widget(key=f"lit {small}", skin=lit, entrance=Entrance.FADE)
                    parts.append(stack(frame, pad=(-self.gap / 3,) * 2))  # in the gap between the boards
                parts.append(Widget(key=f"next {small}", skin=preview))
            yield stack(*parts, width=side, height=side, anchor=(small % 3 / 2, small // 3 / 2))

    def strike_width(self) -> float:
        return self.pitch * 0.21


BOARD_VIEW = UltimateView
