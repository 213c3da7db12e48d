"""What a screen reader is given, for a game with no window."""

from oxs.devices.outline import focus_of
from oxs.systems.reader import ReaderSystem


def connect_reader(world, reader):
    world.add(
        ReaderSystem(
            world.events, world.frame, world.inputs, world.clock, world.contexts, world.display, reader
        )
    )


class Ears:
    """Stands in for the link to a reader. It hears each utterance, and a change in the focus as `<name>`."""

    def __init__(self, game):
        self.game, self.items, self.heard, self._begun = game, [], [], True
        connect_reader(game.world, self)
        self.listen()

    def listen(self, seconds=0.2):
        """Returns all that is new."""
        self.game.settle().wait(seconds).wait(0.2)
        heard, self.heard = self.heard, []
        return heard

    def said(self, seconds=0.2):
        """The new utterances alone."""
        return [each for each in self.listen(seconds) if not each.startswith("<")]

    def poll(self):
        begun, self._begun = self._begun, False
        return True, begun

    def publish(self, items, words_follow):
        if _about_the_focus(items) != _about_the_focus(self.items):
            self.heard.append(f"<{focus_of(items).name}>" if focus_of(items) else "<>")
        self.items = items

    def say(self, words):
        self.heard.append(words)

    def follow_window(self):
        pass

    def next_request(self):
        return None


def _about_the_focus(items):
    """All whose change a reader would speak: the focus, and the descriptions of what it is in."""
    focus = focus_of(items)
    return focus and (
        focus.path,
        focus.name,
        [i.description for i in items if focus.path[: len(i.path)] == i.path],
    )
