"""Who is playing: names that are safe to show, and colours."""

import re
import unicodedata
from dataclasses import replace
from enum import StrEnum
from typing import Literal, TypeAlias

from oxs.records import Record
from oxs.text import N_, _

NAME_LIMIT = 16
COMPUTER = N_("Computer")
_GIVEN_NAMES = frozenset({COMPUTER, N_("Player X"), N_("Player O")})

# Who the opponent is: someone at this device, the computer, or someone at another.
Mode: TypeAlias = Literal["local", "ai", "network"]
MODES: tuple[Mode, ...] = ("local", "ai", "network")

# The text engine reads some controls as markup, and aborts on a lone surrogate.
_UNPRINTABLE = frozenset({"Cc", "Cs", "Co", "Zl", "Zp"})
# Direction overrides would reorder the sentence around a name.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Colour(StrEnum):
    BLUE = "blue"
    ORANGE = "orange"
    GREEN = "green"
    RED = "red"
    PURPLE = "purple"
    CYAN = "cyan"
    PINK = "pink"
    AMBER = "amber"


class Player(Record):
    name: str
    colour: Colour

    def __post_init__(self) -> None:
        if self.name != clean_name(self.name, ""):
            raise ValueError(f"a name is up to {NAME_LIMIT} printable characters")

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)


def numbered_name(index: int) -> str:
    return f"Player {index + 1}"


def shown_name(name: str) -> str:
    """The names that the game gives are sent and stored in English, and each player reads their own words."""
    if numbered := re.fullmatch("Player ([1-8])", name):
        return _("Player {number}", number=numbered[1])
    return _(name) if name in _GIVEN_NAMES else name


def clean_name(typed: str, default: str) -> str:
    """The name as typed, less what cannot be shown. A blank one gives the default."""
    spaced = " ".join(typed[: NAME_LIMIT * 16].split())
    kept = (c for c in spaced if unicodedata.category(c) not in _UNPRINTABLE and c not in _DIRECTION_MARKS)
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))[:NAME_LIMIT].strip()
    visible = any(unicodedata.category(c) not in ("Cf", "Zs") for c in name)
    return name if visible else default


def name_key(name: str) -> str:
    """Equal for names that differ only in case, in width or by invisible characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return folded if folded.isascii() else "".join(c for c in folded if unicodedata.category(c) != "Cf")


def told_apart(newcomer: Player, seated: Player) -> Player:
    """The newcomer, changed as little as it takes to share neither name nor colour."""
    if newcomer.colour == seated.colour:
        newcomer = replace(newcomer, colour=spare_colour(seated.colour))
    for suffix in (" (2)", " (3)"):
        if name_key(newcomer.name) == name_key(seated.name):
            newcomer = replace(newcomer, name=newcomer.name[: NAME_LIMIT - len(suffix)].strip() + suffix)
    return newcomer


def spare_colour(taken: Colour) -> Colour:
    return Colour.BLUE if taken == Colour.ORANGE else Colour.ORANGE
