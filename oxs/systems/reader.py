"""While a screen reader listens: publishes the top layer when it changes, announces, and takes requests."""

import itertools
import sys

import esper

from oxs.components.match import Thinking
from oxs.components.screen import Task
from oxs.devices.floor import Floor
from oxs.devices.narrator import Narrator
from oxs.devices.outline import Item, outline, steadied
from oxs.devices.reader import Reader
from oxs.resources import Clock, Display, Events, Frame, Inputs
from oxs.screens.common.hints import first_key, pad_name
from oxs.systems.controls import edit_on, focused_element
from oxs.systems.layers import Contexts, layout_of, notices, showing, stack, top
from oxs.systems.system import System
from oxs.ui.actions import Action
from oxs.ui.effects import Notify, Say
from oxs.ui.input import Device

_WORKING_SECONDS = 1.0


class ReaderSystem(System):
    events: Events
    frame: Frame
    inputs: Inputs
    clock: Clock
    contexts: Contexts
    display: Display
    reader: Reader
    _presses_heard: int = 0

    def __post_init__(self) -> None:
        self._visits = map(str, itertools.count())
        self._start_afresh()

    def process(self) -> None:
        listening, begun = self.reader.poll()
        if not (listening and self.frame.running):
            return
        if begun:
            self._start_afresh()
        self._news += [effect.text for _, effect in self.events.due if isinstance(effect, Say | Notify)]
        if self._presses_heard != self.inputs.presses_taken:
            self._presses_heard = self.inputs.presses_taken
            self._floor.clear()
        if not self.frame.settled or self._is_unready():
            return
        self._speak(changed=self._look())
        self.reader.follow_window()
        # A request names its control, so it cannot land on the wrong screen, and may wait out a transition.
        if self.clock.now >= self.inputs.all_held_until and (request := self.reader.next_request()):
            self.inputs.queue.append(request)

    def _start_afresh(self) -> None:
        self._narrator, self._floor = Narrator(reads_dialogs=sys.platform == "darwin"), Floor()
        self._layer: int | None = None
        self._visit = ""
        self._seen: object = None
        self._items: list[Item] = []
        # Notices given at launch come before any reader can have noticed the window.
        self._news: list[str] = list(notices())

    def _is_unready(self) -> bool:
        """A new screen that is still working out what to show, as a review is, gets a moment to finish."""
        working = top() != self._layer and any(
            task.layer == top() and thinking.not_before <= self.clock.now
            for _, (task, thinking) in esper.get_components(Task, Thinking)
        )
        return working and self.clock.now < self.inputs.all_held_until + _WORKING_SECONDS

    def _look(self) -> bool:
        """Returns whether there is anything new to publish or to say."""
        focused, edit = focused_element(top()), edit_on(top())
        focus = focused.key if focused else None
        seen = ([layout_of(layer).elements for layer in showing()], focus, edit)
        opened, before = top() != self._layer, self._items
        if not (opened or self._news or seen != self._seen):
            return False
        if opened:
            self._layer, self._visit = top(), next(self._visits)
        items = outline(
            layout_of(top()).elements.values(), focus, edit, self.display.viewport.scale, self._visit
        )
        self._seen, self._items = seen, steadied(items, before)
        self._narrate(opened, before)
        return self._items != before or self._narrator.has_words

    def _narrate(self, opened: bool, before: list[Item]) -> None:
        """The screen's title, then what happened, then how things stand."""
        narrator, items = self._narrator, self._items
        narrator.keep_only(stack())
        if opened:
            on_pad = self.inputs.device is Device.GAMEPAD
            key = (pad_name if on_pad else first_key)(self.contexts.of(top()), Action.READ)
            narrator.introduce(top(), items, key)
        narrator.confirm_choice(items, before)
        for words in dict.fromkeys(self._news):
            narrator.tell(words)
        self._news = []
        for layer in showing()[:-1]:  # online, play can go on behind a dialog
            narrator.follow(layer, outline(layout_of(layer).elements.values()), returned=False)
        narrator.follow(top(), items, returned=opened)

    def _speak(self, changed: bool) -> None:
        now, floor, narrator = self.clock.now, self._floor, self._narrator
        if changed or floor.can_release(now):
            self.reader.publish(floor.admit(self._items, now), words_follow=narrator.has_words)
        # Words invite an answer, so they also wait until a key would count.
        if narrator.has_words and floor.is_open(now) and now >= self.inputs.held_until:
            words = narrator.utterance()
            floor.occupy(words, now)
            self.reader.say(words)
