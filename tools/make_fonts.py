"""Cuts Inter down to the scripts the game shows, and writes fonts/.

Usage: python tools/make_fonts.py [FOLDER]   (a folder of Inter's OTF files; Debian's by default)
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "fonts"
DEBIAN_FOLDER = "/usr/share/fonts/opentype/inter"
WEIGHTS = ("Regular", "SemiBold", "Bold")
LETTERS = (
    "20-7E,A0-17F,18F,192,1A0-1A1,1AF-1B0,1CD-1DC,1E6-1E7,218-21B,259,2BB-2BC,"  # Latin
    "1E80-1E85,1E9E,1EA0-1EF9,"  # Welsh, German and Vietnamese
    "384-3CE,"  # Greek
    "400-45F,490-493,496-497,49A-49B,4A2-4A3,4AE-4B3,4B6-4B7,4BA-4BB,4D8-4D9,4E2-4E3,4E8-4E9,4EE-4EF"
)
SIGNS = "‐‑–—‘’‚“”„†•…′″‹›€№™×½·←↑→↓✓±−≤≥≈∞\u2009\u202f\ufffd"
# Panda3D cannot switch OpenType features on, so clocks reach the tabular digits through private codes.
FIRST_TABULAR_DIGIT = 0xE000


def map_tabular_digits(font: TTFont) -> list[int]:
    glyphs = font.getBestCmap()
    features = font["GSUB"].table
    tabular = next(
        entry.Feature for entry in features.FeatureList.FeatureRecord if entry.FeatureTag == "tnum"
    )
    swaps = features.LookupList.Lookup[tabular.LookupListIndex[0]].SubTable[0]
    swaps = getattr(swaps, "ExtSubTable", swaps).mapping
    digits = {FIRST_TABULAR_DIGIT + digit: swaps[glyphs[ord(str(digit))]] for digit in range(10)}
    metrics = font["hmtx"]
    width = metrics[digits[FIRST_TABULAR_DIGIT]][0]
    for glyph in digits.values():  # Inter's own differ by a hair, which is enough to make a clock twitch
        metrics[glyph] = (width, metrics[glyph][1])
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap.update(digits)
    return list(digits)


def cut(source: Path, target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(LETTERS) + map_tabular_digits(font), text=SIGNS)
    subsetter.subset(font)
    font.save(target)


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else DEBIAN_FOLDER)
    for weight in WEIGHTS:
        cut(folder / f"Inter-{weight}.otf", FONTS / f"Inter-{weight}.otf")


if __name__ == "__main__":
    main()
