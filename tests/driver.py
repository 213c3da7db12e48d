"""Plays the game as a person would, by the roles and names of its controls. Time is a number it moves on."""

from functools import cache

from oxs.app import World
from oxs.render.fonts import Fonts
from oxs.screens.effects import Decide, EndSession, Preview, Unwind, remember
from oxs.storage.store import Store
from oxs.systems.system import System
from oxs.ui.effects import Notify, Say, Sound
from oxs.ui.geometry import Viewport
from oxs.ui.input import Key, KeyUp, PointerButton, PointerMoved, Request, Typed
from oxs.ui.widget import CONTROLS, Role

fonts = cache(Fonts)
_LONGEST_TRANSITION = 0.7


class Listener(System):
    """Notes every effect."""

    def __init__(self, state):
        super().__init__(state)
        self.effects = []

    def process(self):
        self.effects += [effect for _, effect in self.state.mail.due]


class Driver:
    def __init__(self, world, tick=None):
        self.world, self.state = world, world.state
        self._tick = tick or world.tick
        self.listener = Listener(self.state)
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
        self.state.store, self.state.kept = Store(folder), {}
        return self.do(remember(**settings)).key("a")

    def wait(self, seconds=0.0):
        """Moves time on, and lets any search finish."""
        self._tick(self.state.now + seconds)
        while self.state.working or not self.state.settled:
            self._tick(self.state.now)
        return self

    def settle(self):
        """Waits out a transition, if one has begun."""
        self.wait()
        while self.state.passage or self.state.now < self.state.held_until:
            self.wait(_LONGEST_TRANSITION).wait()
        return self

    def send(self, *inputs):
        self.state.inputs.extend(inputs)
        return self.settle()

    def do(self, action):
        """Carries out effects directly, to set a scene. `action` may be a function of the context."""
        self.state.mail.post(self.state.top, Decide(action) if callable(action) else action)
        return self.settle()

    def on(self, day):
        self.state.calendar = lambda: day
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
        self.state.inputs.extend(inputs)
        return self

    def post(self, effects):
        """As `do`, but nothing happens until the next tick."""
        self.state.mail.post(self.state.top, effects)
        return self

    def tick(self, seconds=0.0):
        """One frame, whatever is left undone."""
        self._tick(self.now + seconds)
        return self

    now = property(lambda self: self.state.now)
    store = property(lambda self: self.state.store)
    settings = property(lambda self: self.state.settings)
    session = property(lambda self: self.state.session)
    running = property(lambda self: self.state.running)
    notices = property(lambda self: self.state.notices)
    top = property(lambda self: self.state.top.screen)
    theme = property(lambda self: self.state.top.theme)
    tree = property(lambda self: self.state.top.tree)
    focused = property(lambda self: self.state.top.surface.focused)
    typesetter = property(lambda self: self.state.typesetter)
    context = property(lambda self: self.state.context(self.state.top))
    showing = property(lambda self: [layer.screen for layer in (*self.state.showing, self.state.hud)])

    def element(self, key):
        return self.state.top.surface.elements.get(key)

    @property
    def screen(self):
        return type(self.state.top.screen).__name__

    @property
    def elements(self):
        return list(self.state.top.surface.elements.values())

    def all(self, role):
        return [element for element in self.elements if element.widget.role is role]

    def control(self, name, role=None):
        roles = {role} if role else CONTROLS
        found = [e for e in self.elements if e.widget.role in roles and e.widget.label == name]
        assert len(found) == 1, f"{len(found)} controls named {name!r} among {self.names}"
        return found[0]

    @property
    def names(self):
        return [element.widget.label for element in self.elements if element.widget.role in CONTROLS]

    @property
    def words(self):
        """Everything that a screen reader could read on the top layer."""
        return "\n".join(element.widget.label for element in self.elements if element.widget.label)

    @property
    def status(self):
        return self.all(Role.STATUS)[0].widget.label

    @property
    def focus(self):
        return self.state.top.surface.focused.widget.label

    @property
    def board(self):
        """The cells as `X`, `O` and `.`, read from their names."""
        marks = {"empty": ".", "ghost": "X", "skull": "O"}
        names = [element.widget.label.rpartition(" ")[2] for element in self.all(Role.CELL)]
        return "".join(marks.get(name, name) for name in names)

    def effects(self, kind):
        return [effect for effect in self.listener.effects if isinstance(effect, kind)]

    @property
    def sounds(self):
        return [sound.name for sound in self.effects(Sound)]

    @property
    def told(self):
        """Every notice and announcement so far."""
        return [effect.text for effect in self.effects(Notify | Say)]
