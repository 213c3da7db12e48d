"""The one authority over a match: seats, clock, pause, forfeit, rematch and reconnection.

Local play, a host and the room server all use it alike. It does no I/O: each call takes the time and
returns the updates to deliver, in order, to the seats that are here.
"""

from dataclasses import replace
from random import Random
from typing import Any, Generic

from oxs.rules.game import (
    SEATS,
    Command,
    Event,
    Game,
    Options,
    RefusedError,
    Seat,
    State,
    Step,
    View,
    other,
    with_seat,
)
from oxs.rules.players import Colour, Player, clean_name, told_apart
from oxs.rules.refusals import Refusal
from oxs.table.messages import (
    Chair,
    Forfeit,
    ForfeitOpponent,
    Leave,
    MatchEnded,
    MatchStarted,
    Pause,
    PauseDeclined,
    Presence,
    PresenceChanged,
    Ready,
    Resume,
    Resync,
    TableView,
    Update,
)

CLAIM_AFTER_DROP = 10.0
CLAIM_AFTER_SILENCE = 120.0

# Not messages: they cross the network, and no screen names an empty chair.
_VACANT = (Chair(Player("Player 1", Colour.BLUE)), Chair(Player("Player 2", Colour.ORANGE)))


class Table(Generic[Options, State, View]):
    def __init__(
        self, game: Game[Options, State, View], options: Options, chance: Random, now: float
    ) -> None:
        self.game = game
        self.options = options
        self.chairs = _VACANT
        self._chance = chance
        self._state: State | None = None
        self._match_number = 0
        self._revision = 0
        # A seat's game command must have been made from this revision or a later one.
        self._valid_from = (0, 0)
        self._now = now
        self._clock = 0.0
        self._last_move_at = 0.0
        self._dropped_at = (now, now)
        self._events: list[Event] = []

    @property
    def playing(self) -> bool:
        return self._state is not None and self.game.outcome(self._state) is None

    @property
    def free_seat(self) -> Seat | None:
        """Where a newcomer would sit. Once play has begun, the seats belong to those who began it."""
        return next((seat for seat in SEATS if self.chairs[seat].presence == Presence.EMPTY), None)

    def sit(self, seat: Seat, player: Player, now: float) -> list[Update[Options, View]]:
        self._advance(now)
        player = replace(player, name=clean_name(player.name, _VACANT[seat].player.name))
        if self.chairs[other(seat)].presence != Presence.EMPTY:
            player = told_apart(player, self.chairs[other(seat)].player)
        self._change_chair(seat, player=player)
        self._set_presence(seat, Presence.HERE)
        return self._publish()

    def drop(self, seat: Seat, now: float) -> list[Update[Options, View]]:
        """The seat's connection is lost. It is held for the game's reconnection window."""
        self._advance(now)
        if self.chairs[seat].presence == Presence.HERE:
            self._dropped_at = with_seat(self._dropped_at, seat, now)
            self._set_presence(seat, Presence.DROPPED)
        return self._publish()

    def rejoin(self, seat: Seat, now: float) -> list[Update[Options, View]]:
        self._advance(now)
        if self.chairs[seat].presence == Presence.DROPPED:
            self._set_presence(seat, Presence.HERE)
        return self._publish()

    def tick(self, now: float) -> list[Update[Options, View]]:
        """Lets deadlines pass. It is cheap, and returns nothing when nothing happened."""
        before = self._revision
        self._advance(now)
        return self._publish() if self._revision != before else []

    def submit(self, seat: Seat, command: Command, revision: int, now: float) -> list[Update[Options, View]]:
        """`revision` is that of the view the command was made from, so that none is applied twice or late."""
        updates = self.tick(now)
        if isinstance(command, Resync):
            return updates or [Update(self.view(seat))]
        try:
            self._obey(seat, command, revision)
        except RefusedError as error:
            return [*updates, Update(self.view(seat), refusal=error.refusal)]
        return updates + self._publish()

    def view(self, seat: Seat) -> TableView[Options, View]:
        state = self._state
        rival = other(seat)
        waited = self._now - self._dropped_at[rival]
        dropped = self.chairs[rival].presence == Presence.DROPPED
        return TableView(
            seat=seat,
            revision=self._revision,
            options=self.options,
            chairs=self.chairs,
            match_number=self._match_number,
            match=None if state is None else self.game.view(state, seat),
            outcome=None if state is None else self.game.outcome(state),
            awaited=() if state is None else self.game.awaited(state),
            clock=self._clock,
            clock_running=self._clock_running,
            reconnect_left=max(0.0, self.game.reconnect_seconds - waited) if dropped else None,
            claim_in=self._claim_in(seat),
        )

    def _obey(self, seat: Seat, command: Command, revision: int) -> None:
        state = self._state
        if self.chairs[seat].presence != Presence.HERE:
            raise RefusedError(Refusal.YOU_LEFT)
        if isinstance(command, Leave):
            self._vacate(seat)
        elif isinstance(command, Ready):
            self._ready(seat, command.ready)
        elif state is None or not self.playing:
            raise RefusedError(Refusal.NO_MATCH)
        elif isinstance(command, Pause):
            self._change_chair(seat, wants_pause=True)
        elif isinstance(command, Resume):
            if self.chairs[other(seat)].wants_pause and not self.chairs[seat].wants_pause:
                self._events.append(PauseDeclined(seat))
            self._change_both(wants_pause=False)
        elif isinstance(command, Forfeit):
            self._forfeit(seat, command.whole_match)
        elif isinstance(command, ForfeitOpponent):
            self._claim(seat)
        elif not self._clock_running:
            raise RefusedError(Refusal.PAUSED)
        elif not self._valid_from[seat] <= revision <= self._revision:
            raise RefusedError(Refusal.TOO_LATE)
        else:
            self._take(self.game.apply(state, seat, command, self._clock, self._chance), by=seat)

    def _ready(self, seat: Seat, ready: bool) -> None:
        if self.playing:
            raise RefusedError(Refusal.MATCH_BEGUN)
        if self.chairs[other(seat)].presence == Presence.LEFT:
            raise RefusedError(Refusal.OPPONENT_LEFT)
        self._change_chair(seat, ready=ready)
        if all(chair.ready for chair in self.chairs):
            self._change_both(ready=False)
            self._match_number += 1
            self._events.append(MatchStarted())
            self._take(self.game.start(self.options, self._state, self._clock, self._chance))

    def _claim(self, seat: Seat) -> None:
        if self._claim_in(seat) != 0:
            raise RefusedError(Refusal.OPPONENT_HAS_TIME)
        if self.chairs[other(seat)].presence == Presence.DROPPED:
            self._vacate(other(seat))
        else:
            self._forfeit(other(seat), whole_match=True)

    def _claim_in(self, seat: Seat) -> float | None:
        rival = other(seat)
        if self._state is None or not self.playing:
            return None
        if self.chairs[rival].presence == Presence.DROPPED:
            return max(0.0, self._dropped_at[rival] + CLAIM_AFTER_DROP - self._now)
        if self._clock_running and self.game.awaited(self._state) == (rival,):
            return max(0.0, self._last_move_at + CLAIM_AFTER_SILENCE - self._clock)
        return None

    def _forfeit(self, seat: Seat, whole_match: bool) -> None:
        if self._state is not None and self.playing:
            self._take(self.game.forfeit(self._state, seat, whole_match, self._clock))
            self._change_both(wants_pause=False)

    def _vacate(self, seat: Seat) -> None:
        self._forfeit(seat, whole_match=True)
        self._change_both(ready=False)
        self._set_presence(seat, Presence.EMPTY if self._state is None else Presence.LEFT)

    def _take(self, step: Step[State], by: Seat | None = None) -> None:
        awaited_before = () if self._state is None else self.game.awaited(self._state)
        self._state = step.state
        self._events += step.events
        self._revision += 1
        self._last_move_at = self._clock
        for seat in SEATS:
            # When both seats act at once, as with secrets, neither outdates the other's command.
            if by != other(seat) or seat not in awaited_before:
                self._valid_from = with_seat(self._valid_from, seat, self._revision)
        if outcome := self.game.outcome(step.state):
            self._change_both(wants_pause=False)
            self._events.append(MatchEnded(outcome))

    def _advance(self, now: float) -> None:
        running = self._clock_running
        if running:
            self._clock += now - self._now
        self._now = now
        if running and self._state is not None:
            deadline = self.game.deadline(self._state)
            if deadline is not None and deadline <= self._clock:
                self._take(self.game.expire(self._state, self._clock, self._chance))
        for seat in sorted(SEATS, key=self._dropped_at.__getitem__):  # the first to go is the one to lose
            overdue = now - self._dropped_at[seat] >= self.game.reconnect_seconds
            if overdue and self.chairs[seat].presence == Presence.DROPPED:
                self._vacate(seat)

    @property
    def _clock_running(self) -> bool:
        first, second = self.chairs
        both_here = first.presence == second.presence == Presence.HERE
        return both_here and self.playing and not (first.wants_pause and second.wants_pause)

    def _set_presence(self, seat: Seat, presence: Presence) -> None:
        self._change_chair(seat, presence=presence, ready=False)
        self._events.append(PresenceChanged(seat, presence))

    def _change_chair(self, seat: Seat, **changes: Any) -> None:
        self.chairs = with_seat(self.chairs, seat, replace(self.chairs[seat], **changes))
        self._revision += 1

    def _change_both(self, **changes: Any) -> None:
        for seat in SEATS:
            self._change_chair(seat, **changes)

    def _publish(self) -> list[Update[Options, View]]:
        events, self._events = tuple(self._events), []
        here = (seat for seat in SEATS if self.chairs[seat].presence == Presence.HERE)
        return [Update(self.view(seat), events) for seat in here]
