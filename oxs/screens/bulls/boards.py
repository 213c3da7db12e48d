"""Each player's side of the table: their card, and the guesses that they have made."""

from oxs.rules.bulls.match import HARD_ROWS
from oxs.rules.bulls.round import ATTEMPT_LIMIT, Row, Side, Stage
from oxs.rules.game import Seat, other
from oxs.screens.bulls.pieces import Tile, avatar, code_tiles, counted, score_counts, spoken
from oxs.screens.bulls.scratch import match_of, round_id
from oxs.screens.common.players import player_card
from oxs.screens.screen import Context
from oxs.ui.build import (
    CENTRE,
    badge,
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
from oxs.ui.content import Skin
from oxs.ui.widget import Entrance, Role, Widget

_ROW_HEIGHT = 48


def board(ctx: Context, seat: Seat) -> Widget:
    return column(_card(ctx, seat), _history(ctx, seat), gap=16, grow=1)


def attempts_of(side: Side, first: int = 1) -> list[tuple[int, Row | None]]:
    """Each attempt by its number, with no row where time ran out."""
    rows = {each.attempt: each for each in side.rows}
    return [(attempt, rows.get(attempt)) for attempt in range(first, side.attempts + 1)]


def guess_cells(attempt: int, guessed: Row | None) -> tuple[Widget, ...]:
    number = column(caption(str(attempt), 1, role=Role.NONE), min_width=20)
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
    words = column(heading(player.name, 20), caption(points), grow=1)
    card = player_card(
        f"player {seat}",
        f"{player.name}: {counted(totals.wins, 'round')} won, {points}" + ", Liar" * liar,
        player.colour,
        active,
        row(avatar(player.colour, 48), words, heading(str(totals.wins), 48), gap=12),
        row(badge("Liar", "error", "liar")) if liar else None,
    )
    return but(card, pad=(16, 12))


def _history(ctx: Context, seat: Seat) -> Widget:
    match, name = match_of(ctx), ctx.table.name(seat)
    side = match.round.sides[seat]
    fading = match.format.hard and match.round.stage is not Stage.OVER
    # Hard has room for five rows and no more, so its timeouts show only in the count of attempts.
    attempts = [(each.attempt, each) for each in side.rows] if fading else attempts_of(side)
    key = f"{round_id(ctx)} {seat}"
    lines = [_line(f"{key} {attempt}", attempt, guessed, fading) for attempt, guessed in attempts]
    said = "; ".join(line.label for line in lines) or "none yet"
    vacant = [_vacancy() for _ in range(HARD_ROWS - len(lines))]
    return panel(
        _quarry(ctx, seat),
        scroller(f"guesses {key}", *lines, *vacant, gap=4, follow_end=len(lines) >= HARD_ROWS),
        key=f"history {seat}",
        role=Role.LIST,
        label=f"{name}'s guesses",
        reading=f"{name}'s guesses: {said}.",
        pad=(0, 8),
        gap=0,
        grow=1,
    )


def _quarry(ctx: Context, seat: Seat) -> Widget:
    """The code that this seat is hunting, masked until the round is over, and its attempts so far."""
    match = match_of(ctx)
    secret = match.round.sides[other(seat)].secret if match.round.outcome else None
    used = match.round.sides[seat].attempts
    told = f" {ctx.table.name(other(seat))}'s secret was {spoken(secret)}." if secret else ""
    return row(
        code_tiles(secret or "?" * match.format.digits, Tile.SMALL, "accent"),
        caption(f"{used} of {ATTEMPT_LIMIT}", 1, grow=1),
        role=Role.ITEM,
        label=f"{used} of {ATTEMPT_LIMIT} attempts used.{told}",
        pad=(16, 8),
        gap=8,
    )


def _line(key: str, attempt: int, guessed: Row | None, fading: bool) -> Widget:
    return row(
        *guess_cells(attempt, guessed),
        key=key,
        role=Role.ITEM,
        label=guessed.label if guessed else "Out of time",
        description=f"Attempt {attempt}",
        skin=Skin("well", "error" if guessed and guessed.claimed else None, 10),
        pad=(6, 4),
        gap=4,
        min_height=_ROW_HEIGHT,
        entrance=Entrance.POP,
        glide=fading,
    )


def _vacancy() -> Widget:
    return row(skin=Skin(None, "border", 10), min_height=_ROW_HEIGHT, justify=CENTRE)
