import shutil
from pathlib import Path
from random import Random

import pytest

from oxs.render.placing import PlacementTracker, Shape, first_placement, restored_placement
from oxs.storage.store import Store
from oxs.storage.window import WindowPlace
from oxs.ui.geometry import Rect

MAIN, LEFT = Rect(0, 30, 1920, 1010), Rect(-1280, 30, 1280, 994)


@pytest.mark.parametrize(
    ("room", "zoom", "size"),
    [
        (MAIN, 1, (1280, 720)),
        (MAIN, 1.25, (1600, 900)),
        (MAIN, 1.5, (1920, 1010)),
        (Rect(0, 0, 3840, 2100), 1, (2560, 1440)),
        (Rect(0, 0, 1366, 690), 1, (1280, 690)),
    ],
)
def test_the_first_size(room, zoom, size):
    assert first_placement([room, LEFT], zoom)[2:4] == size


@pytest.mark.parametrize(
    "last",
    [
        WindowPlace(-1200, 100, 800, 600),
        WindowPlace(-400, 100, 800, 600),
        WindowPlace(0, 30, 960, 1030, True),
    ],
)
def test_a_window_in_view_stays_as_it_was_left(last):
    assert restored_placement(last, [MAIN, LEFT]) == last


def test_version_1_of_the_file_opens(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "data" / "window-v1.json", tmp_path / "window.json")
    store = Store(tmp_path)
    assert (store.window.placement, store.take_notices()) == (WindowPlace(-1200, 90, 900, 600, True), [])


def test_wherever_it_was_left_most_of_it_and_its_title_bar_come_back_into_view():
    chance = Random(1)
    for _ in range(2000):
        place = (chance.randint(-4000, 4000) for _ in "xy")
        last = WindowPlace(*place, chance.randint(1, 4000), chance.randint(1, 2000))
        box = Rect(*restored_placement(last, [MAIN])[:4])
        seen = MAIN.overlap(box)
        assert min(seen.width, seen.height) > 200
        assert seen.width * seen.height >= 0.9 * box.width * box.height
        assert box.y > MAIN.y - 50


@pytest.mark.parametrize("size_first", [True, False])
def test_the_box_to_return_to_survives_either_order_of_size_and_state(size_first):
    small, large, whole = Rect(70, 90, 900, 600), Rect(0, 0, 1920, 1030), Rect(0, 0, 1920, 1080)
    tracker = PlacementTracker(WindowPlace(0, 0, 1280, 720), [MAIN])
    tracker.note(Shape(small))
    tracker.note(Shape(large) if size_first else Shape(small, maximised=True))
    tracker.note(Shape(large, maximised=True))
    tracker.note(Shape(whole, fullscreen=True))
    assert tracker.placement == WindowPlace(70, 90, 900, 600, maximised=True)


def test_a_window_larger_than_another_monitor_is_remembered():
    tracker = PlacementTracker(WindowPlace(0, 0, 1280, 720), [MAIN, LEFT])
    tracker.note(Shape(Rect(70, 30, 1600, 1000)))
    assert tracker.placement == WindowPlace(70, 30, 1600, 1000)
