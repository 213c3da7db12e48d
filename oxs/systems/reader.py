"""While a screen reader listens: publishes the top layer when it changes, announces, and takes requests."""

from oxs.components.layer import Layer
from oxs.components.state import AppState
from oxs.devices.outline import Item, introduction, outline, sentences
from oxs.devices.reader import Reader
from oxs.systems.system import System
from oxs.ui.effects import Notify, Say


class ReaderSystem(System):
    def __init__(self, state: AppState, reader: Reader) -> None:
        super().__init__(state)
        self._reader = reader
        self._layer: Layer | None = None
        self._seen: object = None
        self._items: list[Item] = []
        self._unsaid: list[str] = []

    def process(self) -> None:
        state = self.state
        listening, begun = self._reader.poll()
        if not (listening and state.running):
            return
        if begun:
            self._layer = None
            # Notices given at launch come before any reader can have noticed the window.
            self._unsaid = list(state.notices)
        self._unsaid += [effect.text for _, effect in state.mail.due if isinstance(effect, Say | Notify)]
        if not state.settled:
            return
        self._publish()
        self._reader.follow_window()
        # A request names its control, so it cannot land on the wrong screen, and may wait out a transition.
        if state.now >= state.input_held_until and (request := self._reader.next_request()):
            state.inputs.append(request)

    def _publish(self) -> None:
        layer, surface = self.state.top, self.state.top.surface
        seen, opened = (surface.elements, surface.focus, surface.edit), layer is not self._layer
        if not (opened or self._unsaid or seen != self._seen):
            return
        items, saying = outline(surface, self.state.viewport.scale), list(dict.fromkeys(self._unsaid))
        if opened:
            # Readers drop what they were saying when focus moves, so the words come after it.
            self._reader.publish(items, new_screen=True)
            saying.insert(0, introduction(items))
        if any(saying) or (items != self._items and not opened):
            self._reader.publish(items, sentences(saying))
        self._layer, self._seen, self._items, self._unsaid = layer, seen, items, []
