"""A challenge's goal and medals, wherever they are shown."""

from oxs.rules.boards.ladder import MEDALS, Rung
from oxs.text import _, ngettext
from oxs.ui.build import row
from oxs.ui.content import Solid
from oxs.ui.widget import Role, Widget

METALS = ("bronze", "silver", "gold")


def goal_words(rung: Rung) -> str:
    return _("Win or draw") if rung.hold else _("Win the round")


def medal_words(count: int) -> str:
    return ngettext("{count} of {total} medals", "{count} of {total} medals", count, total=MEDALS)


def medal(place: int, won: bool, size: float) -> Widget:
    """One that is still to be won is only a shadow of itself."""
    model = Solid("medal", METALS[place], opacity=1 if won else 0.25, shadow=won)
    return Widget(content=model, width=size, height=size)


def medal_row(count: int, size: float) -> Widget:
    medals = (medal(place, place < count, size) for place in range(MEDALS))
    return row(*medals, role=Role.ITEM, label=medal_words(count))
