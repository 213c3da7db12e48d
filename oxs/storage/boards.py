"""A match of X and O as it is stored."""

from typing import Any

from oxs.rules.boards.match import BoardFormat, Draws, Match, Round
from oxs.rules.boards.position import Grid
from oxs.rules.game import Outcome
from oxs.storage.matches import StoredForm, read_count, read_pair, read_place, read_seat, write_place
from oxs.storage.values import Tree, listed, switch


def write_scoring(options: BoardFormat) -> Tree:
    return {"bestOf": options.best_of, "draws": options.draws.value, "xAlwaysStarts": options.x_always_starts}


def read_scoring(tree: Tree) -> Tree:
    """The fields of a BoardFormat, but for its board."""
    return {
        "best_of": None if tree["bestOf"] is None else read_count(tree["bestOf"]),
        "draws": Draws(tree["draws"]),
        "x_always_starts": switch(tree["xAlwaysStarts"]),
    }


def on_one_board(options_type: type[Any]) -> StoredForm[Any, Match]:
    """For a game that has no choice of board."""
    return StoredForm(
        options_type, write_scoring, lambda tree: options_type(**read_scoring(tree)), write_play, read_play
    )


def write_play(match: Match) -> Tree:
    rounds = [_write_round(round_) for round_ in match.finished_rounds]
    return {"halfPoints": match.half_points, "roundsPlayed": match.finished_count, "rounds": rounds}


def read_play(tree: Tree, options: BoardFormat, outcome: Outcome) -> Match:
    *earlier, last = (_read_round(options.board, each) for each in listed(tree["rounds"]))
    for_x, for_o = map(read_count, read_pair(tree["halfPoints"]))
    played = read_count(tree["roundsPlayed"])
    return Match(options, last, tuple(earlier), played, (for_x, for_o), outcome=outcome)


def _write_round(round_: Round) -> Tree:
    forfeit = {} if round_.forfeited_by is None else {"forfeitedBy": round_.forfeited_by}
    return write_place(round_.number, round_.replay, round_.starter) | {"moves": round_.moves} | forfeit


def _read_round(board: Grid, tree: Tree) -> Round:
    moves = tuple(map(read_count, listed(tree["moves"])))
    forfeited_by = read_seat(tree["forfeitedBy"]) if "forfeitedBy" in tree else None
    return Round(board, moves=moves, forfeited_by=forfeited_by, **read_place(tree))
