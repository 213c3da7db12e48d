"""`python -m oxs`, untouched, is played with real keys and clicks, and judged by its pixels and its files."""

import json
import subprocess
from contextlib import suppress

import pytest
from PIL import ImageChops, ImageStat

from oxs.cli.opening import opening
from oxs.cli.parser import parse
from oxs.ui.widget import Role
from tests.desktop.desktop import OXS, ROOT, Desktop, wait_for
from tests.driver import Driver

pytestmark = pytest.mark.system


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    with Desktop(tmp_path_factory.mktemp("match"), manager=True) as desktop:
        yield desktop


def middle(picture, rect):
    inner = rect.inset(rect.width * 0.15, rect.height * 0.15)
    return picture.crop((inner.x, inner.y, inner.right, inner.bottom))


def piece(picture, rect):
    """X is blue and O is orange."""
    patch = middle(picture, rect)
    red, _, blue = patch.split()
    for mark, more, less in (("X", blue, red), ("O", red, blue)):
        if sum(ImageChops.subtract(more, less).histogram()[90:]) > patch.width * patch.height * 0.15:
            return mark
    return "."


def test_a_match_by_keyboard_and_mouse(desktop, tmp_path):
    plan = Driver.launch(tmp_path)  # a game with no window tells where things are
    game = desktop.launch("--seed", "1")

    def is_lit(rect):
        picture = game.picture()
        red, _, blue = ImageStat.Stat(middle(picture, rect)).median
        return blue > red + 120 and picture.getpixel((rect.x + 8, rect.centre[1]))[2] > 180

    def shows_main_button(name):
        rect = plan.control(name).rect
        wait_for(lambda: is_lit(rect), name)
        return rect

    def click_main_button(name):
        """Input is ignored until a screen has quite arrived, so a click that did nothing is made again."""
        rect = shows_main_button(name)

        def answered():
            game.click(*rect.centre)
            with suppress(AssertionError):
                return wait_for(lambda: not is_lit(rect), seconds=3)

        wait_for(answered, f"an answer to {name}")

    def shows(board):
        def seen():
            picture = game.picture()
            return "".join(piece(picture, cell.rect) for cell in plan.all(Role.CELL))

        wait_for(lambda: seen() == board, seen)

    click_main_button("Local 2-Player")
    plan.press("Local 2-Player")
    shows_main_button("Start")
    plan.press("Start")
    cells = [cell.rect.centre for cell in plan.all(Role.CELL)]
    # Enter starts the game, takes the first cell and then does nothing, so it is safe to repeat.
    wait_for(lambda: game.key("Return") or piece(game.picture(), plan.all(Role.CELL)[0].rect) == "X", "an X")
    shows("X........")
    game.click(*cells[4])
    shows("X...O....")
    game.key("Up", "space")
    shows("XX..O....")
    game.click(*cells[8])
    shows("XX..O...O")
    assert not (game.data / "stats.json").exists()
    game.click(*cells[2])
    shows("XXX.O...O")
    plan.place(0, 4, 1, 8, 2)
    click_main_button("Rematch")
    shows(".........")

    assert (game.close(), game.printed) == (0, "")
    stats = json.loads((game.data / "stats.json").read_text())
    assert stats["overall"] == stats["byMode"]["local"] == {"wins": 1, "losses": 0, "draws": 0}


@pytest.mark.parametrize("key", ["ultimate", "five"])
def test_the_computer_answers_a_click_on_a_large_board(desktop, tmp_path, key):
    call = ("play", key, "--level", "master")
    cells = [cell.rect for cell in Driver.launch(tmp_path, opening(parse(call))).all(Role.CELL)]
    game, middle_cell = desktop.launch(*call), cells[len(cells) // 2]
    wait_for(lambda: game.click(*middle_cell.centre) or piece(game.picture(), middle_cell) == "X", "an X")

    def pieces():
        picture = game.picture()
        return "".join(piece(picture, cell) for cell in cells).replace(".", "")

    game.point(0, 0)
    wait_for(lambda: sorted(pieces()) == ["O", "X"], pieces)
    assert (game.close(presses=2), game.printed) == (0, "")
    assert json.loads((game.data / "stats.json").read_text())[key]["byMode"]["ai"]["losses"] == 1


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ({"DISPLAY": ""}, "there is no display"),
        ({"DISPLAY": "unix:none"}, "cannot open a window"),
        ({"MESA_GL_VERSION_OVERRIDE": "1.4", "MESA_GLSL_VERSION_OVERRIDE": "100"}, "OpenGL 3.3"),
        ({"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}, "OpenGL 3.3"),
        ({"MESA_GL_VERSION_OVERRIDE": "3.2", "MESA_GLSL_VERSION_OVERRIDE": "150"}, "OpenGL 3.3"),
    ],
    ids=["no display", "a dead display", "no GLSL", "old GLSL", "exactly 3.2"],
)
def test_without_the_means_to_draw_it_says_so_in_one_line(desktop, tmp_path, env, cause):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    process = desktop.start(*OXS, "--data-dir", tmp_path, env=env, cwd=ROOT, **pipes)
    (line,) = process.communicate(timeout=20)[0].splitlines()
    assert cause in line
    assert process.returncode == 1
