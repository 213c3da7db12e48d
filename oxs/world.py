"""The resources and the systems, in their order: the whole game but for its window and devices."""

import itertools
import time
from collections.abc import Callable
from functools import cache
from random import Random

import esper

from oxs.components.screen import Open, Overhead, ScreenLayer
from oxs.games import KEYS
from oxs.resources import Clock, Display, Events, Frame, Inputs, Storage
from oxs.screens.boards.view import BOARD_VIEWS
from oxs.screens.common.hud import Hud
from oxs.screens.common.listing import LISTINGS
from oxs.screens.common.splash import Splash
from oxs.screens.effects import Decide, Push, Replace
from oxs.screens.menu import MainMenu
from oxs.screens.online.seats import held_seats
from oxs.screens.screen import Context
from oxs.storage.store import Store
from oxs.systems.activity import ActivitySystem
from oxs.systems.ai import AiSystem
from oxs.systems.animation import AnimationSystem
from oxs.systems.audio import AudioSystem
from oxs.systems.background import BackgroundSystem
from oxs.systems.clipboard import ClipboardSystem
from oxs.systems.compose import ComposeSystem
from oxs.systems.devices import DeviceSystem
from oxs.systems.discovery import DiscoverySystem
from oxs.systems.dispatch import DispatchSystem
from oxs.systems.display import DisplaySystem
from oxs.systems.gamepad import GamepadSystem, RumbleSystem
from oxs.systems.input import InputSystem
from oxs.systems.layers import Contexts, top
from oxs.systems.navigation import NavigationSystem, create_layer
from oxs.systems.network import NetworkSystem
from oxs.systems.notices import NoticeSystem
from oxs.systems.particles import ParticleSystem
from oxs.systems.reader import ReaderSystem
from oxs.systems.reconcile import ReconcileSystem
from oxs.systems.render import RenderSystem
from oxs.systems.rules import RulesSystem
from oxs.systems.scene import SceneSystem
from oxs.systems.storage import StorageSystem
from oxs.systems.thinking import ThinkingSystem
from oxs.systems.tickets import TicketSystem
from oxs.systems.timers import TimerSystem
from oxs.systems.transition import TransitionSystem
from oxs.table.link import Gateway
from oxs.ui.geometry import Viewport
from oxs.ui.theme import CLASSIC, theme_for
from oxs.ui.typeset import FontFacts
from oxs.ui.widget import Effects, effects_of

# The path of one move, from a device to the pixels and the ears. Any other system comes last.
ORDER = (
    *(DeviceSystem, GamepadSystem, InputSystem, DispatchSystem, DisplaySystem),
    *(TicketSystem, NetworkSystem, RulesSystem, AiSystem, StorageSystem),
    *(NavigationSystem, TimerSystem, ThinkingSystem, DiscoverySystem, NoticeSystem),
    *(ComposeSystem, ReconcileSystem, SceneSystem, AnimationSystem, TransitionSystem, ParticleSystem),
    *(BackgroundSystem, ActivitySystem, RenderSystem),
    *(AudioSystem, RumbleSystem, ClipboardSystem, ReaderSystem),
)
_MOST_PASSES_FOR_AN_INPUT = 64
_worlds = itertools.count()


class UnsettledError(RuntimeError):
    """Effects keep causing more effects: a fault in a screen or a system."""


class World:
    def __init__(
        self, store: Store, seed: int | None, viewport: Viewport, fonts: FontFacts, now: float
    ) -> None:
        self.clock = clock = Clock(now)
        self.display = display = Display(viewport, fonts)
        self.inputs = inputs = Inputs()
        self.events = events = Events()
        self.storage = storage = Storage(store)
        self.frame = frame = Frame(inputs, events)
        self.chance = chance = Random(seed)
        self.contexts = contexts = Contexts(clock, display, inputs, storage, chance)
        self.rules = RulesSystem(events, frame, clock, storage, chance, contexts)
        self._name = f"oxs {next(_worlds)}"
        self.add(
            InputSystem(inputs, events, frame, clock, display, storage),
            DispatchSystem(events, frame, inputs, clock, contexts),
            self.rules,
            AiSystem(events, clock, chance),
            StorageSystem(events, frame, storage),
            NavigationSystem(events, frame, inputs, clock, storage, contexts),
            TimerSystem(events, clock),
            ThinkingSystem(events, frame),
            NoticeSystem(events, frame, clock, storage),
            BackgroundSystem(events, frame, display, contexts),
            ComposeSystem(events, frame, clock, storage, contexts),
            ReconcileSystem(events, clock, display, storage),
            SceneSystem(clock, storage),
            AnimationSystem(events, frame, inputs, clock, storage),
            TransitionSystem(clock, display, storage),
            ActivitySystem(frame, clock),
        )
        theme = theme_for(CLASSIC, store.settings.colour_scheme)
        create_layer(Hud(), theme, Overhead())
        create_layer(Splash(), theme, Open())

    def enter(self) -> None:
        """esper has one current world, and tests have several."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def add(self, *systems: esper.Processor) -> None:
        """Each takes the place of any of its kind."""
        self.enter()
        for system in systems:
            esper.remove_processor(type(system))
            place = ORDER.index(type(system)) if type(system) in ORDER else len(ORDER)
            esper.add_processor(system, priority=-place)

    def connect(self, open_gateway: Callable[[], Gateway]) -> None:
        """`open_gateway` is called once, when the network is first needed."""
        events, clock, storage, gateway = self.events, self.clock, self.storage, cache(open_gateway)
        self.add(
            TicketSystem(events, clock, storage),
            NetworkSystem(events, self.frame, storage, gateway),
            DiscoverySystem(events, self.frame, clock, storage, gateway),
        )

    def begin(self, opening: Callable[[Context], Effects] | None) -> None:
        """Leaves the splash for the main menu, or for whatever the command line asked for."""
        self.enter()
        # Loaded behind the splash, since the menu's view must not wait for the disk.
        list(LISTINGS.values()), BOARD_VIEWS[KEYS[0]]
        splash = top()
        if opening is None:
            self.events.post(splash, (Replace(MainMenu()), _offer_of_a_held_seat(self.storage.store)))
            return
        esper.component_for_entity(splash, ScreenLayer).depth = 1
        create_layer(MainMenu(), CLASSIC, Open())  # beneath, to come back to
        self.events.post(splash, Decide(lambda ctx: _in_place_of_the_splash(opening(ctx))))

    def tick(self, now: float) -> None:
        """Runs the systems until all that is waiting has been dealt with. Only the last pass draws."""
        self.enter()
        self.clock.now, self.frame.first_pass, passes = now, True, 0
        while True:
            taken = self.inputs.taken
            esper.process()
            if self.frame.settled or not self.frame.running:
                return
            self.frame.first_pass, passes = False, passes + 1 if self.inputs.taken == taken else 0
            if passes == _MOST_PASSES_FOR_AN_INPUT:
                kinds = sorted(
                    {type(effect).__name__ for _, effect in (*self.events.due, *self.events.posted)}
                )
                raise UnsettledError(f"a frame did not settle in {passes} passes; it was left with {kinds}")


def _in_place_of_the_splash(effects: Effects) -> Effects:
    return tuple(Replace(each.screen) if isinstance(each, Push) else each for each in effects_of(effects))


def _offer_of_a_held_seat(store: Store) -> Effects:
    if not (seats := held_seats(store, time.time())):
        return None
    from oxs.screens.online.rejoin import RejoinOffer  # no other launch waits for it

    return Push(RejoinOffer(seats[0]))
