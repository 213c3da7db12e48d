"""A file that is nearly TOML, read line by line. No parser takes `yes`, `0,5` or text in curly quotes."""

import re
from collections.abc import Callable
from typing import Any

from oxs.storage.disk import DamagedError
from oxs.storage.keys import DEPTH_LIMIT, TOO_DEEP, Pairs
from oxs.storage.values import BRACKETED_IPV6, QUOTES, Complain, Tree, quoted
from oxs.text import N_, _

# This is too slow for a file that no person typed.
_MOST_LINES = 1000
_MOST_CHARACTERS = 100_000

_HEADING = re.compile(r"\[([^][]+)\]\s*(?:[#;].*)?")
_PAIR = re.compile(rf"([\w{QUOTES}][\w{QUOTES}.\s-]*+)[=:](.*)")
_NEXT_ENTRY = re.compile(r"[\w.-]++\s*+(?:=|:\s)|\[[\w\s.-]++\]\s*+(?:[#;]|$)")
_QUOTED = re.compile(rf"[{QUOTES}](.*?)[{QUOTES}][,;]?(?:\s*+(?:[#;]|//).*)?")
# An address, or a name such as `[TAG] Bob`.
_TEXT_IN_BRACKETS = re.compile(rf"{BRACKETED_IPV6}|\[[^][,{QUOTES}]++\]")
_LIST_PART = re.compile(
    rf"""["“”„«»](?P<double>[^"“”„«»]*+)["“”„«»]?|['‘’‚](?P<single>[^'‘’‚]*+)['‘’‚]?|(?P<comment>(?:#|//).*)"""
    rf"|(?P<bare>{BRACKETED_IPV6}|[^][\s,;]++)|(?P<bracket>[][])"
)


class LooseToml:
    """`strictly` is a true TOML parser, which gives None for what it refuses."""

    def __init__(self, text: str, strictly: Callable[[str], Tree | None], complain: Complain) -> None:
        self._lines = text.split("\n")
        if len(self._lines) > _MOST_LINES or len(text) > _MOST_CHARACTERS:
            raise DamagedError(N_("{file} is damaged"))
        self._strictly = strictly
        self._complain = complain
        self._lines_read = 0

    def read(self) -> Pairs:
        pairs, ignored = [], False
        table: list[str] = []
        while self._lines_read < len(self._lines):
            line = self._take_line().lstrip("\ufeff").strip()
            if heading := _HEADING.fullmatch(line):
                table = _keys(heading[1])
                pairs.append(_under(table, Pairs()))
            elif pair := _PAIR.fullmatch(line):
                pairs.append(_under([*table, *_keys(pair[1])], self._value(pair[2].strip())))
            elif line and not line.startswith(("#", ";", "//")):
                self._complain(_("line {line} was not understood, so it was ignored", line=self._lines_read))
                ignored = True
        if ignored and not pairs:
            raise DamagedError(N_("{file} is damaged"))
        return Pairs(pairs)

    def _take_line(self) -> str:
        self._lines_read += 1
        return self._lines[self._lines_read - 1]

    def _strict_value(self, typed: str) -> Any:
        return (self._strictly(f"value = {typed}") or {}).get("value")

    def _value(self, typed: str) -> Any:
        """What is not TOML is taken as text, for its reader to judge."""
        if (value := self._strict_value(typed)) is not None:
            return value
        if typed.startswith("[") and not _TEXT_IN_BRACKETS.match(typed):
            return self._list(typed)
        if typed.startswith(('"""', "'''")) and (value := self._long_text(typed)) is not None:
            return value
        if in_quotes := _QUOTED.fullmatch(typed):
            value = self._strict_value(typed[: in_quotes.end(1) + 1])
            return in_quotes[1] if value is None else value
        return self._bare(typed)

    def _bare(self, typed: str) -> Any:
        words, *comment = re.split(r"\s[#;]|^#(?=\s+[^\s\d])", typed, maxsplit=1)
        words = words.strip().rstrip(",;")
        if (value := self._strict_value(words.lower() if words.isalpha() else words)) is not None:
            return value
        if unclosed := re.fullmatch(f"[{QUOTES}]+([^{QUOTES}]*)", words):
            words = unclosed[1]
        # `Team #1` may well be a name, where `Team # the blue one` is not.
        if comment and not re.match(r"\s+[^\s\d]", comment[0]):
            self._complain(
                _(
                    "line {line} was read as {text} and a comment; put text in quotes",
                    line=self._lines_read,
                    text=quoted(words),
                )
            )
        return words

    def _long_text(self, typed: str) -> Any:
        rest = self._lines[self._lines_read :]
        count = next((count for count, line in enumerate(rest, 1) if typed[:3] in line), 0)
        value = self._strict_value("\n".join((typed, *rest[:count])))
        if value is None:
            self._complain(_("the quotes on line {line} are not closed", line=self._lines_read))
        else:
            self._lines_read += count
        return value

    def _list(self, typed: str) -> Any:
        first, lines, entries, depth = self._lines_read, [typed], [], 0
        while True:
            for part in _LIST_PART.finditer(lines[-1]):
                if part.lastgroup == "bracket":
                    depth += 1 if part[0] == "[" else -1
                elif part.lastgroup and part.lastgroup != "comment":
                    entries.append(part[part.lastgroup])
            if depth <= 0:
                break
            last = self._lines_read
            if last == len(self._lines) or _NEXT_ENTRY.match(self._lines[last].strip()):
                self._complain(
                    _(
                        "the list on line {first} has no ], so it was ended at line {last}",
                        first=first,
                        last=last,
                    )
                )
                break
            lines.append(self._take_line())
        value = self._strict_value("\n".join(lines))
        return entries if value is None else value


def _keys(dotted: str) -> list[str]:
    return [key.strip().strip(QUOTES) for key in dotted.split(".")]


def _under(keys: list[str], value: Any) -> tuple[str, Any]:
    if len(keys) > DEPTH_LIMIT:
        raise DamagedError(TOO_DEEP)
    for key in reversed(keys[1:]):
        value = Pairs([(key, value)])
    return keys[0], value
