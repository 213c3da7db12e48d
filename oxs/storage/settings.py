"""The player's settings and remembered setup, and their place in `settings.toml`.

A setting is one line of `Settings`: its name is its key, and the line gives its table, default and reader.
"""

import re
import unicodedata
from dataclasses import field, fields, replace
from enum import Enum
from itertools import islice
from typing import Any, TypeVar

from oxs import languages
from oxs.records import Record
from oxs.rules.boards.match import MATCH_LENGTHS, Draws
from oxs.rules.noughts.board import SIZES
from oxs.rules.players import NAME_LIMIT, Colour, clean_name, spare_colour
from oxs.storage import values
from oxs.storage.keymap import TABLES, keymap_shape, read_keymap, write_keymap
from oxs.storage.keys import nearest, slip
from oxs.storage.values import Complain, GuessError, Reader, Tree, UnfitError, number, one_of, switch, whole
from oxs.text import N_, _, ngettext
from oxs.ui.keymap import DEFAULT_KEYMAP, Keymap

T = TypeVar("T")

ADDRESS_LIMIT = 300
ADDRESSES_KEPT = 20
_BARE_ADDRESS = rf"{values.BRACKETED_IPV6}|[^][\s,;{values.QUOTES}]+"
_LEVELS = ("easy", "medium", "hard", "perfect")
_UP_TO_MASTER = (*_LEVELS[:3], "master")


def _name(value: object) -> str:
    typed = unicodedata.normalize("NFC", " ".join(values.text(value).split()))
    name = clean_name(typed, "")
    if name != typed:
        raise GuessError(
            name,
            ngettext(
                "a name is up to {count} character that can be shown",
                "a name is up to {count} characters that can be shown",
                NAME_LIMIT,
            ),
        )
    return name


def _address(value: object) -> str:
    address = values.text(value).strip()
    if len(address) > ADDRESS_LIMIT or not address.isprintable():
        raise UnfitError(N_("{key} should be an address"))
    return address


def _addresses(value: object) -> tuple[str, ...]:
    try:
        # A list that was typed without its quotes or brackets arrives as one text.
        typed = value if isinstance(value, list) else re.findall(_BARE_ADDRESS, values.text(value))
        found = [_address(entry) for entry in typed]
    except ValueError:
        raise UnfitError(N_("{key} should be a list of addresses")) from None
    return tuple(filter(None, found))[:ADDRESSES_KEPT]


def _language(value: object) -> str:
    if value == "":
        return ""
    if code := isinstance(value, str) and languages.find(value):
        return code
    raise UnfitError(N_("{key} should be one of {choices}"), choices=", ".join(languages.codes()))


def _in(table: str, default: T, reader: Reader[T]) -> T:
    return field(default=default, metadata={"table": table, "reader": reader})


class Settings(Record):
    master_volume: float = _in("audio", 0.8, number(0, 1))
    sfx_volume: float = _in("audio", 1.0, number(0, 1))

    language: str = _in("display", "", _language)  # empty until the player has chosen
    fullscreen: bool = _in("display", False, switch)
    vsync: bool = _in("display", True, switch)
    show_fps: bool = _in("display", False, switch)
    particles: str = _in("display", "full", one_of(("full", "reduced", "off")))
    family_friendly: bool = _in("display", True, switch)

    colour_scheme: str = _in("accessibility", "default", one_of(("default", "high_contrast", "spooky")))
    text_size: float = _in("accessibility", 1.0, number(1, 1.5))
    reduced_motion: bool = _in("accessibility", False, switch)
    press_twice: bool = _in("accessibility", False, switch)
    rumble: bool = _in("accessibility", True, switch)

    port: int = _in("network", 7777, whole(1, 65535))
    room_server: str = _in("network", "", _address)
    recent_addresses: tuple[str, ...] = _in("network", (), _addresses)

    name_one: str = _in("setup", "", _name)
    name_two: str = _in("setup", "", _name)
    colour_one: Colour = _in("setup", Colour.BLUE, one_of(Colour))
    colour_two: Colour = _in("setup", Colour.ORANGE, one_of(Colour))
    board: int = _in("setup", 3, one_of(SIZES))
    line: int = _in("setup", 3, one_of(SIZES))
    best_of: int = _in("setup", 1, one_of(MATCH_LENGTHS))
    draws: Draws = _in("setup", Draws.HALF_POINT, one_of(Draws))
    level: str = _in("setup", "medium", one_of(_LEVELS))
    ultimate_level: str = _in("setup", "medium", one_of(_UP_TO_MASTER))
    five_level: str = _in("setup", "medium", one_of(_UP_TO_MASTER))
    adaptive: bool = _in("setup", False, switch)
    personality: str = _in("setup", "balanced", one_of(("aggressive", "balanced", "defensive")))
    symbol: str = _in("setup", "X", one_of("XO"))
    bulls_digits: int = _in("setup", 3, one_of((3, 4)))
    bulls_best_of: int = _in("setup", 1, one_of((1, 3, 5)))
    bulls_hard: bool = _in("setup", False, switch)
    bulls_clock: bool = _in("setup", True, switch)
    bulls_seconds: int = _in("setup", 45, one_of((30, 45, 90)))
    bulls_assist_one: bool = _in("setup", False, switch)
    bulls_assist_two: bool = _in("setup", False, switch)
    bulls_level: str = _in("setup", "medium", one_of(_LEVELS[:3]))

    keymap: Keymap = field(default=DEFAULT_KEYMAP, metadata={"table": None})  # it has two of its own

    @property
    def language_in_use(self) -> str:
        return self.language or languages.ENGLISH


_FIELDS = {setting.name: setting for setting in fields(Settings) if setting.metadata["table"]}


def read_settings(tree: Tree, complain: Complain) -> Settings:
    """The result always makes a playable setup: the line fits the board, and the colours differ."""
    found: dict[str, Any] = {}
    for name, setting in _FIELDS.items():
        table, reader = setting.metadata["table"], setting.metadata["reader"]
        # A key typed above the first heading still counts.
        stray = values.read(tree, (name,), reader, setting.default, complain)
        found[name] = values.read(tree, (table, name), reader, stray, complain)
        if name in tree and found[name] != stray:
            complain(
                _(
                    "{key} is set above the first table and in [{table}], so the last was used",
                    key=name,
                    table=table,
                )
            )
    _point_out_slips(tree, complain)
    settings = Settings(**found, keymap=read_keymap(tree, complain))
    if settings.line > settings.board:
        complain(_("{key} is longer than the board, so it was shortened", key="setup.line"))
        settings = replace(settings, line=settings.board)
    if settings.colour_one == settings.colour_two:
        settings = replace(settings, colour_two=spare_colour(settings.colour_one))
    return settings


def write_settings(tree: Tree, settings: Settings, since: Settings | None = None) -> None:
    """Puts in the values that differ from `since`, or all of them. Of the keymap, only changes go in."""
    write_keymap(tree, settings.keymap, since.keymap if since else DEFAULT_KEYMAP)
    for name, setting in _FIELDS.items():
        value = getattr(settings, name)
        if since is None or value != getattr(since, name):
            plain = value.value if isinstance(value, Enum) else value
            table = values.branch(tree, setting.metadata["table"])
            table[name] = list(plain) if isinstance(plain, tuple) else plain
            tree.pop(name, None)  # or one typed above the first table would clash with it


def settings_shape() -> Tree:
    tables: Tree = {}
    write_settings(tables, Settings())
    return {name: setting.default for name, setting in _FIELDS.items()} | tables | keymap_shape()


def _point_out_slips(tree: Tree, complain: Complain) -> None:
    """An unknown key may be a later release's and passes in silence, unless it is nearly one of ours."""
    homes = {name: setting.metadata["table"] for name, setting in _FIELDS.items()}
    paths = (
        (top, key) if key else (top,)
        for top, value in tree.items()
        if top not in TABLES
        for key in (value if isinstance(value, dict) else [""])
    )
    for path in islice(paths, 10 * len(homes)):
        key = path[-1]
        known = path == ("version",) or (key in homes and path in ((key,), (homes[key], key)))
        if not known and (name := nearest(key, homes)):
            complain(slip(path, f"{homes[name]}.{name}"))
