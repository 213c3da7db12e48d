"""Finished matches of both games, a page at a time, and the records between names.

The file is read in slices when the screen opens and when a page is turned, never while it is described.
"""

from dataclasses import dataclass
from importlib import import_module

from oxs.rules.bulls import match as bulls
from oxs.rules.game import SEATS
from oxs.rules.noughts.match import score_text
from oxs.rules.players import NAME_LIMIT
from oxs.rules.work import Job
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.page import footer, frame, title_bar
from oxs.screens.effects import After, Cancel, Decide, Push, Save, Work, work_at_once
from oxs.screens.noughts.board import Dress
from oxs.screens.noughts.format import board_words
from oxs.screens.screen import Context, Screen
from oxs.storage.history import MatchRecord, Page
from oxs.storage.rivalries import Found, Rivalries, Rivalry
from oxs.ui.actions import Action
from oxs.ui.build import (
    CENTRE,
    PANEL,
    but,
    caption,
    column,
    heading,
    icon,
    panel,
    row,
    scroller,
    solid,
    stack,
    text,
)
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import Look, button, field, icon_button
from oxs.ui.widget import Effects, Role, Widget

PAGE_SIZE = 8
_STEPS_OF_A_PAGE = 2 * PAGE_SIZE  # one for each match, and some to count and find them
_RIVALRIES_SHOWN = 20
_EMPTY = Page((), 0, 1, 0)
_MODES = {"local": "Local", "ai": "vs AI", "network": "Network"}
_CLEARING = (
    "This clears every finished match, and with them the head-to-head records. "
    "Statistics, your rating, puzzles, leagues and settings stay."
)


@dataclass(frozen=True)
class History(Screen):
    """`newest` stands in for the first page until the matches are counted. `found` answers `searched`."""

    newest: tuple[MatchRecord, ...] = ()
    page: Page | None = None
    rivalries: Rivalries | None = None
    sought: str = ""
    searched: str | None = None
    found: Found | None = None

    def on_open(self, ctx: Context) -> Effects:
        history = ctx.store.history
        newest = history.newest(PAGE_SIZE)
        tallying = Work(history.rivalries, lambda rivalries: self.change(rivalries=rivalries), "tally")
        return (
            # These would jolt the slide, so they wait for its end.
            After(self.transition.value, (Work(_load_reviews, lambda _: None, "load"), tallying), "tally"),
            work_at_once(newest, lambda found: self.change(newest=tuple(found)), "newest", _STEPS_OF_A_PAGE),
            self._turn_to(0, ctx),
        )

    def on_update(self, ctx: Context) -> Effects:
        if self.rivalries is None or self.searched == self.sought:
            return None
        search = self.rivalries.find(self.sought, _RIVALRIES_SHOWN)
        return self.change(searched=self.sought), work_at_once(
            search, lambda f: self.change(found=f), "search"
        )

    def view(self, ctx: Context) -> Widget:
        page = self.page
        records = page.records if page else self.newest
        if page and not records:
            return frame(title_bar("History", "history", "No matches yet"), _nothing_yet(), footer(ctx))
        summary = "Counting the matches…"
        if page:
            summary = f"{page.total:,} finished {'match' if page.total == 1 else 'matches'}."
        if records:
            summary += " Choose one to review it."
        title = row(but(title_bar("History", "history", summary), grow=1), self._pager(page or _EMPTY))
        lines = (_match_line(ctx, index, record) for index, record in enumerate(records))
        matches = column(scroller(f"page {page.number if page else 0}", *lines, gap=6), grow=2.1)
        body = row(matches, column(self._head_to_head(), pad=(8, 8), grow=1), grow=1, align=None)
        cleared = (
            Save(lambda store: store.history.clear()),
            self.change(page=_EMPTY, rivalries=None),
            *map(Cancel, ("newest", "page", "tally", "search")),
        )
        ask = Push(Confirm("Clear history?", _CLEARING, "Clear", cleared))
        return frame(title, body, footer(ctx, button("Clear History", ask, "trash", Look.DANGER)))

    def _turn_to(self, number: int, ctx: Context) -> Effects:
        reading = ctx.store.history.read_page(number, PAGE_SIZE)
        return work_at_once(reading, lambda page: self.change(page=page), "page", _STEPS_OF_A_PAGE)

    def _pager(self, page: Page) -> Widget | None:
        here, pages = page.number, page.pages
        if pages == 1:
            return None

        def turner(name: str, icon_name: str, number: int, action: Action) -> Widget:
            reason = "There are no more pages that way." * (number == here or not 0 <= number < pages)
            turning = Decide(lambda ctx: self._turn_to(number, ctx))
            return icon_button(name, turning, icon_name, disabled=reason, shortcut=action, repeatable=True)

        place = f"{here + 1:,} of {pages:,}"
        return row(
            turner("Newest matches", "first", 0, Action.FIRST),
            turner("Newer matches", "back", here - 1, Action.PREVIOUS),
            caption(place, CENTRE, role=Role.STATUS, label=f"Page {place}", pad=(8, 0)),
            turner("Older matches", "forward", here + 1, Action.NEXT),
            turner("Oldest matches", "last", pages - 1, Action.LAST),
            gap=8,
            pad=(8, 0),
        )

    def _head_to_head(self) -> Widget:
        found = self.found
        lines = [_rivalry_line(rivalry) for rivalry in found.rivalries] if found else []
        if found and found.more:
            lines.append(text(f"And {found.more:,} more. Type a name.", ink="muted"))
        absence = "Nobody of that name." if found else "Counting…"
        search = field("Find a name", self.sought, lambda v: self.change(sought=v), "Find a name", NAME_LIMIT)
        return panel(
            row(icon("people", "accent.text"), heading("Head to head", 20), gap=8, pad=(8, 0)),
            column(search, pad=(8, 0)),
            scroller("rivalries", *lines or [text(absence, ink="muted")]),
            label="Head to head",
            pad=(8, 16),
            grow=1,
        )


def _nothing_yet() -> Widget:
    return column(
        solid("trophy", 160, "silver"),
        heading("Your story starts here", 28, at=CENTRE),
        text("Finish a match of either game, and it is kept here to review.", 18, "muted", at=CENTRE),
        gap=16,
        grow=1,
        align=CENTRE,
        justify=CENTRE,
    )


def _match_line(ctx: Context, index: int, record: MatchRecord) -> Widget:
    outcome, match = record.outcome, record.match
    if isinstance(match, bulls.Match):
        emblem, board = solid("cow", 40), f"Bulls & Cows, {match.format.digits} digits"
        figures = [str(totals.wins) for totals in match.totals]
    else:
        emblem, board = solid("ghost", 40), "Spooky 4×4"
        if match.format.best_of is not None:
            emblem, board = _noughts_emblem(ctx), board_words(match.format.board)
        figures = [score_text(points) for points in match.half_points]
    names = " v ".join(player.name for player in record.players)
    result = "Draw" if outcome.winner is None else f"{record.players[outcome.winner].name} won"
    ink = "text" if outcome.winner is None else f"{record.players[outcome.winner].colour}.text"
    tally = "By forfeit" if outcome.by_forfeit else " – ".join(figures)
    mode = "League" if record.league else record.level.capitalize() or _MODES[record.mode]
    when = _date_words(record)
    return row(
        emblem,
        column(text(names, 18, weight=Weight.SEMIBOLD, fit=True), _aside(f"{board} · {mode}"), grow=1.15),
        column(
            text(result, 18, ink, Weight.SEMIBOLD, at=1, fit=True), _aside(f"{tally} · {when}", 1), grow=1
        ),
        key=f"match {index}",
        role=Role.BUTTON,
        label=f"{names}: {result}, {tally.lower()}. {board}. {mode}. {when}",
        description="Opens the review",
        on_press=Decide(lambda _: _review(record)),
        skin=PANEL,
        pad=(16, 4),
        gap=16,
        min_height=(ctx.height - 200) // PAGE_SIZE - 6,
        autofocus=index == 0,
    )


def _load_reviews() -> Job[None]:
    """A part at a time, so that the frame which opens a review has only to lay it out."""
    for part in ("noughts.review", "bulls.review", "noughts.screens", "bulls.screens"):
        import_module(f"oxs.screens.{part}")
        yield


def _review(record: MatchRecord) -> Effects:
    from oxs.screens.common.game_screens import GAME_SCREENS

    return Push(GAME_SCREENS[record.game].review(record.match, record.players))


def _noughts_emblem(ctx: Context) -> Widget:
    dress = Dress.of(ctx.theme)
    pieces = (but(dress.piece(seat, 26), anchor=(seat, seat)) for seat in SEATS)
    return stack(*pieces, width=40, height=40)


def _aside(words: str, at: float = 0) -> Widget:
    return text(words, ink="muted", at=at, fit=True)


def _date_words(record: MatchRecord) -> str:
    try:
        when = record.date.astimezone()
    except (OverflowError, OSError, ValueError):  # a year that the system's clock cannot hold
        when = record.date
    return f"{when.day} {when:%b %Y, %H:%M}"


def _rivalry_line(rivalry: Rivalry) -> Widget:
    (first, second), tally = rivalry.names, rivalry.tally

    def side(name: str, wins: int, ink: str) -> Widget:
        return row(text(name, fit=True, grow=1), text(f"{wins:,}", 18, f"{ink}.text", Weight.BOLD), gap=8)

    shares = ((tally.wins, "blue"), (tally.draws, "outline"), (tally.losses, "orange"))
    bar = (Widget(skin=Skin(ink, radius=3), height=6, grow=count) for count, ink in shares if count)
    return column(
        side(first, tally.wins, "blue"),
        side(second, tally.losses, "orange"),
        row(row(*bar, gap=2, grow=1), text(f"{tally.draws:,} drawn", ink="muted"), gap=8),
        role=Role.ITEM,
        label=f"{first} {tally.wins}, {second} {tally.losses}, drawn {tally.draws}",
        skin=Skin("well"),
        pad=(12, 8),
    )
