"""Noughts and crosses as it is stored."""

from oxs.rules.game import Outcome
from oxs.rules.noughts.board import Board
from oxs.rules.noughts.match import Draws, Format, Match, Round
from oxs.storage.matches import StoredForm, read_count, read_pair, read_place, read_seat, write_place
from oxs.storage.values import Tree, listed, switch


def _write_options(options: Format) -> Tree:
    return {
        "board": options.board.size,
        "line": options.board.line,
        "bestOf": options.best_of,
        "draws": options.draws.value,
        "xAlwaysStarts": options.x_always_starts,
    }


def _read_options(tree: Tree) -> Format:
    return Format(
        Board(read_count(tree["board"]), read_count(tree["line"])),
        None if tree["bestOf"] is None else read_count(tree["bestOf"]),
        Draws(tree["draws"]),
        switch(tree["xAlwaysStarts"]),
    )


def _write_play(match: Match) -> Tree:
    rounds = [_write_round(round_) for round_ in match.finished_rounds]
    return {"halfPoints": match.half_points, "roundsPlayed": match.finished_count, "rounds": rounds}


def _read_play(tree: Tree, options: Format, outcome: Outcome) -> Match:
    *earlier, last = (_read_round(options.board, each) for each in listed(tree["rounds"]))
    for_x, for_o = map(read_count, read_pair(tree["halfPoints"]))
    played = read_count(tree["roundsPlayed"])
    return Match(options, last, tuple(earlier), played, (for_x, for_o), outcome=outcome)


def _write_round(round_: Round) -> Tree:
    forfeit = {} if round_.forfeited_by is None else {"forfeitedBy": round_.forfeited_by}
    return write_place(round_.number, round_.replay, round_.starter) | {"moves": round_.moves} | forfeit


def _read_round(board: Board, tree: Tree) -> Round:
    moves = tuple(map(read_count, listed(tree["moves"])))
    forfeited_by = read_seat(tree["forfeitedBy"]) if "forfeitedBy" in tree else None
    return Round(board, moves=moves, forfeited_by=forfeited_by, **read_place(tree))


STORED_FORM = StoredForm(Format, _write_options, _read_options, _write_play, _read_play)
