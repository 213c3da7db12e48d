"""Gives the world a window and devices, and runs the frame loop."""

import gc
import logging
import os
import signal
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import esper
from direct.showbase.ShowBase import ShowBase
from panda3d import core

from oxs import languages
from oxs.devices.keyboard import Keyboard
from oxs.devices.pointer import Pointer
from oxs.devices.ports import Ports
from oxs.devices.reader import Reader
from oxs.devices.speaker import Speaker
from oxs.pacing import FRAME_SECONDS, Pacer
from oxs.records import Record
from oxs.render.canvas import Canvas
from oxs.render.engine import windowless_base
from oxs.render.fonts import Fonts
from oxs.render.window import Window, configure_display, open_buffer, save_picture, viewport_of
from oxs.screens.effects import Quit
from oxs.screens.screen import Context
from oxs.signals import catch_ending_signals
from oxs.storage.store import Store
from oxs.systems.audio import AudioSystem
from oxs.systems.clipboard import ClipboardSystem
from oxs.systems.devices import DeviceSystem
from oxs.systems.display import DisplaySystem
from oxs.systems.gamepad import GamepadSystem, RumbleSystem
from oxs.systems.layers import overhead
from oxs.systems.particles import ParticleSystem
from oxs.systems.reader import ReaderSystem
from oxs.systems.render import RenderSystem
from oxs.systems.seats import current_session
from oxs.table.link import Gateway, Phase
from oxs.text import use_language
from oxs.ui.widget import Effects
from oxs.world import World

_SETTLING_SECONDS = 1.0
_log = logging.getLogger(__name__)


class Launch(Record):
    """`opening` leads on from the main menu, for a command that goes straight to a game."""

    folder: Path
    seed: int | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool | None = None
    bind: str | None = None
    screenshot: Path | None = None
    opening: Callable[[Context], Effects] | None = None
    language: str | None = None


class App:
    """It has no `window` when it only takes a screenshot."""

    def __init__(self, launch: Launch) -> None:
        store, offscreen = _open_store(launch), launch.screenshot is not None
        configure_display(offscreen, store.settings.vsync)
        self.base = base = windowless_base()
        self._remembers_place = not (offscreen or launch.size)  # a size is given for one run only
        last_place = store.window.placement if self._remembers_place else None
        self.window = window = None if offscreen else Window(base, launch.size, last_place)
        self.output = window.output if window else open_buffer(base, launch.size)
        fonts = Fonts()
        self.canvas = canvas = Canvas(base, self.output, fonts, launch.folder / "cache")
        self.world = world = World(store, launch.seed, viewport_of(self.output), fonts, time.perf_counter())
        clock, display, storage = world.clock, world.display, world.storage
        display.fullscreen = store.settings.fullscreen if launch.fullscreen is None else launch.fullscreen
        world.add(
            RenderSystem(world.frame, clock, display, storage, canvas),
            ParticleSystem(world.events, clock, display, storage, canvas.particles.launch),
        )
        world.connect(lambda: _gateway(base, launch.bind, world.chance))
        self.senses: list[esper.Processor] = []  # the systems that report input, which run at rest too
        self._reader: Reader | None = None
        self._pads: GamepadSystem | None = None
        self.signals: list[int] = []  # those caught, any of which ends the frame loop
        if window:
            window.on_change, window.native.on_end = canvas.expose, self._end_with_the_desktop
            self._plug_in_devices(window)
        self.frame()  # the splash
        world.begin(launch.opening)

    def _plug_in_devices(self, window: Window) -> None:
        world, native = self.world, window.native
        events, frame, inputs, clock = world.events, world.frame, world.inputs, world.clock
        self._reader = reader = Reader(window.output, window.hidden())
        reader.locate = native.origin
        pointer = Pointer(window.output, native.take_scroll)
        keyboard = Keyboard(window.output, pointer, native.pump_text)
        self._pads = pads = GamepadSystem(inputs, events, frame, clock, world.display, world.storage, Ports())
        self.senses += DeviceSystem(inputs, (keyboard.poll, pointer.poll)), pads
        world.add(
            *self.senses,
            DisplaySystem(world.display, events, frame, clock, window),
            AudioSystem(events, frame, clock, world.storage, Speaker()),
            RumbleSystem(events, frame, inputs, world.storage, pads),
            ClipboardSystem(events, inputs, native.clipboard_answers),
            ReaderSystem(events, frame, inputs, clock, world.contexts, world.display, reader),
        )

    def frame(self, now: float | None = None) -> None:
        self.base.graphics_engine.render_frame()  # every output is inactive, so this only fetches events
        self.base.task_mgr.step()
        self.world.tick(time.perf_counter() if now is None else now)

    def run(self) -> None:
        self.frame()
        gc.freeze()  # what loading made need never be searched for garbage, so collections stay short
        gc.enable()
        pacer = Pacer(self.world.frame, self.world.clock, self._stirred, self._wait_for_input)
        while self.world.frame.running and not self.signals:
            pacer.wait()
            self.frame()

    def _stirred(self) -> bool:
        world = self.world
        self.base.graphics_engine.render_frame()
        world.clock.now = time.perf_counter()
        for system in self.senses:
            system.process()
        return (
            not (world.frame.settled and core.EventQueue.get_global_event_queue().is_queue_empty())
            or (self._reader is not None and self._reader.has_requests)
            or (world.frame.online and world.rules.has_news(world.clock.now))
        )

    def _wait_for_input(self, seconds: float) -> bool:
        """Pads and screen readers do not come through the window, so they have to be polled."""
        polled = (self._pads and self._pads.any_plugged_in) or (self._reader and self._reader.listening)
        return self.window is not None and not polled and self.window.native.wait_for_events(seconds)

    def settle(self) -> None:
        """Skips to the end of the transitions and entrances under way."""
        frame, clock = self.world.frame, self.world.clock
        self.frame(clock.now)
        # A connection would take a skip in time for silence, so with one it waits instead.
        until = time.perf_counter() + _SETTLING_SECONDS
        while frame.online and time.perf_counter() < until:
            time.sleep(FRAME_SECONDS)
            self.frame()
            if (session := current_session()) and session.status.phase is Phase.CONNECTING:
                until = time.perf_counter() + _SETTLING_SECONDS
        for _ in range(0 if frame.online else 3):
            self.frame(clock.now + 1)

    def close(self, forced: bool = False) -> None:
        world = self.world
        if world.frame.running:
            world.events.post(overhead(), Quit(forced))
            world.tick(world.clock.now)
        if self.window and self._remembers_place:
            world.storage.store.window.save(self.window.placement)

    def _end_with_the_desktop(self, failure: str | None) -> None:
        """From deep within the engine, which can be neither used again nor returned to."""
        try:
            if failure:
                _log.error("%s", failure)
            self.close(forced=failure is not None)
        finally:
            os._exit(1 if failure else 0)


def _open_store(launch: Launch) -> Store:
    """The settings name the language in which their own faults are told, so they may be read twice."""
    store = Store(launch.folder, launch.language)
    if store.settings.language_in_use == languages.ENGLISH:
        return store
    use_language(languages.catalogue(store.settings.language))
    return Store(launch.folder, launch.language)


def _gateway(base: ShowBase, bind: str | None, chance: Random) -> Gateway:
    from oxs.net.network import Network  # launch does not wait for it

    return Network(base, bind, chance)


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
