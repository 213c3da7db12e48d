"""What there is one of, and so belongs to no entity. Each system is handed only those that it uses."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import field
from datetime import date
from typing import TypeVar

from oxs.records import Fields
from oxs.storage.settings import Settings
from oxs.storage.store import Store
from oxs.ui.geometry import Viewport
from oxs.ui.input import Device, Input, PadFamily
from oxs.ui.typeset import FontFacts, Typesetter
from oxs.ui.widget import Effect, Effects, effects_of

E = TypeVar("E", bound=Effect)


class Clock(Fields):
    now: float
    today: Callable[[], date] = field(default=date.today)


class Display(Fields):
    """`fullscreen` is what the window is, or is about to be."""

    viewport: Viewport
    fonts: FontFacts
    fullscreen: bool = False
    minimised: bool = False
    attended: bool = True  # the window has the keyboard's focus
    news: str = ""  # what it calls for attention with, while it has not

    def typesetter(self, settings: Settings) -> Typesetter:
        return Typesetter(self.fonts.measure, settings.text_size, self.viewport.scale, self.fonts.runs)


class Inputs(Fields):
    """What the devices have reported and no screen has had yet."""

    queue: deque[Input] = field(default_factory=deque)
    device: Device = Device.KEYBOARD  # the one last used
    pad_count: int = 0
    pad_family: PadFamily = PadFamily.GENERIC
    taken: int = 0
    presses_taken: int = 0
    all_held_until: float = 0
    presses_held_until: float = 0

    @property
    def held_until(self) -> float:
        """When every kind of input counts again."""
        return max(self.all_held_until, self.presses_held_until)


class Events(Fields):
    """Effects, each with the layer that sent it. They wait in `posted`, and are `due` for one whole pass."""

    posted: list[tuple[int, Effect]] = field(default_factory=list)
    due: list[tuple[int, Effect]] = field(default_factory=list)

    def post(self, sender: int, effects: Effects) -> None:
        self.posted += [(sender, effect) for effect in effects_of(effects)]

    def of(self, kind: type[E]) -> list[E]:
        return [effect for _, effect in self.due if isinstance(effect, kind)]


class Storage(Fields):
    """The player's files, with the settings on trial and the values that last only for this run."""

    store: Store
    preview: Settings | None = None
    kept: dict[type, object] = field(default_factory=dict)

    @property
    def settings(self) -> Settings:
        return self.preview or self.store.settings


class Frame(Fields):
    """How the frame stands. Any system may say that something has `changed`; composing takes that back."""

    inputs: Inputs
    events: Events
    changed: bool = True
    first_pass: bool = True  # other machines are heard only then, so that none can keep a tick from settling
    moving: bool = False  # something animates, so frames are being drawn
    working: bool = False  # a search wants more time
    online: bool = False  # a peer must be answered
    next_due: float = math.inf  # when a timer, a thought or a clock on screen next needs a tick
    drawn: int = 0
    running: bool = True

    @property
    def settled(self) -> bool:
        """Nothing is waiting for another pass of the systems, so what shows is worth drawing."""
        return not (self.inputs.queue or self.events.posted or self.changed)
