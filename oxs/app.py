"""Wiring: the order of systems, the frame loop, and the only ShowBase."""

import gc
import itertools
import logging
import os
import signal
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from types import SimpleNamespace

import esper
from direct.showbase.ShowBase import ShowBase
from panda3d import core

from oxs.components.layer import Layer
from oxs.components.state import AppState
from oxs.devices.keyboard import Keyboard
from oxs.devices.pointer import Pointer
from oxs.devices.ports import Ports
from oxs.devices.reader import Reader
from oxs.devices.speaker import Speaker
from oxs.pacing import FRAME_SECONDS, Pacer
from oxs.render.canvas import Canvas
from oxs.render.fonts import Fonts
from oxs.render.window import Window, configure_display, open_buffer, save_picture, viewport_of
from oxs.screens.common.hud import Hud
from oxs.screens.common.splash import Splash
from oxs.screens.effects import Decide, Quit, Replace
from oxs.screens.menu import MainMenu
from oxs.screens.screen import Context
from oxs.signals import catch_ending_signals
from oxs.storage.store import Store
from oxs.systems.ai import AiSystem
from oxs.systems.animation import AnimationSystem
from oxs.systems.audio import AudioSystem
from oxs.systems.background import BackgroundSystem
from oxs.systems.clipboard import ClipboardSystem
from oxs.systems.compose import ComposeSystem
from oxs.systems.display import DisplaySystem
from oxs.systems.gamepad import GamepadSystem, RumbleSystem
from oxs.systems.input import InputSystem
from oxs.systems.interaction import InteractionSystem
from oxs.systems.layout import LayoutSystem
from oxs.systems.navigation import NavigationSystem, open_screen
from oxs.systems.network import Gateway, NetworkSystem
from oxs.systems.notices import NoticeSystem
from oxs.systems.particles import ParticleSystem
from oxs.systems.reader import ReaderSystem
from oxs.systems.render import RenderSystem
from oxs.systems.rules import RulesSystem
from oxs.systems.storage import StorageSystem
from oxs.systems.system import System
from oxs.systems.transition import TransitionSystem
from oxs.ui.geometry import Viewport
from oxs.ui.widget import Effects

# The path of one move, from a device to the pixels and the ears. Any other system comes last.
ORDER = (
    InputSystem,
    GamepadSystem,
    InteractionSystem,
    DisplaySystem,
    NetworkSystem,
    RulesSystem,
    AiSystem,
    StorageSystem,
    NavigationSystem,
    NoticeSystem,
    ComposeSystem,
    LayoutSystem,
    AnimationSystem,
    TransitionSystem,
    BackgroundSystem,
    ParticleSystem,
    RenderSystem,
    AudioSystem,
    RumbleSystem,
    ClipboardSystem,
    ReaderSystem,
)
_SETTLING_SECONDS = 1.0
_MOST_PASSES = 64
_worlds = itertools.count()
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Launch:
    """`opening` leads on from the main menu, for a command that goes straight to a game."""

    folder: Path
    seed: int | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool | None = None
    bind: str | None = None
    screenshot: Path | None = None
    opening: Callable[[Context], Effects] | None = None


class World:
    """The whole game but for its window and devices, which are more systems to add."""

    def __init__(self, store: Store, seed: int | None, viewport: Viewport, fonts: Fonts, now: float) -> None:
        self.state = state = AppState(store, Random(seed), viewport, fonts, Layer(Hud()), now)
        self.name = f"oxs {next(_worlds)}"
        esper.switch_world(self.name)
        open_screen(state, Splash())
        self.add(InteractionSystem(state), RulesSystem(state), AiSystem(state), StorageSystem(state))
        self.add(NavigationSystem(state), NoticeSystem(state), ComposeSystem(state), LayoutSystem(state))
        self.add(AnimationSystem(state), TransitionSystem(state), BackgroundSystem(state))

    def add(self, *systems: System) -> None:
        esper.switch_world(self.name)
        for system in systems:
            place = ORDER.index(type(system)) if type(system) in ORDER else len(ORDER)
            esper.add_processor(system, priority=-place)

    def begin(self, opening: Callable[[Context], Effects] | None) -> None:
        """Leaves the splash for the main menu, or for whatever the command line asked for."""
        state = self.state
        if opening:
            state.stack.insert(0, Layer(MainMenu()))
        state.mail.post(state.top, Decide(opening) if opening else Replace(MainMenu()))

    def tick(self, now: float) -> None:
        """Runs the systems until all that is waiting has been dealt with. Only the last pass draws."""
        if esper.current_world != self.name:
            esper.switch_world(self.name)
        self.state.now = now
        for _ in range(_MOST_PASSES):
            esper.process()
            if self.state.settled or not self.state.running:
                break


class App:
    """It has no `window` when it only takes a screenshot."""

    def __init__(self, launch: Launch) -> None:
        store, offscreen = Store(launch.folder), launch.screenshot is not None
        configure_display(offscreen, store.settings.vsync)
        self.base = base = windowless_base()
        self._remembers_place = not (offscreen or launch.size)  # a size is given for one run only
        last_place = store.window.placement if self._remembers_place else None
        self.window = window = None if offscreen else Window(base, launch.size, last_place)
        self.output = window.output if window else open_buffer(base, launch.size)
        fonts = Fonts()
        self.canvas = canvas = Canvas(base, self.output, fonts, launch.folder / "cache")
        self.world = world = World(store, launch.seed, viewport_of(self.output), fonts, time.perf_counter())
        self.state = state = world.state
        state.fullscreen = store.settings.fullscreen if launch.fullscreen is None else launch.fullscreen
        world.add(RenderSystem(state, canvas), ParticleSystem(state, canvas.particles.launch))
        self.network = NetworkSystem(state, lambda: _gateway(base, launch.bind, state.chance))
        world.add(self.network)
        self.senses: list[System] = []  # the systems that report input, which run at rest too
        self._reader: Reader | None = None
        self.signals: list[int] = []  # those caught, any of which ends the frame loop
        if window:
            window.on_change, window.native.on_end = canvas.expose, self._end_with_the_desktop
            self._plug_in_devices(window)
        self.frame()  # the splash
        world.begin(launch.opening)

    def _plug_in_devices(self, window: Window) -> None:
        state, native = self.state, window.native
        self._reader = reader = Reader(window.output, window.hidden())
        reader.locate = native.origin
        self.world.add(DisplaySystem(state, window), ClipboardSystem(state, native.clipboard_answers))
        self.world.add(ReaderSystem(state, reader), AudioSystem(state, Speaker()))
        pads = GamepadSystem(state, Ports(), lambda: state.attended)
        pointer = Pointer(window.output, native.take_scroll)
        keyboard = Keyboard(window.output, pointer, native.pump_text)
        self.senses += InputSystem(state, keyboard.poll, pointer.poll), pads
        self.world.add(*self.senses, RumbleSystem(state, pads))

    def frame(self, now: float | None = None) -> None:
        self.base.graphics_engine.render_frame()  # every output is inactive, so this only fetches events
        self.base.task_mgr.step()
        self.world.tick(time.perf_counter() if now is None else now)

    def run(self) -> None:
        state = self.state
        self.frame()
        gc.freeze()  # what loading made need never be searched for garbage, so collections stay short
        gc.enable()
        pacer = Pacer(state, self._stirred)
        while state.running and not self.signals:
            pacer.wait(self.network.active)
            self.frame()

    def _stirred(self) -> bool:
        self.base.graphics_engine.render_frame()
        self.state.now = time.perf_counter()
        for system in self.senses:
            system.process()
        asked = self._reader is not None and self._reader.has_requests
        return asked or not (self.state.settled and core.EventQueue.get_global_event_queue().is_queue_empty())

    def settle(self) -> None:
        """Skips to the end of the transitions and entrances under way."""
        self.frame(self.state.now)
        # A connection would take a skip in time for silence, so with one it waits instead.
        until = time.perf_counter() + _SETTLING_SECONDS
        while self.network.active and time.perf_counter() < until:
            time.sleep(FRAME_SECONDS)
            self.frame()
            if self.network.connecting:
                until = time.perf_counter() + _SETTLING_SECONDS
        for _ in range(0 if self.network.active else 3):
            self.frame(self.state.now + 1)

    def close(self, forced: bool = False) -> None:
        if self.state.running:
            self.state.mail.post(self.state.hud, Quit(forced))
            self.world.tick(self.state.now)
        if self.window and self._remembers_place:
            self.state.store.window.save(self.window.placement)

    def _end_with_the_desktop(self, failure: str | None) -> None:
        """From deep within the engine, which can be neither used again nor returned to."""
        try:
            if failure:
                _log.error("%s", failure)
            self.close(forced=failure is not None)
        finally:
            os._exit(1 if failure else 0)


def _gateway(base: ShowBase, bind: str | None, chance: Random) -> Gateway:
    from oxs.net.network import Network  # launch does not wait for it

    return Network(base, bind, chance)


class _Base(ShowBase):
    def createBaseAudioManagers(self) -> None:
        """The speaker makes its own, when there is something to play."""


def windowless_base() -> ShowBase:
    options = (
        "window-type none",
        "notify-level fatal",
        "model-cache-dir",
        "loader-support-entry-points 0",
        "garbage-collect-states 0",  # they are then freed as they are dropped, not searched for every frame
    )
    core.load_prc_file_data("", "\n".join(options))
    # Gamepads are SDL's. The engine's manager, which no option turns off, would open every device as well.
    vars(sys.modules[ShowBase.__module__])["InputDeviceManager"] = SimpleNamespace(getGlobalPtr=lambda: None)
    base = _Base()
    # The canvas decides when to draw, and the rest would only cost time while the game is at rest.
    for task in ("igLoop", "dataLoop", "resetPrevTransform", "ivalLoop", "collisionLoop", "audioLoop"):
        base.task_mgr.remove(task)
    return base


def run(launch: Launch) -> None:
    signals = catch_ending_signals()
    app = App(launch)
    app.signals = signals
    try:
        if launch.screenshot:
            app.settle()
            save_picture(app.output, launch.screenshot)
        else:
            app.run()
        app.close()  # not after a fault of our own, which must not cost the player a forfeit
        if app.window and not app.window.native.engine_can_close():
            os._exit(0)
    finally:
        if app.window:
            app.window.native.close()
    if signal.SIGINT in signals:
        raise KeyboardInterrupt
