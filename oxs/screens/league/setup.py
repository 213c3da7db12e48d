"""Takes a league's names and rules, and draws its fixtures."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any

from oxs.rules.league import FEWEST_PLAYERS, MOST_PLAYERS, League, repeated_names
from oxs.rules.names import random_name
from oxs.rules.players import clean_name
from oxs.screens.common.game_screens import GamePage, GameScreens
from oxs.screens.common.listing import LISTINGS
from oxs.screens.common.menu_dialog import MenuDialog, Option
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.players import default_name, name_field
from oxs.screens.common.setup import Setup, rules_panel
from oxs.screens.common.widgets import grid_rows
from oxs.screens.effects import Decide, Push, Replace, Save
from oxs.screens.league.computers import named
from oxs.screens.league.dashboard import Dashboard
from oxs.screens.league.tables import colour_of, scoring_words
from oxs.screens.screen import Context
from oxs.storage.league import SavedLeague
from oxs.storage.settings import Settings
from oxs.text import _, ngettext
from oxs.ui.build import CENTRE, but, column, heading, icon, note, panel, row, section, solid, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import TARGET, button, choice, lamp
from oxs.ui.effects import Focus, Notify, Shake, Sound
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_COUNTS = {count: str(count) for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}
_SEEDS = 10**9


class LeagueSetup(GamePage, Setup):
    """`names` always has the most players' worth, so that lowering `count` loses none.

    `levels` are those of the seats that are given to the computer.
    """

    names: tuple[str, ...]
    count: int = 4
    assisted: frozenset[int] = frozenset()
    levels: Mapping[int, str] = field(default_factory=dict)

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
    def _computers(self) -> dict[int, str]:
        return {index: self.levels[index] for index in range(self.count) if index in self.levels}

    @property
    def _entered(self) -> list[str]:
        typed = [clean_name(name, default_name(index)) for index, name in enumerate(self.names[: self.count])]
        return named(typed, self._computers, self.screens.game.key)

    @property
    def _offers_assists(self) -> bool:
        options = self.screens.league_options(self.draft)
        return bool(self.screens.with_assists(options, (True, True)) != options)

    def _players(self, ctx: Context) -> Widget:
        entered = self._entered
        repeats = repeated_names(entered)
        entries = [self._entry(index, name, index in repeats) for index, name in enumerate(entered)]
        across = 1 if ctx.upright or self.count <= MOST_PLAYERS // 2 else 2
        rows = grid_rows(entries, across, gap=16)
        bulbs = _("A lit bulb gives that player the assist.") if self._offers_assists else ""
        advice = note(sentences((_("Choose a player's icon to give their seat to the computer."), bulbs)))
        if repeats:
            twice = _("Two players are called {name}.", name=entered[repeats[0]])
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

    def _entry(self, index: int, name: str, repeated: bool) -> Widget:
        if index in self.levels:
            return row(self._seat_button(index, name), grow=1)

        def rename(typed: str) -> Effects:
            return self.change(names=(*self.names[:index], typed, *self.names[index + 1 :]))

        label = _("Player {number} name", number=index + 1)
        entry = name_field(label, self.names[index], default_name(index), rename, key=_field_key(index))
        entry = but(entry, skin=Skin("error.wash", "error", radius=10)) if repeated else entry
        assist = self._assist_switch(index, name) if self._offers_assists else None
        return row(self._seat_button(index), entry, assist, gap=8, grow=1)

    def _seat_button(self, index: int, computer: str = "") -> Widget:
        """It says who has the seat. A computer's name cannot be typed, so its button takes the whole line."""
        ink = colour_of(index)
        # Translators: {who} is "Person", or a computer's name such as "Hard AI".
        label = _("Seat {number}: {who}", number=index + 1, who=computer or _("Person"))
        return row(
            icon("computer" if computer else "person", f"{ink}.text"),
            text(computer, 18, weight=Weight.SEMIBOLD, fit=True, grow=1) if computer else None,
            key=f"seat {index}",
            role=Role.BUTTON,
            label=label,
            description=_("A person, or the computer at any level"),
            on_press=Decide(lambda ctx: Push(self._who_plays(index))),
            skin=Skin(f"{ink}.wash", ink, radius=10, border_width=2),
            pad=(12, 0),
            gap=20,
            min_height=48,
            grow=1 if computer else 0,
        )

    def _who_plays(self, index: int) -> MenuDialog:
        others = {seat: level for seat, level in self.levels.items() if seat != index}
        computers = (
            Option(level, name, self.change(levels=others | {index: level}), _("Computer"))
            for level, name in LISTINGS[self.screens.game.key].level_names().items()
        )
        person = Option("person", _("Person"), self.change(levels=others), _("At this device"))
        return MenuDialog(_("Who takes seat {number}?", number=index + 1), (person, *computers))

    def _assist_switch(self, index: int, name: str) -> Widget:
        on, switch = index in self.assisted, self.change(assisted=self.assisted ^ {index})
        return lamp(
            _("Assist for {name}", name=name), on, switch, "bulb", key=f"assist {index}", width=TARGET
        )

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
        assisted = self.assisted.intersection(range(self.count)).difference(self.levels)
        options, seed = self.screens.league_options(self.draft), ctx.chance.randrange(_SEEDS)
        saved = SavedLeague(options, league, assisted, self._computers, seed)
        return Save(lambda store: store.leagues.save(saved)), Replace(Dashboard(self.screens, saved))


def _field_key(index: int) -> str:
    return f"name {index}"
