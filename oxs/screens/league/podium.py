"""The end of a league: the trophy, the medals and the Wooden Spoon."""

from typing import ClassVar

from oxs.components.motion import Turning
from oxs.rules.league import Standing
from oxs.screens.common.game_screens import GamePage
from oxs.screens.common.page import frame
from oxs.screens.common.widgets import explanation, primary_button
from oxs.screens.effects import After, Save
from oxs.screens.league.tables import METALS, points_words
from oxs.screens.screen import Back, Context
from oxs.storage.league import SavedLeague
from oxs.text import N_, _, ngettext
from oxs.ui.build import CENTRE, caption, column, heading, row, scroller, solid, spacer, text
from oxs.ui.content import Skin, Weight
from oxs.ui.effects import Confetti, Sound
from oxs.ui.motion import RESTING_AFTER, Transition
from oxs.ui.widget import Effects, Role, Widget

_STEP_HEIGHTS = {1: 200, 2: 156, 3: 120}
_LEFT_TO_RIGHT = (2, 1, 3)
_MOST_STEPS = 4
_AWARDS = {1: N_("Gold"), 2: N_("Silver"), 3: N_("Bronze")}
_PAUSE_SECONDS = 0.1


class Podium(GamePage):
    transition: ClassVar[Transition] = Transition.FADE

    saved: SavedLeague

    def view(self, ctx: Context) -> Widget:
        league = self.saved.league
        places = {place: [each for each in league.podium if each.place == place] for place in _LEFT_TO_RIGHT}
        champions = places[1]
        verdict = _("{name} wins the league", name=champions[0].name)
        if len(champions) > 1:
            verdict = ngettext(
                "{count} player shares the title", "{count} players share the title", len(champions)
            )
        rise = 1.5 if ctx.upright else 1
        if len(league.podium) <= _MOST_STEPS:  # there is room for a step each, even where a place is shared
            steps = [_step(place, [holder], rise) for place, holders in places.items() for holder in holders]
        else:
            steps = [_step(place, holders, rise) for place, holders in places.items() if holders]
        spoon = _spoon(list(league.wooden_spoon)) if league.wooden_spoon else None
        beside = row(Widget(width=24), spoon, grow=4) if spoon and not ctx.upright else None
        stage = column(
            row(*steps, beside, gap=8, pad=(8, 0), align=1, justify=CENTRE),
            Widget(skin=Skin("raised", "border", radius=8, shadow=True), height=16),
            row(spoon, pad=(0, 24), justify=CENTRE) if spoon and ctx.upright else None,
            gap=4,
        )
        facts = (
            _(self.screens.title),
            ngettext("{count} player", "{count} players", len(league.names)),
            ngettext("{count} match", "{count} matches", len(league.fixtures)),
        )
        done = primary_button(_("Finish"), self.on_escape(ctx), "check", key="finish")
        title = column(
            heading(verdict, 40, "gold.text", CENTRE, role=Role.STATUS, pad=(0, 4)),
            explanation(" · ".join(facts)),
            gap=8,
        )
        body = column(title, scroller("podium", stage), gap=48 if ctx.upright else 8, grow=1, justify=CENTRE)
        return frame(body, row(spacer(), done, pad=(8, 8)))

    def on_open(self, ctx: Context) -> Effects:
        """The cheering is for people, and waits until the screen has faded in."""
        champions = {each.player for each in self.saved.league.podium if each.place == 1}
        cheer = (
            (Sound("match_win"), Confetti()) if champions.difference(self.saved.computers) else Sound("draw")
        )
        return After(self.transition.value + _PAUSE_SECONDS, cheer)

    def on_escape(self, ctx: Context) -> Effects:
        return Save(lambda store: store.leagues.clear(self.saved.game)), Back()


def _step(place: int, holders: list[Standing], rise: float) -> Widget:
    metal, prize = METALS[place], solid("medal", 128, METALS[place])
    if place == 1:
        key = f"trophy {holders[0].player}"
        prize = solid("trophy", 192, metal, key=key, components=(Turning(),), pulse=RESTING_AFTER)
    block = column(
        heading(str(place), 56, f"{metal}.text", CENTRE),
        text(points_words(holders[0].points), 18, weight=Weight.SEMIBOLD, at=CENTRE, fit=True),
        skin=Skin(f"{metal}.wash", metal, 16, 2, shadow=True, glow=metal if place == 1 else None),
        min_height=_STEP_HEIGHTS[place] * rise - 24 * (len(holders) - 1),
        justify=CENTRE,
    )
    return _award(_(_AWARDS[place]), holders, prize, block, grow=5)


def _spoon(holders: list[Standing]) -> Widget:
    title = _("Wooden Spoon")
    block = column(caption(title, CENTRE), skin=Skin("surface", "border", 16), min_height=56, justify=CENTRE)
    return _award(title, holders, solid("spoon", 128), block, grow=1)


def _award(title: str, holders: list[Standing], prize: Widget, block: Widget, grow: float) -> Widget:
    names = [each.name for each in holders]
    size = 24 if len(names) <= 2 else 18
    spoken = ngettext(
        "{award}: {names}, {count} point",
        "{award}: {names}, {count} points",
        holders[0].points,
        award=title,
        names=", ".join(names),
    )
    return column(
        prize,
        column(*(heading(name, size, at=CENTRE) for name in names)),
        block,
        key=f"award {holders[0].player}",
        role=Role.ITEM,
        label=spoken,
        gap=8,
        grow=grow,
        max_width=280,
    )
