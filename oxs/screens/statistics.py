"""The record of finished rounds."""

from dataclasses import dataclass

from oxs.screens.common.confirm import Confirm
from oxs.screens.common.page import page, side_by_side
from oxs.screens.effects import Push, Save
from oxs.screens.screen import Context, Screen
from oxs.storage.stats import Mode, Stats, Tally
from oxs.storage.store import Store
from oxs.ui.build import CENTRE, caption, column, heading, panel, row, section, text
from oxs.ui.content import Weight
from oxs.ui.controls import Look, button
from oxs.ui.widget import Role, Widget

_MODES: dict[Mode, str] = {"local": "Local", "ai": "vs AI", "network": "Network"}
_COLUMNS = ("Wins", "Losses", "Draws", "Win rate")


@dataclass(frozen=True)
class Statistics(Screen):
    def view(self, ctx: Context) -> Widget:
        stats = ctx.store.stats
        by_mode = {name: stats.by_mode[mode] for mode, name in _MODES.items()}
        by_board = {f"{size}×{size}": tally for size, tally in stats.by_board.items()}
        detail = "Every win, loss and draw goes back to zero. Settings are kept."
        ask = Push(Confirm("Clear statistics?", detail, "Clear", Save(Store.clear_stats)))
        nothing = "There is nothing to clear." if stats == Stats() else ""
        return page(
            ctx,
            "Statistics",
            "chart",
            _overall(stats.overall),
            side_by_side(_table("By mode", "people", by_mode), _table("By board", "o", by_board)),
            buttons=(button("Clear Statistics", ask, "trash", Look.DANGER, disabled=nothing),),
            subtitle="Every finished round counts, forfeits too. Local rounds count from Player 1's side.",
        )


def _figures(tally: Tally) -> tuple[str, ...]:
    rate = "–" if tally.win_rate is None else f"{tally.win_rate:.1%}"
    return str(tally.wins), str(tally.losses), str(tally.draws), rate


def _overall(tally: Tally) -> Widget:
    inks = ("win.text", "error.text", "text", "accent.text")
    tiles = (
        panel(
            heading(figure, 48, ink, CENTRE),
            caption(name, CENTRE),
            role=Role.ITEM,
            label=f"{name}: {figure}",
            grow=1,
        )
        for name, figure, ink in zip(_COLUMNS, _figures(tally), inks, strict=True)
    )
    return side_by_side(*tiles)


def _table(title: str, icon_name: str, tallies: dict[str, Tally]) -> Widget:
    def line(name: str, tally: Tally) -> Widget:
        figures = _figures(tally)
        spoken = ", ".join(f"{what} {figure}" for what, figure in zip(_COLUMNS, figures, strict=True))
        cells = (text(figure, 18, at=1, fit=True, grow=1) for figure in figures)
        name_cell = text(name, 18, weight=Weight.SEMIBOLD, fit=True, grow=1.1)
        return row(name_cell, *cells, role=Role.ITEM, label=f"{name}: {spoken}", min_height=32)

    names = (text(name, ink="muted", at=1, fit=True, role=Role.NONE, grow=1) for name in _COLUMNS)
    lines = (line(name, tally) for name, tally in tallies.items())
    return section(title, icon_name, row(column(grow=1.1), *names), *lines, grow=1)
