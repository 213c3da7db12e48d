"""Each player's side of the table: their card, and the guesses that they have made."""

from collections.abc import Hashable
from functools import lru_cache

from oxs.rules.bulls.codes import CODE_LENGTHS
from oxs.rules.bulls.match import HARD_ROWS
from oxs.rules.bulls.round import ATTEMPT_LIMIT, Row, Side, Stage
from oxs.rules.game import Seat, other
from oxs.screens.bulls.pieces import TileSize, avatar, code_tiles, is_short, score_counts, spoken
from oxs.screens.bulls.stage import own_secret, reveal_button
from oxs.screens.bulls.state import SetInput, UnsentInput, match_of, round_id
from oxs.screens.common.players import player_card
from oxs.screens.screen import Context
from oxs.text import _, language, ngettext, number
from oxs.ui.build import CENTRE, but, caption, column, heading, icon, panel, row, scroller, spacer, text
from oxs.ui.content import Skin, Weight
from oxs.ui.widget import Entrance, Role, Widget

_ROW_PITCH = 56
_ROW_GAP = 6
# Heights, and what each gains as the text grows: the header and the buttons; the card and the hunted code.
_AROUND_TABLE = (192, 64)
_AROUND_ROWS = (184, 64)
_FOR_A_RESULT = (0, 128)  # which is mostly words


def board(ctx: Context, seat: Seat, unsent: UnsentInput, set_input: SetInput) -> Widget:
    history = _history(ctx, seat, _hunted_code(ctx, seat, unsent, set_input))
    return column(_card(ctx, seat), history, gap=8 if is_short(ctx) else 16, grow=1)


def board_height(ctx: Context) -> float:
    """Upright, the boards have the upper half of the table, and the stage's panel what is left."""
    table = ctx.height - _grown(ctx, _AROUND_TABLE)
    if not ctx.upright:
        return table
    return table // 2 - (_grown(ctx, _FOR_A_RESULT) if match_of(ctx).round.outcome else 0)


def attempts_of(side: Side) -> list[tuple[int, Row | None]]:
    """Each attempt by its number, with no row where time ran out."""
    rows = {each.attempt: each for each in side.rows}
    return [(attempt, rows.get(attempt)) for attempt in range(1, side.attempts + 1)]


def guess_cells(attempt: int, guessed: Row | None) -> tuple[Widget, ...]:
    ordinal = column(caption(str(attempt), CENTRE, role=Role.NONE), min_width=20)
    if guessed is None:
        return ordinal, icon("clock", "muted"), text(_("Out of time"), ink="muted", role=Role.NONE, grow=1)
    tiles = code_tiles(guessed.guess, TileSize.SMALL, "accent" if guessed.found else "bone")
    return ordinal, tiles, spacer(), score_counts(guessed.score)


def _grown(ctx: Context, height: tuple[int, int]) -> float:
    usual, growth = height
    return usual + growth * (ctx.settings.text_size - 1)


def _card(ctx: Context, seat: Seat) -> Widget:
    match, player, cramped = match_of(ctx), ctx.table.chairs[seat].player, _cramped(ctx)
    totals, outcome = match.totals[seat], match.outcome or match.round.outcome
    active = outcome.winner == seat if outcome else seat in match.awaited
    figure = number(totals.points).replace("-", "−")
    points = ngettext("{count} point", "{count} points", abs(totals.points), count=figure)
    rounds = ngettext("{count} round won", "{count} rounds won", totals.wins)
    if match.round.sides[seat].lies:
        label = _("{name}: {rounds}, {points}, Liar", name=player.name, rounds=rounds, points=points)
        standing = text(_("{points} · Liar", points=points), ink="error.text", weight=Weight.SEMIBOLD)
        face = avatar("error", 48, "liar")
    else:
        # Translators: such as "Ada: 1 round won, 1,250 points".
        label = _("{name}: {rounds}, {points}", name=player.name, rounds=rounds, points=points)
        standing = caption(points)
        face = avatar(player.colour, 48, "computer" if seat == ctx.session.computer_seat else "person")
    name = heading(player.name, 20)
    details = row(
        face,
        column(None if cramped else name, standing, grow=1),
        heading(str(totals.wins), 32 if cramped else 48),
        gap=12,
    )
    card = player_card(f"player {seat}", label, player.colour, active, name if cramped else None, details)
    return but(card, pad=(12, 12) if cramped else (16, 12), gap=0)


def _roomy(ctx: Context) -> bool:
    return ctx.wide or ctx.upright


def _cramped(ctx: Context) -> bool:
    """Whether a name needs a line to itself."""
    longest = max(len(chair.player.name) for chair in ctx.table.chairs)
    return longest * ctx.settings.text_size > (12 if _roomy(ctx) else 9)


def _history(ctx: Context, seat: Seat, head: Widget) -> Widget:
    match, name = match_of(ctx), ctx.table.name(seat)
    side = match.round.sides[seat]
    fading = match.format.hard and match.round.stage is not Stage.OVER
    # Hard has room for five rows and no more, so its timeouts show only in the count of attempts.
    attempts = [(each.attempt, each) for each in side.rows] if fading else attempts_of(side)
    places, height = _places(ctx, fading)
    key = f"{round_id(ctx)} {seat}"
    numbered = _roomy(ctx) or match.format.digits == min(CODE_LENGTHS)
    lines = [_line(key, *attempt, height, fading, numbered, language()) for attempt in attempts]
    reading = _("{name}'s guesses: none yet.", name=name)
    if lines:
        reading = _(
            "{name}'s guesses: {guesses}.", name=name, guesses="; ".join(line.label for line in lines)
        )
    vacant = [Widget(skin=Skin(None, "border", 10), height=height)] * (places - len(lines))
    return panel(
        head,
        scroller(f"guesses {key}", *lines, *vacant, gap=_ROW_GAP, follow_end=not vacant),
        key=f"history {seat}",
        role=Role.LIST,
        label=_("{name}'s guesses", name=name),
        reading=reading,
        pad=(0, 4),
        gap=0,
        grow=1,
    )


def _places(ctx: Context, fading: bool) -> tuple[int, float]:
    """How many rows fill a board without scrolling, and how tall each then is."""
    room = board_height(ctx) - _grown(ctx, _AROUND_ROWS) + _ROW_GAP
    if _cramped(ctx):
        room -= 24
    places = HARD_ROWS if fading else min(ATTEMPT_LIMIT, int(room / _ROW_PITCH))
    return places, min(1.5 * _ROW_PITCH, room // places) - _ROW_GAP


def _hunted_code(ctx: Context, seat: Seat, unsent: UnsentInput, set_input: SetInput) -> Widget:
    """The code that this seat is after, and its attempts so far. The code's owner may peek at it here."""
    match = match_of(ctx)
    used, secret = match.round.sides[seat].attempts, match.round.sides[other(seat)].secret
    validating = match.round.stage is Stage.VALIDATE and match.seat in match.awaited
    tiles, reveal = code_tiles("?" * match.format.digits, TileSize.SMALL, "accent"), None
    if secret and match.round.outcome:
        told = _("{name}'s secret was {code}", name=ctx.table.name(other(seat)), code=spoken(secret))
        tiles = code_tiles(secret, TileSize.SMALL, "accent", role=Role.ITEM, label=told)
    elif secret and not validating:
        tiles = own_secret(unsent, secret)
        reveal = reveal_button(ctx, unsent, set_input, secret, compact=True)
    label = ngettext(
        "{used} of {count} attempt used", "{used} of {count} attempts used", ATTEMPT_LIMIT, used=used
    )
    count = caption(f"{used}/{ATTEMPT_LIMIT}", 1, grow=1, label=label)
    return row(tiles, reveal, count, pad=(14, 4), gap=8, height=56)


@lru_cache(maxsize=4 * ATTEMPT_LIMIT)  # a ticking clock describes every row again each second
def _line(
    key: str,
    attempt: int,
    guessed: Row | None,
    height: float,
    fading: bool,
    numbered: bool,
    _language: Hashable,
) -> Widget:
    ordinal, *cells = guess_cells(attempt, guessed)
    return row(
        ordinal if numbered else None,
        *cells,
        key=f"{key} {attempt}",
        role=Role.ITEM,
        label=guessed.label if guessed else _("Out of time"),
        description=_("Attempt {number}", number=attempt),
        skin=Skin("well", "error" if guessed and guessed.claimed else None, 10),
        pad=(6, 2),
        gap=6 if numbered else 4,
        min_height=height,
        entrance=Entrance.POP,
        glide=fading,
    )
