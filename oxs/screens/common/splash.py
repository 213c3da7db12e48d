"""Shown only while the game loads. It uses nothing that has to be lit."""

from typing import ClassVar

from oxs import __version__
from oxs.screens.screen import Context, Screen
from oxs.text import _
from oxs.ui.build import CENTRE, column, heading, icon, row, text
from oxs.ui.motion import wave
from oxs.ui.widget import Effects, Widget


class Splash(Screen):
    holds_input_on_leaving: ClassVar[bool] = False

    def view(self, ctx: Context) -> Widget:
        swell = 0 if ctx.settings.reduced_motion else wave(ctx.now)
        marks = (icon("x", "blue", 120 - 24 * swell), icon("o", "orange", 96 + 24 * swell))
        return column(
            row(*(row(mark, width=120, height=120, justify=CENTRE) for mark in marks)),
            heading("OXS", 48),
            text(_("Loading version {version}…", version=__version__), ink="muted"),
            gap=16,
            align=CENTRE,
            justify=CENTRE,
        )

    def refresh(self, ctx: Context) -> float | None:
        return 1 / 60

    def on_escape(self, ctx: Context) -> Effects:
        return None
