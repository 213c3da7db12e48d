"""The one batch that holds every particle's launch values."""

from panda3d import core

from oxs.render.batch import SHARED, Batch, Node, quad
from oxs.ui.shapes import Flight

MOST_PARTICLES = 480
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class ParticleBatch:
    """First it draws the `canvas` where each particle last was, for a window that keeps its old frame."""

    def __init__(self, scene: Node, canvas: core.Texture) -> None:
        self._root = scene.attach_new_node("particles")
        self._root.hide()
        self._batch = Batch(self._root, "particle", None, mover="particle")
        self._batch.path.set_bin("fixed", 0)
        self._eraser = self._batch.twin(self._root, "copy", canvas)
        self._eraser.set_bin("background", 1)
        self._eraser.set_attrib(core.ColorBlendAttrib.make_off())
        self._launched = 0
        # Times are kept small, since a 32-bit float of the machine's uptime is too coarse to move by.
        self._epoch = 0.0
        self._shown_at = -1.0

    def launch(self, launch: Flight) -> None:
        """It takes the place of the oldest, once the batch is full."""
        if not self._launched:
            self._epoch = launch.born
        flight = (*launch.velocity, launch.born - self._epoch, launch.life)
        look = (*launch.colour, launch.size, launch.spin, launch.gravity, launch.speck)
        corners = tuple((*launch.origin, *corner) for corner in _CORNERS)
        vertices = quad(corners, SHARED.pack(*flight, *look, 0, 0))
        self._batch.write(self._launched % MOST_PARTICLES * len(vertices), vertices)
        self._launched += 1

    def show(self, now: float, scale: float) -> None:
        self._eraser.set_shader_input("now", self._shown_at)
        self._shown_at = now - self._epoch
        self._batch.path.set_shader_input("now", self._shown_at)
        self._root.set_scale(scale)
        self._root.show()

    def clear(self) -> bool:
        """Returns whether there was anything to clear."""
        had_any, self._launched = bool(self._launched), 0
        if had_any:
            self._batch.empty()
            self._root.hide()
        return had_any
