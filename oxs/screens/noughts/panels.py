"""What stands around the board: the status, the players' cards, the rounds and the format."""

from oxs.rules.game import Outcome, Seat
from oxs.rules.noughts.match import Match, Round, score_text
from oxs.screens.common.players import player_card
from oxs.screens.common.table_screen import latency_badge, spoken_offer, spoken_score
from oxs.screens.noughts.board import Dress
from oxs.screens.noughts.format import board_words, format_words, level_name, round_words
from oxs.screens.noughts.opponent import opponent_of
from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, but, caption, column, heading, icon, panel, row, scroller, text
from oxs.ui.content import Dots, Weight
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.reading import sentences
from oxs.ui.widget import Entrance, Role, Widget

_ROUNDS_LISTED = 30


def outcome_words(ctx: Context, outcome: Outcome) -> str:
    return "Draw" if outcome.winner is None else f"{ctx.table.name(outcome.winner)} wins"


def status(ctx: Context, match: Match, dress: Dress, aside: str) -> Widget:
    """The live headline, and under it `aside` or else where the match stands."""
    outcome = match.outcome or match.round.outcome
    if outcome:
        words = outcome_words(ctx, outcome)
        ink = "text" if outcome.winner is None else f"{dress.accents[outcome.winner]}.text"
    else:
        words, ink = f"{ctx.table.name(match.round.position.side)}'s turn", "text"
    headline = heading(words, 40 if outcome else 32, ink, CENTRE, role=Role.STATUS, key="status")
    return column(
        but(
            headline, description=sentences([_spoken_standing(ctx, match), spoken_offer(ctx)]), min_height=56
        ),
        text(aside or _standing(match), 18, "muted", at=CENTRE, fit=True, key="standing"),
        min_height=84,
    )


def _standing(match: Match) -> str:
    best_of, round_ = match.format.best_of, match.round
    score = " – ".join(map(score_text, match.half_points))
    if match.outcome:
        how = "By forfeit" if match.outcome.by_forfeit else "Match over" if best_of != 1 else "Game over"
        return how if best_of == 1 else f"{how}: {score}"
    if match.replay_due:
        return "Sudden death: the round is replayed"
    place = (
        round_words(round_)
        if best_of in (None, 1) or round_.replay
        else f"Round {round_.number} of {best_of}"
    )
    if round_.outcome:
        return f"{place}{', by forfeit' * round_.outcome.by_forfeit}: {score}"
    return board_words(round_.board) if best_of == 1 and not round_.replay else place


def _spoken_standing(ctx: Context, match: Match) -> str:
    round_, outcome = match.round, match.outcome or match.round.outcome
    if outcome is None:
        return "" if match.format.best_of == 1 and not round_.replay else _standing(match)
    return sentences(
        [
            "By forfeit" if outcome.by_forfeit else "",
            "Match over" if match.outcome and match.format.best_of != 1 else "",
            spoken_score(ctx, [f"{halves / 2:g}" for halves in match.half_points]),
            _standing(match) if match.replay_due and not match.outcome else "",
        ]
    )


def card(ctx: Context, match: Match, dress: Dress, seat: Seat) -> Widget:
    session, outcome = ctx.session, match.outcome or match.round.outcome
    to_move = outcome is None and match.round.position.side == seat
    active = to_move or (outcome is not None and outcome.winner == seat)
    name, score, accent = ctx.table.name(seat), score_text(match.half_points[seat]), dress.accents[seat]
    waiting = to_move and seat != session.seat
    state = _card_state(ctx, seat, dress.names[seat], to_move, active)
    dots = Widget(key="dots", content=Dots(f"{accent}.text"), width=32, height=16, pulse=_dots_seconds(ctx))
    arrow = but(icon("play", f"{accent}.text", 20), key="turn", pulse=RESTING_AFTER)
    roomy = ctx.settings.text_size == 1
    piece, figure = dress.piece(seat, 112 if roomy else 64), heading(score, 48, at=CENTRE)
    words = text(state, ink="text" if active else "muted", weight=Weight.SEMIBOLD, fit=True)
    return player_card(
        f"player {seat}",
        f"{name}, {dress.names[seat]}, score {score}. {state}",
        accent,
        active,
        column(piece, pad=(0, 8), align=CENTRE) if roomy else row(piece, figure, gap=16, justify=CENTRE),
        column(heading(name, 24, f"{accent}.text", CENTRE), figure if roomy else None),
        row(
            arrow if to_move and not waiting else None,
            words,
            dots if waiting else None,
            gap=8,
            justify=CENTRE,
        ),
    )


def _dots_seconds(ctx: Context) -> float:
    """The computer soon answers. A person may not, and the game must come to rest."""
    return 60 if ctx.session.computer else RESTING_AFTER


def _card_state(ctx: Context, seat: Seat, piece: str, to_move: bool, active: bool) -> str:
    session, opponent = ctx.session, opponent_of(ctx)
    if to_move:
        return "Your turn" if seat == session.seat else "Thinking"
    if active:
        return "Winner"
    if opponent and seat == session.computer_seat:
        return level_name(opponent.level)
    return f"Plays {piece}" if session.mode == "local" else "You" if seat == session.seat else "Opponent"


def rounds_panel(ctx: Context, match: Match, dress: Dress) -> Widget:
    def line(count: int, round_: Round, outcome: Outcome) -> Widget:
        mark = icon("equal", "muted", 28) if outcome.winner is None else dress.piece(outcome.winner, 28)
        words = outcome_words(ctx, outcome) + " by forfeit" * outcome.by_forfeit
        finished = _line(round_.number, mark, words, "text", round_words(round_))
        return but(finished, key=f"round {count}", entrance=Entrance.FADE)

    rounds = match.finished_rounds[-_ROUNDS_LISTED:]
    first = match.finished_count - len(rounds)
    lines = [line(first + n, round_, round_.outcome) for n, round_ in enumerate(rounds) if round_.outcome]
    return _side_panel("Rounds", scroller("rounds", *lines, *_rounds_to_come(match), follow_end=True))


def _rounds_to_come(match: Match) -> list[Widget]:
    """The round in play, and the next."""
    if match.outcome:
        return []
    round_ = match.round
    coming = [] if round_.outcome else [(round_.number, "play", "In play")]
    if round_.number < (match.format.best_of or 0) and not match.replay_due:
        coming.append((round_.number + 1, "clock", "Next"))
    return [
        _line(
            number, row(icon(name, "muted", 20), width=28, justify=CENTRE), words, "muted", f"Round {number}"
        )
        for number, name, words in coming
    ]


def _line(number: int, mark: Widget, words: str, ink: str, spoken_as: str) -> Widget:
    return row(
        text(str(number), ink="muted", weight=Weight.SEMIBOLD, min_width=16),
        mark,
        text(words, ink=ink, fit=True, grow=1),
        role=Role.ITEM,
        label=f"{spoken_as}: {words}",
        gap=8,
        min_height=28,
    )


def format_panel(ctx: Context, match: Match) -> Widget:
    facts = (
        row(icon(name, "accent.text", 20), text(words, grow=1), gap=12, min_height=28)
        for name, words in zip(("o", "flag", "equal"), format_words(match.format), strict=True)
    )
    latency = latency_badge(ctx)
    return _side_panel("Match", scroller("format", row(latency) if latency else None, *facts))


def _side_panel(title: str, body: Widget) -> Widget:
    return panel(
        caption(title, pad=(8, 0), role=Role.HEADING),
        body,
        key=title.lower() + " panel",
        label=title,
        pad=(8, 16),
        gap=0,
        grow=1,
    )
