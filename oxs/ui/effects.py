"""Effects that concern only how things look, sound and feel. `screens.effects` has the rest."""

from collections.abc import Callable

from oxs.ui.widget import Effect, Effects, Widget


class Sound(Effect):
    name: str


class Rumble(Effect):
    strength: float
    seconds: float


class Notify(Effect):
    """Shows a notice for a few seconds, and says it."""

    text: str


class Say(Effect):
    """For the screen reader alone."""

    text: str


class Shake(Effect):
    """Shakes an element and everything in it."""

    key: str


class Focus(Effect):
    key: str


class Sparks(Effect):
    """Rises from these elements."""

    keys: tuple[str, ...]
    ink: str


class Confetti(Effect):
    pass


class Copy(Effect):
    text: str


class Paste(Effect):
    """Types the clipboard's text, or gives it to `then`: its first line, or the `whole` as one line."""

    then: Callable[[str], Effects] | None = None
    whole: bool = False


class OpenKeyboard(Effect):
    """Edits this field with the on-screen keyboard."""

    field: Widget


class Escape(Effect):
    """Does whatever the screen does for Escape."""


class ToggleFullscreen(Effect):
    pass
