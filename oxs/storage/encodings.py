"""Text from files in whichever encoding an editor saved them."""

import codecs
import json

from oxs.storage.disk import DamagedError
from oxs.text import N_

LATIN_NOTICE = N_("text that is not UTF-8 was read as Latin-1 (Windows-1252)")


def encoding_of(opening: bytes) -> str:
    """UTF-8, 16 or 32 with its byte order, from the first four bytes of a text that opens in ASCII."""
    # Detectors that weigh the letters, such as charset_normalizer, misjudge texts as short as ours: even
    # when limited to these encodings it takes `name_one = "ÅÄÖ"` in UTF-8 for UTF-16. This one is exact.
    name = json.detect_encoding(opening).removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        return f"{name}-le" if opening.startswith(codecs.BOM_LE) else f"{name}-be"
    # With no mark it goes by zero bytes alone, which a power cut can also leave.
    return name if all("\0" < letter <= "\xff" for letter in opening.decode(name, "replace")) else "utf-8"


def decode_line(line: bytes) -> tuple[str, bool]:
    """The text, and whether it had to be taken for Latin-1. Two editors can leave both in one file."""
    line = line.removeprefix(codecs.BOM_UTF8)
    try:
        return line.decode(), False
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace"), True


def decode(data: bytes) -> tuple[str, bool]:
    """A whole file with plain line ends, and whether any of it had to be taken for Latin-1."""
    encoding, guessed = encoding_of(data[:4]), False
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text, guessed = "".join(decode_line(line)[0] for line in data.splitlines(keepends=True)), True
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text or (data and not data.strip(b"\0")):
        raise DamagedError(N_("{file} is not text"))
    return text.replace("\r\n", "\n").replace("\r", "\n"), guessed
