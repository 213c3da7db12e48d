"""Long computations that can be sliced across frames, and cancelled by dropping them."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# A job yields at least once a millisecond or so, and returns its result.
Job: TypeAlias = Generator[None, None, T]


def finish(job: Job[T]) -> T:
    """Runs a job to its end at once."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: T = stop.value
        return result
