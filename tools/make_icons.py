"""Writes icons/: the atlas of line icons."""

from pathlib import Path

from art import line_icons

ICONS = Path(__file__).resolve().parent.parent / "icons"


def main() -> None:
    line_icons.atlas().save(ICONS / "line-icons.png", optimize=True)
    (ICONS / "line-icons.txt").write_text("".join(f"{name}\n" for name in line_icons.ICONS))


if __name__ == "__main__":
    main()
