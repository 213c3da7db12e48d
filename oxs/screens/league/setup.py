"""Takes a league's names and rules, and draws its fixtures."""

from typing import Any

from oxs.rules.league import FEWEST_PLAYERS, MOST_PLAYERS, League, repeated_names
from oxs.rules.names import random_name
from oxs.rules.players import clean_name
from oxs.screens.common.game_screens import GamePage, GameScreens
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.players import default_name, name_field
from oxs.screens.common.setup import Setup, rules_panel
from oxs.screens.common.widgets import grid_rows
from oxs.screens.effects import Decide, Replace, Save
from oxs.screens.league.dashboard import Dashboard
from oxs.screens.league.tables import avatar, scoring_words
from oxs.screens.screen import Context
from oxs.storage.league import SavedLeague
from oxs.storage.settings import Settings
from oxs.text import _, ngettext
from oxs.ui.build import CENTRE, but, column, heading, note, panel, row, section, solid, text
from oxs.ui.content import Skin
from oxs.ui.controls import button, choice
from oxs.ui.effects import Focus, Notify, Shake, Sound
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_COUNTS = {count: str(count) for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}


class LeagueSetup(GamePage, Setup):
    """`names` always has the most players' worth, so that lowering `count` loses none."""

    names: tuple[str, ...]
    count: int = 4

    @classmethod
    def fresh(cls, screens: GameScreens[Any, Any], settings: Settings) -> "LeagueSetup":
        return cls(settings, screens, (settings.name_one, settings.name_two, *[""] * (MOST_PLAYERS - 2)))

    def view(self, ctx: Context) -> Widget:
        controls = self.screens.league_controls(self)
        rules = but(rules_panel(*controls), grow=0) if controls else None
        body = side_by_side(ctx, self._players(ctx), column(rules, self._summary(), gap=16, grow=4))
        randomise = button(_("Randomise"), Decide(self._randomise), "dice", key="randomise")
        buttons = randomise, self.start_button(Decide(self._start))
        subtitle = _("A league of {game} at this device.", game=_(self.screens.title))
        return page(ctx, _("Tournament"), "trophy", body, buttons=buttons, subtitle=subtitle)

    @property
    def _entered(self) -> list[str]:
        return [clean_name(name, default_name(index)) for index, name in enumerate(self.names[: self.count])]

    def _players(self, ctx: Context) -> Widget:
        repeats = repeated_names(self._entered)
        entries = [self._entry(index, index in repeats) for index in range(self.count)]
        across = 1 if ctx.upright or self.count <= MOST_PLAYERS // 2 else 2
        rows = grid_rows(entries, across, gap=16)
        advice = note(_("Every name must be different."))
        if repeats:
            twice = _("Two players are called {name}.", name=self._entered[repeats[0]])
            advice = note(twice, "error", "warning", Role.STATUS)
        return section(
            _("Players"),
            "people",
            choice(_("Number of players"), _COUNTS, self.count, lambda n: self.change(count=n), key="count"),
            column(*rows, gap=16, min_height=0 if ctx.upright else 240),
            advice,
            key="players",
            gap=16,
            pad=(24, 24),
            grow=5,
        )

    def _entry(self, index: int, repeated: bool) -> Widget:
        def rename(typed: str) -> Effects:
            return self.change(names=(*self.names[:index], typed, *self.names[index + 1 :]))

        label = _("Player {number} name", number=index + 1)
        entry = name_field(label, self.names[index], default_name(index), rename, key=_field_key(index))
        entry = but(entry, skin=Skin("error.wash", "error", radius=10)) if repeated else entry
        return row(avatar(index, str(index + 1)), entry, gap=8, grow=1)

    def _summary(self) -> Widget:
        matches = self.count * (self.count - 1) // 2
        words = column(
            heading(ngettext("{count} match", "{count} matches", matches), 24, role=Role.TEXT),
            text(sentences((_("Everyone meets everyone once."), scoring_words())), ink="muted"),
            gap=4,
            grow=1,
        )
        line = row(solid("trophy", 112, "gold"), words, gap=16)
        return panel(line, key="summary", grow=1, min_height=128, justify=CENTRE)

    def _randomise(self, ctx: Context) -> Effects:
        names = list(self.names)
        for index in range(self.count):
            names[index] = random_name(ctx.chance, names)
        return self.change(names=tuple(names))

    def _start(self, ctx: Context) -> Effects:
        if repeats := repeated_names(self._entered):
            name, key = self._entered[repeats[0]], _field_key(repeats[0])
            advice = _("Two players are called {name}. Give each a different name.", name=name)
            return Sound("error"), Notify(advice), Focus(key), Shake(key)
        league = League.start(self._entered, ctx.chance)
        saved = SavedLeague(self.screens.league_options(self.draft), league)
        return Save(lambda store: store.leagues.save(saved)), Replace(Dashboard(self.screens, saved))


def _field_key(index: int) -> str:
    return f"name {index}"
