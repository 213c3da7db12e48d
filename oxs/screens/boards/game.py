"""A match at a board in any mode, from the first move to the result."""

from oxs.ai.boards.coach import Hint
from oxs.rules.boards.game import CallDraw, NextRound, Place, Placed, RoundEnded, RoundOpened
from oxs.rules.boards.match import Match
from oxs.rules.game import SEATS, Event, Outcome, other
from oxs.screens.boards import challenge, coaching, panels, reactions
from oxs.screens.boards.board import board_widget, speech_of
from oxs.screens.boards.cell_marks import hint_mark
from oxs.screens.boards.layout import PlayLayout
from oxs.screens.boards.opponent import adapt, opponent_of, round_id, seat_next_level
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.placing import placing
from oxs.screens.boards.review import BoardReview
from oxs.screens.boards.view import BOARD_VIEWS
from oxs.screens.common.hints import hints
from oxs.screens.common.listing import LISTINGS
from oxs.screens.common.table_screen import (
    TableScreen,
    forfeit_button,
    is_good_news,
    online_offer,
    pause_button,
    rematch_news,
)
from oxs.screens.common.widgets import primary_button
from oxs.screens.common.wording import waiting_for_rival
from oxs.screens.effects import After, Agree, Cancel, Decide, Load, Push, Send
from oxs.screens.screen import Context
from oxs.table.messages import MatchEnded
from oxs.text import _, pgettext
from oxs.ui.actions import LEAPS, MOVE, Action
from oxs.ui.build import but, column, note, spacer
from oxs.ui.controls import button, choice
from oxs.ui.effects import Say, Sound
from oxs.ui.theme import CLASSIC, Theme
from oxs.ui.widget import Effects, Entrance, Widget

_MOVING_ON = "moving on"
_FINISHING_SECONDS, _REPLAY_SECONDS = 0.08, 3.0


class BoardMatch(TableScreen):
    """`chosen` is the cell that awaits a second press. `victory` is the theme's latest message.

    `finishing` is the `round_id` of a round that is being played out as a draw.
    """

    theme: Theme = CLASSIC
    chosen: int | None = None
    victory: str = ""
    counted: tuple[int, int] | None = None
    hint: Hint | None = None
    rating: coaching.LatestRating | None = None
    finishing: tuple[int, ...] = ()

    def character(self) -> Theme:
        return self.theme

    def on_open(self, ctx: Context) -> Effects:
        return self._load_rating(ctx)

    def view(self, ctx: Context) -> Widget:
        match, pieces = match_of(ctx), pieces_of(ctx)
        layout = PlayLayout.of(ctx)
        over, opponent = match.round.outcome is not None, opponent_of(ctx)
        stakes = coaching.stakes_line(ctx, match, opponent, self.rating) if opponent else None
        return layout.page(
            panels.status(ctx, match, pieces, layout, self._news(ctx)),
            [panels.card(ctx, match, pieces, layout, seat) for seat in SEATS],
            self._board(ctx, pieces, layout.side),
            coaching.hint_panel(self.hint, opponent)
            if self.hint and opponent
            else panels.details(ctx, match, pieces, layout, stakes, self.running_score(ctx)),
            self._result_buttons(ctx, layout) if over else self._play_buttons(ctx, layout),
            spacer() if over else _legend(ctx, layout.width),
        )

    def begun(self, ctx: Context) -> bool:
        match = match_of(ctx)
        if match.format.best_of is None:  # between rounds there is nothing to lose
            return bool(match.round.moves) and self.round_in_play(ctx)
        return match.begun

    def cost_of_leaving(self, ctx: Context) -> Effects:
        lost = Outcome(other(ctx.table.seat), by_forfeit=True) if self.round_in_play(ctx) else None
        return adapt(ctx, lost, match_over=True)

    def after_leaving(self, ctx: Context) -> Effects:
        home = LISTINGS[_game(ctx)].home
        return Decide(home) if home and not self.organiser else None

    def pause_details(self, ctx: Context) -> Widget | None:
        opponent = opponent_of(ctx)
        if opponent is None or opponent.rung:
            return None
        why, levels = _("The difficulty cannot change during a match."), LISTINGS[_game(ctx)].level_names()
        locked = choice(_("Difficulty"), levels, opponent.level, lambda level: None, why, key="level")
        return column(locked, note(why, icon_name="lock"), gap=8)

    def on_event(self, event: Event, ctx: Context) -> Effects:
        match, pieces = match_of(ctx), pieces_of(ctx)
        match event:
            case Placed() if self.finishing == round_id(ctx.table, match.round):
                return Sound("place"), _fill_soon()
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
            Say(goal) if (goal := challenge.result_words(ctx, match.round)) else None,
            adapt(ctx, counted, match_over=match.outcome is not None),
            self.change(victory=victory, counted=this_round, hint=None),
            self._load_rating(ctx),
            After(_REPLAY_SECONDS, Decide(_replay), _MOVING_ON) if match.replay_due else None,
        )

    def _load_rating(self, ctx: Context) -> Effects:
        if not (ctx.open_session and opponent_of(ctx)):
            return None
        return Load(
            lambda store: self.change(rating=coaching.LatestRating.read(store, _game(ctx), self.rating))
        )

    def _news(self, ctx: Context) -> str:
        match, table = match_of(ctx), ctx.table
        outcome = match.outcome or match.round.outcome
        if match.outcome and (news := challenge.result_words(ctx, match.round) or rematch_news(ctx)):
            return news
        if outcome and outcome.winner is not None and ctx.theme.victory_messages:
            return _(self.victory, name=table.name(outcome.winner))
        waiting = ctx.session.mode == "network" and table.awaited == (other(table.seat),)
        if waiting:
            return waiting_for_rival(ctx)
        return "" if outcome else speech_of(match.round.position, pieces_of(ctx)).where()

    def _board(self, ctx: Context, pieces: PieceSet, side: float) -> Widget:
        round_ = match_of(ctx).round
        place = placing(self, ctx, self.chosen, lambda cell: Send(Place(cell)))
        return board_widget(
            round_.position,
            pieces,
            side,
            place if round_.position.side == ctx.table.seat else None,
            closed=_("The round is over.") if round_.outcome else "",
            last_move=round_.moves[-1] if round_.moves else None,
            press_twice=ctx.settings.press_twice,
            chosen=self.chosen,
            marks={self.hint.cell: hint_mark()} if self.hint else {},
            lines=self.hint.lines if self.hint else (),
            seat=round_.position.side if ctx.session.mode == "local" else None,
            autofocus=round_.outcome is None,
            coordinates=self.hint is not None,
            defeat=round_.outcome is not None and not is_good_news(ctx, round_.outcome),
        )

    def _play_buttons(self, ctx: Context, layout: PlayLayout) -> Widget:
        hint = coaching.hint_button(ctx, match_of(ctx), lambda found: self.change(hint=found))
        offer = online_offer(ctx) or self._finish_button(ctx)
        buttons = layout.buttons(
            ctx, pause_button(ctx), hint, forfeit_button(ctx), featured=hint, offer=offer
        )
        return but(buttons, key="play bar")

    def _finish_button(self, ctx: Context) -> Widget | None:
        round_ = match_of(ctx).round
        if round_.position.line_possible:
            return None
        finish = self.change(finishing=round_id(ctx.table, round_), hint=None), _fill_soon()
        return button(
            _("Finish as a draw"), finish, "equal", key="finish", description=_(reactions.NO_LINE_LEFT)
        )

    def _result_buttons(self, ctx: Context, layout: PlayLayout) -> Widget:
        match = match_of(ctx)
        settle = button(_("Call it a draw"), Send(CallDraw()), "equal", key="call draw")
        offer = online_offer(ctx)
        if match.draw_on_offer:
            offer = column(offer, settle, gap=8)
        onward = self.onward_button(ctx) if match.outcome else _next_round_button(ctx)
        onward = but(onward, on_press=(seat_next_level(ctx), onward.on_press))
        reviewing = Cancel(_MOVING_ON), Push(BoardReview(match, ctx.table.players))
        review = button(_("Review"), reviewing, "search", key="review", shortcut=Action.REVIEW)
        way_out = self.menu_button(ctx)
        if retry := challenge.retry_button(ctx, match.round, self.organiser):
            way_out, onward = self.onward_button(ctx, primary=False), retry
        buttons = layout.buttons(ctx, way_out, review, onward, featured=onward, offer=offer)
        return but(buttons, key="result bar", entrance=Entrance.FADE)


def match_of(ctx: Context) -> Match:
    match = ctx.table.match
    assert isinstance(match, Match)
    return match


def pieces_of(ctx: Context) -> PieceSet:
    return PieceSet.played_by(ctx.theme, ctx.table.players)


def _game(ctx: Context) -> str:
    return str(ctx.table.options.board.game)


def _fill_soon() -> Effects:
    return After(_FINISHING_SECONDS, Decide(_fill_a_cell), _MOVING_ON)


def _fill_a_cell(ctx: Context) -> Effects:
    """No line is possible, so any cell will do."""
    round_ = match_of(ctx).round
    own_turn = round_.outcome is None and round_.position.side == ctx.table.seat and ctx.table.clock_running
    return (
        Send(Place(round_.position.free_cells[0])) if own_turn and not round_.position.line_possible else None
    )


def _replay(ctx: Context) -> Effects:
    match = match_of(ctx)
    due = match.replay_due and not match.draw_on_offer and not match.ready[ctx.table.seat]
    return Agree(NextRound()) if due and ctx.table.clock_running else None


def _legend(ctx: Context, room: float) -> Widget:
    hint = [Action.HINT] if opponent_of(ctx) else []
    place = Action.CONFIRM, pgettext("put a piece down", "Place")
    if match_of(ctx).format.board.solved:
        return hints(ctx, room, *MOVE, place, Action.PAUSE, *hint)
    travel = [Action.OPEN_BOARD] if BOARD_VIEWS[_game(ctx)].block else []
    return hints(ctx, room, *travel, Action.LAST_MOVE, *LEAPS, *hint, place)


def _next_round_button(ctx: Context) -> Widget:
    match = match_of(ctx)
    words, icon_name = (
        (_("Restart"), "refresh") if match.format.best_of is None else (_("Next round"), "play")
    )
    if match.replay_due:
        words = _("Keep playing")
    waiting = waiting_for_rival(ctx) if match.ready[ctx.table.seat] else ""
    return primary_button(words, Agree(NextRound()), icon_name, key="next round", disabled=waiting)
