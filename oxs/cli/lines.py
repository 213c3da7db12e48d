"""Answers a file or a pipe line by line, for `oxs solve` and `oxs move`."""

import codecs
import os
import sys
from collections.abc import Callable, Iterator
from io import BufferedIOBase, IncrementalNewlineDecoder
from pathlib import Path
from typing import TypeAlias, cast

from oxs.errors import FatalError
from oxs.storage.encodings import decode_line, encoding_of

LONGEST_LINE = 1024
_CHUNK = 1 << 16
# The openings of .xlsx and .ods, and of .xls.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

# None for a line that asks nothing. A bad one raises ValueError, with the reason in words for the user.
Answer: TypeAlias = Callable[[str], str | None]


def answer_lines(path: str | None, answer: Answer) -> int:
    """Answers every line that it can. Returns 1 if any was refused, or if nobody was left to read."""
    from_input = path is None or path == "-"
    if from_input and sys.stdin is None:
        raise FatalError("there is no standard input; give a file of positions")
    try:
        if from_input:
            return _answer_all(cast(BufferedIOBase, sys.stdin.buffer), answer)
        with Path(str(path)).open("rb") as source:
            return _answer_all(source, answer)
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


def _answer_all(source: BufferedIOBase, answer: Answer) -> int:
    status = 0
    for number, line in enumerate(_lines(source), 1):
        try:
            data = line.encode(errors="surrogateescape")
            if len(data) > LONGEST_LINE:
                raise ValueError(f"it is longer than {LONGEST_LINE} bytes")
            reply = answer(decode_line(data)[0])
        except ValueError as error:
            print(f"oxs: line {number}: {error}", file=sys.stderr)
            status = 1
            continue
        try:
            if reply is not None:
                print(reply, flush=True)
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
    if chunk in _WORKBOOKS:
        raise FatalError("this is a workbook or an archive, not text; save the sheet as CSV")
    encoding = encoding_of(chunk)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"  # a line may prove to be Latin-1
    decoder = IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    while chunk:
        yield decoder.decode(chunk)
        chunk = source.read1(_CHUNK)
    yield decoder.decode(b"", final=True)
