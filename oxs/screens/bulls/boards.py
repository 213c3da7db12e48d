"""Each player's side of the table: their card, and the guesses that they have made."""

from functools import lru_cache

from oxs.rules.bulls.codes import CODE_LENGTHS
from oxs.rules.bulls.match import HARD_ROWS
from oxs.rules.bulls.round import ATTEMPT_LIMIT, Row, Side, Stage
from oxs.rules.game import Seat, other
from oxs.screens.bulls.console import own_secret, reveal_button
from oxs.screens.bulls.pieces import Tile, avatar, code_tiles, counted, score_counts, spoken
from oxs.screens.bulls.scratch import Scratch, match_of, round_id
from oxs.screens.common.players import player_card
from oxs.screens.screen import Context
from oxs.ui.build import (
    CENTRE,
    but,
    caption,
    column,
    heading,
    icon,
    panel,
    row,
    scroller,
    spacer,
    text,
)
from oxs.ui.content import Skin, Weight
from oxs.ui.widget import Entrance, Role, Widget

_ROW_PITCH = 56
_ROW_GAP = 6
# The header, the card, the quarry and the buttons, and what they gain as the text grows.
_HEIGHT_AROUND_ROWS = (376, 128)


def board(ctx: Context, seat: Seat, scratch: Scratch) -> Widget:
    return column(_card(ctx, seat), _history(ctx, seat, scratch), gap=16, grow=1)


def attempts_of(side: Side) -> list[tuple[int, Row | None]]:
    """Each attempt by its number, with no row where time ran out."""
    rows = {each.attempt: each for each in side.rows}
    return [(attempt, rows.get(attempt)) for attempt in range(1, side.attempts + 1)]


def guess_cells(attempt: int, guessed: Row | None) -> tuple[Widget, ...]:
    number = column(caption(str(attempt), CENTRE, role=Role.NONE), min_width=20)
    if guessed is None:
        return number, icon("clock", "muted"), text("Out of time", ink="muted", role=Role.NONE, grow=1)
    tiles = code_tiles(guessed.guess, Tile.SMALL, "accent" if guessed.found else "bone")
    return number, tiles, spacer(), score_counts(guessed.score)


def _card(ctx: Context, seat: Seat) -> Widget:
    match, player = match_of(ctx), ctx.table.chairs[seat].player
    totals, outcome = match.totals[seat], match.outcome or match.round.outcome
    active = outcome.winner == seat if outcome else seat in match.awaited
    liar = match.round.sides[seat].lies > 0
    points = f"{totals.points:,} points".replace("-", "−")
    standing = text(f"{points} · Liar", ink="error.text", weight=Weight.SEMIBOLD) if liar else caption(points)
    face = "liar" if liar else "computer" if seat == ctx.session.computer_seat else "person"
    card = player_card(
        f"player {seat}",
        f"{player.name}: {counted(totals.wins, 'round')} won, {points}" + ", Liar" * liar,
        player.colour,
        active,
        heading(player.name, 20) if _cramped(ctx) else None,
        row(
            avatar("error" if liar else player.colour, 48, face),
            column(None if _cramped(ctx) else heading(player.name, 20), standing, grow=1),
            heading(str(totals.wins), 32 if _cramped(ctx) else 48),
            gap=12,
        ),
    )
    return but(card, pad=(12, 12) if _cramped(ctx) else (16, 12), gap=0)


def _cramped(ctx: Context) -> bool:
    """Whether a name needs a line to itself."""
    longest = max(len(chair.player.name) for chair in ctx.table.chairs)
    return longest * ctx.settings.text_size > (12 if ctx.wide else 9)


def _history(ctx: Context, seat: Seat, scratch: Scratch) -> Widget:
    match, name = match_of(ctx), ctx.table.name(seat)
    side = match.round.sides[seat]
    fading = match.format.hard and match.round.stage is not Stage.OVER
    # Hard has room for five rows and no more, so its timeouts show only in the count of attempts.
    attempts = [(each.attempt, each) for each in side.rows] if fading else attempts_of(side)
    places, height = _places(ctx, fading)
    key = f"{round_id(ctx)} {seat}"
    numbered = ctx.wide or match.format.digits == min(CODE_LENGTHS)
    lines = [_line(key, attempt, guessed, height, fading, numbered) for attempt, guessed in attempts]
    said = "; ".join(line.label for line in lines) or "none yet"
    vacant = [Widget(skin=Skin(None, "border", 10), height=height) for _ in range(places - len(lines))]
    return panel(
        _quarry(ctx, seat, scratch),
        scroller(f"guesses {key}", *lines, *vacant, gap=_ROW_GAP, follow_end=not vacant),
        key=f"history {seat}",
        role=Role.LIST,
        label=f"{name}'s guesses",
        reading=f"{name}'s guesses: {said}.",
        pad=(0, 4),
        gap=0,
        grow=1,
    )


def _places(ctx: Context, fading: bool) -> tuple[int, float]:
    """How many rows fill a board without scrolling, and how tall each then is."""
    usual, growth = _HEIGHT_AROUND_ROWS
    room = ctx.height - usual - growth * (ctx.settings.text_size - 1) - 24 * _cramped(ctx) + _ROW_GAP
    places = HARD_ROWS if fading else min(ATTEMPT_LIMIT, int(room / _ROW_PITCH))
    return places, min(1.5 * _ROW_PITCH, room // places) - _ROW_GAP


def _quarry(ctx: Context, seat: Seat, scratch: Scratch) -> Widget:
    """The code that this seat is hunting, and its attempts so far. The code's owner may peek at it here."""
    match = match_of(ctx)
    used, secret = match.round.sides[seat].attempts, match.round.sides[other(seat)].secret
    validating = match.round.stage is Stage.VALIDATE and match.seat in match.awaited
    tiles, reveal = code_tiles("?" * match.format.digits, Tile.SMALL, "accent"), None
    if secret and match.round.outcome:
        told = f"{ctx.table.name(other(seat))}'s secret was {spoken(secret)}"
        tiles = code_tiles(secret, Tile.SMALL, "accent", role=Role.ITEM, label=told)
    elif secret and not validating:
        tiles, reveal = own_secret(scratch, secret), reveal_button(ctx, scratch, secret, compact=True)
    count = caption(f"{used}/{ATTEMPT_LIMIT}", 1, grow=1, label=f"{used} of {ATTEMPT_LIMIT} attempts used")
    return row(tiles, reveal, count, pad=(14, 4), gap=8, height=56)


@lru_cache(maxsize=4 * ATTEMPT_LIMIT)  # a ticking clock describes every row again each second
def _line(key: str, attempt: int, guessed: Row | None, height: float, fading: bool, numbered: bool) -> Widget:
    number, *cells = guess_cells(attempt, guessed)
    return row(
        number if numbered else None,
        *cells,
        key=f"{key} {attempt}",
        role=Role.ITEM,
        label=guessed.label if guessed else "Out of time",
        description=f"Attempt {attempt}",
        skin=Skin("well", "error" if guessed and guessed.claimed else None, 10),
        pad=(6, 2),
        gap=6 if numbered else 4,
        min_height=height,
        entrance=Entrance.POP,
        glide=fading,
    )
