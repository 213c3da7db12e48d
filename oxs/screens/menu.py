"""The main menu. Each entry imports its screen when chosen, so that launch waits for none of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from oxs import __version__
from oxs.rules.noughts.board import Board, O, Position
from oxs.screens import entries
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.page import as_menu, frame, tile, tile_row
from oxs.screens.effects import Decide, Push, Quit
from oxs.screens.noughts.board import Dress, board_picture
from oxs.screens.screen import Context, Screen, Transition
from oxs.ui.build import CENTRE, caption, column, icon, row, scroller, solid, spacer, text
from oxs.ui.content import Weight
from oxs.ui.controls import Look, button
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.widget import Effects, Role, Widget

_Entry = Callable[[Context], Screen]
_SHOWPIECE = Position(Board(), "O.X.XOX..", O)


@dataclass(frozen=True)
class MainMenu(Screen):
    transition: ClassVar[Transition] = Transition.CUT  # from the splash, which nobody should wait for

    def view(self, ctx: Context) -> Widget:
        games = column(scroller("games", *_games(), gap=16), grow=1.5, justify=CENTRE)
        utilities = row(
            button("Statistics", _open(entries.statistics), "chart", Look.QUIET),
            button("Settings", _open(entries.settings), "gear", Look.QUIET),
            button("How to play", _open(entries.how_to_play), "help", Look.QUIET),
            button("Quit", Quit(), "power", Look.QUIET),
            spacer(),
            text(f"v{__version__}", ink="muted"),
            gap=8,
            pad=(8, 8),
        )
        return as_menu(frame(row(_hero(ctx), games, gap=32, grow=1, align=None), utilities))

    def on_escape(self, ctx: Context) -> Effects:
        return Push(Confirm("Quit OXS?", "", "Quit", Quit()))


def _open(screen: _Entry) -> Effects:
    return Decide(lambda ctx: Push(screen(ctx)))


def _hero(ctx: Context) -> Widget:
    dress = Dress.of(ctx.theme)
    letters = (solid("o", 120, dress.inks[1]), solid("x", 120, dress.inks[0]), solid("s", 120, "silver"))
    return column(
        row(*letters, key="logo", role=Role.HEADING, label="OXS", gap=4, pulse=RESTING_AFTER),
        text("Noughts & Crosses", 24, "muted", Weight.SEMIBOLD),
        column(board_picture(_SHOWPIECE, dress, 320), pad=(0, 16)),
        gap=8,
        grow=1,
        align=CENTRE,
        justify=CENTRE,
    )


def _games() -> tuple[Widget, ...]:
    def mode(name: str, detail: str, icon_name: str, screen: _Entry) -> Widget:
        return tile(name, detail, icon(icon_name, "accent.text", 36), _open(screen))

    def other(name: str, model: str, ink: str, screen: _Entry) -> Widget:
        return tile(name, "", solid(model, 88, ink), _open(screen), upright=True)

    people = icon("people", "on_primary", 48)
    return (
        tile("Local 2-Player", "Two players, one screen", people, _open(entries.local), primary=True),
        tile_row(
            mode("vs AI", "Easy to Perfect", "computer", entries.ai),
            mode("Network Play", "Host or join", "network", entries.network),
        ),
        column(
            caption("More to play"),
            tile_row(
                other("Spooky 4×4", "ghost", "white", entries.spooky),
                other("Bulls & Cows", "cow", "white", entries.bulls),
                other("Puzzles", "medal", "gold", entries.puzzles),
                tile("Tournament", "", solid("trophy", 88, "gold"), Decide(entries.league), upright=True),
            ),
            gap=8,
            pad=(0, 8),
        ),
    )
