"""What a screen is, and what it is given."""

from collections.abc import Mapping
from dataclasses import field
from datetime import date
from random import Random
from typing import Any, ClassVar, TypeVar

from oxs.records import Record
from oxs.rules.game import Event
from oxs.storage.settings import Settings
from oxs.table.messages import TableView
from oxs.table.session import Session
from oxs.ui.effects import Notify, Sound
from oxs.ui.flow import natural_width
from oxs.ui.input import Device, PadFamily
from oxs.ui.motion import Transition
from oxs.ui.theme import CLASSIC, Theme
from oxs.ui.typeset import Measure, Typesetter
from oxs.ui.widget import Effect, Effects, Widget

T = TypeVar("T")

_WIDE = 1200


class Context(Record):
    """Screens only read it. `width` and `height` are in layout units: at least 1024×720, or 720×1024."""

    settings: Settings
    saved_settings: Settings  # what is stored, where `settings` may be a preview
    theme: Theme
    measure: Measure
    width: float
    height: float
    device: Device
    pad_family: PadFamily
    fullscreen: bool
    notice_showing: bool
    now: float
    today: date
    chance: Random
    open_session: Session | None
    kept: Mapping[type, object]

    @property
    def wide(self) -> bool:
        return self.width >= _WIDE

    @property
    def upright(self) -> bool:
        return self.height > self.width

    @property
    def session(self) -> Session:
        assert self.open_session, "this screen needs a session"
        return self.open_session

    @property
    def table(self) -> TableView[Any, Any]:
        """The view of the person at the controls."""
        return self.session.views[self.session.seat]

    def width_of(self, widget: Widget) -> float:
        """How wide it would be on one line."""
        return natural_width(widget, Typesetter(self.measure, self.settings.text_size))

    def recall(self, kind: type[T]) -> T | None:
        """The value of this type that was last kept in this run."""
        value = self.kept.get(kind)
        return value if isinstance(value, kind) else None


class Change(Effect):
    """Sets fields of the screen that asked."""

    fields: Mapping[str, Any]


class Back(Effect):
    """Closes the top screen. `then` is done on behalf of the one beneath."""

    then: Effects = None


class Screen(Record):
    """Its fields are its state. It is described afresh whenever anything happens: `view` must be pure."""

    overlay: ClassVar[bool] = False
    transition: ClassVar[Transition] = Transition.SLIDE
    holds_input_on_leaving: ClassVar[bool] = True

    asks_to_quit: bool = field(default=False, kw_only=True)  # it is the question that closing has raised

    def view(self, ctx: Context) -> Widget:
        raise NotImplementedError

    def character(self) -> Theme:
        """An overlay wears the theme of the screen beneath instead."""
        return CLASSIC

    def modal(self, ctx: Context) -> "Screen | None":
        """An overlay that shows for as long as the state of things calls for it, such as a pause."""
        return None

    def refresh(self, ctx: Context) -> float | None:
        """Seconds until it must be described again, when it shows a clock."""
        return None

    def on_open(self, ctx: Context) -> Effects:
        return None

    def on_show(self, ctx: Context) -> Effects:
        """It has opened, or what covered it has closed. The moment to `Load` what it shows."""
        return None

    def on_update(self, ctx: Context) -> Effects:
        """Called before each description while it shows. It must come to return nothing."""
        return None

    def summons(self, ctx: Context) -> Effects:
        """Asked while another screen covers it. Any effects close all above it at once, and are then done."""
        return None

    def on_escape(self, ctx: Context) -> Effects:
        return Back()

    def on_event(self, event: Event, ctx: Context) -> Effects:
        """Every screen on the stack hears the table. `ctx` already shows what followed."""
        return None

    def on_refusal(self, reason: str, ctx: Context) -> Effects:
        return Sound("error"), Notify(reason)

    def stop_clock(self, ctx: Context) -> Effects:
        """Pauses a clock that is running against the player, if one is and they may."""
        return None

    def before_quit(self, ctx: Context) -> Effects:
        """The question to ask if quitting now would lose something."""
        return None

    def on_quit(self, ctx: Context) -> Effects:
        """The program is ending."""
        return None

    def change(self, **fields: object) -> Change:
        return Change(fields)


class Overlay(Screen):
    overlay: ClassVar[bool] = True
    transition: ClassVar[Transition] = Transition.OVERLAY
