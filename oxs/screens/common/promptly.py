"""Work that is usually over at once, and so should show a waiting state only when it is not."""

from collections.abc import Callable
from typing import TypeVar

from oxs.rules.work import Job
from oxs.screens.common.later import later
from oxs.screens.effects import Work
from oxs.ui.widget import Effects

T = TypeVar("T")

# A step of a scan covers a whole batch. Three finish a short file, and cost a long one little of the frame.
_STEPS_OF_A_SCAN = 3


def promptly(job: Job[T], then: Callable[[T], Effects], name: str, steps: int = _STEPS_OF_A_SCAN) -> Effects:
    """Takes the first steps now, and leaves any others to later frames. It replaces work of the same name."""
    try:
        for _ in range(steps):
            next(job)
    except StopIteration as stop:
        return then(stop.value), cancel(name)
    return Work(lambda: job, then, name)


def cancel(name: str) -> Work:
    return later(0, None, name)
