"""What stands beside the board: the status, the players' cards, the format and the rounds."""

from oxs.rules.boards.match import Match, Round, score_text
from oxs.rules.game import Outcome, Seat
from oxs.screens.boards.format import format_words
from oxs.screens.boards.layout import GAP, PlayLayout
from oxs.screens.boards.opponent import opponent_of
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.common.listing import LISTINGS
from oxs.screens.common.players import player_card
from oxs.screens.common.table_screen import is_good_news, latency_badge, spoken_offer
from oxs.screens.common.widgets import in_groups
from oxs.screens.common.wording import outcome_words, round_words, spoken_score
from oxs.screens.screen import Context
from oxs.text import _, ngettext, number, pgettext
from oxs.ui.build import CENTRE, but, caption, column, heading, icon, panel, row, scroller, stack, text
from oxs.ui.content import Dots, Skin, Weight
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.reading import sentences
from oxs.ui.widget import Entrance, Role, Widget

_TOKEN, _TOKEN_GAP, _TOKEN_ROWS = 32, 4, 2
_EMPTY_SLOT = Skin("well", "border", radius=8)


def status(ctx: Context, match: Match, pieces: PieceSet, layout: PlayLayout, news: str) -> Widget:
    """The live headline, and under it `news` or else where the match stands."""
    outcome, side = match.outcome or match.round.outcome, match.round.position.side
    if outcome is None:
        words, ink = _("{name}'s turn", name=ctx.table.name(side)), f"{pieces.accents[side]}.text"
    elif outcome.winner is not None and is_good_news(ctx, outcome):
        words, ink = outcome_words(ctx.table, outcome), f"{pieces.accents[outcome.winner]}.text"
    else:
        words, ink = outcome_words(ctx.table, outcome), "text"
    spoken = sentences([_spoken_standing(ctx, match), spoken_offer(ctx)])
    size = 36 if layout.narrow else 48
    headline = heading(words, size, ink, CENTRE, role=Role.STATUS, key="status", description=spoken)
    return column(
        headline, text(news or _standing(ctx, match), 18, "muted", at=CENTRE, fit=True, key="standing")
    )


def _standing(ctx: Context, match: Match) -> str:
    best_of, round_ = match.format.best_of, match.round
    score = " – ".join(map(score_text, match.half_points))
    if match.outcome:
        return _ending(ctx, match, match.outcome, score)
    if match.replay_due:
        return _("Sudden death: the round is replayed")
    if best_of in (None, 1) or round_.replay:
        place = round_words(round_)
    else:
        place = _("Round {number} of {rounds}", number=round_.number, rounds=best_of)
    if round_.outcome is None:
        return round_.board.name if best_of == 1 and not round_.replay else place
    if round_.outcome.by_forfeit:
        # Translators: {round} is such as "Round 1 of 3", and {score} such as "1 – 0".
        return _("{round}, by forfeit: {score}", round=place, score=score)
    return _("{round}: {score}", round=place, score=score)


def _ending(ctx: Context, match: Match, outcome: Outcome, score: str) -> str:
    single, won = match.format.best_of == 1, is_good_news(ctx, outcome)
    if _by_forfeit(match, outcome):
        return _("By forfeit") if single else _("By forfeit: {score}", score=score)
    if not single:
        return _("Match won: {score}", score=score) if won else _("Match over: {score}", score=score)
    moves = (len(match.round.moves) + 1) // 2  # the winner made the last
    return ngettext("Won in {count} move", "Won in {count} moves", moves) if won else _("Game over")


def _by_forfeit(match: Match, outcome: Outcome) -> bool:
    """To give up the round of a single game is to give up the game."""
    return outcome.by_forfeit or (match.format.best_of == 1 and match.round.forfeited_by is not None)


def _spoken_standing(ctx: Context, match: Match) -> str:
    round_, outcome = match.round, match.outcome or match.round.outcome
    if outcome is None:
        return "" if match.format.best_of == 1 and not round_.replay else _standing(ctx, match)
    return sentences(
        [
            _("By forfeit") if _by_forfeit(match, outcome) else "",
            _("Match over") if match.outcome and match.format.best_of != 1 else "",
            spoken_score(ctx, [number(halves / 2, decimals=halves % 2) for halves in match.half_points]),
            _standing(ctx, match) if match.replay_due and not match.outcome else "",
        ]
    )


def card(ctx: Context, match: Match, pieces: PieceSet, layout: PlayLayout, seat: Seat) -> Widget:
    outcome = match.outcome or match.round.outcome
    to_move = outcome is None and match.round.position.side == seat
    won = outcome is not None and outcome.winner == seat
    name, score, accent = ctx.table.name(seat), score_text(match.half_points[seat]), pieces.accents[seat]
    state, sign = _card_state(ctx, pieces, seat, to_move, won)
    at, ink = CENTRE if layout.tall_cards else 0, "text" if to_move or won else "muted"
    piece = pieces.portrait(seat, layout.portrait, floats=to_move)
    title = heading(name, 20 if layout.narrow else 24, f"{accent}.text", at)
    figure = heading(score, 40 if layout.narrow else 48, at=at)
    line = row(sign, text(state, ink=ink, weight=Weight.SEMIBOLD, fit=True), gap=8, justify=at)
    if layout.tall_cards:
        body = column(row(piece, justify=CENTRE, pad=(0, 8)), title, figure, line)
    else:
        body = row(piece, column(title, line, grow=1), figure, gap=8 if layout.narrow else GAP)
    label = _(
        "{name}, {piece}, score {score}. {state}",
        name=name,
        piece=pieces.names[seat],
        score=score,
        state=state,
    )
    whole = player_card(f"player {seat}", label, accent, to_move or won, body)
    return but(whole, pad=(GAP, 8), min_height=layout.card_height, justify=CENTRE)


def _card_state(
    ctx: Context, pieces: PieceSet, seat: Seat, to_move: bool, won: bool
) -> tuple[str, Widget | None]:
    """In words, perhaps with a sign to go before them."""
    session, opponent, ink = ctx.session, opponent_of(ctx), f"{pieces.accents[seat]}.text"
    if to_move and seat == session.seat:
        return _("Your turn"), but(icon("play", ink, 20), key="turn", pulse=RESTING_AFTER)
    if to_move:
        # The computer soon answers. A person may not, and the game must come to rest.
        seconds = 60 if session.computer else RESTING_AFTER
        # Translators: the computer is choosing its move.
        return _("Thinking"), Widget(key="dots", content=Dots(ink), width=24, height=16, pulse=seconds)
    if won:
        return _("Winner"), icon("trophy", ink, 20)
    if opponent and seat == session.computer_seat:
        return LISTINGS[ctx.table.options.board.game].level_name(opponent.level), None
    if session.mode == "local":
        # Translators: under a player's name.
        return _("Plays {piece}", piece=pieces.names[seat]), None
    return _("You") if seat == session.seat else _("Opponent"), None


def details(ctx: Context, match: Match, pieces: PieceSet, layout: PlayLayout, *more: Widget | None) -> Widget:
    """The format, the rounds and `more`. It scrolls if it must."""
    inner = layout.details_width - 2 * GAP
    facts_share = layout.text_size  # their words need more of the width as they grow, and tokens do not
    room = inner if layout.narrow else (inner - GAP) / (1 + facts_share)
    facts, progress = _format(ctx, match), column(_rounds(ctx, match, pieces, room), *more, gap=8)
    if layout.narrow:
        body = column(facts, progress, gap=8)
    else:
        body = row(but(facts, grow=facts_share), but(progress, grow=1), gap=GAP, align=0)
    return panel(
        scroller("details", body), key="details panel", role=Role.NONE, pad=(8, 8 if layout.tall_cards else 4)
    )


def _format(ctx: Context, match: Match) -> Widget:
    # The offer to settle for a draw takes the room of the rule for draws.
    icons = ("o", "flag") if match.draw_on_offer else ("o", "flag", "equal")
    facts = (
        row(icon(name, "accent.text", 20), text(words, grow=1), gap=8)
        for name, words in zip(icons, format_words(match.format), strict=False)
    )
    return _group("format", pgettext("a series of rounds", "Match"), *facts, badge=latency_badge(ctx))


def _rounds(ctx: Context, match: Match, pieces: PieceSet, room: float) -> Widget:
    """A token for each of the latest rounds, and an empty slot for each to come."""
    across = int((room + _TOKEN_GAP) // (_TOKEN + _TOKEN_GAP))
    to_come = _rounds_to_come(match)
    rounds = match.finished_rounds[len(to_come) - across * _TOKEN_ROWS :]
    tokens = [
        but(_finished_round(ctx, pieces, round_), key=f"round {count}", entrance=Entrance.FADE)
        for count, round_ in enumerate(rounds, match.finished_count - len(rounds))
    ] + to_come
    lines = (row(*line, gap=_TOKEN_GAP) for line in in_groups(tokens, across))
    return _group("rounds", _("Rounds"), *lines)


def _finished_round(ctx: Context, pieces: PieceSet, round_: Round) -> Widget:
    assert round_.outcome
    winner, words = round_.outcome.winner, outcome_words(ctx.table, round_.outcome)
    if winner is None:
        return _token(icon("equal", "muted", 20), Skin("raised", radius=8), round_words(round_), words)
    if round_.outcome.by_forfeit:
        words = _("{name} wins by forfeit", name=ctx.table.name(winner))
    accent = pieces.accents[winner]
    return _token(pieces.piece(winner, 24), Skin(f"{accent}.wash", accent, 8), round_words(round_), words)


def _rounds_to_come(match: Match) -> list[Widget]:
    """Only the round in play and the next are spoken of."""
    if match.outcome:
        return []
    now = match.round.number

    def slot(count: int) -> Widget:
        figure = text(
            number(count), ink="text" if count == now else "muted", weight=Weight.SEMIBOLD, role=Role.NONE
        )
        name = _("Round {number}", number=count)
        if count == now:
            return _token(figure, Skin("well", "accent", 8, 2), name, _("In play"))
        is_next = count == now + 1 and not match.replay_due
        return _token(figure, _EMPTY_SLOT, name, pgettext("round", "Next") if is_next else "")

    first = now + 1 if match.round.outcome else now
    return [slot(count) for count in range(first, (match.format.best_of or now) + 1)]


def _token(mark: Widget, skin: Skin, name: str, result: str) -> Widget:
    token = stack(but(mark, anchor=(CENTRE, CENTRE)), skin=skin, width=_TOKEN, height=_TOKEN)
    # Translators: such as "Round 2: Draw".
    label = _("{round}: {result}", round=name, result=result)
    return but(token, role=Role.ITEM, label=label) if result else token


def _group(key: str, title: str, *lines: Widget, badge: Widget | None = None) -> Widget:
    top = row(caption(title, role=Role.HEADING, grow=1), badge)
    return column(top, *lines, key=key, role=Role.GROUP, label=title, gap=_TOKEN_GAP)
