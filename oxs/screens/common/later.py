"""Doing something after a pause, unless the screen closes first."""

from oxs.rules.work import Job
from oxs.screens.effects import Work
from oxs.ui.widget import Effects


def later(seconds: float, action: Effects, name: str = "") -> Work:
    """It takes the place of any work of the same name."""
    return Work(_nothing, lambda _: action, name, seconds)


def _nothing() -> Job[None]:
    yield from ()
