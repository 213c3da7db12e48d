"""Text from files in whichever encoding an editor saved them."""

import codecs
from pathlib import Path

from oxs.storage.disk import DamagedError, patiently, size_of


def read_lines(path: Path, limit: int) -> list[bytes]:
    """Trimmed, less the blank ones. Each is left to be decoded by itself."""
    if size_of(path, limit) is None:
        return []
    with patiently(lambda: path.open("rb", buffering=1 << 16)) as file:
        opening = file.read(4)
        file.seek(0)
        marked = is_wide(opening) or opening.startswith(codecs.BOM_UTF8)
        lines = as_utf8(file.read()).splitlines() if marked else file
        # A power cut can leave zeros where a line should be.
        return [trimmed for line in lines if (trimmed := line.strip(b" \t\r\n\0"))]


def is_wide(opening: bytes) -> bool:
    """Whether a file that opens so is in UTF-16 or UTF-32."""
    return _encoding(opening) != "utf-8"


def as_utf8(data: bytes) -> bytes:
    """Without a byte-order mark. Damage stays where it is, and spoils nothing else."""
    if is_wide(data):
        data = data.decode(_encoding(data), errors="replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def decode(data: bytes) -> str:
    """Text in whichever encoding an editor saved it, with plain line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        if b"\0" in data:
            raise DamagedError("is not text") from None
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text or (data and not data.strip(b"\0")):
        raise DamagedError("is not text")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Every stored file opens with ASCII, in which UTF-16 makes every other byte zero.
    zeros = [byte == 0 for byte in data[:4]]
    if zeros == [True, False, True, False]:
        return "utf-16-be"
    return "utf-16-le" if zeros == [False, True, False, True] else "utf-8"
