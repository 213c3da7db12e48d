from oxs.ai.nim.computer import Nimble
from oxs.rules.nim.game import NIM, Format, Match, Take
from oxs.screens.nim.listing import LISTING

from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.page import page
from oxs.screens.common.recorder import MatchRecorder
from oxs.screens.common.table_screen import TableScreen
from oxs.screens.effects import Push, Send
from oxs.screens.league.entry import open_league
from oxs.screens.online.menu import NetworkMenu
from oxs.screens.screen import Screen
from oxs.ui.build import column, text
from oxs.ui.controls import button
from oxs.ui.theme import CLASSIC
from oxs.ui.widget import Role


class NimHome(Screen):
    def view(self, ctx):
        ways = {
            "Together": SCREENS.start(ctx.settings, Format()),
            "Online": Push(NetworkMenu(SCREENS)),
            "League": open_league(SCREENS),
        }
        return page(ctx, "Nim", "flag", *(button(name, does, key=name) for name, does in ways.items()))


class NimGame(TableScreen):
    def view(self, ctx):
        table = ctx.table
        if table.outcome:
            verdict = text(f"{table.name(table.outcome.winner)} wins", role=Role.STATUS)
            return column(verdict, self.menu_button(ctx), self.onward_button(ctx))
        takes = (
            button(f"Take {count}", Send(Take(count)), key=f"take {count}", repeatable=True)
            for count in (1, 2)
        )
        return column(text(f"{table.match.left} left", role=Role.STATUS), *takes)

    def round_in_play(self, ctx):
        return ctx.table.outcome is None

    def begun(self, ctx):
        return bool(ctx.table.match.takes)


class NimReview(Screen):
    match: Match
    players: tuple

    def view(self, ctx):
        moves = (f"{self.players[turn % 2].name} took {count}" for turn, count in enumerate(self.match.takes))
        return page(ctx, "Review", "flag", *map(text, moves))


SCREENS = GameScreens(
    game=NIM,
    title=LISTING.title,
    character=CLASSIC,
    screen=lambda organiser: NimGame(organiser=organiser),
    recorder=MatchRecorder,
    computer=Nimble,
    review=NimReview,
    describe=lambda options: (f"{options.sticks} sticks",),
    online_controls=lambda setup: (),
    online_options=lambda settings: Format(),
    league_controls=lambda setup: (),
    league_options=lambda settings: Format(4),
)
