"""A board: the code that is being hunted, and the guesses at it with their scores."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from oxs.ai.bulls.assist import codes_left
from oxs.rules.bulls.match import HARD_ROWS
from oxs.rules.bulls.round import ATTEMPT_LIMIT, Row
from oxs.screens.bulls.layout import grown
from oxs.screens.bulls.notes import PLACES, Notes, marked_tile
from oxs.screens.bulls.pieces import TileSize, code_tiles, digit_tile, empty_slot, unbroken
from oxs.screens.bulls.tally import tally
from oxs.screens.screen import Context
from oxs.text import _, language, ngettext
from oxs.ui.build import CENTRE, but, caption, column, icon, panel, row, scroller, spacer, text
from oxs.ui.content import Skin, Weight, tabular
from oxs.ui.widget import Entrance, Role, Widget

Attempt = tuple[int, Row | None]

_ROW_GAP = 4
_ORDINAL_WIDTH = 22
_TALL_ROW = 68
# Heights, and what each gains as the text grows.
_ROW_PITCH = (48, 6)
_AROUND_ROWS = (72, 40)


@dataclass(frozen=True)
class Look:
    """A board with `notes` is the one that the player works from. Any other is quieter, and has no tiles.

    `flagged` is an attempt to point at, and `arrived` counts the clues of the last row while they come in.
    """

    notes: Notes | None = None
    fading: bool = False
    flagged: int | None = None
    arrived: int | None = None


class _Room(NamedTuple):
    """A wide row counts the muck too, and a tall one has larger tiles."""

    wide: bool
    tall: bool


def attempts_of(rows: Sequence[Row], attempts: int) -> list[Attempt]:
    """Each attempt by its number, with no row where time ran out."""
    by_number = {each.attempt: each for each in rows}
    return [(attempt, by_number.get(attempt)) for attempt in range(1, attempts + 1)]


def board(head: Widget, body: Widget, name: str, reading: str, *, key: str) -> Widget:
    return panel(head, body, key=key, role=Role.LIST, label=name, reading=reading, pad=(0, 4), gap=0, grow=1)


def spoken_rows(attempts: Sequence[Attempt]) -> str:
    return "; ".join(_label(guessed) for _number, guessed in attempts)


def rows_of(ctx: Context, attempts: Sequence[Attempt], look: Look, height: float, *, key: str) -> Widget:
    """`height` is the whole board's. Rows share it until there are too many, and then they scroll."""
    room = height - grown(ctx, _AROUND_ROWS) + _ROW_GAP
    places = max(1, min(HARD_ROWS if look.fading else ATTEMPT_LIMIT, int(room / grown(ctx, _ROW_PITCH))))
    earlier = Look(look.notes, look.fading, look.flagged)
    spare = _Room(wide=ctx.wide and ctx.settings.text_size == 1, tall=room / places >= _TALL_ROW)
    lines = [
        _line(key, *each, look if each is attempts[-1] else earlier, spare, language()) for each in attempts
    ]
    if len(lines) > places:
        tall = (but(line, min_height=room // places - _ROW_GAP) for line in lines)
        return scroller(f"guesses {key}", *tall, gap=_ROW_GAP, follow_end=True)
    vacant = [Widget(skin=Skin(None, "border", 10), grow=1)] * (places - len(lines))
    shared_out = (but(line, grow=1) for line in lines)
    return column(*shared_out, *vacant, key=f"guesses {key}", gap=_ROW_GAP, pad=(8, 8), grow=1)


def hunted_code(digits: int, notes: Notes, assist: Sequence[Row] | None, used: int) -> Widget:
    """It heads the guesses with the letters of their places, and shows the digits that the player has placed.

    `assist` is the rows to count the codes from, for a player who has it.
    """
    tiles = (
        marked_tile(digit, TileSize.ROW, notes, place)
        if (digit := notes.digit_at(place))
        else empty_slot(TileSize.ROW, letter=PLACES[place])
        for place in range(digits)
    )
    figure = caption(f"{used}/{ATTEMPT_LIMIT}", 1, label=attempts_used(used))
    if assist is not None:
        left = codes_left_words(codes_left(digits, tuple(assist)))
        figure = text(left, 16, "accent.text", Weight.BOLD, at=1, fit=True, key="codes left")
    return over_the_rows(row(*tiles, gap=2, align=None), caption(_("Code to crack"), 1, fit=True), figure)


def over_the_rows(tiles: Widget, *words: Widget) -> Widget:
    return row(Widget(width=_ORDINAL_WIDTH), tiles, column(*words, grow=1), pad=(14, 2), gap=6, min_height=48)


def attempts_used(used: int) -> str:
    return ngettext(
        "{used} of {count} attempt used", "{used} of {count} attempts used", ATTEMPT_LIMIT, used=used
    )


def codes_left_words(count: int) -> str:
    return ngettext("{count} code left", "{count} codes left", count)


def guess_cells(attempt: int, guessed: Row | None) -> tuple[Widget, ...]:
    """For the review, where a row has more to say."""
    if guessed is None:
        return _timed_out(attempt)
    tiles = code_tiles(guessed.guess, TileSize.SMALL, "green" if guessed.found else "bone")
    return _ordinal(attempt), tiles, tally(guessed, 28)


def _label(guessed: Row | None) -> str:
    return guessed.label if guessed else _("Out of time")


def _ordinal(attempt: int) -> Widget:
    return caption(str(attempt), CENTRE, role=Role.NONE, fit=True, width=_ORDINAL_WIDTH)


def _timed_out(attempt: int) -> tuple[Widget, ...]:
    words = text(_("Out of time"), ink="muted", role=Role.NONE, fit=True, grow=1)
    return _ordinal(attempt), icon("clock", "muted"), words


def _cells(attempt: int, guessed: Row | None, look: Look, room: _Room) -> tuple[Widget, ...]:
    if guessed is None:
        return _timed_out(attempt)
    if look.notes is None:
        ink = "win.text" if guessed.found else "text"
        digits = text(tabular(unbroken(guessed.guess)), 20, ink, Weight.SEMIBOLD, role=Role.NONE, fit=True)
        plate = row(digits, skin=Skin("raised", radius=6), pad=(6, 2))  # or the ordinal reads as a digit
        return _ordinal(attempt), row(plate, grow=1), tally(guessed, 24)
    size = TileSize.TALL_ROW if room.tall else TileSize.ROW
    tiles = (
        digit_tile(digit, size, "green") if guessed.found else marked_tile(digit, size, look.notes, place)
        for place, digit in enumerate(guessed.guess)
    )
    return (
        _ordinal(attempt),
        row(*tiles, gap=2, align=None),
        spacer(),
        tally(guessed, 34, room.wide, look.arrived),
    )


@lru_cache(maxsize=4 * ATTEMPT_LIMIT)  # a ticking clock describes every row again each second
def _line(
    key: str, attempt: int, guessed: Row | None, look: Look, room: _Room, _language: Hashable
) -> Widget:
    skin = Skin("well", "error" if guessed and guessed.claimed else None, 10)
    return row(
        *_cells(attempt, guessed, look, room),
        key=f"{key} {attempt}",
        role=Role.ITEM,
        label=_label(guessed),
        description=_("Attempt {number}", number=attempt),
        skin=Skin("warning.wash", "warning", 10, 2) if attempt == look.flagged else skin,
        pad=(6, 0),
        gap=6,
        entrance=Entrance.POP,
        glide=look.fading,
    )
