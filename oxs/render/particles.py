"""The one batch that holds every particle's launch values."""

from collections import deque

from oxs.render.batch import SHARED, Batch, Node, quad
from oxs.ui.shapes import Launch

MOST_PARTICLES = 480
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class ParticleBatch:
    def __init__(self, scene: Node) -> None:
        self._batch = Batch(scene, "particle", None)
        self._batch.path.set_bin("fixed", 1)
        self._batch.path.hide()
        self._quads: deque[bytes] = deque(maxlen=MOST_PARTICLES)
        # Times are kept small, since a 32-bit float of the machine's uptime is too coarse to move by.
        self._epoch = 0.0
        self._outdated = False

    def launch(self, launch: Launch) -> None:
        if not self._quads:
            self._epoch = launch.born
        flight = (*launch.velocity, launch.born - self._epoch, launch.life)
        shared = SHARED.pack(
            *flight, *launch.colour, launch.size, launch.spin, launch.gravity, launch.speck, 0, 0
        )
        self._quads.append(quad(tuple((*launch.origin, *corner) for corner in _CORNERS), shared))
        self._outdated = True

    def show(self, now: float, scale: float) -> None:
        if self._outdated:
            self._batch.fill(b"".join(self._quads))
            self._outdated = False
        self._batch.path.set_shader_input("now", now - self._epoch)
        self._batch.path.set_scale(scale)
        self._batch.path.show()

    def clear(self) -> bool:
        """Returns whether there was anything to clear."""
        had_any = bool(self._quads)
        if had_any:
            self._quads.clear()
            self._batch.path.hide()
        return had_any
