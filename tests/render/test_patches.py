from random import Random

import pytest

from oxs.render.patches import Patches
from oxs.ui.geometry import Viewport


@pytest.mark.parametrize("size", [(1, 1), (333, 217), (1280, 720), (3840, 2160)])
def test_the_rectangles_of_an_area_cover_each_of_its_points_once(size):
    patches, chance, (width, height) = Patches(Viewport(*size)), Random(3), size
    assert patches.rectangles(patches.everything) == [(0, 0, *size)]
    assert patches.under(-500, -500, -400, -400) == 0
    for _ in range(30):
        points = [(chance.uniform(0, width), chance.uniform(0, height)) for _ in range(5)]
        area = 0
        for x, y in points:
            area |= patches.under(x - chance.uniform(0, 200), y - chance.uniform(0, 200), x, y)
        rectangles = patches.rectangles(area)
        for x, y in points:
            assert (
                sum(left <= x < right and top <= y < bottom for left, top, right, bottom in rectangles) == 1
            )
        box = patches.box_round(area)
        assert all(box[0] <= x < box[2] and box[1] <= y < box[3] for x, y in points)
        assert box[2] - box[0] < max(x for x, _ in points) - min(x for x, _ in points) + 200 + 2 * 48
