"""The line icons, as SVG paths on a 24-unit grid, and the signed-distance atlas made from them."""

import math

import numpy as np
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from PIL import Image

COLUMNS = 8
CELL_PIXELS = 64
CELL_UNITS = 32
GRID_UNITS = 24
STROKE = 2
RANGE_UNITS = 8


def ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


def dots(*centres: tuple[float, float]) -> str:
    return "".join(ring(x, y, 0.3) for x, y in centres)


def box(left: float, top: float, right: float, bottom: float, radius: float = 2) -> str:
    r, arc = radius, f"A{radius} {radius} 0 0 1"
    return (
        f"M{left + r} {top}H{right - r}{arc} {right} {top + r}V{bottom - r}{arc} {right - r} {bottom}"
        f"H{left + r}{arc} {left} {bottom - r}V{top + r}{arc} {left + r} {top}"
    )


def radial(repeats: int, *points: tuple[float, float], centre_y: float = 12) -> str:
    """A closed outline: (degrees from the top, radius) points repeated round the centre."""
    turns = [(math.radians(at + i * 360 / repeats), reach) for i in range(repeats) for at, reach in points]
    corners = (f"{12 + r * math.sin(a):.3f} {centre_y - r * math.cos(a):.3f}" for a, r in turns)
    return "M" + "L".join(corners) + "Z"


ICONS = {
    "x": "M5 5L19 19M19 5L5 19",
    "o": ring(12, 12, 8),
    "gear": radial(6, (-19, 7.2), (-11, 10), (11, 10), (19, 7.2), (30, 7.1)) + ring(12, 12, 2.8),
    "back": "M15 5L8 12L15 19",
    "forward": "M9 5L16 12L9 19",
    "up": "M5 15L12 8L19 15",
    "down": "M5 9L12 16L19 9",
    "play": "M7 4.5L19.5 12L7 19.5Z",
    "pause": box(6, 5, 9.5, 19, 1) + box(14.5, 5, 18, 19, 1),
    "refresh": "M4 10A8.3 8.3 0 0 1 19.5 8.5M20 3.5V9H14.5M20 14A8.3 8.3 0 0 1 4.5 15.5M4 20.5V15H9.5",
    "person": ring(12, 7.5, 4) + "M4.5 20.5C4.5 13.5 19.5 13.5 19.5 20.5",
    "people": ring(9, 8, 3.5) + "M2.5 20C2.5 13.6 15.5 13.6 15.5 20M16 4.7A3.5 3.5 0 0 1 16 11.3"
    "M18.3 15.3Q21.5 16.6 21.5 20",
    "computer": box(4.5, 8, 19.5, 20, 3)
    + "M12 8V4.5M9 12.8V14.8M15 12.8V14.8M1.8 13V15M22.2 13V15"
    + ring(12, 3.6, 0.7),
    "network": ring(12, 5.5, 2.7)
    + ring(5, 18, 2.7)
    + ring(19, 18, 2.7)
    + "M10.6 8L6.4 15.5M13.4 8L17.6 15.5M8 18H16",
    "chart": "M3 20.5H21M6.5 16.5V12M12 16.5V4M17.5 16.5V8",
    "volume": "M3 9.5H6.5L11.5 5V19L6.5 14.5H3ZM15.2 9Q17.4 12 15.2 15M18.4 5.8Q23.6 12 18.4 18.2",
    "ghost": "M4.5 21V10.5A7.5 7.5 0 0 1 19.5 10.5V21L15.75 18.3L12 21L8.25 18.3ZM9.3 10V11.5M14.7 10V11.5",
    "target": ring(12, 12, 9.3) + ring(12, 12, 5) + ring(12, 12, 0.7),
    "puzzle": "M4 7.5H8.5A2.9 2.9 0 1 1 12.5 7.5H17V12A2.9 2.9 0 1 1 17 16V20.5H4V16.3A2.6 2.6 0 1 0 4 11.7Z",
    "history": "M3.8 8.5A9 9 0 1 1 3.4 14.5M3.2 3.8V9H8.4M12.2 7.5V12.3L15.4 14.2",
    "help": ring(12, 12, 9.5) + "M9.2 9.4C9.6 6 15 6.3 14.9 9.6C14.8 11.6 12 11.5 12 13.4" + dots((12, 17)),
    "power": "M12 3V11.5M7 6.2A8.3 8.3 0 1 0 17 6.2",
    "close": "M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5",
    "check": "M4.5 12.5L9.5 17.5L19.5 6.5",
    "plus": "M12 5V19M5 12H19",
    "minus": "M5 12H19",
    "flag": "M5 21V4C10 1.5 13.5 7 19.5 4.3V14.3C13.5 17 10 11.5 5 14",
    "home": "M4 10.5L12 3.3L20 10.5V20.5H14.7V14H9.3V20.5H4Z",
    "bulb": "M9 17C9 13.8 5.6 13 5.6 9A6.4 6.4 0 0 1 18.4 9C18.4 13 15 13.8 15 17ZM10 21H14",
    "eye": "M2 12C6.5 3 17.5 3 22 12C17.5 21 6.5 21 2 12Z" + ring(12, 12, 2.8),
    "copy": box(8.5, 8.5, 21, 21) + "M4.8 15.5Q3 15.3 3 13.5V5Q3 3 5 3H13.5Q15.3 3 15.5 4.8",
    "dice": box(3, 3, 21, 21, 3.5) + dots((8, 8), (16, 8), (12, 12), (8, 16), (16, 16)),
    "trophy": "M7 3.5H17V10A5 5 0 0 1 7 10ZM7 5.5H3Q2.6 11.3 7.2 11.6M17 5.5H21Q21.4 11.3 16.8 11.6"
    "M12 15V20.5M7.5 20.5H16.5",
    "clock": ring(12, 12, 9.5) + "M12 6.5V12L15.7 14.2",
    "lock": box(4.5, 10.5, 19.5, 21) + "M8 10.5V7A4 4 0 0 1 16 7V10.5M12 14.8V16.7",
    "warning": "M10.6 4.2Q12 2 13.4 4.2L21.6 18.2Q22.7 20.5 20 20.5H4Q1.3 20.5 2.4 18.2ZM12 9V13"
    + dots((12, 16.7)),
    "search": ring(10.5, 10.5, 7) + "M15.7 15.7L21 21",
    "backspace": "M8.3 5H20Q22 5 22 7V17Q22 19 20 19H8.3L2 12ZM11.5 9.3L16.9 14.7M16.9 9.3L11.5 14.7",
    "keyboard": box(2, 5, 22, 19) + "M8 15H16" + dots((6.3, 9.8), (10.1, 9.8), (13.9, 9.8), (17.7, 9.8)),
    "gamepad": "M7 5.5H17C20.5 5.5 21.3 9 22 15.5C22.4 19.5 18.7 20.3 16 16.3H8"
    "C5.3 20.3 1.6 19.5 2 15.5C2.7 9 3.5 5.5 7 5.5ZM6.2 11H9.8M8 9.2V12.8" + dots((14.7, 12.2), (17.3, 9.8)),
    "star": radial(5, (0, 10), (36, 4.9), centre_y=12.8),
    "calendar": box(3.5, 5, 20.5, 21) + "M3.5 10.3H20.5M8 2.8V6.5M16 2.8V6.5" + dots((8.2, 14.7), (12, 14.7)),
    "book": "M12 6.5Q8.5 3.5 2.5 4.5V18.3Q8.5 17.3 12 20.3Q15.5 17.3 21.5 18.3V4.5Q15.5 3.5 12 6.5V20.3",
    "display": box(2.5, 4, 21.5, 16.5) + "M12 16.5V20.5M7.5 20.5H16.5",
    "accessibility": ring(12, 4.2, 1)
    + dots((12, 4.2))
    + "M4.5 8.3Q12 10.7 19.5 8.3M12 9.7V14L8.3 21M12 14L15.7 21",
    "trash": "M3.5 6.5H20.5M9 6.5V3H15V6.5M5.5 6.5L6.4 19.2Q6.6 21 8.3 21H15.7Q17.4 21 17.6 19.2L18.5 6.5"
    "M10 11V16.5M14 11V16.5",
    "signal": "M4.5 20V17M9.5 20V13M14.5 20V8.5M19.5 20V4",
    "equal": "M5 8.7H19M5 15.3H19",
    "dpad": "M9 3H15V9H21V15H15V21H9V15H3V9H9Z",
    "menu": "M4 6H20M4 12H20M4 18H20",
    "shift": "M12 3.5L20.5 12.5H15.7V20H8.3V12.5H3.5Z",
    "liar": "M17.2 9A7.9 7.9 0 1 0 17 15.6M12.5 11.2L22.3 12.3L12.5 13.4M6.8 15.3Q8.3 16.7 10.3 16.4"
    + dots((8.7, 9.6)),
    "first": "M6 5.5V18.5M18 5.5L11.5 12L18 18.5",
    "last": "M18 5.5V18.5M6 5.5L12.5 12L6 18.5",
    "pad_cross": "M6.8 6.8L17.2 17.2M17.2 6.8L6.8 17.2",
    "pad_circle": ring(12, 12, 6.5),
    "pad_square": box(6.3, 6.3, 17.7, 17.7, 0.4),
    "pad_triangle": radial(3, (0, 7.6), centre_y=12.6),
    "pad_menu": "M6.5 7.5H17.5M6.5 12H17.5M6.5 16.5H17.5",
    "pad_plus": "M12 6V18M6 12H18",
    "ladder": "M7 3V21M17 3V21M7 7H17M7 12H17M7 17H17",
    "paste": "M8.5 5H7Q5 5 5 7V19Q5 21 7 21H17Q19 21 19 19V7Q19 5 17 5H15.5" + box(8.5, 3, 15.5, 7.5, 1.2),
}


class SegmentPen(BasePen):
    """Flattens a path into straight segments, with points as complex numbers."""

    def __init__(self) -> None:
        super().__init__()
        self.segments: list[tuple[complex, complex]] = []
        self.start = self.here = 0j

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.start = self.here = complex(*point)

    def _lineTo(self, point: tuple[float, float]) -> None:
        self._reach(complex(*point))

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        a, (b, c, d) = self.here, (complex(*point) for point in points)
        for t in np.linspace(0, 1, 17)[1:]:
            self._reach((1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d)

    def _closePath(self) -> None:
        self._reach(self.start)

    def _reach(self, point: complex) -> None:
        if point != self.here:
            self.segments.append((self.here, point))
        self.here = point


def stroke_distance(path: str, points: np.ndarray) -> np.ndarray:
    """The distance from each point (a complex number) to the path's centre line."""
    pen = SegmentPen()
    parse_path(path, pen)
    starts, ends = np.array(pen.segments).T
    offsets, spans = points[..., None] - starts, ends - starts
    return np.abs(offsets - np.clip((offsets / spans).real, 0, 1) * spans).min(axis=-1)


def atlas() -> Image.Image:
    axis = (np.arange(CELL_PIXELS) + 0.5) * CELL_UNITS / CELL_PIXELS - (CELL_UNITS - GRID_UNITS) / 2
    points = axis[None, :] + 1j * axis[:, None]
    sheet = Image.new("L", (COLUMNS * CELL_PIXELS, math.ceil(len(ICONS) / COLUMNS) * CELL_PIXELS))
    for index, path in enumerate(ICONS.values()):
        value = np.clip(0.5 - (stroke_distance(path, points) - STROKE / 2) / RANGE_UNITS, 0, 1)
        row, column = divmod(index, COLUMNS)
        cell = Image.fromarray(np.round(value * 255).astype(np.uint8))
        sheet.paste(cell, (column * CELL_PIXELS, row * CELL_PIXELS))
    return sheet
