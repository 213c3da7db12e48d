"""`oxs solve`: reads positions, one a line as `size line cells side`, and prints the value of every move."""

import codecs
import os
import sys
from collections.abc import Iterator
from functools import cache
from io import BufferedIOBase, IncrementalNewlineDecoder
from pathlib import Path
from typing import cast

from oxs.ai.noughts.notation import read_position, write_position
from oxs.ai.noughts.solver import Solver
from oxs.errors import FatalError
from oxs.rules.work import finish

LONGEST_LINE = 1024
_CHUNK = 1 << 16
# The longer marks come first, since UTF-32's little-endian one starts with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Joining files leaves byte order marks inside; web pages and old editors leave the others.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


def run(path: str | None, best: bool) -> int:
    """Answers every line that it can. Returns 1 if any was refused, or if nobody was left to read."""
    from_input = path is None or path == "-"
    if from_input and sys.stdin is None:
        raise FatalError("there is no standard input; give a file of positions")
    try:
        if from_input:
            return _answer_all(cast(BufferedIOBase, sys.stdin.buffer), best)
        with Path(str(path)).open("rb") as source:
            return _answer_all(source, best)
    except _OutputError as error:
        # Python flushes once more as it exits, which would print the same failure as a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error.__cause__, BrokenPipeError):  # as after `| head`
            return 1
        raise FatalError(f"cannot write the answers: {error}") from None
    except OSError as error:
        raise FatalError(
            f"cannot read {'standard input' if from_input else path}: {error.strerror}"
        ) from None


class _OutputError(Exception):
    """Keeps a failure to write from being reported as a failure to read."""


def _answer_all(source: BufferedIOBase, best: bool) -> int:
    solver_for = cache(Solver)
    status = 0
    for number, line in enumerate(_lines(source), 1):
        try:
            if len(line.encode()) > LONGEST_LINE:
                raise ValueError(f"it is longer than {LONGEST_LINE} bytes")
            text = line.translate(_INVISIBLE).strip()
            if not text or text.startswith("#"):
                continue
            position = read_position(text)
        except ValueError as error:
            print(f"oxs: line {number}: {error}", file=sys.stderr)
            status = 1
            continue
        solver = solver_for(position.board)
        if best:
            answer = str(finish(solver.best_move(position)))
        else:
            values = finish(solver.values(position))
            answer = "".join(values.get(cell, "-") for cell in range(len(position.cells)))
        try:
            print(write_position(position), answer, flush=True)
        except OSError as error:
            raise _OutputError(error.strerror) from error
    return status


def _lines(source: BufferedIOBase) -> Iterator[str]:
    """Each line as soon as it ends. One that is too long is handed over early, and the rest of it dropped."""
    pending, dropping = "", False
    for text in _decoded(source):
        *ended, pending = (pending + text).split("\n")
        yield from ended[1:] if dropping else ended
        dropping = dropping and not ended
        if not dropping and len(pending) > LONGEST_LINE:
            yield pending
            dropping = True
        if dropping:
            pending = ""
    if pending:
        yield pending


def _decoded(source: BufferedIOBase) -> Iterator[str]:
    """The text as it arrives, so that a program can ask and be answered through a pipe."""
    chunk = source.read(4)
    decoder = IncrementalNewlineDecoder(codecs.getincrementaldecoder(_encoding(chunk))("replace"), True)
    while chunk:
        yield decoder.decode(chunk)
        chunk = source.read1(_CHUNK)
    yield decoder.decode(b"", final=True)


def _encoding(start: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero beside each ASCII character.
    zeros = [byte == 0 for byte in start]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False, True, False] else "utf-8"
