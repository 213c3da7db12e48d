"""Decides how long to wait between frames, and sleeps lightly, so that a key or a move wakes the game.

Time is `perf_counter`'s throughout: on Windows before Python 3.13, `monotonic` ticks only every 15.6 ms.
"""

import time
from collections.abc import Callable

from oxs.resources import Clock, Frame

FRAME_SECONDS = 1 / 60
_GLANCE_SECONDS = 1 / 50
_LISTEN_SECONDS = 0.004
# At rest the systems still run now and then, for speech, notices and the sound device.
_REST_SECONDS, _DEEP_REST_SECONDS, _DEEP_REST_AFTER = 0.04, 0.48, 1.5


class Pacer:
    def __init__(
        self, frame: Frame, clock: Clock, stirred: Callable[[], bool], wait_for_input: Callable[[float], bool]
    ) -> None:
        """`stirred` looks at the devices and the link alone, for a third of the cost of the systems.

        `wait_for_input` sleeps until there may be some. Where it says that it cannot, the pacer polls.
        """
        self._wait_for_input = wait_for_input
        self._frame, self._clock, self._stirred = frame, clock, stirred
        self._frames_drawn, self._drawn_at = 0, clock.now

    def wait(self) -> None:
        """Returns when the next frame is due. Online the game never rests, as it must answer its peer."""
        frame, now = self._frame, self._clock.now
        if frame.drawn != self._frames_drawn:
            self._frames_drawn, self._drawn_at = frame.drawn, now
        if frame.working and not frame.moving:
            return
        if frame.online:
            self._listen(now + FRAME_SECONDS)
        elif frame.moving:
            time.sleep(max(0, now + FRAME_SECONDS - time.perf_counter()))
        else:
            seconds = _DEEP_REST_SECONDS if now - self._drawn_at > _DEEP_REST_AFTER else _REST_SECONDS
            self._rest(min(seconds, frame.next_due - now))

    def _listen(self, until: float) -> None:
        while (left := until - time.perf_counter()) > 0:
            time.sleep(min(_LISTEN_SECONDS, left))
            if self._stirred():
                return

    def _rest(self, seconds: float) -> None:
        until = time.perf_counter() + max(seconds, _LISTEN_SECONDS)
        while not self._stirred() and (left := until - time.perf_counter()) > 0:
            if not self._wait_for_input(left):
                time.sleep(min(_GLANCE_SECONDS, left))
