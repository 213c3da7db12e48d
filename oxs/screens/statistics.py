"""The record of finished rounds in both games, the rating, and the way to the history."""

from dataclasses import dataclass

from oxs.rules.players import Mode
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.page import page, side_by_side
from oxs.screens.effects import After, Cancel, Decide, Push, Save, work_at_once
from oxs.screens.rating_chart import rating_section
from oxs.screens.screen import Context, Screen
from oxs.storage.rating import RatingPoint, Trend
from oxs.storage.stats import BullsStats, Stats, Tally
from oxs.storage.store import CLEARING_STATS, Store
from oxs.ui.build import CENTRE, column, heading, row, section, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import Look, button
from oxs.ui.widget import Effects, Role, Widget

_MODES: dict[Mode, str] = {"local": "Local", "ai": "vs AI", "network": "Network"}
_COLUMNS = ("Wins", "Losses", "Draws", "Win rate")
_INKS = ("win.text", "error.text", "text", "accent.text")
_NAME_SHARE = 0.9


@dataclass(frozen=True)
class Statistics(Screen):
    """`latest` is known at once. A long `trend` follows, once every rating has been read."""

    latest: RatingPoint | None = None
    trend: Trend | None = None

    def on_open(self, ctx: Context) -> Effects:
        rating = ctx.store.rating
        charting = work_at_once(rating.trend(), lambda trend: self.change(trend=trend), "trend")
        loading = After(self.transition.value, Decide(_load_history))
        return self.change(latest=next(iter(rating.latest(1)), None)), loading, charting

    def view(self, ctx: Context) -> Widget:
        stats = ctx.store.stats
        cleared = Save(Store.clear_stats), self.change(latest=None, trend=None), Cancel("trend")
        ask = Push(Confirm("Clear statistics?", CLEARING_STATS, "Clear", cleared))
        nothing = "There is nothing to clear." if stats == Stats() and not self.latest else ""
        buttons = (
            button("Clear Statistics", ask, "trash", Look.DANGER, disabled=nothing),
            button("History", Decide(_open_history), "history", Look.PRIMARY, autofocus=True),
        )
        return page(
            ctx,
            "Statistics",
            "chart",
            side_by_side(ctx, _noughts(stats), _bulls(stats.bulls)),
            rating_section(self.latest, self.trend),
            buttons=buttons,
            subtitle="Every finished round counts, forfeits too. Local rounds count from Player 1's side.",
        )


def _load_history(ctx: Context) -> None:
    """It brings in both games' rules, which neither this screen's first frame nor its own should wait for."""
    import oxs.screens.history  # noqa: F401


def _open_history(ctx: Context) -> Effects:
    from oxs.screens.history import History

    return Push(History())


def _noughts(stats: Stats) -> Widget:
    by_mode = (_line(name, stats.by_mode[mode]) for mode, name in _MODES.items())
    by_board = (_line(f"{size}×{size}", tally) for size, tally in stats.by_board.items())
    body = (_overall(stats.overall), column(*by_mode), _rule(), column(*by_board))
    return section("Noughts & Crosses", "o", *body, grow=1)


def _bulls(stats: BullsStats) -> Widget:
    by_mode = (_line(name, stats.by_mode[mode]) for mode, name in _MODES.items())
    fastest = "–" if stats.fastest_win is None else f"{stats.fastest_win:.1f} s"
    bests = row(
        _figure("Fewest attempts", str(stats.fewest_attempts or "–"), "gold.text"),
        _figure("Fastest win", fastest, "gold.text"),
        pad=(0, 4),
    )
    return section(
        "Bulls & Cows", "target", _overall(stats.overall), column(*by_mode), _rule(), bests, grow=1
    )


def _figures(tally: Tally) -> tuple[str, ...]:
    rate = "–" if tally.win_rate is None else f"{tally.win_rate:.1%}"
    return str(tally.wins), str(tally.losses), str(tally.draws), rate


def _figure(name: str, figure: str, ink: str) -> Widget:
    parts = heading(figure, 28, ink, CENTRE), text(name, ink="muted", at=CENTRE, fit=True)
    return column(*parts, role=Role.ITEM, label=f"{name}: {figure}", grow=1)


def _overall(tally: Tally) -> Widget:
    """Its captions head the columns of the lines below."""
    figures = (_figure(*each) for each in zip(_COLUMNS, _figures(tally), _INKS, strict=True))
    played = text(f"{tally.games} played", ink="muted", fit=True)
    name = column(text("Overall", 18, weight=Weight.SEMIBOLD, fit=True), played, grow=_NAME_SHARE)
    return row(name, *figures, align=1)


def _line(name: str, tally: Tally) -> Widget:
    figures = _figures(tally)
    spoken = ", ".join(f"{what} {figure}" for what, figure in zip(_COLUMNS, figures, strict=True))
    cells = (text(figure, 18, at=CENTRE, fit=True, grow=1) for figure in figures)
    name_cell = text(name, 18, "muted", Weight.SEMIBOLD, fit=True, grow=_NAME_SHARE)
    return row(name_cell, *cells, role=Role.ITEM, label=f"{name}: {spoken}", min_height=28)


def _rule() -> Widget:
    return Widget(skin=Skin("border", radius=0), height=1)
