"""The two sides' pieces, as a theme and the players' colours make them."""

from oxs.components.motion import Floating
from oxs.records import Record
from oxs.rules.game import Seat
from oxs.rules.players import Colour, Player
from oxs.text import _
from oxs.ui.build import but
from oxs.ui.content import Solid
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.theme import Theme
from oxs.ui.widget import Widget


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
