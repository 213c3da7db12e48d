"""The end of a league: the trophy, the medals and the Wooden Spoon."""

from dataclasses import dataclass
from typing import Any, ClassVar

from oxs.rules.league import Standing
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.page import frame
from oxs.screens.effects import Save
from oxs.screens.league.tables import METALS, counted
from oxs.screens.screen import Back, Context, Screen, Transition
from oxs.storage.league import SavedLeague
from oxs.ui.build import CENTRE, caption, column, heading, row, scroller, solid, spacer, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import Look, button
from oxs.ui.effects import Confetti, Sound
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Role, Widget

_STEP_HEIGHTS = {1: 200, 2: 156, 3: 120}
_LEFT_TO_RIGHT = (2, 1, 3)
_MOST_STEPS = 4
_PAUSE_SECONDS = 0.1


@dataclass(frozen=True)
class Podium(Screen):
    """The cheering waits until `cheer_at`, when the screen has faded in."""

    transition: ClassVar[Transition] = Transition.FADE

    screens: GameScreens[Any, Any]
    saved: SavedLeague
    cheer_at: float | None = None

    def character(self) -> Theme:
        return self.screens.character

    def view(self, ctx: Context) -> Widget:
        league = self.saved.league
        places = {place: [each for each in league.podium if each.place == place] for place in _LEFT_TO_RIGHT}
        champions = places[1]
        verdict = f"{champions[0].name} wins the league"
        if len(champions) > 1:
            verdict = f"{len(champions)} players share the title"
        if len(league.podium) <= _MOST_STEPS:  # there is room for a step each, even where a place is shared
            steps = [_step(place, [holder]) for place, holders in places.items() for holder in holders]
        else:
            steps = [_step(place, holders) for place, holders in places.items() if holders]
        spoon = _spoon(league.wooden_spoon) if league.wooden_spoon else None
        stage = column(
            row(*steps, spoon, gap=8, pad=(8, 0), align=1, justify=CENTRE),
            Widget(skin=Skin("raised", "border", radius=8, shadow=True), height=16),
            gap=4,
        )
        played = f"{self.screens.title} · {len(league.names)} players · {len(league.fixtures)} matches"
        done = button("Finish", self.on_escape(ctx), "check", Look.PRIMARY, autofocus=True)
        return frame(
            heading(verdict, 40, "gold.text", CENTRE, role=Role.STATUS, pad=(0, 4)),
            text(played, 18, "muted", at=CENTRE),
            column(scroller("podium", stage), grow=1, justify=CENTRE),
            row(spacer(), done, pad=(8, 8)),
        )

    def on_open(self, ctx: Context) -> Effects:
        return self.change(cheer_at=ctx.now + self.transition.value + _PAUSE_SECONDS)

    def refresh(self, ctx: Context) -> float | None:
        return None if self.cheer_at is None else _PAUSE_SECONDS

    def on_update(self, ctx: Context) -> Effects:
        if self.cheer_at is None or ctx.now < self.cheer_at:
            return None
        return Sound("match_win"), Confetti(), self.change(cheer_at=None)

    def on_escape(self, ctx: Context) -> Effects:
        return Save(lambda store: store.leagues.clear(self.saved.game)), Back()


def _step(place: int, holders: list[Standing]) -> Widget:
    metal = METALS[place]
    prize = solid("trophy", 192, metal) if place == 1 else solid("medal", 128, metal)
    block = column(
        heading(str(place), 56, f"{metal}.text", CENTRE),
        text(counted(holders[0].points, "point"), 18, weight=Weight.SEMIBOLD, at=CENTRE),
        skin=Skin(f"{metal}.wash", metal, 16, 2, shadow=True, glow=metal if place == 1 else None),
        min_height=_STEP_HEIGHTS[place] - 24 * (len(holders) - 1),
        justify=CENTRE,
    )
    return _award(metal.capitalize(), holders, prize, block, grow=5, pulse=RESTING_AFTER * (place == 1))


def _spoon(holders: tuple[Standing, ...]) -> Widget:
    block = column(
        caption("Wooden Spoon", CENTRE), skin=Skin("surface", "border", 16), min_height=56, justify=CENTRE
    )
    return row(
        Widget(width=24), _award("Wooden Spoon", list(holders), solid("spoon", 128), block, 1, 0), grow=4
    )


def _award(
    title: str, holders: list[Standing], prize: Widget, block: Widget, grow: float, pulse: float
) -> Widget:
    names = [each.name for each in holders]
    size = 24 if len(names) <= 2 else 18
    return column(
        prize,
        column(*(heading(name, size, at=CENTRE) for name in names)),
        block,
        key=title,
        role=Role.ITEM,
        label=f"{title}: {', '.join(names)}, {counted(holders[0].points, 'point')}",
        gap=8,
        grow=grow,
        max_width=280,
        pulse=pulse,
    )
