"""Writes a 64-bit Windows DLL with no code, whose every export stands for one in another DLL.

The layout is that of Microsoft's "PE Format": the headers, then one section that holds the export table.
"""

import struct
from collections.abc import Mapping
from pathlib import Path

_FILE_ALIGNMENT, _PAGE = 0x200, 0x1000
_SECTION_ADDRESS = _PAGE
_EXPORT_DIRECTORY = struct.Struct("<12x7I")


def imported_names(program: Path, library: str) -> list[str]:
    """The functions and data that `program` takes from `library`."""
    import pefile

    with pefile.PE(program, fast_load=True) as file:
        file.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
        entries = (each for each in file.DIRECTORY_ENTRY_IMPORT if each.dll.decode().lower() == library)
        return [symbol.name.decode() for entry in entries for symbol in entry.imports]


def forwarding_dll(name: str, targets: Mapping[str, str]) -> bytes:
    """`targets` gives `library.Name` for each exported name."""
    exports = _export_table(name, targets)
    stored = _round_up(len(exports), _FILE_ALIGNMENT)
    return _headers(len(exports), stored).ljust(_FILE_ALIGNMENT, b"\0") + exports.ljust(stored, b"\0")


def _export_table(name: str, targets: Mapping[str, str]) -> bytes:
    names = sorted(targets)  # the loader searches them by halves
    count = len(names)
    targets_at = _SECTION_ADDRESS + _EXPORT_DIRECTORY.size
    names_at, ordinals_at, strings_at = (targets_at + width * count for width in (4, 8, 10))
    strings = bytearray()

    def place(string: str) -> int:
        address = strings_at + len(strings)
        strings.extend(string.encode("ascii") + b"\0")
        return address

    directory = _EXPORT_DIRECTORY.pack(place(name), 1, count, count, targets_at, names_at, ordinals_at)
    # An export whose address lies inside the export table is read as the name of another.
    addresses = [place(targets[each]) for each in names] + [place(each) for each in names]
    return directory + struct.pack(f"<{2 * count}I{count}H", *addresses, *range(count)) + strings


def _headers(size: int, stored: int) -> bytes:
    x86_64, large_address_dll, pe32_plus = 0x8664, 0x2022, 0x20B
    windowed, movable_and_no_execute, read_only_data = 2, 0x160, 0x4000_0040
    optional = b"".join(
        (
            struct.pack("<H6xI12xQII", pe32_plus, stored, 0x1_8000_0000, _PAGE, _FILE_ALIGNMENT),
            struct.pack("<H6xH6x", 6, 6),  # the oldest Windows that may load it
            struct.pack("<II4x", _SECTION_ADDRESS + _round_up(size, _PAGE), _FILE_ALIGNMENT),
            struct.pack("<HH4Q4x", windowed, movable_and_no_execute, *(1 << 20, _PAGE) * 2),
            struct.pack("<III120x", 16, _SECTION_ADDRESS, size),  # of 16 tables, only the exports
        )
    )
    dos = struct.pack("<2s58xI", b"MZ", 64)
    file = struct.pack("<4sHH12xHH", b"PE", x86_64, 1, len(optional), large_address_dll)
    section = struct.pack(
        "<8s4I12xI", b".edata", size, _SECTION_ADDRESS, stored, _FILE_ALIGNMENT, read_only_data
    )
    return dos + file + optional + section


def _round_up(size: int, unit: int) -> int:
    return -(-size // unit) * unit
