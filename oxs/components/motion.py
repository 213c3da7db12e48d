"""What makes an entity move."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Floating:
    """A model that drifts as a ghost does, for as long as its widget pulses."""


@dataclass(frozen=True, slots=True)
class Turning:
    """A model that turns as a trophy on show does, for as long as its widget pulses."""
