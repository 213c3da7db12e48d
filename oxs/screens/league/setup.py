"""Takes a league's names and rules, and draws its fixtures."""

from dataclasses import dataclass
from typing import Any

from oxs.rules.bulls.names import random_name
from oxs.rules.game import RefusedError
from oxs.rules.league import FEWEST_PLAYERS, MOST_PLAYERS, League, entered_names, repeated_names
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.players import name_field
from oxs.screens.common.setup import Setup
from oxs.screens.effects import Decide, Replace, Save
from oxs.screens.league.dashboard import Dashboard
from oxs.screens.league.tables import SCORING, avatar
from oxs.screens.screen import Context
from oxs.storage.league import SavedLeague
from oxs.storage.settings import Settings
from oxs.ui.build import CENTRE, but, column, heading, note, panel, row, section, solid, text
from oxs.ui.content import Skin
from oxs.ui.controls import button, choice
from oxs.ui.effects import Focus, Notify, Shake, Sound
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Role, Widget

_COUNTS = {count: str(count) for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}


@dataclass(frozen=True)
class LeagueSetup(Setup):
    """`names` always has the most players' worth, so that lowering `count` loses none."""

    screens: GameScreens[Any, Any]
    names: tuple[str, ...]
    count: int = 4

    @classmethod
    def fresh(cls, screens: GameScreens[Any, Any], settings: Settings) -> "LeagueSetup":
        return cls(settings, screens, (settings.name_one, settings.name_two, *[""] * (MOST_PLAYERS - 2)))

    def character(self) -> Theme:
        return self.screens.character

    def view(self, ctx: Context) -> Widget:
        rules = section("Game", "flag", *self.screens.league_controls(self), gap=16, pad=(24, 24))
        body = side_by_side(ctx, self._players(), column(rules, self._summary(), gap=16, grow=4))
        buttons = button("Randomise", Decide(self._randomise), "dice"), self.start_button(Decide(self._start))
        subtitle = f"A league of {self.screens.title} at this device."
        return page(ctx, "Tournament", "trophy", body, buttons=buttons, subtitle=subtitle)

    @property
    def _entered(self) -> tuple[str, ...]:
        return self.names[: self.count]

    def _players(self) -> Widget:
        repeats = repeated_names(self._entered)
        entries = [self._entry(index, index in repeats) for index in range(self.count)]
        across = 1 if self.count <= MOST_PLAYERS // 2 else 2
        entries += [Widget(grow=1)] * (self.count % across)
        rows = [row(*entries[start : start + across], gap=16) for start in range(0, self.count, across)]
        advice = note("Every name must be different.")
        if repeats:
            twice = f"Two players are called {entered_names(self._entered)[repeats[0]]}."
            advice = note(twice, "error", "warning", Role.STATUS)
        return section(
            "Players",
            "people",
            choice("Number of players", _COUNTS, self.count, lambda count: self.change(count=count)),
            column(*rows, gap=16, min_height=240),
            advice,
            gap=16,
            pad=(24, 24),
            grow=5,
        )

    def _entry(self, index: int, repeated: bool) -> Widget:
        def rename(typed: str) -> Effects:
            return self.change(names=(*self.names[:index], typed, *self.names[index + 1 :]))

        entry = name_field(_field_name(index), self.names[index], f"Player {index + 1}", rename)
        entry = but(entry, skin=Skin("error.wash", "error", radius=10)) if repeated else entry
        return row(avatar(index, str(index + 1)), entry, gap=8, grow=1)

    def _summary(self) -> Widget:
        matches = self.count * (self.count - 1) // 2
        words = column(
            heading(f"{matches} matches", 24, role=Role.TEXT),
            text(f"Everyone meets everyone once. {SCORING}.", ink="muted"),
            gap=4,
            grow=1,
        )
        return panel(row(solid("trophy", 112, "gold"), words, gap=16), grow=1, min_height=128, justify=CENTRE)

    def _randomise(self, ctx: Context) -> Effects:
        names = list(self.names)
        for index in range(self.count):
            names[index] = random_name(ctx.chance, names)
        return self.change(names=tuple(names))

    def _start(self, ctx: Context) -> Effects:
        try:
            league = League.start(self._entered, ctx.chance)
        except RefusedError as error:
            culprit = _field_name(repeated_names(self._entered)[0])
            return Sound("error"), Notify(str(error)), Focus(culprit), Shake(culprit)
        saved = SavedLeague(self.screens.league_options(self.draft), league)
        return Save(lambda store: store.leagues.save(saved)), Replace(Dashboard(self.screens, saved))


def _field_name(index: int) -> str:
    return f"Player {index + 1} name"
