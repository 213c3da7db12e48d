"""The large buttons that menus are made of."""

from oxs.ui.build import CENTRE, but, column, row, text
from oxs.ui.content import Skin, Weight
from oxs.ui.widget import Effects, Props, Role, Widget


def tile(
    name: str,
    detail: str,
    picture: Widget,
    does: Effects,
    primary: bool = False,
    upright: bool = False,
    *,
    key: str = "",
) -> Widget:
    """The `primary` one has focus. An `upright` one has its picture above its name."""
    ink, muted = ("on_primary", "on_primary") if primary else ("text", "muted")
    at = CENTRE if upright else 0
    words = (
        text(name, 28 if primary else 18 if upright else 20, ink, Weight.BOLD, at=at, fit=True),
        text(detail, ink=muted, at=at) if detail else None,
    )
    props: Props = {
        "key": key,
        "role": Role.BUTTON,
        "label": name,
        "description": detail,
        "on_press": does,
        "autofocus": primary,
        "skin": Skin("primary" if primary else "surface", None if primary else "border", 16, shadow=True),
    }
    if upright:
        props |= {"pad": (8, 16), "gap": 8, "align": CENTRE, "justify": CENTRE}
        return column(picture, *words, **props)
    props |= {"pad": (24, 24), "gap": 24 if primary else 16}
    return row(picture, column(*words, grow=1), **props)


def as_menu(screen: Widget) -> Widget:
    return but(screen, key="menu", menu=True)


def tile_row(*tiles: Widget) -> Widget:
    return row(*(but(each, grow=1) for each in tiles), gap=16, align=None)
