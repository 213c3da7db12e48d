"""Makes the effects that have been posted due, for the systems that follow to carry out."""

from oxs.resources import Clock, Events, Frame, Inputs
from oxs.screens.effects import AskToQuit, Decide, EndSession, IgnoreSecondPress, Quit, Unwind
from oxs.systems.layers import Contexts, screen_of, stack
from oxs.systems.system import System
from oxs.ui.effects import Escape, Notify, Rumble, Say, Shake, Sound
from oxs.ui.widget import Effect, effects_of

_SCREENS_UNCHANGED_BY = (Sound, Say, Rumble, Shake, Notify)
_DOUBLE_PRESS_SECONDS = 0.35


class DispatchSystem(System):
    events: Events
    frame: Frame
    inputs: Inputs
    clock: Clock
    contexts: Contexts

    def process(self) -> None:
        events = self.events
        posted, events.posted = events.posted, []
        events.due = [(sender, each) for sender, effect in posted for each in self._resolved(sender, effect)]
        if any(not isinstance(effect, _SCREENS_UNCHANGED_BY) for _, effect in events.due):
            self.frame.changed = True

    def _resolved(self, sender: int, effect: Effect) -> list[Effect]:
        """Some effects only stand for what the screens would do."""
        context = self.contexts.of
        match effect:
            case Escape():
                effects = screen_of(sender).on_escape(context(sender))
            case Decide(decide):
                effects = decide(context(sender))
            case IgnoreSecondPress():
                self.inputs.presses_held_until = self.clock.now + _DOUBLE_PRESS_SECONDS
                return []
            case AskToQuit():
                questions = (screen_of(layer).before_quit(context(layer)) for layer in reversed(stack()))
                asked = any(screen_of(layer).asks_to_quit for layer in stack())
                effects = Quit() if asked else next(filter(None, questions), Quit())
            case Quit(forced):
                self.frame.running = False
                farewells = tuple(screen_of(layer).on_quit(context(layer)) for layer in stack())
                effects = (None if forced else farewells, EndSession(forfeit=False), Unwind())
            case _:
                return [effect]
        return [each for part in effects_of(effects) for each in self._resolved(sender, part)]
