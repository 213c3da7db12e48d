"""What all systems share."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import TypeVar

from oxs.components.layer import Layer
from oxs.screens.common.hud import Hud
from oxs.screens.effects import Recorder
from oxs.screens.screen import Context, Transition
from oxs.storage.settings import Settings
from oxs.storage.store import Store
from oxs.table.session import Session
from oxs.ui.geometry import Viewport
from oxs.ui.input import Device, Input, PadFamily
from oxs.ui.typeset import FontFacts, Typesetter
from oxs.ui.widget import Effect, Effects, effects_of

E = TypeVar("E", bound=Effect)


@dataclass
class Mail:
    """Effects wait in `posted`, and are `due` for one whole pass of the systems."""

    posted: list[tuple[Layer, Effect]] = field(default_factory=list)
    due: list[tuple[Layer, Effect]] = field(default_factory=list)

    def post(self, sender: Layer, action: Effects) -> None:
        self.posted += [(sender, effect) for effect in effects_of(action)]

    def of(self, kind: type[E]) -> list[E]:
        return [effect for _, effect in self.due if isinstance(effect, kind)]


@dataclass
class Passage:
    """A transition under way."""

    transition: Transition
    started: float
    leaving: list[Layer]
    arriving: list[Layer]
    backwards: bool
    progress: float = 0


@dataclass
class AppState:
    store: Store
    chance: Random
    viewport: Viewport
    fonts: FontFacts
    hud: Layer
    now: float = 0
    calendar: Callable[[], date] = field(default=date.today)
    stack: list[Layer] = field(default_factory=list)
    passage: Passage | None = None
    inputs: deque[Input] = field(default_factory=deque)
    input_held_until: float = 0
    presses_held_until: float = 0
    mail: Mail = field(default_factory=Mail)
    device: Device = Device.KEYBOARD
    pad_count: int = 0
    pad_family: PadFamily = PadFamily.GENERIC  # of the pad last used
    session: Session | None = None
    recorder: Recorder | None = None
    preview: Settings | None = None
    fullscreen: bool = False
    minimised: bool = False
    attended: bool = True  # the window has the keyboard's focus
    news: str = ""  # what it calls for attention with, while it has not
    kept: dict[type, object] = field(default_factory=dict)
    changed: bool = True  # the screens must be described again
    moving: bool = False  # something animates, so frames are being drawn
    working: bool = False  # a search wants more time
    frames_drawn: int = 0
    running: bool = True

    @property
    def settings(self) -> Settings:
        return self.preview or self.store.settings

    @property
    def typesetter(self) -> Typesetter:
        return Typesetter(self.fonts.measure, self.settings.text_size, self.viewport.scale, self.fonts.runs)

    @property
    def top(self) -> Layer:
        """The only layer that takes input."""
        return self.stack[-1]

    @property
    def showing(self) -> list[Layer]:
        """The topmost full screen, and the overlays on it."""
        bases = [index for index, layer in enumerate(self.stack) if not layer.screen.overlay]
        return self.stack[bases[-1] :] if bases else []

    @property
    def notices(self) -> tuple[str, ...]:
        return self.hud.screen.notices if isinstance(self.hud.screen, Hud) else ()

    @property
    def held_until(self) -> float:
        """When every kind of input counts again."""
        return max(self.input_held_until, self.presses_held_until)

    @property
    def settled(self) -> bool:
        """Nothing is waiting for another pass of the systems, so what shows is worth drawing."""
        return not (self.inputs or self.mail.posted or self.changed)

    @property
    def transition_begins(self) -> bool:
        """Nothing has moved yet, so there is nothing to draw. Laying out and painting get a frame each."""
        return self.passage is not None and self.passage.progress == 0

    def context(self, layer: Layer) -> Context:
        area = self.viewport.rect
        return Context(
            settings=self.settings,
            saved_settings=self.store.settings,
            store=self.store,
            theme=layer.theme,
            width=area.width,
            height=area.height,
            device=self.device,
            pad_family=self.pad_family,
            fullscreen=self.fullscreen,
            notice_showing=bool(self.notices),
            now=self.now,
            today=self.calendar(),
            chance=self.chance,
            open_session=self.session,
            kept=self.kept,
        )
