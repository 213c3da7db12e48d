"""What is waiting on the main menu: today's puzzles, the streak, and the next rung of the ladder."""

from datetime import date

from oxs.games import BOARD_GAMES
from oxs.records import Record
from oxs.rules.boards.ladder import Rung, next_rung
from oxs.screens.effects import Decide, Push
from oxs.screens.screen import Context
from oxs.storage.puzzles import PuzzleProgress
from oxs.storage.store import Store
from oxs.text import _, ngettext
from oxs.ui.build import PANEL, column, icon, row, text
from oxs.ui.content import Weight
from oxs.ui.widget import Effects, Role, Widget


class Today(Record):
    """`waiting` are the games whose daily puzzle is still to be solved."""

    day: date
    waiting: tuple[str, ...]
    streak: int
    rung: Rung | None

    @classmethod
    def read(cls, store: Store, day: date) -> "Today":
        progress = store.puzzles
        waiting = tuple(game for game in BOARD_GAMES if not _is_done(progress, game, day))
        return cls(day, waiting, progress.streak(day), next_rung(store.ladder.medals))


def _is_done(progress: PuzzleProgress, game: str, day: date) -> bool:
    if day in progress.standing(game).daily:
        return True
    if not (helped := progress.helped_on(day)):
        return False  # so most launches load no puzzles
    from oxs.ai.boards.puzzles import daily_puzzle

    return daily_puzzle(game, day).id in helped


def today_cards(today: Today) -> tuple[Widget, Widget]:
    left = (
        # Translators: daily puzzles that are still to be solved.
        ngettext("{count} waiting", "{count} waiting", len(today.waiting))
        if today.waiting
        else _("All solved")
    )
    streak = ngettext("{count}-day streak", "{count}-day streak", today.streak)
    puzzles = f"{left} · {streak}" if today.streak else left
    rung = _(today.rung.title) if today.rung else _("Every medal won")
    return (
        _card(
            "today",
            _("Today's puzzles"),
            puzzles,
            "calendar" if today.waiting else "check",
            Decide(lambda ctx: _open_puzzles(today)),
        ),
        _card("next rung", _("Next rung"), rung, "ladder", Decide(_open_ladder)),
    )


def _card(key: str, name: str, detail: str, icon_name: str, does: Effects) -> Widget:
    words = column(text(name, weight=Weight.SEMIBOLD, fit=True), text(detail, ink="muted", fit=True), grow=1)
    return row(
        icon(icon_name, "gold.text"),
        words,
        key=key,
        role=Role.BUTTON,
        label=name,
        description=detail,
        on_press=does,
        skin=PANEL,
        pad=(12, 8),
        gap=12,
    )


def _open_puzzles(today: Today) -> Effects:
    from oxs.screens.boards.puzzles import PuzzleList

    return Push(PuzzleList((today.waiting or BOARD_GAMES)[0]))


def _open_ladder(ctx: Context) -> Effects:
    from oxs.screens.boards.ladder import Ladder

    return Push(Ladder())
