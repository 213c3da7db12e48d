"""The ladder: every challenge with its medals, and the chosen one in full."""

from collections.abc import Mapping
from dataclasses import field

from oxs.rules.boards.ladder import MEDALS, RUNGS, Rung, next_rung
from oxs.rules.boards.position import Grid, O, X
from oxs.rules.game import Seat
from oxs.screens.boards.challenge import challenge_table
from oxs.screens.boards.medals import goal_words, medal, medal_row, medal_words
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.common.listing import LISTINGS
from oxs.screens.common.page import footer, frame, title_bar
from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import Decide, Load, Push
from oxs.screens.screen import Context, Screen
from oxs.storage.store import Store
from oxs.table.games import GAMES
from oxs.text import N_, _, ngettext, number
from oxs.ui.actions import Action
from oxs.ui.build import PANEL, but, caption, column, heading, icon, panel, row, scroller, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import button
from oxs.ui.effects import Focus
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_CHOSEN = Skin("accent.wash", "accent", radius=16, border_width=2)
_TERMS = (N_("Reach the goal"), N_("With no hint"), N_("With no hint, moving second"))


class Ladder(Screen):
    medals: Mapping[str, int] = field(default_factory=dict)
    chosen: Rung | None = None

    def on_show(self, ctx: Context) -> Effects:
        return Load(self._read)

    def _read(self, store: Store) -> Effects:
        """A rung's first medal moves the choice on."""
        medals, chosen = store.ladder.medals, self.chosen
        if chosen is None or (medals.get(chosen.id) and not self.medals.get(chosen.id)):
            chosen = next_rung(medals) or RUNGS[-1]
        return self.change(medals=medals, chosen=chosen), Focus(chosen.id), Focus("start")

    def view(self, ctx: Context) -> Widget:
        chosen, won = self.chosen or RUNGS[0], sum(self.medals.get(rung.id, 0) for rung in RUNGS)
        tally = ngettext(
            "{count} of {total} medals", "{count} of {total} medals", won, total=MEDALS * len(RUNGS)
        )
        rungs = column(
            scroller("rungs", *(self._line(rung, rung == chosen) for rung in RUNGS), gap=6), grow=1.3
        )
        details = self._details(ctx, chosen)
        body = (
            column(rungs, details, grow=1, gap=8)
            if ctx.upright
            else row(rungs, but(details, grow=1), grow=1, align=None)
        )
        first = Decide(lambda ctx: _play(ctx, chosen, X))
        buttons = (
            button(_("Move second"), Decide(lambda ctx: _play(ctx, chosen, O)), key="second"),
            primary_button(
                _("Start"), first, "play", key="start", shortcut=Action.START, description=_spoken(chosen)
            ),
        )
        return frame(title_bar(_("Ladder"), "ladder", tally), body, footer(ctx, *buttons))

    def _line(self, rung: Rung, chosen: bool) -> Widget:
        count, place = self.medals.get(rung.id, 0), number(RUNGS.index(rung) + 1)
        return row(
            heading(place, 20, "muted", 1, min_width=32),
            column(
                text(_(rung.title), 18, weight=Weight.SEMIBOLD, fit=True),
                text(board_of(rung).name, ink="muted", fit=True),
                grow=1,
            ),
            medal_row(count, 36),
            key=rung.id,
            role=Role.BUTTON,
            label=sentences([_("{number}: {title}", number=place, title=_(rung.title)), medal_words(count)]),
            description=sentences([board_of(rung).name, goal_words(rung), _opponent_words(rung)]),
            on_press=Focus("start") if chosen else self.change(chosen=rung),
            skin=_CHOSEN if chosen else PANEL,
            pad=(16, 8),
            gap=16,
            follows_focus=not chosen,
        )

    def _details(self, ctx: Context, rung: Rung) -> Widget:
        count, size = self.medals.get(rung.id, 0), 40 if ctx.upright else 64
        facts = (("o", board_of(rung).name), ("computer", _opponent_words(rung)), ("flag", goal_words(rung)))
        terms = (
            row(
                medal(place, place < count, size),
                text(_(words), 18, "text" if place < count else "muted", grow=1),
                gap=16,
            )
            for place, words in enumerate(_TERMS)
        )
        about = column(
            *(row(icon(name, "accent.text"), text(words, 18, grow=1), gap=12) for name, words in facts), gap=8
        )
        prizes = column(caption(_("Medals")), *terms, gap=4)
        halves = (
            row(but(about, grow=1), but(prizes, grow=1), gap=16, align=0)
            if ctx.upright
            else column(about, prizes, gap=24)
        )
        place = caption(_("Rung {number} of {total}", number=RUNGS.index(rung) + 1, total=len(RUNGS)))
        story = scroller("challenge", column(place, heading(_(rung.title), 32)), halves, gap=16)
        return column(
            # Translators: a noun: the rung of the ladder that is chosen.
            panel(story, key="challenge panel", label=_("Challenge"), pad=(16, 8 if ctx.upright else 16)),
            pad=(8, 8),
        )


def board_of(rung: Rung) -> Grid:
    board: Grid = type(GAMES[rung.game].options_type().board)(*rung.board)
    return board


def _opponent_words(rung: Rung) -> str:
    names = list(LISTINGS[rung.game].level_names().values())
    if rung.strength < 0:
        return _("Gentler than {level}", level=names[0])
    lower = names[int(rung.strength)]
    if rung.strength % 1:
        return _("Between {lower} and {higher}", lower=lower, higher=names[int(rung.strength) + 1])
    return _("Against {level}", level=lower)


def _spoken(rung: Rung) -> str:
    return sentences([_(rung.title), board_of(rung).name, goal_words(rung), _opponent_words(rung)])


def _play(ctx: Context, rung: Rung, seat: Seat) -> Effects:
    return challenge_table(ctx, rung, board_of(rung), seat), Push(GAME_SCREENS[rung.game].screen(Ladder))
