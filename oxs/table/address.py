"""Addresses, codes and invitations as players type them. Parsers raise ValueError in words fit to show."""

import ipaddress
import re
import unicodedata
from random import SystemRandom
from typing import TypeAlias

from oxs.records import Record
from oxs.text import N_, _

DEFAULT_PORT = 7777
CODE_LENGTH = 4
CODE_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"

LONGEST_PASTE = 1024

_LONGEST_TEXT = 300
_LONGEST_NAME = 253
_LABEL = re.compile(r"(?!-)[a-z0-9_-]{1,63}(?<!-)")
_BRACKETED = re.compile(r"\[([^\]]*)\](?::(.*))?")
_SCHEME = re.compile(r"^[A-Za-z]+://")
# These are compiled when first used, which launch does not wait for.
_TLS = r"(?i)tls ?: ?/ ?/ ?"
_INVITATION = (
    r"(?i)(?<![a-z0-9])((?:[a-z0-9] ?){4})@ ?"
    r"((?:tls ?: ?/ ?/ ?|(?!tls ?:))(?:\[[^\] ]*\]|[^\W_][\w.-]*)(?: ?: ?[0-9]+)?)"
)
_EXAMPLE = N_("An address looks like 192.168.1.5 or my-pc.local:7777.")


class Address(Record):
    """`host` is a name or an IP address, without brackets. `str` gives what `parse_address` reads."""

    host: str
    port: int = DEFAULT_PORT
    tls: bool = False

    def __str__(self) -> str:
        place = f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"
        return f"tls://{place}" if self.tls else place


class Invitation(Record):
    """A room's code, and the room server or host that has it."""

    code: str
    server: Address

    def __str__(self) -> str:
        return f"{self.code}@{self.server}"


# What can be joined. Text is a room code.
Target: TypeAlias = Address | Invitation | str


def parse_target(typed: str, default_port: int = DEFAULT_PORT) -> Target:
    """A machine whose name could be a code needs its port: `mars:7777`."""
    text = " ".join(_tidy(typed, LONGEST_PASTE).split())
    if not text:
        raise ValueError(_("Enter a room code or an address."))
    if "@" in text:
        return _find_invitation(text)
    if " " in text and (code := _find_code(text)):
        return code
    if len(text) == CODE_LENGTH and text.isascii() and text.isalnum():
        reads_as_name = text.isalpha() and text.islower() and not is_code(text.upper())
        if not reads_as_name:
            return parse_code(text)
    return parse_address(text, default_port)


def parse_code(typed: str) -> str:
    code = "".join(_tidy(typed).split()).upper()
    if len(code) != CODE_LENGTH:
        raise ValueError(_("A room code has four characters."))
    if set(code) & set("0O1I"):
        raise ValueError(_("Room codes never use 0, O, 1 or I."))
    if not is_code(code):
        raise ValueError(_("A room code has only letters and digits."))
    return code


def parse_address(typed: str, default_port: int = DEFAULT_PORT) -> Address:
    text = _tidy(typed)
    secure = re.match(_TLS, text)
    text = (text[secure.end() :] if secure else _SCHEME.sub("", text)).rstrip("/")
    if not text:
        raise ValueError(_("Enter an address."))
    port: str | None = None
    if bracketed := _BRACKETED.fullmatch(text):
        host, port = _ipv6(bracketed[1]), bracketed[2]
    elif text.count(":") > 1:
        host = _ipv6(text)
    else:
        name, colon, rest = text.partition(":")
        host, port = _name_or_ipv4(name.strip()), rest if colon else None
    return Address(host, default_port if port is None else parse_port(port), tls=bool(secure))


def parse_port(typed: str) -> int:
    text = _tidy(typed)
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= 65535):
        raise ValueError(_("A port is a number from 1 to 65535."))
    return int(text)


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and all(character in CODE_ALPHABET for character in text)


def new_code() -> str:
    return "".join(SystemRandom().choices(CODE_ALPHABET, k=CODE_LENGTH))


def _find_invitation(text: str) -> Invitation:
    """An e-mail address in the same sentence could be one too, but would have no port."""
    found = sorted(re.findall(_INVITATION, text), key=lambda parts: (":" not in parts[1], parts[0].islower()))
    if not found:
        raise ValueError(_("An invitation looks like X9P2@games.example.org."))
    code, server = found[0]
    return Invitation(parse_code(code), parse_address(server))


def _find_code(text: str) -> str | None:
    """In a sentence, the one word that is a code and not plain English: it has a digit, or is in capitals."""
    words = (text.replace(" ", ""), *(word.strip(".,;!?()\"'“”‘’") for word in text.split()))
    codes = {word for word in words if is_code(word.upper()) and not word.isdigit()}
    likely = {code for code in codes if not code.isalpha()} or {code for code in codes if code.isupper()}
    return likely.pop().upper() if len(likely) == 1 else None


def _tidy(typed: str, limit: int = _LONGEST_TEXT) -> str:
    """Drops what pasting brings along: spaces, quotes, invisible marks and full-width forms."""
    if len(typed) > limit:
        raise ValueError(_("That is too long to be an address or a room code."))
    visible = (c for c in unicodedata.normalize("NFKC", typed) if unicodedata.category(c) != "Cf")
    return "".join(visible).strip().strip("\"'“”‘’<>").strip()


def _ipv6(text: str) -> str:
    try:
        address = ipaddress.IPv6Address(text.strip())
    except ValueError:
        raise ValueError(_("That is not an IPv6 address. With a port, one looks like [::1]:7777.")) from None
    if address.scope_id and not re.fullmatch(r"[\w.-]+", address.scope_id, re.ASCII):
        raise ValueError(_("What follows % must name a network interface."))
    return str(address.ipv4_mapped or address)


def _name_or_ipv4(text: str) -> str:
    text = text.removesuffix(".")
    if re.fullmatch(r"[0-9.]+", text):
        parts = text.split(".")
        if len(parts) != 4 or not all(part and int(part) <= 255 for part in parts):
            raise ValueError(_("An IP address is four numbers from 0 to 255, like 192.168.1.5."))
        return ".".join(str(int(part)) for part in parts)  # a resolver would read 010 as octal
    try:
        name = text.encode("idna").decode("ascii").lower()
    except UnicodeError:
        raise ValueError(_(_EXAMPLE)) from None
    if len(name) > _LONGEST_NAME or not all(_LABEL.fullmatch(label) for label in name.split(".")):
        raise ValueError(_(_EXAMPLE))
    return name
