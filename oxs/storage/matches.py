"""What the stored forms of all games share: options, outcomes and finished matches.

A layout is spelt out, not derived from the dataclasses, so that a change to the rules' code cannot change a
file. A reader raises ValueError, TypeError or LookupError for what makes no sense.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from oxs.games import KEYS, ByGame, GamePart
from oxs.rules.game import SEATS, Options, Outcome, Seat, View
from oxs.storage.values import Tree, listed, one_of, switch, whole


class Match(Protocol):
    """A seat's view of a match of any game. Its `format` is the options that it is played with."""

    @property
    def format(self) -> object: ...

    @property
    def outcome(self) -> Outcome | None: ...


@dataclass(frozen=True)
class StoredForm(Generic[Options, View]):
    """`write_play` gives all of a finished match but its options and outcome, with a list of rounds last."""

    options_type: type[Options]
    write_options: Callable[[Options], Tree]
    read_options: Callable[[Tree], Options]
    write_play: Callable[[View], Tree]
    read_play: Callable[[Tree, Options, Outcome], View]


STORED_FORMS: ByGame[StoredForm[Any, Any]] = ByGame(GamePart.STORED_FORM)
read_count = whole(0)


def read_game(value: object) -> str:
    return value if isinstance(value, str) and value in KEYS else one_of(KEYS)(value)


def game_of(options: object) -> str:
    return next(key for key, form in STORED_FORMS.items() if type(options) is form.options_type)


def read_seat(value: object) -> Seat:
    return SEATS[whole(0, 1)(value)]


def read_pair(value: object) -> tuple[Any, Any]:
    first, second = listed(value)
    return first, second


def write_outcome(outcome: Outcome | None) -> Tree:
    assert outcome is not None
    return {"winner": outcome.winner} | ({"forfeit": True} if outcome.by_forfeit else {})


def read_outcome(tree: Tree) -> Outcome:
    winner = None if tree["winner"] is None else read_seat(tree["winner"])
    return Outcome(winner, "forfeit" in tree and switch(tree["forfeit"]))


def write_options(options: object) -> Tree:
    return STORED_FORMS[game_of(options)].write_options(options)


def write_match(match: Match) -> Tree:
    """All of a finished match but its game and outcome."""
    form = STORED_FORMS[game_of(match.format)]
    return {"options": form.write_options(match.format)} | form.write_play(match)


def read_match(tree: Tree) -> Match:
    form = STORED_FORMS[read_game(tree["game"])]
    match: Match = form.read_play(tree, form.read_options(tree["options"]), read_outcome(tree))
    return match


def write_place(number: int, replay: int, starter: Seat) -> Tree:
    """Where a round comes in its match."""
    return {"number": number, "replay": replay, "starter": starter}


def read_place(tree: Tree) -> Tree:
    return {
        "number": read_count(tree["number"]),
        "replay": read_count(tree["replay"]),
        "starter": read_seat(tree["starter"]),
    }
