"""A finished round, guess by guess: how many codes each left, and which overlooked an earlier clue."""

import math

from oxs.ai.bulls.review import ReviewedGuess, review
from oxs.rules.bulls.codes import DIGITS
from oxs.rules.bulls.match import Match
from oxs.rules.bulls.round import Round, Row
from oxs.rules.game import SEATS, Seat, other
from oxs.rules.players import Player
from oxs.rules.work import Job
from oxs.screens.bulls.boards import attempts_of, guess_cells
from oxs.screens.bulls.pieces import TileSize, avatar, code_tiles, spoken
from oxs.screens.bulls.results import how_it_ended
from oxs.screens.common.between_rounds import BetweenRounds
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.wording import round_words
from oxs.screens.effects import Work
from oxs.screens.screen import Context
from oxs.text import _, ngettext
from oxs.ui.build import caption, column, heading, note, panel, row, text
from oxs.ui.content import Bar, Skin, Weight
from oxs.ui.controls import icon_button
from oxs.ui.effects import Say
from oxs.ui.reading import sentences
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Role, Widget


class BullsReview(BetweenRounds):
    """`match` has at least one finished round. `back` counts rounds from its last.

    `findings` holds each seat's reviewed guesses, by attempt, once they are worked out.
    """

    match: Match
    players: tuple[Player, Player]
    back: int = 0
    findings: tuple[dict[int, ReviewedGuess], ...] = ({}, {})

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
        round_, names = self._round(back), (self.players[0].name, self.players[1].name)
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
        round_, player, found = self._round(self.back), self.players[seat], self.findings[seat]
        side, secret = round_.sides[seat], round_.sides[other(seat)].secret
        codes = math.perm(len(DIGITS), round_.digits)
        slips = sum(bool(each.contradicts) for each in found.values())
        tally = ngettext("{count} attempt", "{count} attempts", side.attempts)
        if found:
            # Translators: how many of a player's guesses an earlier clue had ruled out.
            against = ngettext("{count} against the clues", "{count} against the clues", slips)
            tally = " · ".join((tally, against if slips else _("all true to the clues")))
        label = _("{name}: {tally}", name=player.name, tally=tally)
        if secret:
            label = _("{name}, hunting {code}: {tally}", name=player.name, code=spoken(secret), tally=tally)
        head = row(
            avatar(player.colour, 48),
            column(heading(player.name, 20), caption(tally), grow=1),
            code_tiles(secret, TileSize.SMALL, "accent") if secret else None,
            role=Role.HEADING,
            label=label,
            gap=12,
            pad=(0, 4),
        )
        lines = [_line(attempt, guessed, found.get(attempt), codes) for attempt, guessed in attempts_of(side)]
        possible = ngettext(
            "{count} code was possible at the start.", "{count} codes were possible at the start.", codes
        )
        opening = text(possible if lines else _("No guesses were made."), ink="muted")
        return panel(head, opening, *lines, key=f"side {seat}", label=player.name, pad=(16, 16), grow=1)


def _findings(round_: Round) -> Job[tuple[dict[int, ReviewedGuess], ...]]:
    found = []
    for side in round_.sides:
        reviewed = yield from review(round_.digits, side.rows)
        found.append({each.row.attempt: each for each in reviewed})
    return tuple(found)


def _line(attempt: int, guessed: Row | None, finding: ReviewedGuess | None, codes: int) -> Widget:
    label = _("Guess {number}: out of time.", number=attempt)
    if guessed:
        label = _("Guess {number}, {guess}.", number=attempt, guess=guessed.label)
    cells = row(*guess_cells(attempt, guessed), gap=8)
    remark = None
    if finding:
        label = sentences([label, finding.verdict])
        cells = row(*(cell for cell in cells.children if not cell.grow), _meter(finding, codes), gap=12)
        if finding.contradicts:
            clue = finding.contradicts[0]
            words = _("Contradicts guess {number} ({guess})", number=clue.attempt, guess=clue.label)
            remark = note(words, "warning", "warning")
        elif finding.row.found:
            remark = note(finding.verdict, "win", "check")
    border = "warning" if finding and finding.contradicts else None
    return column(
        cells, remark, role=Role.ITEM, label=label, skin=Skin("well", border, 10), pad=(8, 8), gap=8
    )


def _meter(finding: ReviewedGuess, codes: int) -> Widget:
    """On a scale of halvings, where each good guess takes a like step."""
    left = finding.possible_after
    bar = Widget(content=Bar(math.log(max(1, left)) / math.log(codes)), height=12)
    # Translators: how many codes could still be the secret.
    words = ngettext("{count} left", "{count} left", left)
    return column(text(words, weight=Weight.SEMIBOLD, at=1, fit=True), bar, grow=1)
