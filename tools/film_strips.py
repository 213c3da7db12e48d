"""Films each motion of the solid pieces in the real game, as a strip of frames to look at, into sheets/.

Usage: python tools/film_strips.py [NAME ...]   (every film by default)
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import esper
from PIL import Image, ImageDraw

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from oxs.app import App, Launch
from oxs.components.motion import Floating, Turning, Tween
from oxs.components.ui import Bounds
from oxs.ui import moves
from oxs.ui.geometry import Rect
from oxs.ui.input import Key, KeyUp, Request
from tests.driver import Driver
from tests.scenes import bulls, league

OUT = Path("sheets")
FRAMES, COLUMNS, FRAME_WIDTH = 18, 6, 320
# What to film, and for how many seconds from now.
Take = tuple[Rect, float]


def act(game: Driver, key: str) -> Driver:
    """Unlike the driver's own presses, it lets no time pass."""
    return game.queue(Request(key, activate=True)).wait()


def around(kind: type, margin: float) -> Rect:
    """The square round the first entity that has the component, and `margin` times its side beyond."""
    _, (_, bounds) = min(esper.get_components(kind, Bounds), key=lambda each: each[0])
    square = bounds.rect.square()
    return square.inset(-margin * square.width)


def tumble(game: Driver, mode: str = "Local 2-Player", played: tuple[int, ...] = (1, 3, 4)) -> Take:
    game.press(mode).press("Start").place(*played[:-1]).wait(1)
    square = act(game, f"cell {played[-1]}").element(f"piece {played[-1]}").rect.square()
    return square.inset(-square.width / 2), moves.TUMBLE_SECONDS


def leap(game: Driver, mode: str = "Local 2-Player", played: tuple[int, ...] = (3, 0, 4, 8, 5)) -> Take:
    game.press(mode).press("Start").place(*played[:-1]).wait(1)
    return act(game, f"cell {played[-1]}").element("board").rect.inset(-24), 2.0


def sweep(game: Driver, mode: str = "Local 2-Player", played: tuple[int, ...] = (3, 0, 4, 8, 5)) -> Take:
    game.press(mode).press("Start").place(*played).wait(8).wait(1)
    return act(game, game.focused.key).element("board").rect.inset(-120, -24), moves.SWEEP_SECONDS


def ghost(game: Driver) -> Take:
    game.press("Spooky 4×4").wait(0.01)
    return around(Floating, 0.3), moves.HOVER_SECONDS


def trophy(game: Driver) -> Take:
    league.open_league(game).choose("Number of players", "3").press("Start")
    league.decide(game, "noughts", 3).press("Podium")
    return around(Turning, 0.2), moves.TURN_SECONDS


def clues(game: Driver) -> Take:
    bulls.hide(bulls.home(game).press("Pass & Play").press("Start"), "573", "185").type("154")
    game.queue(Key("enter"), KeyUp("enter")).wait()
    while not esper.get_component(Tween):
        game.wait(0.01)
    first = around(Tween, 0.7)
    return first._replace(width=first.width * 2, height=first.height * 2), 1.5


SPOOKY, SKULLS_WIN = "Spooky 4×4", (0, 4, 1, 5, 10, 6, 15, 7)
FILMS: dict[str, Callable[[Driver], Take]] = {
    **{film.__name__: film for film in (tumble, leap, sweep, ghost, trophy, clues)},
    "ghost-tumble": lambda game: tumble(game, SPOOKY, (1, 4, 5)),
    "skull-tumble": lambda game: tumble(game, SPOOKY, (1, 5)),
    "spooky-leap": lambda game: leap(game, SPOOKY, SKULLS_WIN),
    "spooky-sweep": lambda game: sweep(game, SPOOKY, SKULLS_WIN),
}


def strip(app: App, game: Driver, rect: Rect, seconds: float) -> Image.Image:
    width, height = FRAME_WIDTH, round(FRAME_WIDTH * rect.height / rect.width)
    picture, step = Image.new("RGB", (COLUMNS * width, FRAMES // COLUMNS * height)), seconds / (FRAMES - 1)
    for index in range(FRAMES):
        shot = app.output.get_screenshot()
        window = Image.frombytes("RGB", tuple(app.output.size), bytes(shot.get_ram_image_as("RGB")))
        frame = window.transpose(Image.Transpose.FLIP_TOP_BOTTOM).crop((*rect[:2], rect.right, rect.bottom))
        frame = frame.resize((width - 2, height - 2), Image.Resampling.LANCZOS)
        ImageDraw.Draw(frame).text((4, 2), f"{index * step:.2f} s")
        picture.paste(frame, (index % COLUMNS * width, index // COLUMNS * height))
        game.wait(step)
    return picture


def main() -> None:
    OUT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        app = App(Launch(Path(scratch), seed=1, size=(1280, 720), bind="127.0.0.1", screenshot=Path()))
        game = Driver(app.world, app.frame).settle()
        for name in sys.argv[1:] or FILMS:
            path = OUT / f"film-{name}.png"
            strip(app, game, *FILMS[name](game.start_afresh(Path(scratch, name)))).save(path)
            print(path)
        app.close()


if __name__ == "__main__":
    main()
