"""A finished round, guess by guess, for two players or for one."""

from dataclasses import field

from oxs.rules.bulls.match import Match
from oxs.rules.bulls.round import Round
from oxs.rules.bulls.solo import Solo
from oxs.rules.game import SEATS, Seat, other
from oxs.rules.players import Player
from oxs.rules.work import Job
from oxs.screens.bulls.clues import attempts_of
from oxs.screens.bulls.pieces import avatar, face_of
from oxs.screens.bulls.results import how_it_ended
from oxs.screens.bulls.review_rows import Findings, findings_of, reviewed_side
from oxs.screens.common.between_rounds import BetweenRounds
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.wording import round_words
from oxs.screens.effects import Work
from oxs.screens.screen import Context, Screen
from oxs.text import _
from oxs.ui.build import but
from oxs.ui.controls import icon_button
from oxs.ui.effects import Say
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Widget


class BullsReview(BetweenRounds):
    """`match` has at least one finished round. `back` counts rounds from its last.

    `findings` holds each seat's reviewed guesses, by attempt, once they are worked out.
    """

    match: Match
    players: tuple[Player, Player]
    back: int = 0
    findings: tuple[Findings, ...] = ({}, {})

    def character(self) -> Theme:
        return BARN

    def on_open(self, ctx: Context) -> Effects:
        return self._work_out(self.back)

    def view(self, ctx: Context) -> Widget:
        body = side_by_side(ctx, *map(self._side, SEATS))
        buttons: tuple[Widget, ...] = ()
        if len(self.match.finished_rounds) > 1:
            buttons = (
                self._round_button(_("Previous round"), _("There is no previous round."), 1, "back"),
                self._round_button(_("Next round"), _("There is no next round."), -1, "forward"),
            )
        subtitle = self._subtitle(self.back)
        return page(ctx, _("Review"), "search", self.waiting_note(), body, buttons=buttons, subtitle=subtitle)

    def _round(self, back: int) -> Round:
        return self.match.finished_rounds[-1 - back]

    def _subtitle(self, back: int) -> str:
        round_, names = self._round(back), (self.players[0].shown_name, self.players[1].shown_name)
        # Translators: such as "Round 2: Ada forfeited the round."
        return _("{round}: {ending}", round=round_words(round_), ending=how_it_ended(round_, names))

    def _work_out(self, back: int) -> Effects:
        return Work(lambda: _findings(self._round(back)), lambda found: self.change(findings=found))

    def _round_button(self, name: str, none_left: str, step: int, icon_name: str) -> Widget:
        back, key = self.back + step, f"round {icon_name}"
        if not 0 <= back < len(self.match.finished_rounds):
            return icon_button(name, None, icon_name, key=key, disabled=none_left)
        does = self.change(back=back, findings=({}, {})), self._work_out(back), Say(self._subtitle(back))
        return icon_button(name, does, icon_name, key=key, repeatable=True)

    def _side(self, seat: Seat) -> Widget:
        round_, player = self._round(self.back), self.players[seat]
        side, secret = round_.sides[seat], round_.sides[other(seat)].secret
        face = face_of(self.match.format, seat, player.colour, 48)
        attempts = attempts_of(side.rows, side.attempts)
        return reviewed_side(
            player.shown_name, face, round_.digits, secret, attempts, self.findings[seat], key=f"side {seat}"
        )


class SoloReview(Screen):
    solo: Solo
    findings: Findings = field(default_factory=dict)

    def character(self) -> Theme:
        return BARN

    def on_open(self, ctx: Context) -> Effects:
        solo = self.solo
        return Work(
            lambda: findings_of(solo.rules.digits, solo.rows), lambda found: self.change(findings=found)
        )

    def view(self, ctx: Context) -> Widget:
        solo, face = self.solo, avatar(ctx.settings.colour_one, 48)
        attempts = attempts_of(solo.rows, len(solo.rows))
        side = reviewed_side(
            _("You"),
            face,
            solo.rules.digits,
            solo.secret,
            attempts,
            self.findings,
            key="side",
            wide=not ctx.upright,
        )
        subtitle = _("Each guess, by how far it narrowed the codes that were left.")
        return page(ctx, _("Review"), "search", but(side, grow=0), subtitle=subtitle)


def _findings(round_: Round) -> Job[tuple[Findings, ...]]:
    first = yield from findings_of(round_.digits, round_.sides[0].rows)
    second = yield from findings_of(round_.digits, round_.sides[1].rows)
    return first, second
