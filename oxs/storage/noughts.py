"""Noughts and crosses as it is stored."""

from oxs.rules.noughts.board import Board
from oxs.rules.noughts.game import Format
from oxs.storage.boards import read_play, read_scoring, write_play, write_scoring
from oxs.storage.matches import StoredForm, read_count
from oxs.storage.values import Tree


def _write_options(options: Format) -> Tree:
    return {"board": options.board.size, "line": options.board.line} | write_scoring(options)


def _read_options(tree: Tree) -> Format:
    return Format(Board(read_count(tree["board"]), read_count(tree["line"])), **read_scoring(tree))


STORED_FORM = StoredForm(Format, _write_options, _read_options, write_play, read_play)
