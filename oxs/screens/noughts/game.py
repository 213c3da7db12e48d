"""A match of noughts and crosses in any mode, from the first move to the result."""

from oxs.ai.noughts.hints import Hint
from oxs.rules.game import SEATS, Event, Outcome, other
from oxs.rules.noughts.game import CallDraw, NextRound, Place, Placed, RoundEnded, RoundOpened
from oxs.rules.noughts.match import Match
from oxs.screens.common.confirm import leave
from oxs.screens.common.hints import hints
from oxs.screens.common.table_screen import (
    TableScreen,
    forfeit_button,
    is_good_news,
    overdue_claim,
    pause_button,
    rematch_news,
)
from oxs.screens.common.widgets import primary_button
from oxs.screens.common.wording import waiting_for_rival
from oxs.screens.effects import Agree, Load, Push, Send
from oxs.screens.noughts import coaching, panels, reactions
from oxs.screens.noughts.board import PieceSet, board_widget
from oxs.screens.noughts.cell_marks import hint_mark
from oxs.screens.noughts.layout import PlayLayout
from oxs.screens.noughts.listing import LISTING
from oxs.screens.noughts.opponent import adapt, opponent_of
from oxs.screens.noughts.placing import placing
from oxs.screens.noughts.review import NoughtsReview
from oxs.screens.screen import Context
from oxs.table.messages import MatchEnded
from oxs.text import _, pgettext
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import but, column, note, spacer
from oxs.ui.controls import button, choice
from oxs.ui.effects import Say
from oxs.ui.theme import CLASSIC, Theme
from oxs.ui.widget import Effects, Entrance, Widget


class NoughtsGame(TableScreen):
    """`chosen` is the cell that awaits a second press. `victory` is the theme's latest message."""

    theme: Theme = CLASSIC
    chosen: int | None = None
    victory: str = ""
    counted: tuple[int, int] | None = None
    hint: Hint | None = None
    rating: coaching.LatestRating | None = None

    def character(self) -> Theme:
        return self.theme

    def on_open(self, ctx: Context) -> Effects:
        return self._load_rating(ctx)

    def view(self, ctx: Context) -> Widget:
        match, pieces = match_of(ctx), pieces_of(ctx)
        layout = PlayLayout.of(ctx)
        over = match.round.outcome is not None
        return layout.page(
            panels.status(ctx, match, pieces, layout, self._news(ctx)),
            [panels.card(ctx, match, pieces, layout, seat) for seat in SEATS],
            self._board(ctx, pieces, layout.side),
            coaching.hint_panel(self.hint)
            if self.hint
            else panels.details(ctx, match, pieces, layout, self._rating_line(ctx)),
            self._result_buttons(ctx, layout) if over else self._play_buttons(ctx, layout),
            spacer() if over else _legend(ctx, layout.width),
        )

    def begun(self, ctx: Context) -> bool:
        match = match_of(ctx)
        if match.format.best_of is None:  # between rounds there is nothing to lose
            return bool(match.round.moves) and self.round_in_play(ctx)
        return bool(match.round.moves or match.finished_count)

    def leave(self, ctx: Context) -> Effects:
        return leave(ctx, self.begun(ctx)) if match_of(ctx).format.best_of is None else super().leave(ctx)

    def cost_of_leaving(self, ctx: Context) -> Effects:
        lost = Outcome(other(ctx.table.seat), by_forfeit=True) if self.round_in_play(ctx) else None
        return adapt(ctx, lost, match_over=True)

    def pause_details(self, ctx: Context) -> Widget | None:
        opponent = opponent_of(ctx)
        if opponent is None:
            return None
        why = _("The difficulty cannot change during a match.")
        locked = choice(
            _("Difficulty"), LISTING.level_names(), opponent.level.value, lambda level: None, why, key="level"
        )
        return column(locked, note(why, icon_name="lock"), gap=8)

    def on_event(self, event: Event, ctx: Context) -> Effects:
        match, pieces = match_of(ctx), pieces_of(ctx)
        match event:
            case Placed():
                return reactions.to_move(ctx, match, pieces, event), self.change(chosen=None, hint=None)
            case RoundOpened():
                return self.change(chosen=None, hint=None)
            case RoundEnded(outcome) if match.outcome is None:
                return self._result(ctx, outcome)
            case MatchEnded(outcome):
                return self._result(ctx, outcome)
        return super().on_event(event, ctx)

    def _result(self, ctx: Context, outcome: Outcome) -> Effects:
        match = match_of(ctx)
        # A match can end between rounds, and its last round must not be counted again.
        this_round = (ctx.table.match_number, match.finished_count)
        counted = None if this_round == self.counted else match.round.outcome
        victory = self.victory if outcome.winner is None else reactions.victory_message(ctx, self.victory)
        winner = "" if outcome.winner is None else ctx.table.name(outcome.winner)
        return (
            reactions.to_result(ctx, match, pieces_of(ctx), outcome),
            Say(_(victory, name=winner)) if victory and winner else None,
            adapt(ctx, counted, match_over=match.outcome is not None),
            self.change(victory=victory, counted=this_round, hint=None),
            self._load_rating(ctx),
        )

    def _load_rating(self, ctx: Context) -> Effects:
        if not (ctx.open_session and opponent_of(ctx)):
            return None
        return Load(lambda store: self.change(rating=coaching.LatestRating.read(store)))

    def _rating_line(self, ctx: Context) -> Widget | None:
        opponent, rating = opponent_of(ctx), self.rating
        return coaching.rating_line(ctx, match_of(ctx), opponent, rating) if opponent and rating else None

    def _news(self, ctx: Context) -> str:
        match, table = match_of(ctx), ctx.table
        outcome = match.outcome or match.round.outcome
        if match.outcome and (news := rematch_news(ctx)):
            return news
        if outcome and outcome.winner is not None and ctx.theme.victory_messages:
            return _(self.victory, name=table.name(outcome.winner))
        waiting = ctx.session.mode == "network" and table.awaited == (other(table.seat),)
        return waiting_for_rival(ctx) if waiting else ""

    def _board(self, ctx: Context, pieces: PieceSet, side: float) -> Widget:
        round_ = match_of(ctx).round
        place = placing(self, ctx, self.chosen, lambda cell: Send(Place(cell)))
        hinted = {self.hint.cell: hint_mark(round_.position, side)} if self.hint else {}
        return board_widget(
            round_.position,
            pieces,
            side,
            place if round_.position.side == ctx.table.seat else None,
            closed=_("The round is over.") if round_.outcome else "",
            last_move=round_.moves[-1] if round_.moves else None,
            press_twice=ctx.settings.press_twice,
            chosen=self.chosen,
            annotate=hinted.get,
            seat=round_.position.side if ctx.session.mode == "local" else None,
            autofocus=round_.outcome is None,
            coordinates=self.hint is not None,
            defeat=round_.outcome is not None and not is_good_news(ctx, round_.outcome),
        )

    def _play_buttons(self, ctx: Context, layout: PlayLayout) -> Widget:
        hint = coaching.hint_button(ctx, match_of(ctx), lambda found: self.change(hint=found))
        buttons = layout.buttons(
            ctx, pause_button(ctx), hint, forfeit_button(ctx), featured=hint, offer=overdue_claim(ctx)
        )
        return but(buttons, key="play bar")

    def _result_buttons(self, ctx: Context, layout: PlayLayout) -> Widget:
        match = match_of(ctx)
        settle = button(_("Call it a draw"), Send(CallDraw()), "equal", key="call draw")
        offer = settle if match.draw_on_offer else overdue_claim(ctx)
        onward = self.onward_button(ctx) if match.outcome else _next_round_button(ctx)
        reviewing = Push(NoughtsReview(match, ctx.table.players))
        review = button(_("Review"), reviewing, "search", key="review", shortcut=Action.REVIEW)
        buttons = layout.buttons(ctx, self.menu_button(ctx), review, onward, featured=onward, offer=offer)
        return but(buttons, key="result bar", entrance=Entrance.FADE)


def match_of(ctx: Context) -> Match:
    match = ctx.table.match
    assert isinstance(match, Match)
    return match


def pieces_of(ctx: Context) -> PieceSet:
    return PieceSet.played_by(ctx.theme, ctx.table.players)


def _legend(ctx: Context, room: float) -> Widget:
    hint = [Action.HINT] if opponent_of(ctx) else []
    return hints(
        ctx, room, *MOVE, (Action.CONFIRM, pgettext("put a piece down", "Place")), Action.PAUSE, *hint
    )


def _next_round_button(ctx: Context) -> Widget:
    match = match_of(ctx)
    words, icon_name = (
        (_("Restart"), "refresh") if match.format.best_of is None else (_("Next round"), "play")
    )
    if match.replay_due:
        words = _("Keep playing")
    waiting = waiting_for_rival(ctx) if match.ready[ctx.table.seat] else ""
    return primary_button(words, Agree(NextRound()), icon_name, key="next round", disabled=waiting)
