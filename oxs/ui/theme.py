"""Themes: a palette, and the character of the pieces and of a win.

Widgets name inks, never colours. An ink is a palette name, alone or with one of these endings:
`.text` is lightened to be read on any surface, `.mark` to be seen on a tile, `.wash` tints a surface,
and `.veil` tints whatever is beneath it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from oxs.records import Record
from oxs.text import N_
from oxs.ui.colour import Rgba

# A little over WCAG's 4.5 and 3, since hovering brightens what lies behind.
_TEXT_CONTRAST = 5.0
_MARK_CONTRAST = 3.2


class Piece(Record):
    """`title` is its `name` at the start of a sentence. `ink` overrides the colour that the player chose."""

    model: str
    name: str
    title: str
    ink: str | None = None
    accent: str | None = None
    floats: bool = False


@dataclass(frozen=True, eq=False)
class Theme:
    palette: Mapping[str, str]
    # Translators: a piece's name, as it is shown and spoken. Keep the Latin letter.
    pieces: tuple[Piece, Piece] = (Piece("x", N_("X"), N_("X")), Piece("o", N_("O"), N_("O")))
    win_sound: str | None = None
    victory_messages: tuple[str, ...] = ()
    strikes_through_win: bool = True
    marks_taken_cells: bool = True
    win_pulse_seconds: float = 2.5

    def colour(self, ink: str) -> Rgba:
        return _resolve(self, ink)


@cache
def _resolve(theme: Theme, ink: str) -> Rgba:
    name, _, use = ink.partition(".")
    base = Rgba.parse(theme.palette[name])
    match use:
        case "":
            return base
        case "text":
            return base.readable_on(theme.colour("raised"), _TEXT_CONTRAST)
        case "mark":
            return base.readable_on(theme.colour("tile"), _MARK_CONTRAST)
        case "wash":
            return theme.colour("background").mix(base, 0.2)
        case "veil":
            return base.faded(0.22)
    raise KeyError(ink)


_SLATE = {
    "background": "#0F172A",
    "halo": "#1B2C55",
    "scrim": "#040814B4",
    "well": "#0B1222",
    "surface": "#1E293B",
    "raised": "#2A3850",
    "border": "#334155",
    "outline": "#74849C",
    "text": "#F8FAFC",
    "muted": "#A5B3C7",
    "accent": "#3B82F6",
    "primary": "#2159D8",
    "on_primary": "#FFFFFF",
    "focus": "#C084FC",
    "win": "#22C55E",
    "error": "#EF4444",
    "warning": "#F59E0B",
    "slab": "#141E36",
    "tile": "#2F4266",
    "dark_tile": "#1F2D4C",
    "grid": "#6078A3",
    "white": "#FFFFFF",
    "bone": "#F3E9D2",
    "old_bone": "#F2CF94",
    "gold": "#FBBF24",
    "silver": "#CBD5E1",
    "bronze": "#C77B3B",
    "blue": "#3B82F6",
    "orange": "#F97316",
    "green": "#22C55E",
    "red": "#EF4444",
    "purple": "#A855F7",
    "cyan": "#06B6D4",
    "pink": "#EC4899",
    "amber": "#F59E0B",
    "yellow": "#FFFF00",
}

_MIDNIGHT = _SLATE | {
    "background": "#000000",
    "halo": "#230B42",
    "scrim": "#000000CC",
    "well": "#08050D",
    "surface": "#140E1E",
    "raised": "#261A39",
    "border": "#35244F",
    "outline": "#8468AE",
    "text": "#F5F0FF",
    "muted": "#B7A6D3",
    "accent": "#A855F7",
    "primary": "#7526C8",
    "focus": "#F0ABFC",
    "win": "#B968FF",
    "slab": "#120A1F",
    "tile": "#2A1B44",
    "dark_tile": "#1B1130",
    "grid": "#7850B4",
}

_BARN = _SLATE | {
    "background": "#1C120C",
    "halo": "#45260F",
    "scrim": "#0C0704CC",
    "well": "#150D08",
    "surface": "#2E1F15",
    "raised": "#432E1F",
    "border": "#563C28",
    "outline": "#A28263",
    "text": "#FFF7EB",
    "muted": "#D6BC9F",
    "accent": "#F5A524",
    "primary": "#F5A524",
    "on_primary": "#26150A",
    "focus": "#7DD3FC",
    "slab": "#2A1A10",
    "tile": "#4A3220",
    "grid": "#A88662",
}

_STARK = _SLATE | {
    **dict.fromkeys(("background", "halo", "well", "surface"), "#000000"),
    **dict.fromkeys(("border", "outline", "text", "muted", "grid"), "#FFFFFF"),
    "scrim": "#000000E6",
    "raised": "#161616",
    "slab": "#242424",
    "tile": "#101010",
    "dark_tile": "#000000",
    "accent": "#FFFF00",
    "primary": "#FFFF00",
    "on_primary": "#000000",
    "focus": "#00FFFF",
    "win": "#3DFF7E",
}

_HAUNTINGS = (
    # Translators: this and the rest announce a winner in Spooky 4×4. Translate them freely.
    N_("{name} haunts this board now."),
    N_("The candles gutter out for all but {name}."),
    N_("{name} rises from the crypt, victorious."),
    N_("Every bell in the graveyard tolls for {name}."),
    N_("{name} has lined up four restless souls."),
    N_("The fog parts, and only {name} remains."),
    N_("Even the bats fall silent before {name}."),
    N_("{name} wins, and the floorboards shiver."),
    N_("The old portraits turn to stare at {name}."),
    N_("{name} rattles the last chain."),
    N_("A cold wind whispers one name: {name}."),
    N_("{name} holds the key to the haunted house."),
    N_("The moon hides its face from {name}."),
    N_("{name} has the last, hollow laugh."),
)

CLASSIC = Theme(_SLATE)
BARN = Theme(_BARN)
SPOOKY = Theme(
    _MIDNIGHT,
    pieces=(
        # Translators: a piece in Spooky 4×4. It fills {piece} in other messages, where X or O usually stands.
        Piece("ghost", N_("ghost"), N_("Ghost"), "white", "purple", floats=True),
        Piece("skull", N_("skull"), N_("Skull"), "old_bone", "orange"),
    ),
    win_sound="spooky_win",
    victory_messages=_HAUNTINGS,
    strikes_through_win=False,
    marks_taken_cells=False,
    win_pulse_seconds=float("inf"),
)


@cache
def theme_for(character: Theme, colour_scheme: str) -> Theme:
    """What a screen with this character wears under the player's chosen scheme."""
    if colour_scheme == "high_contrast":
        first, second = character.pieces
        pieces = (replace(first, ink="white", accent=None), replace(second, ink="yellow", accent=None))
        return replace(character, palette=_STARK, pieces=pieces)
    return SPOOKY if colour_scheme == "spooky" else character
