"""Makes the pictures and the film in the README from the running game. Usage: python tools/screenshots.py"""

import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from oxs.app import App, Launch  # noqa: E402
from oxs.render.window import save_picture  # noqa: E402
from oxs.ui.input import Request  # noqa: E402
from tests.driver import Driver  # noqa: E402
from tests.scenes import tours  # noqa: E402

PICTURES = ROOT / "docs" / "pictures"
SCENES = {
    "menu": ("menus", "menu"),
    "ultimate": ("ultimate", "Ultimate in play"),
    "five": ("five", "Five in a Row, review"),
    "spooky": ("spooky", "spooky won"),
    "bulls": ("bulls_assisted", "bulls warning"),
    "lobby": ("evening", "lobby with a score"),
}
ROUND = (5, 6, 9, 1, 10, 13, 0, 11, 15)
FILM_SIZE, FRAME_SECONDS = (800, 450), 0.04


def film_a_round(app: App, game: Driver, scratch: Path) -> None:
    frames = []

    def film(seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            game.wait(FRAME_SECONDS)
            save_picture(app.output, scratch)
            frames.append(Image.open(scratch).resize(FILM_SIZE, Image.Resampling.LANCZOS))

    game.press("Local 2-Player").choose("Board", "4×4").press("Start").wait(1)
    for cell in ROUND:
        game.queue(Request(f"cell {cell}", activate=True))
        film(0.48)
    film(2.4)
    game.queue(Request("rematch", activate=True))
    film(0.72)
    options = {"duration": round(FRAME_SECONDS * 1000), "loop": 0, "quality": 70}
    frames[0].save(PICTURES / "round.webp", save_all=True, append_images=frames[1:], **options)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        app = App(Launch(Path(scratch), seed=1, size=(1280, 720), bind="127.0.0.1", screenshot=Path()))
        game = Driver(app.world, app.frame).settle()
        film_a_round(app, game, Path(scratch, "frame.png"))
        for name, (tour, wanted) in SCENES.items():
            game.start_afresh(Path(scratch, name))
            next(scene for scene in tours()[tour](game) if scene == wanted)
            game.wait().wait(0.7).wait(1.7).wait(0.1)  # until the winners have landed
            save_picture(app.output, path := PICTURES / f"{name}.png")
            Image.open(path).save(path, optimize=True)
        app.close()


if __name__ == "__main__":
    main()
