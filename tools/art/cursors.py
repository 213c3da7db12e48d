"""The mouse cursors: white shapes with a dark edge, as PNG-encoded .cur files."""

import io
import struct
from dataclasses import dataclass

import numpy as np
from PIL import Image

from art.shapes import Shape, brick, hoop, join, tube

SIZE = 32
EDGE = 1.2
DARK = (15, 23, 42)


@dataclass(frozen=True)
class Cursor:
    """Outlines are in pixels from the top left."""

    body: Shape
    hot_spot: tuple[int, int]
    colour: tuple[int, int, int] = (255, 255, 255)
    creases: Shape | None = None


_FINGERS = ((12.5, 4.5), (16.5, 11.5), (20.3, 12.5), (23.8, 14.3))
CURSORS = {
    "pointer": Cursor(
        join(
            *(tube([(x, tip), (x, 19)], 1.9) for x, tip in _FINGERS),
            tube([(6.5, 16.5), (13, 24)], [1.8, 2.4]),
            brick((18.2, 20.5), (7.5, 6.5), 4.5),
            blend=0.4,
        ),
        hot_spot=(12, 3),
        creases=join(*(tube([(x, top), (x, 15.5)], 0.45) for x, top in ((14.5, 9), (18.5, 10), (22.4, 12)))),
    ),
    "blocked": Cursor(
        join(hoop(8, 1.5, (16, 16)), tube([(11, 11), (21, 21)], 1.5)), (16, 16), (248, 113, 113)
    ),
    "text": Cursor(
        join(*(brick((16, y), half, 0.6) for y, half in ((16, (1, 9)), (7, (4, 1)), (25, (4, 1))))), (16, 16)
    ),
}


def encode(cursor: Cursor) -> bytes:
    pixels = np.stack(np.meshgrid(*[np.arange(SIZE) + 0.5] * 2), axis=-1)
    distance = cursor.body(pixels)
    fill = np.clip(0.5 - distance, 0, 1)
    if cursor.creases:
        fill *= np.clip(0.5 + cursor.creases(pixels), 0, 1)
    colours = DARK + np.subtract(cursor.colour, DARK) * fill[..., None]
    alpha = 255 * np.clip(0.5 + EDGE - distance, 0, 1)
    png = io.BytesIO()
    Image.fromarray(np.dstack([colours, alpha]).round().astype(np.uint8)).save(png, "PNG")
    header = struct.pack("<3H", 0, 2, 1)
    entry = struct.pack("<4B2H2I", SIZE, SIZE, 0, 0, *cursor.hot_spot, png.tell(), len(header) + 16)
    return header + entry + png.getvalue()
