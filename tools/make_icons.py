"""Writes icons/: the line icons, the cursors and the program's icon. Run make_models.py first."""

from pathlib import Path

from art import cursors, emblem, line_icons

ICONS = Path(__file__).resolve().parent.parent / "icons"
SIZES = (16, 32, 48, 128, 256, 512)
LARGEST_IN_ICO = 256


def main() -> None:
    line_icons.atlas().save(ICONS / "line-icons.png", optimize=True)
    (ICONS / "line-icons.txt").write_text("".join(f"{name}\n" for name in line_icons.ICONS))
    for name, cursor in cursors.CURSORS.items():
        (ICONS / f"{name}.cur").write_bytes(cursors.encode(cursor))
    studio = emblem.open_studio()
    emblems = {size: emblem.draw(studio, size) for size in SIZES}
    for size, picture in emblems.items():
        picture.save(ICONS / f"oxs-{size}.png", optimize=True)
    frames = [picture for size, picture in emblems.items() if size <= LARGEST_IN_ICO]
    sizes = [frame.size for frame in frames]
    frames[-1].save(ICONS / "oxs.ico", sizes=sizes, append_images=frames[:-1])


if __name__ == "__main__":
    main()
