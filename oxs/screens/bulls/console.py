"""What every stage of play puts in the middle of the table: its frame, its main button and the clock."""

import math
from collections.abc import Mapping
from typing import Unpack

from oxs.rules.bulls.round import TURN_SECONDS
from oxs.screens.bulls.pieces import MASK, Tile, code_tiles, counted, spoken
from oxs.screens.bulls.scratch import Scratch, match_of
from oxs.screens.screen import Context
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, column, icon, row, scroller, text
from oxs.ui.content import Bar, Skin, Weight, tabular
from oxs.ui.controls import Look, button, icon_button
from oxs.ui.effects import Focus, Notify, Say, Shake, Sound
from oxs.ui.input import Device
from oxs.ui.widget import Effects, Props, Role, Widget

ENTRY = "entry"
HURRY_SECONDS = 10


def console(
    *children: Widget | None, head: Widget | None = None, foot: Widget | None = None, ink: str | None = None
) -> Widget:
    """`head` and `foot` stay put while the rest scrolls. `ink`, a bare palette name, lights the frame up."""
    skin = Skin("surface", "border", 20, shadow=True)
    if ink:
        skin = Skin(f"{ink}.wash", f"{ink}.mark", 20, 3, glow=ink)
    body = column(scroller("console body", *children, gap=16), grow=1, justify=CENTRE)
    above, below = (column(each, pad=(8, 8)) if each else None for each in (head, foot))
    return column(above, body, below, key="console", skin=skin, pad=(8, 8), grow=1.4, max_width=448)


def main_key(ctx: Context) -> str:
    """It differs by stage, so that each stage's main button takes the focus."""
    return f"main {match_of(ctx).round.stage}"


def main_button(ctx: Context, words: str, does: Effects, icon_name: str, **props: Unpack[Props]) -> Widget:
    """What Enter does. It takes the focus back after a pause."""
    defaults: Props = {"key": main_key(ctx), "autofocus": ctx.table.clock_running, "min_height": 56}
    look = Look.PLAIN if props.get("disabled") else Look.PRIMARY
    return button(words, does, icon_name, look, **defaults | props)


def after_click(ctx: Context) -> Effects:
    """A click must not take Enter away from the main button."""
    return Focus(main_key(ctx)) if ctx.device is Device.POINTER else None


def unseen_keys(actions: Mapping[Action | str, Effects]) -> Widget:
    """Shortcuts that no button on the screen stands for."""
    return column(
        *(
            Widget(key=f"key {key}", shortcut=key, on_press=does, sound="digit")
            for key, does in actions.items()
        )
    )


def refusal(reason: str) -> Effects:
    return Sound("invalid"), Shake(ENTRY), Notify(reason)


def seconds_left(ctx: Context) -> float | None:
    return match_of(ctx).seconds_left(ctx.session.clock(ctx.now))


def clock(ctx: Context) -> Widget | None:
    """It moves in whole seconds, so that a waiting game draws one frame in each."""
    left = seconds_left(ctx)
    if left is None:
        return None
    seconds = math.ceil(left)
    ink = "error" if seconds <= HURRY_SECONDS else "accent"
    figure = text(tabular(f"{seconds}s"), 20, f"{ink}.text", Weight.BOLD, at=1)
    return row(
        icon("clock", f"{ink}.text"),
        Widget(content=Bar(seconds / TURN_SECONDS, ink), grow=1, height=24),
        column(figure, min_width=44 * ctx.settings.text_size),
        key="clock",
        role=Role.TEXT,
        label=f"{counted(seconds, 'second')} left",
        gap=8,
    )


def reveal_button(ctx: Context, scratch: Scratch, secret: str, compact: bool = False) -> Widget:
    """The only way to see or hear a secret before its round is over."""
    name, show = "Hold to reveal", (scratch.edit(revealed=True), Say(spoken(secret) or "No digits yet"))
    # These words take the secret's place in what a screen reader can look back at.
    hide = scratch.edit(revealed=False), Say("Hidden"), after_click(ctx)
    held: Props = {"on_release": hide, "shortcut": Action.REVEAL, "description": "Or hold H"}
    return icon_button(name, show, "eye", **held) if compact else button(name, show, "eye", **held)


def own_secret(scratch: Scratch, secret: str) -> Widget:
    shown, words = (secret, spoken(secret)) if scratch.revealed else (MASK * len(secret), "hidden")
    return code_tiles(shown, Tile.SMALL, "accent", role=Role.ITEM, label=f"Your secret: {words}")
