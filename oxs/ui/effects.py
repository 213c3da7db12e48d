"""Effects that concern only how things look, sound and feel. `screens.effects` has the rest."""

from dataclasses import dataclass

from oxs.ui.widget import Effect, Widget


@dataclass(frozen=True)
class Sound(Effect):
    name: str


@dataclass(frozen=True)
class Rumble(Effect):
    strength: float
    seconds: float


@dataclass(frozen=True)
class Notify(Effect):
    """Shows a notice for a few seconds, and says it."""

    text: str


@dataclass(frozen=True)
class Say(Effect):
    """For the screen reader alone."""

    text: str


@dataclass(frozen=True)
class Shake(Effect):
    """Shakes an element and everything in it."""

    key: str


@dataclass(frozen=True)
class Focus(Effect):
    key: str


@dataclass(frozen=True)
class Sparks(Effect):
    """Rises from these elements."""

    keys: tuple[str, ...]
    ink: str


@dataclass(frozen=True)
class Confetti(Effect):
    pass


@dataclass(frozen=True)
class Copy(Effect):
    text: str


@dataclass(frozen=True)
class Paste(Effect):
    """Types the clipboard's text."""


@dataclass(frozen=True)
class OpenKeyboard(Effect):
    """Edits this field with the on-screen keyboard."""

    field: Widget


@dataclass(frozen=True)
class Escape(Effect):
    """Does whatever the screen does for Escape."""


@dataclass(frozen=True)
class ToggleFullscreen(Effect):
    pass
