"""Builders for the things a player can work. Each is at least `TARGET` units each way."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import TypeVar, Unpack

from oxs.text import percent
from oxs.ui.build import CENTRE, caption, column, icon, row, stack, text
from oxs.ui.content import Bar, Entry, Skin, Switch, Weight
from oxs.ui.widget import Attributes, Effects, Role, Widget

T = TypeVar("T")

TARGET = 44
SLIDER_STEP = 0.05


class Look(Enum):
    """A button's skin and the ink of its label."""

    PRIMARY = (Skin("primary", radius=10, shadow=True), "on_primary")
    PLAIN = (Skin("raised", "border", radius=10), "text")
    OUTLINED = (Skin(None, "border", radius=10), "muted")
    DANGER = (Skin("error.wash", "error", radius=10), "error.text")


def button(
    words: str,
    does: Effects,
    icon_name: str | None = None,
    look: Look = Look.PLAIN,
    *,
    key: str,
    **props: Unpack[Attributes],
) -> Widget:
    skin, ink = look.value
    defaults: Attributes = {
        "role": Role.BUTTON,
        "label": words,
        "on_press": does,
        "skin": skin,
        "pad": (16, 8),
        "gap": 8,
        "justify": CENTRE,
        "min_width": 160 if look is Look.PRIMARY else 112,
        "min_height": 48,
    }
    label = text(words, 18, ink, Weight.SEMIBOLD, at=CENTRE, fit=True)
    return row(icon(icon_name, ink) if icon_name else None, label, key=key, **defaults | props)


def icon_button(name: str, does: Effects, icon_name: str, *, key: str, **props: Unpack[Attributes]) -> Widget:
    skin, ink = Look.PLAIN.value
    defaults: Attributes = {
        "role": Role.BUTTON,
        "label": name,
        "on_press": does,
        "skin": skin,
        "justify": CENTRE,
    }
    return row(icon(icon_name, ink), key=key, **defaults | {"width": 48, "height": 48} | props)


def labelled(name: str, control: Widget) -> Widget:
    """Shows a control's name above it. The control says its own name to a screen reader."""
    return column(caption(name, role=Role.NONE), control, gap=4)


def choice(
    name: str,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], Effects],
    disabled: str = "",
    *,
    key: str,
) -> Widget:
    """A row of options, of which one is chosen."""

    def option(value: T, words: str) -> Widget:
        on = value == chosen
        return row(
            text(words, 16, "on_primary" if on else "muted", Weight.SEMIBOLD, at=CENTRE, fit=True),
            key=f"{key}: {value}",
            role=Role.OPTION,
            label=words,
            description=name,
            value=on,
            on_press=choose(value),
            disabled=disabled,
            skin=Skin("primary" if on else None, radius=10),
            pad=(4, 2),
            # Longer words get more of the row, so that they need not shrink.
            grow=len(words) + 6,
            justify=CENTRE,
            min_height=TARGET,
        )

    cells = (option(value, words) for value, words in options.items())
    well = Skin("well", "border", radius=12)
    return labelled(name, row(*cells, role=Role.CHOICE, label=name, skin=well, pad=(2, 2), align=None))


def toggle(name: str, on: bool, switch: Callable[[bool], Effects], detail: str = "", *, key: str) -> Widget:
    words = column(text(name, 18), text(detail, ink="muted") if detail else None, grow=1)
    return row(
        words,
        Widget(content=Switch(on), width=52, height=32),
        key=key,
        role=Role.TOGGLE,
        label=name,
        description=detail,
        value=on,
        on_press=switch(not on),
        skin=Skin(radius=10),
        gap=16,
        min_height=TARGET,
    )


def link(name: str, value: str, does: Effects, *, key: str) -> Widget:
    """A setting that is made on another screen, with how it stands."""
    return row(
        column(text(name, 18), text(value, ink="muted"), grow=1),
        row(icon("forward"), skin=Look.PLAIN.value[0], width=52, height=32, justify=CENTRE),
        key=key,
        role=Role.BUTTON,
        label=name,
        description=value,
        on_press=does,
        skin=Skin(radius=10),
        gap=16,
        min_height=TARGET,
    )


def lamp(
    name: str,
    on: bool,
    does: Effects,
    icon_name: str,
    words: str = "",
    *,
    key: str,
    **props: Unpack[Attributes],
) -> Widget:
    """A switch no larger than a button, which lights up."""
    skin, ink = (Look.PRIMARY if on else Look.OUTLINED).value
    face = text(words, ink=ink, weight=Weight.BOLD) if words else None
    defaults: Attributes = {"role": Role.TOGGLE, "label": name, "value": on, "on_press": does, "skin": skin}
    shape: Attributes = {"gap": 4, "justify": CENTRE, "min_width": TARGET, "min_height": TARGET}
    return row(face, icon(icon_name, ink, 20), key=key, **defaults | shape | props)


def slider(name: str, share: float, change: Callable[[float], Effects], *, key: str) -> Widget:
    track = Widget(
        key=key,
        role=Role.SLIDER,
        label=name,
        value=share,
        on_change=change,
        content=Bar(share, knob=True),
        skin=Skin(radius=10),
        height=TARGET,
    )
    figure = text(percent(share), ink="muted", weight=Weight.SEMIBOLD, at=1, fit=True, role=Role.NONE)
    return column(row(text(name, 18, role=Role.NONE, grow=1), figure), track)


def snapped(share: float) -> float:
    """The nearest value that a slider can hold."""
    return round(round(max(0.0, min(1.0, share)) / SLIDER_STEP) * SLIDER_STEP, 2)


def field(
    name: str,
    typed: str,
    change: Callable[[str], Effects],
    placeholder: str = "",
    limit: int = 64,
    *,
    key: str,
    takes_lines: bool = False,
    **props: Unpack[Attributes],
) -> Widget:
    """One line of text. Its `on_press`, if any, is what Enter does."""
    defaults: Attributes = {
        "role": Role.FIELD,
        "label": name,
        "value": typed,
        "content": Entry(typed, placeholder, limit, takes_lines=takes_lines),
        "skin": Skin("well", "outline", radius=10),
        "pad": (12, 8),
        "min_height": 48,
        "min_width": 64,
    }
    return Widget(on_change=change, key=key, **defaults | props)


def swatches(
    name: str, inks: Mapping[T, str], chosen: T, choose: Callable[[T], Effects], *, key: str
) -> Widget:
    """Each of the `inks` is a palette name, with what the colour is called."""

    def swatch(value: T, words: str) -> Widget:
        on, ink = value == chosen, str(value)
        dot = stack(
            icon("check", "background", 20) if on else None,
            skin=Skin(ink, radius=16),
            width=32,
            height=32,
            anchor=(CENTRE, CENTRE),
        )
        return stack(
            dot,
            key=f"{key}: {value}",
            role=Role.OPTION,
            label=words,
            description=name,
            value=on,
            on_press=choose(value),
            skin=Skin(None, "text" if on else None, radius=TARGET / 2, border_width=2),
            width=TARGET,
            height=TARGET,
        )

    dots = (row(swatch(value, words), grow=1, justify=CENTRE) for value, words in inks.items())
    return row(*dots, role=Role.CHOICE, label=name)
