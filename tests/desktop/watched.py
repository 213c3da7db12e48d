"""The real game in a real window, which also writes down what it shows so that a test can wait for it."""

import json
import signal
import sys
from collections import deque
from pathlib import Path

import esper

from oxs import app
from oxs.cli.main import main
from oxs.screens.effects import EndSession, Unwind
from oxs.ui.input import Key, KeyUp, Typed
from oxs.ui.widget import CONTROLS, Role
from tests.desktop.desktop import wait_for
from tests.onlooker import Onlooker


class Watched:
    """A `Game`, with what it last wrote down."""

    def __init__(self, desktop, *arguments, runner=(), **options):
        if "data" in options:
            (options["data"] / "shown.json").unlink(missing_ok=True)
        self.game = desktop.launch(*arguments, command=(*runner, sys.executable, "-m", __name__), **options)
        self.until(lambda shown: shown["screen"] != "Splash")

    def __getattr__(self, name):
        return getattr(self.game, name)

    @property
    def shown(self):
        path = self.data / "shown.json"
        return json.loads(path.read_text()) if path.exists() else {"ready": False}

    def until(self, condition):
        """Waits until it is taking input and `condition` holds for what it shows."""

        def holds():
            assert self.process.poll() is None, self.printed
            shown = self.shown
            return shown["ready"] and condition(shown) and shown

        return wait_for(holds, lambda: self.shown)

    def expect(self, **facts):
        return self.until(lambda shown: all(shown[name] == value for name, value in facts.items()))

    def settled_picture(self):
        """The backdrop is never black, so a black corner has not been drawn."""

        def drawn():
            picture = self.picture()
            corner = picture.getpixel((picture.width - 1, picture.height - 1))
            return any(corner) and picture == self.picture() and picture

        self.expect(still=True)
        return wait_for(drawn, "a whole picture")

    def comes_to(self, picture):
        wait_for(lambda: self.picture().tobytes() == picture.tobytes(), "the right picture")

    def centre(self, name):
        return self.until(lambda shown: name in shown["controls"])["controls"][name]

    def go_home(self):
        """Starts afresh at the main menu, sooner than a new process could."""
        visits = self.shown["visits"]
        self.process.send_signal(signal.SIGUSR1)
        self.expect(screen="MainMenu", visits=visits + 1)

    def press(self, name, times=1):
        self.click(*self.centre(name), times)


def at_rest(folder):
    """A data folder for a game that comes to rest at once, so that only a change makes it draw."""
    folder.mkdir()
    (folder / "settings.toml").write_text("[accessibility]\nreduced_motion = true\n")
    return folder


class _Scribe(Onlooker, esper.Processor):
    def __init__(self, world, path):
        super().__init__(world)
        self._path, self._written = path, None
        self._homesick, self._visits = False, 0
        signal.signal(signal.SIGUSR1, lambda *_: setattr(self, "_homesick", True))

    def process(self):
        world = self.world
        if self._homesick:
            self._homesick, self._visits = False, self._visits + 1
            world.events.post(self.layer, (EndSession(forfeit=False), Unwind()))
        elements = [(e.widget, e.rect) for e in self.elements]
        focused, scale = self.focused, world.display.viewport.scale
        marks = [widget.label.rpartition(" ")[2] for widget, _ in elements if widget.role is Role.CELL]
        shown = {
            "ready": world.frame.settled and self.ready,
            "still": not world.frame.moving,
            "screen": self.screen,
            "visits": self._visits,
            "hover": self.hovered and self.hovered.widget.label,
            "digits": world.inputs.queue.digits,
            "repeats": world.inputs.queue.repeats,
            "releases": world.inputs.queue.releases,
            "size": world.display.viewport,
            "fullscreen": world.display.fullscreen,
            "words": [widget.label for widget, _ in elements if widget.label],
            "focus": focused and focused.widget.label,
            "value": focused and focused.widget.value,
            "board": "".join(marks).replace("empty", "."),
            "notices": self.notices,
            "controls": {w.label: [at * scale for at in r.centre] for w, r in elements if w.role in CONTROLS},
        }
        if world.frame.settled and shown != self._written:
            self._written = shown
            self._path.parent.mkdir(exist_ok=True)
            self._path.with_suffix(".new").write_text(json.dumps(shown))
            self._path.with_suffix(".new").replace(self._path)


class _Inputs(deque):
    """Notes each digit that would work a keypad, and counts the keys that repeat or come up."""

    digits, repeats, releases = "", 0, 0

    def popleft(self):
        match event := super().popleft():
            case Key(name) | Typed(name) if name.isdigit():
                self.digits += name
            case Key(repeat=True):
                self.repeats += 1
            case KeyUp():
                self.releases += 1
        return event


class _WatchedApp(app.App):
    def __init__(self, launch):
        super().__init__(launch)
        self.world.inputs.queue = _Inputs()
        self.world.add(_Scribe(self.world, Path(launch.folder) / "shown.json"))


if __name__ == "__main__":
    app.App = _WatchedApp
    sys.exit(main())
