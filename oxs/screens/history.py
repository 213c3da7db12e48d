"""Finished matches of every game, a page at a time, and the records between names.

The file is read in slices when the screen opens and when a page is turned, never while it is described.
"""

from oxs.rules.game import UNFINISHED
from oxs.rules.work import Job
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.common.listing import LISTINGS, MODE_NAMES
from oxs.screens.common.page import footer, frame, title_bar
from oxs.screens.common.widgets import explanation
from oxs.screens.effects import After, Cancel, Decide, Load, Push, Save, Work, work_at_once
from oxs.screens.head_to_head import head_to_head
from oxs.screens.screen import Context, Screen
from oxs.storage.history import MatchRecord, Page
from oxs.storage.rivalries import Found, Rivalries
from oxs.storage.store import Store
from oxs.text import _, ngettext, number, pgettext, short_date
from oxs.ui.actions import Action
from oxs.ui.build import (
    CENTRE,
    PANEL,
    but,
    caption,
    column,
    heading,
    row,
    scroller,
    solid,
    text,
)
from oxs.ui.content import Weight
from oxs.ui.controls import Look, button, icon_button
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

PAGE_SIZE = 8
_STEPS_OF_A_PAGE = 2 * PAGE_SIZE  # one for each match, and some to count and find them
_RIVALRIES_SHOWN = 20
_EMPTY = Page((), 0, 1, 0)
_BARS_HEIGHT = 200  # the title above and the buttons below
_UPRIGHT_SHARE = 0.6  # of the room between them, for the matches


class History(Screen):
    """`newest` stands in for the first page until the matches are counted. `found` answers `searched`."""

    newest: tuple[MatchRecord, ...] = ()
    page: Page | None = None
    rivalries: Rivalries | None = None
    sought: str = ""
    searched: str | None = None
    found: Found | None = None

    def on_open(self, ctx: Context) -> Effects:
        return Load(self._read)

    def _read(self, store: Store) -> Effects:
        history = store.history

        def show(newest: list[MatchRecord]) -> Effects:
            return self.change(newest=tuple(newest)), self._show(history.as_page(newest, 0, PAGE_SIZE))

        tallying = Work(history.rivalries, lambda rivalries: self.change(rivalries=rivalries), "tally")
        return (
            # These would jolt the slide, so they wait for its end.
            After(self.transition.value, (Work(_load_reviews, lambda done: None, "load"), tallying), "tally"),
            work_at_once(history.newest(PAGE_SIZE), show, "newest", _STEPS_OF_A_PAGE),
        )

    def _show(self, reading: Job[Page]) -> Effects:
        return work_at_once(reading, lambda page: self.change(page=page), "page", _STEPS_OF_A_PAGE)

    def on_update(self, ctx: Context) -> Effects:
        if self.rivalries is None or self.searched == self.sought:
            return None
        search = self.rivalries.find(self.sought, _RIVALRIES_SHOWN)
        searching = work_at_once(search, lambda found: self.change(found=found), "search")
        return self.change(searched=self.sought), searching

    def view(self, ctx: Context) -> Widget:
        page = self.page
        records = page.records if page else self.newest
        if page and not records:
            return frame(title_bar(_("History"), "history", _("No matches yet")), _nothing_yet(), footer(ctx))
        count = _("Counting the matches…")
        if page:
            count = ngettext("{count} finished match.", "{count} finished matches.", page.total)
        summary = sentences((count, _("Choose one to review it.") if records else ""))
        title, pager = title_bar(_("History"), "history", summary), self._pager(page or _EMPTY)
        room = (ctx.height - _BARS_HEIGHT) * (_UPRIGHT_SHARE if ctx.upright else 1)
        lines = (_match_line(ctx, index, each, room // PAGE_SIZE - 6) for index, each in enumerate(records))
        matches = scroller(f"page {page.number if page else 0}", *lines, gap=6)
        records_panel = head_to_head(ctx, self.found, self.sought, lambda typed: self.change(sought=typed))
        rivalries = column(records_panel, pad=(8, 8), grow=1)
        if ctx.upright:
            body = column(column(matches, height=room + 10), pager, rivalries, grow=1)
        else:
            title = row(but(title, grow=1), pager)
            body = row(column(matches, grow=2.1), rivalries, grow=1, align=None)
        return frame(title, body, footer(ctx, self._clear_button()))

    def _clear_button(self) -> Widget:
        cleared = (
            Save(lambda store: store.history.clear()),
            self.change(page=_EMPTY, rivalries=None),
            *map(Cancel, ("newest", "page", "tally", "search")),
        )
        what_goes = _(
            "This clears every finished match, and with them the head-to-head records. "
            "Statistics, your ratings, puzzles, leagues and settings stay."
        )
        ask = Push(Confirm(_("Clear history?"), what_goes, _("Clear"), cleared))
        return button(_("Clear History"), ask, "trash", Look.DANGER, key="clear")

    def _pager(self, page: Page) -> Widget | None:
        here, pages = page.number, page.pages
        if pages == 1:
            return None

        def turner(name: str, icon_name: str, to: int, action: Action) -> Widget:
            return icon_button(
                name,
                Load(lambda store: self._show(store.history.read_page(to, PAGE_SIZE))),
                icon_name,
                key=f"turn {icon_name}",
                disabled="" if to != here and 0 <= to < pages else _("There are no more pages that way."),
                shortcut=action,
                repeatable=True,
            )

        place = {"page": number(here + 1), "pages": number(pages)}
        spoken = _("Page {page} of {pages}", **place)
        return row(
            turner(_("Newest matches"), "first", 0, Action.FIRST),
            turner(_("Newer matches"), "back", here - 1, Action.PREVIOUS),
            caption(_("{page} of {pages}", **place), CENTRE, role=Role.STATUS, label=spoken, pad=(8, 0)),
            turner(_("Older matches"), "forward", here + 1, Action.NEXT),
            turner(_("Oldest matches"), "last", pages - 1, Action.LAST),
            gap=8,
            pad=(8, 4),
            justify=CENTRE,
        )


def _nothing_yet() -> Widget:
    return column(
        solid("trophy", 160, "silver"),
        heading(_("Your story starts here"), 28, at=CENTRE),
        explanation(_("Finish a match of any game, and it is kept here to review.")),
        gap=16,
        grow=1,
        align=CENTRE,
        justify=CENTRE,
    )


def _match_line(ctx: Context, index: int, record: MatchRecord, height: float) -> Widget:
    listing, outcome = LISTINGS[record.game], record.outcome
    summary = listing.summarise(record.match, ctx.theme)
    # Translators: two players' names; v is for versus.
    names = _("{first} v {second}", first=record.players[0].shown_name, second=record.players[1].shown_name)
    result, ink = pgettext("result", "Draw"), "text"
    if outcome.winner is not None:
        winner = record.players[outcome.winner]
        result, ink = _("{name} won", name=winner.shown_name), f"{winner.colour}.text"
    score = spoken_score = " – ".join(summary.scores)
    if outcome == UNFINISHED:
        result, ink = pgettext("result", "Unfinished"), "muted"
    elif outcome.by_forfeit:
        score, spoken_score = _("By forfeit"), _("by forfeit")
    mode = _("League") if record.league else listing.level_name(record.level) or _(MODE_NAMES[record.mode])
    when = _date_words(record)
    story = _("{players}: {result}, {score}", players=names, result=result, score=spoken_score)
    return row(
        summary.emblem,
        column(text(names, 18, weight=Weight.SEMIBOLD, fit=True), _details(summary.played, mode), grow=1.15),
        column(text(result, 18, ink, Weight.SEMIBOLD, at=1, fit=True), _details(score, when, at=1), grow=1),
        key=f"match {index}",
        role=Role.BUTTON,
        label=sentences((story, summary.played, mode, when)),
        description=_("Opens the review"),
        on_press=Decide(lambda ctx: _review(record)),
        skin=PANEL,
        pad=(16, 4),
        gap=16,
        min_height=height,
        autofocus=index == 0,
    )


def _load_reviews() -> Job[None]:
    """A game at a time, so that the frame which opens a review has only to lay it out."""
    for _loaded in GAME_SCREENS.values():
        yield


def _review(record: MatchRecord) -> Effects:
    return Push(GAME_SCREENS[record.game].review(record.match, record.players))


def _details(*facts: str, at: float = 0) -> Widget:
    return text(" · ".join(facts), ink="muted", at=at, fit=True)


def _date_words(record: MatchRecord) -> str:
    try:
        when = record.date.astimezone()
    except (OverflowError, OSError, ValueError):  # a year that the system's clock cannot hold
        when = record.date
    return _("{date}, {time}", date=short_date(when), time=when.strftime("%H:%M"))
