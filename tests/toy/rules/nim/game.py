"""Nim: take one stick or two from the heap. Whoever takes the last one wins."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from oxs.rules.game import SEATS, Command, Outcome, Step, other


@dataclass(frozen=True)
class Format:
    sticks: int = 7


class Take(Command):
    sticks: int

    def __post_init__(self):
        if self.sticks not in (1, 2):
            raise ValueError("take one stick or two")


@dataclass(frozen=True)
class Match:
    """It has one round, for which it stands itself."""

    format: Format
    takes: tuple[int, ...] = ()
    outcome: Outcome | None = None

    number, replay = 1, 0
    finished_rounds = property(lambda self: (self,) if self.outcome else ())
    left = property(lambda self: self.format.sticks - sum(self.takes))


class Nim:
    key, reconnect_seconds = "nim", 30.0
    options_type, command_types, event_types = Format, (Take,), ()
    state_type = view_type = Match
    concrete_types = MappingProxyType({})

    def start(self, options, previous, now, chance):
        return Step(Match(options))

    def apply(self, state, seat, command, now, chance):
        state = replace(state, takes=(*state.takes, min(command.sticks, state.left)))
        return Step(state if state.left else replace(state, outcome=Outcome(seat)))

    def forfeit(self, state, seat, whole_match, now):
        return Step(replace(state, outcome=Outcome(other(seat), by_forfeit=True)))

    def view(self, state, seat):
        return state

    def awaited(self, state):
        return () if state.outcome else (SEATS[len(state.takes) % 2],)

    def deadline(self, state):
        return None

    def outcome(self, state):
        return state.outcome

    def playable_apart(self, options):
        return True

    def could_show(self, view, options, seat, now):
        return view.format == options

    def could_tell(self, event, view):
        return False


NIM = Nim()
