"""Doing something after a pause, unless the screen closes first."""

from oxs.rules.work import Job
from oxs.screens.effects import Work
from oxs.ui.widget import Action


def later(seconds: float, action: Action) -> Work:
    return Work(_nothing, lambda _: action, not_before=seconds)


def _nothing() -> Job[None]:
    yield from ()
