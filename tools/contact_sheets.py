"""Renders every scene of tests/scenes, in every colour scheme and at six sizes, into sheets/.

Usage: python tools/contact_sheets.py [--tours NAME...] [--schemes NAME...] [--sizes 1280x720...] [--worst]
                                     [--language CODE]
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from oxs import languages
from oxs.app import App, Launch
from oxs.render.window import save_picture
from oxs.screens.effects import Preview
from oxs.text import use_language
from tests.driver import Driver
from tests.scenes import tours
from tests.ui.pseudo import Interpreter
from tests.ui.tracing import Tracing, in_english

SCHEMES = ("default", "high_contrast", "spooky")
SIZES = ("1024x768", "1280x720", "720x1280", "1280x800", "1920x1080", "3440x1440")
THUMBNAIL_WIDTH, COLUMNS, ROWS = 660, 3, 4


class Translated(Interpreter):
    english = staticmethod(in_english)

    def start_afresh(self, folder: Path, **settings: object) -> Driver:
        super().start_afresh(folder, **settings)
        use_language(Tracing(languages.catalogue(self.settings.language)))
        return self.do(Preview(None))  # any effect has the menu described again


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tours", nargs="+", choices=list(tours()), default=list(tours()))
    parser.add_argument("--schemes", nargs="+", choices=SCHEMES, default=SCHEMES)
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--worst", action="store_true", help="the longest names and the largest text")
    parser.add_argument("--language", choices=languages.codes()[1:])
    parser.add_argument("--out", type=Path, default=Path("sheets"))
    args = parser.parse_args()
    if len(args.sizes) == 1:
        return render(args)
    for size in args.sizes:  # an offscreen window cannot be resized
        subprocess.run([sys.executable, *sys.argv, "--sizes", size], check=True)
    return None


def render(args: argparse.Namespace) -> None:
    (size,) = args.sizes
    width, height = map(int, size.split("x"))
    with tempfile.TemporaryDirectory() as scratch:
        app = App(Launch(Path(scratch), seed=1, size=(width, height), bind="127.0.0.1", screenshot=Path()))
        game = (Translated if args.language else Driver)(app.world, app.frame).settle()
        display = app.world.display
        display.minimised = True  # so that no frame is drawn on the way to a scene
        spoken = args.language or languages.ENGLISH
        for scheme in args.schemes:
            folder = args.out / "-".join(filter(None, (args.language, size, scheme, "worst" * args.worst)))
            folder.mkdir(parents=True, exist_ok=True)
            shots = []
            for name in args.tours:
                worst = {"text_size": 1.5, "name_one": "W" * 16, "name_two": "M" * 16} if args.worst else {}
                game.start_afresh(Path(scratch, scheme, name), colour_scheme=scheme, language=spoken, **worst)
                for scene in tours()[name](game):
                    game.wait().wait(0.35)
                    display.minimised = False
                    game.wait(0.1)
                    display.minimised = True
                    shots.append(folder / f"{scene}.png")
                    save_picture(app.output, shots[-1])
            for start in range(0, len(shots), COLUMNS * ROWS):
                path = folder.with_name(f"{folder.name}-{start // (COLUMNS * ROWS) + 1}.png")
                sheet(shots[start : start + COLUMNS * ROWS], height / width).save(path)
                print(path)
        app.close()


def sheet(shots: list[Path], aspect: float) -> Image.Image:
    width = round(THUMBNAIL_WIDTH / max(1, aspect))
    height = round(width * aspect)
    picture = Image.new("RGB", (COLUMNS * (width + 4), -(-len(shots) // COLUMNS) * (height + 4)), "grey")
    for index, shot in enumerate(shots):
        row, column = divmod(index, COLUMNS)
        picture.paste(Image.open(shot).resize((width, height)), (column * (width + 4), row * (height + 4)))
    return picture


if __name__ == "__main__":
    main()
