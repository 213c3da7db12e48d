"""The panel that each stage of play fills, and what the stages share: the main button, the clock, the eye."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Unpack

from oxs.rules.bulls.round import Stage
from oxs.screens.bulls.pieces import MASK, TileSize, code_tiles, is_short, spoken
from oxs.screens.bulls.state import SetInput, UnsentInput, match_of
from oxs.screens.common.hints import first_key
from oxs.screens.screen import Context
from oxs.text import _, ngettext
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, but, column, icon, row, scroller, text
from oxs.ui.content import Bar, Skin, Weight, tabular
from oxs.ui.controls import Look, button, icon_button
from oxs.ui.effects import Focus, Notify, Say, Shake, Sound
from oxs.ui.input import Device
from oxs.ui.widget import Effects, Props, Role, Widget

ENTRY = "entry"
SUBMIT = "submit"
HURRY_SECONDS = 10
# Each stage has its own, so that its main button takes the focus.
_MAIN_KEYS = {
    Stage.SECRETS: "secret",
    Stage.HAND_OVER: "ready",
    Stage.GUESS: SUBMIT,
    Stage.VALIDATE: "confirm",
    Stage.FEEDBACK: "proceed",
    Stage.OVER: "next round",
}


def stage_panel(
    ctx: Context,
    *children: Widget | None,
    head: Widget | None = None,
    foot: Widget | None = None,
    ink: str | None = None,
    gap: float = 16,
) -> Widget:
    """`head` and `foot` stay put while the rest scrolls. `ink`, a bare palette name, lights the frame up."""
    skin = Skin("surface", "border", 20, shadow=True)
    if ink:
        skin = Skin(f"{ink}.wash", f"{ink}.mark", 20, 3, glow=ink)
    body = column(scroller("stage body", *children, gap=8 if is_short(ctx) else gap), grow=1, justify=CENTRE)
    above, below = (column(each, pad=(8, 8)) if each else None for each in (head, foot))
    return column(above, body, below, key="stage", skin=skin, pad=(16 if ctx.upright else 8, 8), grow=1)


def main_key(ctx: Context) -> str:
    return _MAIN_KEYS[match_of(ctx).round.stage]


def main_button(ctx: Context, words: str, does: Effects, icon_name: str, **props: Unpack[Props]) -> Widget:
    """What Enter does. It takes the focus back after a pause."""
    look = Look.PLAIN if props.get("disabled") else Look.PRIMARY
    main = button(words, does, icon_name, look, key=main_key(ctx), autofocus=ctx.table.clock_running)
    props.setdefault("min_height", 56)
    return but(main, **props)


def after_click(ctx: Context, main: str = "") -> Effects:
    """A click must not take Enter away from the `main` button, by default that of the table's stage."""
    return Focus(main or main_key(ctx)) if ctx.device is Device.POINTER else None


def hidden_shortcuts(actions: Mapping[Action | str, Effects]) -> Widget:
    """Those that no button on the screen stands for."""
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


def time_left_words(seconds: int) -> str:
    return ngettext("{count} second left", "{count} seconds left", seconds)


def clock(ctx: Context) -> Widget | None:
    """It moves in whole seconds, so that a waiting game draws one frame in each."""
    left = seconds_left(ctx)
    if left is None:
        return None
    seconds = math.ceil(left)
    ink = "error" if seconds <= HURRY_SECONDS else "accent"
    # Translators: the s stands for seconds.
    figure = text(tabular(_("{seconds}s", seconds=seconds)), 20, f"{ink}.text", Weight.BOLD, at=1)
    return row(
        icon("clock", f"{ink}.text"),
        Widget(content=Bar(seconds / match_of(ctx).format.turn_seconds, ink), grow=1, height=24),
        column(figure, min_width=44 * ctx.settings.text_size),
        key="clock",
        role=Role.TEXT,
        label=time_left_words(seconds),
        gap=8,
    )


def reveal_button(
    ctx: Context, unsent: UnsentInput, set_input: SetInput, secret: str, compact: bool = False
) -> Widget:
    """The only way to see or hear a secret before its round is over."""
    show = set_input(replace(unsent, revealed=True)), Say(spoken(secret) or _("No digits yet"))
    # These words take the secret's place in what a screen reader can look back at.
    hide = set_input(replace(unsent, revealed=False)), Say(_("Hidden")), after_click(ctx)
    build = icon_button if compact else button
    return build(
        _("Hold to reveal"),
        show,
        "eye",
        key="reveal",
        on_release=hide,
        shortcut=Action.REVEAL,
        description=(held := first_key(ctx, Action.REVEAL)) and _("Or hold {key}", key=held),
    )


def own_secret(unsent: UnsentInput, secret: str) -> Widget:
    shown, label = MASK * len(secret), _("Your secret: hidden")
    if unsent.revealed:
        shown, label = secret, _("Your secret: {code}", code=spoken(secret))
    return code_tiles(shown, TileSize.SMALL, "accent", role=Role.ITEM, label=label)
