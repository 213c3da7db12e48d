"""The one authority over a match: seats, clock, pause, forfeit, rematch and reconnection.

Local play, a host and the room server all use it alike. It does no I/O: each call takes the time and
returns the updates to deliver, in order, to the seats that are here.
"""

from dataclasses import replace
from random import Random
from typing import Any, Generic

from oxs.records import Record
from oxs.rules.game import (
    SEATS,
    Command,
    Event,
    Game,
    Options,
    Outcome,
    RefusedError,
    Seat,
    State,
    Step,
    View,
    other,
    with_seat,
)
from oxs.rules.players import Colour, Player, clean_name, name_key, told_apart
from oxs.rules.refusals import Refusal
from oxs.table.games import GAMES
from oxs.table.messages import (
    HOST,
    Abilities,
    Chair,
    ChangeGame,
    Evening,
    Forfeit,
    ForfeitOpponent,
    GameChanged,
    Leave,
    MatchAbandoned,
    MatchEnded,
    MatchStarted,
    Parties,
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


class SavedTable(Record, Generic[Options, State]):
    """All that a table needs to go on in another program. Servers store it, so it may only gain additions."""

    options: Options
    state: State | None
    chairs: tuple[Chair, Chair]
    seat_abilities: tuple[Abilities, Abilities]
    evening: Evening
    match_number: int
    revision: int
    valid_from: tuple[int, int]
    clock: float
    last_move_at: float


class Table(Generic[Options, State, View]):
    """A table that is reached over the network is given the `abilities` of the program that holds it.

    It is `closed` when a seat of release 1.0.0 cannot be shown what has become of its match.
    """

    def __init__(
        self,
        game: Game[Options, State, View],
        options: Options,
        chance: Random,
        now: float,
        abilities: Abilities | None = None,
    ) -> None:
        self.game = game
        self.options = options
        self.chairs = _VACANT
        self.closed = False
        self._parties = Parties((abilities, abilities), abilities) if abilities else None
        self._evening = Evening()
        self._chance = chance
        self._state: State | None = None
        self._match_number = 0
        self._revision = 0
        # A seat's game command, or its Ready in a lobby, must be made from this revision or a later one.
        self._valid_from = (0, 0)
        self._now = now
        self._clock = 0.0
        self._last_move_at = 0.0
        self._dropped_at = (now, now)
        self._excused = (False, False)
        self._events: list[Event] = []

    @property
    def revision(self) -> int:
        return self._revision

    @property
    def playing(self) -> bool:
        return self._state is not None and self.game.outcome(self._state) is None

    @property
    def outlives_matches(self) -> bool:
        """Whether everyone who is seated can follow the table back to its lobby."""
        return self._parties is not None and all(each.changes_game for each in self._parties.seats)

    @property
    def free_seat(self) -> Seat | None:
        """Where a newcomer would sit."""
        free = (Presence.EMPTY, Presence.LEFT) if self.outlives_matches else (Presence.EMPTY,)
        return next((seat for seat in SEATS if self.chairs[seat].presence in free), None)

    def sit(
        self, seat: Seat, player: Player, now: float, abilities: Abilities | None = None
    ) -> list[Update[Options, View]]:
        """The evening's score stands if this is the seat's last player again, going by the name."""
        updates = self.tick(now)
        if self.chairs[seat].presence == Presence.LEFT:
            self._clear()
        player = replace(player, name=clean_name(player.name, _VACANT[seat].player.name))
        if self.chairs[other(seat)].presence != Presence.EMPTY:
            player = told_apart(player, self.chairs[other(seat)].player)
        if name_key(player.name) != name_key(self.chairs[seat].player.name):
            self._evening = Evening(cleared=self._evening.cleared)
        self._change_chair(seat, player=player)
        self._note_abilities(seat, abilities)
        self._set_presence(seat, Presence.HERE)
        return updates + self._publish()

    def drop(self, seat: Seat, now: float, excused: bool = False) -> list[Update[Options, View]]:
        """The seat's connection is lost. It is held for the game's reconnection window.

        It is `excused` if the fault lies with the authority. Its window then starts afresh, and if the match
        loses a player before it is back, nobody wins.
        """
        self._advance(now)
        presence = self.chairs[seat].presence
        if presence == Presence.HERE or (presence == Presence.DROPPED and excused):
            self._dropped_at = with_seat(self._dropped_at, seat, now)
            self._set_presence(seat, Presence.DROPPED)
            self._excused = with_seat(self._excused, seat, excused)
        return self._publish()

    def give_up_on(self, seat: Seat, now: float) -> list[Update[Options, View]]:
        """Ends a dropped seat's window early."""
        self._dropped_at = with_seat(self._dropped_at, seat, now - 2 * self.game.reconnect_seconds)
        return self.tick(now)

    def rejoin(
        self, seat: Seat, now: float, abilities: Abilities | None = None
    ) -> list[Update[Options, View]]:
        """A seat that has lost its match by staying away comes back to the room too, if its program can."""
        updates, presence = self.tick(now), self.chairs[seat].presence
        if presence == Presence.DROPPED or (
            presence == Presence.LEFT and abilities and abilities.changes_game
        ):
            self._set_presence(seat, Presence.HERE)
        if self.chairs[seat].presence == Presence.HERE:
            self._note_abilities(seat, abilities)
        return updates + self._publish()

    def save(self) -> SavedTable[Options, State]:
        assert self._parties, "only a table on the network is saved"
        return SavedTable(
            *(self.options, self._state, self.chairs, self._parties.seats, self._evening),
            *(self._match_number, self._revision, self._valid_from, self._clock, self._last_move_at),
        )

    def restore(self, saved: SavedTable[Options, State]) -> None:
        """Whoever was seated is now waited for, and the clock stands where it was saved."""
        self._state, self.chairs, self._evening = saved.state, saved.chairs, saved.evening
        self._match_number, self._revision = saved.match_number, saved.revision
        self._valid_from, self._clock, self._last_move_at = saved.valid_from, saved.clock, saved.last_move_at
        for seat in SEATS:
            self._note_abilities(seat, saved.seat_abilities[seat])
            self.drop(seat, self._now, excused=True)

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
            evening=self._evening,
            parties=None if self.playing else self._parties,
        )

    def _obey(self, seat: Seat, command: Command, revision: int) -> None:
        state = self._state
        if self.chairs[seat].presence != Presence.HERE:
            raise RefusedError(Refusal.YOU_LEFT)
        if isinstance(command, Leave):
            self._vacate(seat)
        elif isinstance(command, ChangeGame):
            self._change_game(seat, command.game, command.options)
        elif isinstance(command, Ready):
            if state is None and revision < self._valid_from[seat]:  # it agreed to other rules
                raise RefusedError(Refusal.TOO_LATE)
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

    def _change_game(self, seat: Seat, key: str, options: Any) -> None:
        if seat != HOST or self._parties is None:
            raise RefusedError(Refusal.HOST_CHOOSES)
        if self.playing:
            raise RefusedError(Refusal.MATCH_BEGUN)
        game = GAMES.get(key)
        if not (game and isinstance(options, game.options_type) and game.playable_apart(options)):
            raise RefusedError(Refusal.NOT_NOW)
        if obstacle := self._parties.obstacle(key, options):
            raise RefusedError(obstacle)
        self._clear()
        self.game, self.options = game, options
        self._events.append(GameChanged())

    def _clear(self) -> None:
        self._state, self._match_number = None, 0
        self._evening = replace(self._evening, cleared=self._evening.cleared + 1)
        self._change_both(ready=False, wants_pause=False)
        for seat in SEATS:
            if self.chairs[seat].presence == Presence.LEFT:
                self._change_chair(seat, presence=Presence.EMPTY)
        self._valid_from = (self._revision, self._revision)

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
            wait = max(0.0, self._dropped_at[rival] + CLAIM_AFTER_DROP - self._now)
            return None if self._excused[rival] else wait
        if self._clock_running and self.game.awaited(self._state) == (rival,):
            return max(0.0, self._last_move_at + CLAIM_AFTER_SILENCE - self._clock)
        return None

    def _forfeit(self, seat: Seat, whole_match: bool) -> None:
        if self._state is not None and self.playing:
            self._take(self.game.forfeit(self._state, seat, whole_match, self._clock))
            self._change_both(wants_pause=False)

    def _vacate(self, seat: Seat) -> None:
        self._note_abilities(seat, None)
        if self.playing and any(self._excused):
            self.closed = not self.outlives_matches
            self._clear()
            self._events.append(MatchAbandoned())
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
            self._count(outcome)

    def _count(self, outcome: Outcome) -> None:
        evening, winner = self._evening, outcome.winner
        if winner is None:
            self._evening = replace(evening, draws=evening.draws + 1)
        else:
            self._evening = replace(evening, wins=with_seat(evening.wins, winner, evening.wins[winner] + 1))

    def _note_abilities(self, seat: Seat, abilities: Abilities | None) -> None:
        if parties := self._parties:
            seats = with_seat(parties.seats, seat, abilities or parties.authority)
            self._parties = Parties(seats, parties.authority)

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
        self._excused = with_seat(self._excused, seat, False)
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
