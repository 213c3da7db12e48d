"""The record of finished rounds in every game, the rating, and the way to the history."""

from collections.abc import Mapping
from dataclasses import field
from functools import partial
from itertools import starmap

from oxs.ai.boards.rating import level_ratings
from oxs.games import BOARD_GAMES, KEYS
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.listing import LISTINGS, MODE_NAMES, game_choice
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.widgets import divider, in_groups, primary_button
from oxs.screens.effects import After, Decide, Load, Push, Save, work_at_once
from oxs.screens.rating_chart import LevelRecord, rating_section
from oxs.screens.screen import Context, Screen
from oxs.storage.rating import RatingPoint, Trend
from oxs.storage.stats import BullsStats, GameStats, Stats, Tally
from oxs.storage.store import CLEARING_STATS, Store
from oxs.text import N_, _, ngettext, number, percent
from oxs.ui.build import CENTRE, column, heading, row, section, text
from oxs.ui.content import Weight
from oxs.ui.controls import Look, button
from oxs.ui.widget import Effects, Role, Widget

_COLUMNS = (N_("Wins"), N_("Losses"), N_("Draws"), N_("Win rate"))
_INKS = ("win.text", "error.text", "text", "accent.text")
_NAME_SHARE = 0.9
_NARROWEST_TABLE = 400


class Statistics(Screen):
    """The rating is at one `game`. Its `latest` is known at once, and a long `trend` later."""

    game: str = KEYS[0]
    rated: bool = False  # at any game
    stats: Stats = field(default_factory=Stats)
    levels: Mapping[str, int] = field(default_factory=dict)
    latest: RatingPoint | None = None
    trend: Trend | None = None

    def on_open(self, ctx: Context) -> Effects:
        return Load(partial(self._read, self.game)), After(self.transition.value, Decide(_load_history))

    def _read(self, game: str, store: Store) -> Effects:
        latest = {each: next(iter(store.rating(each).latest(1)), None) for each in BOARD_GAMES}
        charting = work_at_once(store.rating(game).trend(), lambda trend: self.change(trend=trend), "trend")
        rating = self.change(game=game, levels=level_ratings(game), latest=latest[game], trend=None)
        return self.change(stats=store.stats, rated=any(latest.values())), rating, charting

    def view(self, ctx: Context) -> Widget:
        cleared = Save(Store.clear_stats), Load(partial(self._read, self.game))
        ask = Push(Confirm(_("Clear statistics?"), _(CLEARING_STATS), _("Clear"), cleared))
        nothing = _("There is nothing to clear.") if self.stats == Stats() and not self.rated else ""
        buttons = (
            button(_("Clear Statistics"), ask, "trash", Look.DANGER, key="clear", disabled=nothing),
            primary_button(_("History"), Decide(_open_history), "history", key="history"),
        )
        games = game_choice(BOARD_GAMES, self.game, lambda game: Load(partial(self._read, game)))
        levels = [
            LevelRecord(
                LISTINGS[self.game].level_name(level),
                rating,
                self.stats.by_level.get((self.game, level), Tally()),
            )
            for level, rating in reversed(list(self.levels.items()))
        ]
        abreast = 2 if ctx.width >= 2 * _NARROWEST_TABLE * ctx.settings.text_size else 1
        return page(
            ctx,
            _("Statistics"),
            "chart",
            *(side_by_side(ctx, *line) for line in in_groups(_games(self.stats), abreast)),
            rating_section(ctx, games, self.latest, self.trend, levels),
            buttons=buttons,
            subtitle=_("Every finished round counts, forfeits too. Local rounds count from Player 1's side."),
        )


def _load_history(ctx: Context) -> None:
    """With every game's rules, which neither this screen's first frame nor its own should wait for."""
    import oxs.screens.history  # noqa: F401
    from oxs.storage.matches import STORED_FORMS

    list(STORED_FORMS.values())


def _open_history(ctx: Context) -> Effects:
    from oxs.screens.history import History

    return Push(History())


def _games(stats: Stats) -> list[Widget]:
    """The first two have figures of their own, as they do in the stored file."""
    by_board = column(*(_line(f"{size}×{size}", tally) for size, tally in stats.by_board.items()))
    return [
        _game("noughts", stats, divider(), by_board),
        _game("bulls", stats.bulls, divider(), _bests(stats.bulls)),
        *starmap(_game, stats.other_games.items()),
    ]


def _game(key: str, stats: Stats | GameStats, *more: Widget) -> Widget:
    listing = LISTINGS[key]
    by_mode = column(*(_line(_(name), stats.by_mode[mode]) for mode, name in MODE_NAMES.items()))
    return section(_(listing.title), listing.icon, _overall(stats.overall), by_mode, *more, key=key, grow=1)


def _bests(stats: BullsStats) -> Widget:
    fastest = "–" if stats.fastest_win is None else _("{seconds} s", seconds=number(stats.fastest_win, 1))
    return row(
        _figure(_("Fewest attempts"), str(stats.fewest_attempts or "–"), "gold.text"),
        _figure(_("Fastest win"), fastest, "gold.text"),
        pad=(0, 4),
        align=0,
    )


def _figures(tally: Tally) -> tuple[str, ...]:
    rate = "–" if tally.win_rate is None else percent(tally.win_rate, 1)
    return str(tally.wins), str(tally.losses), str(tally.draws), rate


def _figure(name: str, figure: str, ink: str) -> Widget:
    parts = heading(figure, 28, ink, CENTRE), text(name, ink="muted", at=CENTRE, fit=True)
    return column(*parts, role=Role.ITEM, label=_("{name}: {figure}", name=name, figure=figure), grow=1)


def _overall(tally: Tally) -> Widget:
    """Its captions head the columns of the lines below."""
    figures = map(_figure, map(_, _COLUMNS), _figures(tally), _INKS)
    # Translators: rounds.
    played = ngettext("{count} played", "{count} played", tally.games, count=tally.games)
    title = text(_("Overall"), 18, weight=Weight.SEMIBOLD, fit=True)
    return row(column(title, text(played, ink="muted", fit=True), grow=_NAME_SHARE), *figures, align=1)


def _line(name: str, tally: Tally) -> Widget:
    wins, losses, draws, rate = figures = _figures(tally)
    spoken = _(
        "{name}: Wins {wins}, Losses {losses}, Draws {draws}, Win rate {rate}",
        name=name,
        wins=wins,
        losses=losses,
        draws=draws,
        rate=rate,
    )
    cells = (text(figure, 18, at=CENTRE, fit=True, grow=1) for figure in figures)
    name_cell = text(name, 18, "muted", Weight.SEMIBOLD, fit=True, grow=_NAME_SHARE)
    return row(name_cell, *cells, role=Role.ITEM, label=spoken, min_height=28)
