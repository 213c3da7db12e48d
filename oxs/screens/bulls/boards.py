"""Each player's side of the table: their card, and the guesses that they have made."""

from dataclasses import replace

from oxs.rules.bulls.round import ATTEMPT_LIMIT, Stage
from oxs.rules.game import Seat, other
from oxs.screens.bulls import clues
from oxs.screens.bulls.layout import board_height, grown
from oxs.screens.bulls.notes import Notes
from oxs.screens.bulls.pieces import MASK, TileSize, avatar, code_tiles, face_of, spoken
from oxs.screens.bulls.stage import own_secret, reveal_button
from oxs.screens.bulls.state import SetInput, UnsentInput, match_of, round_id
from oxs.screens.common.players import player_card
from oxs.screens.screen import Context
from oxs.table.link import Phase
from oxs.text import _, ngettext, number
from oxs.ui.build import CENTRE, badge, but, caption, column, heading, icon, row, text
from oxs.ui.content import Weight
from oxs.ui.reading import sentences
from oxs.ui.widget import Role, Widget

# Heights, and what each gains as the text grows.
_CARD = (74, 40)
_NAME_LINE = (24, 8)
_SECRET_LINE = (30, 0)


def is_covered(ctx: Context) -> bool:
    """With the clock on, the clues cannot be studied while it stands still."""
    match = match_of(ctx)
    running = ctx.table.clock_running and ctx.session.status.phase is Phase.CONNECTED
    stopped = match.round.stage is Stage.HAND_OVER or not running
    return match.format.timed and stopped and match.round.outcome is None


def own_board(ctx: Context, look: clues.Look) -> Widget:
    """That of the seat at the controls, with its notes and its assist."""
    match = match_of(ctx)
    assisted = match.format.assists[match.seat] and not is_covered(ctx)
    rows = match.mine.rows if assisted else None
    head = clues.hunted_code(match.format.digits, look.notes or Notes(), rows, match.mine.attempts)
    return _board(ctx, match.seat, head, look, narrow=False)


def plain_board(ctx: Context, seat: Seat, unsent: UnsentInput, set_input: SetInput) -> Widget:
    """All that both players may see of a seat, and the secret that it hunts for the one who owns that."""
    head = _hunted_code(ctx, seat, unsent, set_input)
    return _board(ctx, seat, head, clues.Look(), narrow=not ctx.wide)


def _board(ctx: Context, seat: Seat, head: Widget, look: clues.Look, narrow: bool) -> Widget:
    match, name = match_of(ctx), ctx.table.name(seat)
    side, over = match.round.sides[seat], match.round.stage is Stage.OVER
    look = replace(look, fading=match.format.hard and not over)
    attempts = clues.attempts_of(side.rows, side.attempts)
    if look.fading:  # it has room for five rows and no more, so its timeouts show only in the numbering
        attempts = [(number, guessed) for number, guessed in attempts if guessed]
    long_name = len(name) * ctx.settings.text_size > (9 if narrow else 14)
    height = board_height(ctx, over) - grown(ctx, _CARD) - (grown(ctx, _NAME_LINE) if long_name else 0)
    height -= grown(ctx, _SECRET_LINE) if narrow else 0
    reading = _("{name}'s guesses: none yet.", name=name)
    if attempts and is_covered(ctx):
        body, reading = _cover(), _("{name}'s guesses are covered.", name=name)
    else:
        body = clues.rows_of(ctx, attempts, look, height, key=f"{round_id(ctx)} {seat}")
        if attempts:
            reading = _("{name}'s guesses: {guesses}.", name=name, guesses=clues.spoken_rows(attempts))
    history = clues.board(head, body, _("{name}'s guesses", name=name), reading, key=f"history {seat}")
    return column(_card(ctx, seat, long_name, narrow), history, gap=8, grow=1)


def _cover() -> Widget:
    words = text(_("Covered while the clock is stopped"), ink="muted", at=CENTRE)
    return column(
        row(icon("lock", "muted", 48), justify=CENTRE), words, gap=8, pad=(16, 0), grow=1, justify=CENTRE
    )


def _card(ctx: Context, seat: Seat, long_name: bool, narrow: bool) -> Widget:
    match, player = match_of(ctx), ctx.table.chairs[seat].player
    totals, outcome = match.totals[seat], match.outcome or match.round.outcome
    active = outcome.winner == seat if outcome else seat in match.awaited
    figure = number(totals.points).replace("-", "−")
    points = ngettext("{count} point", "{count} points", abs(totals.points), count=figure)
    rounds = ngettext("{count} round won", "{count} rounds won", totals.wins)
    if match.round.sides[seat].lies:
        label = _("{name}: {rounds}, {points}, Liar", name=player.shown_name, rounds=rounds, points=points)
        standing = text(_("{points} · Liar", points=points), 16, "error.text", Weight.SEMIBOLD, fit=True)
        face = avatar("error", 40, "liar")
    else:
        # Translators: such as "Ada: 1 round won, 1,250 points".
        label = _("{name}: {rounds}, {points}", name=player.shown_name, rounds=rounds, points=points)
        standing = caption(points, fit=True)
        face = face_of(match.format, seat, player.colour, 40)
    is_you, assisted = seat == match.seat and not match.format.shared, match.format.assists[seat]
    if is_you:
        standing = row(
            text(_("You"), 16, f"{player.colour}.text", Weight.BOLD, fit=True), caption("·"), standing, gap=6
        )
    assist = icon("bulb", "accent.text") if narrow or long_name else badge(_("Assist"), "accent", "bulb")
    name = heading(player.shown_name, 20)
    details = row(
        face,
        column(None if long_name else name, standing, grow=1),
        assist if assisted else None,
        heading(str(totals.wins), 32),
        gap=8 if narrow else 12,
    )
    card = player_card(f"player {seat}", label, player.colour, active, name if long_name else None, details)
    about = sentences([_("You") if is_you else "", _("Has the assist") if assisted else ""])
    return but(card, pad=(12, 8), gap=0, description=about)


def _hunted_code(ctx: Context, seat: Seat, unsent: UnsentInput, set_input: SetInput) -> Widget:
    match = match_of(ctx)
    used, secret = match.round.sides[seat].attempts, match.round.sides[other(seat)].secret
    validating = match.round.stage is Stage.VALIDATE and match.seat in match.awaited
    in_hand = secret is not None and match.round.outcome is None
    yours = seat != match.seat and (in_hand or not match.format.shared)
    unknown = MASK if in_hand else "?"
    tiles, reveal = code_tiles(unknown * match.format.digits, TileSize.SMALL, "accent"), None
    if secret and match.round.outcome:
        told = _("{name}'s secret was {code}", name=ctx.table.name(other(seat)), code=spoken(secret))
        tiles = code_tiles(secret, TileSize.SMALL, "accent", role=Role.ITEM, label=told)
    elif secret and not validating:
        tiles = own_secret(unsent, secret)
        reveal = reveal_button(ctx, unsent, set_input, secret, compact=True)
    whose = _("Your secret") if yours else _("Code to crack")
    title = caption(whose, 1 if ctx.wide else 0, fit=True)
    count = caption(f"{used}/{ATTEMPT_LIMIT}", 1, label=clues.attempts_used(used), fit=True)
    if ctx.wide:
        return row(tiles, reveal, column(title, count, grow=1), pad=(14, 0), gap=8, min_height=48)
    return column(
        row(but(title, grow=1), count, gap=4), row(tiles, reveal, gap=8, min_height=48), pad=(14, 2), gap=4
    )
