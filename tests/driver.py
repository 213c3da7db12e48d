"""Plays the game as a person would, by the roles and names of its controls. Time is a number it moves on."""

from functools import cache

import esper

from oxs.render.fonts import Fonts
from oxs.screens.effects import Decide, EndSession, Preview, Unwind, remember
from oxs.storage.store import Store
from oxs.ui.effects import Notify, Say, Sound
from oxs.ui.geometry import Viewport
from oxs.ui.input import Key, KeyUp, PointerButton, PointerMoved, Request, Typed
from oxs.ui.widget import Role
from oxs.world import World
from tests.onlooker import Onlooker

fonts = cache(Fonts)
_LONGEST_TRANSITION = 0.7


class Listener(esper.Processor):
    """Notes every effect."""

    def __init__(self, events):
        self._events, self.effects = events, []

    def process(self):
        self.effects += [effect for _, effect in self._events.due]


class Driver(Onlooker):
    def __init__(self, world, tick=None):
        super().__init__(world)
        self._tick = tick or world.tick
        self.listener = Listener(world.events)
        world.add(self.listener)

    @classmethod
    def launch(cls, folder, opening=None, size=(1280, 720), seed=1):
        """A game with no window, at the main menu or wherever `opening` leads."""
        driver = cls(World(Store(folder), seed, Viewport(*size), fonts(), now=1000.0))
        driver.world.begin(opening)
        return driver.settle()

    def start_afresh(self, folder, **settings):
        """Back at the main menu with a new data folder, for a process that has its one window already."""
        self.do((EndSession(forfeit=False), Preview(None), Unwind())).wait(10)
        self.world.storage.store, self.world.storage.kept = Store(folder), {}
        return self.do(remember(**settings)).key("a")

    def wait(self, seconds=0.0):
        """Moves time on, and lets any search finish."""
        self._tick(self.now + seconds)
        while self.world.frame.working or not self.world.frame.settled:
            self._tick(self.now)
        return self

    def settle(self):
        """Waits out a transition, if one has begun."""
        self.wait()
        while not self.ready:
            self.wait(_LONGEST_TRANSITION).wait()
        return self

    def send(self, *inputs):
        return self.queue(*inputs).settle()

    def do(self, action):
        """Carries out effects directly, to set a scene. `action` may be a function of the context."""
        return self.post(Decide(action) if callable(action) else action).settle()

    def on(self, day):
        self.world.clock.today = lambda: day
        return self.wait()

    def press(self, name, role=None):
        return self.send(Request(self.control(name, role).key, activate=True))

    def choose(self, group, option):
        (element,) = (
            e for e in self.all(Role.OPTION) if (e.widget.description, e.widget.label) == (group, option)
        )
        return self.send(Request(element.key, activate=True))

    def fill(self, name, value):
        return self.send(Request(self.control(name).key, value=value))

    def key(self, *names, **modifiers):
        for name in names:
            self.send(Key(name, **modifiers), KeyUp(name))
        return self

    def type(self, text):
        return self.send(*map(Typed, text))

    def click(self, name, times=1):
        clicks = (PointerButton(down=True), PointerButton(down=False)) * times
        return self.send(PointerMoved(*self.control(name).rect.centre), *clicks)

    def place(self, *cells):
        for cell in cells:
            self.send(Request(f"cell {cell}", activate=True))
        return self

    def queue(self, *inputs):
        """As `send`, but nothing happens until the next tick."""
        self.world.inputs.queue.extend(inputs)
        return self

    def post(self, effects):
        """As `do`, but nothing happens until the next tick."""
        self.world.events.post(self.layer, effects)
        return self

    def tick(self, seconds=0.0):
        """One frame, whatever is left undone."""
        self._tick(self.now + seconds)
        return self

    def effects(self, kind):
        return [effect for effect in self.listener.effects if isinstance(effect, kind)]

    @property
    def sounds(self):
        return [sound.name for sound in self.effects(Sound)]

    @property
    def told(self):
        """Every notice and announcement so far."""
        return [effect.text for effect in self.effects(Notify | Say)]
