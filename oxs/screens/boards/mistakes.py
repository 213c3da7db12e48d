"""Your mistakes: puzzles made from the turning points of the rounds that the player lost most lately."""

from functools import partial
from typing import NamedTuple

from oxs.ai.boards.mistakes import mistake_puzzle
from oxs.ai.boards.puzzles import Puzzle
from oxs.rules.boards.match import Match, Round
from oxs.rules.game import other
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.puzzle import PuzzleScreen
from oxs.screens.boards.puzzle_panels import solved_badge
from oxs.screens.boards.puzzle_series import OwnMistakes
from oxs.screens.common.listing import LISTINGS
from oxs.screens.common.page import page
from oxs.screens.common.widgets import explanation, grid_rows
from oxs.screens.effects import After, Load, Push, Work
from oxs.screens.screen import Context, Screen
from oxs.storage.history import MatchRecord
from oxs.storage.store import Store
from oxs.text import _, short_date
from oxs.ui.build import CENTRE, PANEL, column, heading, note, row, solid, text
from oxs.ui.content import Weight
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_MATCHES_SEARCHED, _MOST_PUZZLES = 200, 12


class _Loss(NamedTuple):
    record: MatchRecord
    round: Round


class _Found(NamedTuple):
    loss: _Loss
    puzzle: Puzzle


class Mistakes(Screen):
    """It opens at once, and the puzzles come one by one while it is `searching`."""

    game: str
    found: tuple[_Found, ...] = ()
    searching: bool = True
    solved: frozenset[str] = frozenset()
    helped: frozenset[str] = frozenset()

    def on_open(self, ctx: Context) -> Effects:
        def read(store: Store) -> Effects:
            return Work(
                partial(store.history.newest, _MATCHES_SEARCHED),
                lambda records: self._search(self._losses(records), ()),
            )

        return After(self.transition.value, Load(read))

    def on_show(self, ctx: Context) -> Effects:
        return Load(lambda store: self.change(solved=store.puzzles.solved, helped=store.puzzles.helped))

    def _losses(self, records: list[MatchRecord]) -> list[_Loss]:
        """At a shared screen both players are the player."""
        return [
            _Loss(record, round_)
            for record in records
            if record.game == self.game and isinstance(record.match, Match)
            for round_ in reversed(record.match.finished_rounds)
            if round_.position.winner is not None
            and (record.mode == "local" or round_.position.winner != record.seat)
        ]

    def _search(self, losses: list[_Loss], found: tuple[_Found, ...]) -> Effects:
        if not losses or len(found) == _MOST_PUZZLES:
            return self.change(found=found, searching=False)
        loss, winner = losses[0], losses[0].round.position.winner
        assert winner is not None

        def keep(puzzle: Puzzle | None) -> Effects:
            if puzzle and all(each.puzzle.id != puzzle.id for each in found):
                return self._search(losses[1:], (*found, _Found(loss, puzzle)))
            return self._search(losses[1:], found)

        return self.change(found=found), Work(partial(mistake_puzzle, loss.round, other(winner)), keep)

    def view(self, ctx: Context) -> Widget:
        series = OwnMistakes(puzzles=tuple(each.puzzle for each in self.found))
        cards = [self._card(ctx, index, series) for index in range(len(self.found))]
        rows = grid_rows(cards, 1 if ctx.upright or ctx.settings.text_size > 1.25 else 2, gap=8, align=None)
        searching = note(_("Looking through your lost rounds…"), icon_name="search", role=Role.STATUS)
        body = (
            column(*rows, searching if self.searching else None, gap=8)
            if cards or self.searching
            else _none_yet()
        )
        subtitle = _("{game}: the turning points of rounds that you lost.", game=_(LISTINGS[self.game].title))
        return page(ctx, _("Your mistakes"), "history", body, subtitle=subtitle)

    def _card(self, ctx: Context, index: int, series: OwnMistakes) -> Widget:
        ((record, round_), puzzle), pieces = self.found[index], PieceSet.of(ctx.theme)
        names = _(
            "{first} v {second}", first=record.players[0].shown_name, second=record.players[1].shown_name
        )
        task, story = puzzle.task(pieces.titles), f"{names} · {short_date(record.date)}"
        solved, helped = puzzle.id in self.solved, puzzle.id in self.helped
        tick = _("Solved") if solved else _("Helped")
        return row(
            pieces.piece(puzzle.position.side, 40),
            column(
                text(task, 18, weight=Weight.SEMIBOLD, fit=True), text(story, ink="muted", fit=True), grow=1
            ),
            solved_badge(solved, helped),
            key=f"mistake {index}",
            role=Role.BUTTON,
            label=sentences([task, names, tick if solved or helped else ""]),
            description=sentences([round_.board.name, short_date(record.date)]),
            on_press=Push(PuzzleScreen.of(puzzle, series)),
            skin=PANEL,
            pad=(16, 12),
            gap=16,
            grow=1,
            autofocus=index == 0,
        )


def _none_yet() -> Widget:
    return column(
        solid("medal", 160, "silver"),
        heading(_("Nothing to mend yet"), 28, at=CENTRE, role=Role.STATUS),
        explanation(_("When you lose a round, the move that lost it comes here as a puzzle.")),
        gap=16,
        align=CENTRE,
    )
