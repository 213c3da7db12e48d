import pytest

from oxs.screens.effects import remember
from tests.driver import Driver


@pytest.mark.parametrize("text_size", [1, 1.5])
@pytest.mark.parametrize("pad", [None, 0])
@pytest.mark.parametrize("direction", ["down", "up"])
@pytest.mark.parametrize("way", [(), ("Network Play",), ("Bulls & Cows",), ("Bulls & Cows", "Vs Friend")])
def test_one_arrow_alone_reaches_every_entry_of_a_menu(game, way, direction, pad, text_size):
    game.do(remember(text_size=text_size))
    for name in way:
        game.press(name)
    reached = {game.key(direction, pad=pad).focus for _ in range(2 * len(game.names))}
    assert reached == set(game.names)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (720, 1280)])
def test_the_games_names_are_of_one_size_in_large_text(tmp_path, size):
    game = Driver.launch(tmp_path, size=size).do(remember(text_size=1.5))
    tiles = (game.control(name) for name in ("Spooky 4×4", "Ultimate", "Five in a Row", "Bulls & Cows"))
    assert len({part.setting.size for tile in tiles for part in tile.parts if part.setting}) == 1
