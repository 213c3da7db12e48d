"""Makes the pictures in the README from the running game. Usage: python tools/screenshots.py"""

import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from oxs.app import App, Launch  # noqa: E402
from oxs.render.window import save_picture  # noqa: E402
from tests.driver import Driver  # noqa: E402
from tests.scenes import tours  # noqa: E402

SCENES = {
    "menu": ("menus", "menu"),
    "spooky": ("spooky", "spooky won"),
    "bulls": ("bulls_easy", "bulls guess"),
    "review": ("review", "review with values"),
    "lobby": ("hosting", "noughts lobby"),
    "podium": ("noughts_league", "noughts league podium"),
}


def won_round(game: Driver) -> None:
    game.press("Local 2-Player").choose("Board", "4×4").choose("Match", "Best of 5").press("Start")
    game.place(0, 4, 1, 5, 2, 6, 8, 7).press("Next round").wait(3).place(0, 5, 10, 6, 4, 9, 7, 12, 8, 3).wait(
        0.5
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        app = App(Launch(Path(scratch), seed=1, size=(1280, 720), bind="127.0.0.1", screenshot=Path()))
        game = Driver(app.world, app.frame).settle()

        def save(name: str) -> None:
            path = ROOT / "docs" / "pictures" / f"{name}.png"
            game.wait().wait(0.7).wait(1.7).wait(0.1)  # until the winners have landed
            save_picture(app.output, path)
            Image.open(path).save(path, optimize=True)

        won_round(game)
        save("game")
        for name, (tour, wanted) in SCENES.items():
            game.start_afresh(Path(scratch, name))
            next(scene for scene in tours()[tour](game) if scene == wanted)
            save(name)
        app.close()


if __name__ == "__main__":
    main()
