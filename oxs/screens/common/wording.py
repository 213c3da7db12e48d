"""What is said of a match in the same words, whatever the game."""

from collections.abc import Sequence
from typing import Any

from oxs.rules.game import Numbered, Outcome
from oxs.screens.screen import Context
from oxs.table.messages import TableView
from oxs.text import _, ngettext, pgettext


def best_of_words(rounds: int) -> str:
    # Translators: {count} is a number of rounds.
    return ngettext("Best of {count}", "Best of {count}", rounds)


def round_words(round_: Numbered) -> str:
    if round_.replay:
        return _("Round {number}, replay {replay}", number=round_.number, replay=round_.replay)
    return _("Round {number}", number=round_.number)


def outcome_words(table: TableView[Any, Any], outcome: Outcome) -> str:
    if outcome.winner is None:
        return pgettext("result", "Draw")
    return _("{name} wins", name=table.name(outcome.winner))


def waiting_for_rival(ctx: Context) -> str:
    return _("Waiting for {name}…", name=ctx.table.rival_name)


def spoken_score(ctx: Context, scores: Sequence[str]) -> str:
    """By name, since a voice does not read the dash in `2 – 1`."""
    return _(
        "Score: {first} has {first_score}, {second} has {second_score}",
        first=ctx.table.name(0),
        first_score=scores[0],
        second=ctx.table.name(1),
        second_score=scores[1],
    )


def rematch_wish(ctx: Context) -> str:
    return _("{name} wants a rematch.", name=ctx.table.rival_name) if ctx.table.rival.ready else ""
