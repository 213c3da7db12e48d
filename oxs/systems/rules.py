"""The only owner of a Match: seats its players, submits their commands, and gives each Seat its view."""

import time
from collections.abc import Callable
from itertools import groupby
from random import Random
from typing import Any

import esper

from oxs.components.match import AtControls, Computer, Human, Match, Parting, Remote, Seat
from oxs.resources import Clock, Events, Frame, Storage
from oxs.rules import game
from oxs.rules.refusals import Refusal
from oxs.screens.effects import Agree, EndSession, Play, Recorder, SeatComputer, Send
from oxs.systems.layers import Contexts, screen_of, stack, top
from oxs.systems.seats import at_controls, current_match, seat_with, seats_of, session_of
from oxs.systems.system import System
from oxs.table.link import Link, LocalLink, Phase
from oxs.table.messages import Forfeit, Leave, Update
from oxs.ui.widget import Effect

# How long a player who has left an online match waits to be told the result.
_PARTING_SECONDS = 1.0


class PlayRemote(Effect):
    """`connect` is called once any earlier match has let go of its port."""

    connect: Callable[[], Link]
    recorder: Recorder
    remote: Remote


class RulesSystem(System):
    events: Events
    frame: Frame
    clock: Clock
    storage: Storage
    chance: Random
    contexts: Contexts

    def process(self) -> None:
        for _, effect in self.events.due:
            self._obey(effect, current_match())
        asked = any(isinstance(effect, Play | PlayRemote | Send | Agree) for _, effect in self.events.due)
        match = current_match() if asked or self.frame.first_pass else None
        if match and (updates := self._hear(match, self.clock.now)):
            self._tell_screens(match, updates)
        self._hear_partings(self.clock.now)
        began = time.perf_counter()
        while not self.frame.running and esper.get_component(Parting):  # no later frame will hear them
            time.sleep(0.005)
            self._hear_partings(self.clock.now + time.perf_counter() - began)

    def has_news(self, now: float) -> bool:
        """For between frames. What has arrived is kept for the next."""
        for _, match in esper.get_component(Match):
            match.unread += match.link.poll(now)
        return any(match.unread for _, match in esper.get_component(Match))

    def _obey(self, effect: Effect, match: int | None) -> None:
        if match and isinstance(effect, Play | PlayRemote | EndSession):
            ending = esper.component_for_entity(match, Match)
            if isinstance(effect, PlayRemote) and effect.recorder is ending.recorder:
                ending.recorder = None  # it goes on with the new link
            self._end(match, forfeit=isinstance(effect, EndSession) and effect.forfeit)
        match effect:
            case Play(computer=computer):
                link = LocalLink(effect.game, effect.options, effect.players, self.chance, self.clock.now)
                rival = (effect.computer_seat, Computer(computer)) if computer else (1, Human())
                _open(Match(link, effect.recorder), *rival)
            case PlayRemote(connect, recorder, remote):
                _open(Match(connect(), recorder), 1, remote)
            case Send(command, seat) if match:
                self._send(match, at_controls(match).number if seat is None else seat, command)
            case Agree(command) if match:
                first = at_controls(match).number
                for each in (first, game.other(first)):
                    self._send(match, each, command)
            case SeatComputer(player) if match and (seated := seat_with(match, Computer)):
                seated[1].player = player

    def _send(self, match: int, number: game.Seat, command: game.Command) -> None:
        link = esper.component_for_entity(match, Match).link
        for seat in seats_of(match).values():
            if seat.number == number and seat.view:
                link.send(number, command, seat.view.revision, self.clock.now)

    def _end(self, match: int, forfeit: bool) -> None:
        seat, now = at_controls(match), self.clock.now
        if not seat_with(match, Remote):
            if forfeit:
                self._send(match, seat.number, Forfeit(whole_match=True))
            self._hear(match, now)
            self._close(match)
        elif seat.view and seat.view.playing:
            self._send(match, seat.number, Leave())
            esper.add_component(match, Parting(now + _PARTING_SECONDS))
            self._hear_partings(now)  # a host hears at once, and so frees its port
        else:
            self._close(match)

    def _hear_partings(self, now: float) -> None:
        """Leaving is a forfeit, but only the authority's word makes it one to record."""
        for entity, (match, parting) in esper.get_components(Match, Parting):
            self._hear(entity, now)
            view = at_controls(entity).view
            if (
                (view and view.outcome)
                or now >= parting.until
                or match.link.status.phase is not Phase.CONNECTED
            ):
                self._close(entity)

    def _close(self, match: int) -> None:
        self._record(match, closing=True)
        esper.component_for_entity(match, Match).link.close()
        for entity in (match, *seats_of(match)):
            esper.delete_entity(entity, immediate=True)

    def _hear(self, entity: int, now: float) -> list[Update[Any, Any]]:
        match = esper.component_for_entity(entity, Match)
        updates, match.unread = match.unread + match.link.poll(now), []
        if not updates:
            return []
        latest, seats = updates[-1].view, seats_of(entity)
        if not any(seat.view is latest for seat in seats.values()):  # a link that is down repeats its last
            match.heard_at = now
        if remote := seat_with(entity, Remote):  # only the table knows which seat is ours
            at_controls(entity).number, remote[0].number = latest.seat, game.other(latest.seat)
        _pass_controls(seats, latest.awaited)
        for _, sitting in groupby(updates, lambda update: update.view.cleared):  # none goes unrecorded
            views = {update.view.seat: update.view for update in sitting}
            for seat in seats.values():
                seat.view = views.get(seat.number, seat.view)
            self._record(entity)
        return updates

    def _record(self, match: int, closing: bool = False) -> None:
        if recorder := esper.component_for_entity(match, Match).recorder:
            recorder(session_of(match, closing), self.storage.store)

    def _tell_screens(self, match: int, updates: list[Update[Any, Any]]) -> None:
        session, context = session_of(match), self.contexts.of
        self.frame.changed = True
        for update in updates:
            for event in update.events if update.view.seat == session.own_seat else ():
                for layer in stack():
                    screen, ctx = screen_of(layer), context(layer)
                    self.events.post(layer, screen.on_event(event, ctx))
                    if screen.summons(ctx):  # those above are about to close, and their match may be gone
                        break
            # A command that came too late was a double press, or lost a race: there is nothing to tell.
            if update.refusal not in (None, Refusal.TOO_LATE) and update.view.seat != session.computer_seat:
                self.events.post(top(), screen_of(top()).on_refusal(update.refusal_words, context(top())))


def _open(match: Match, rival_seat: game.Seat, rival: Human | Computer | Remote) -> None:
    entity = esper.create_entity(match)
    esper.create_entity(Seat(entity, game.other(rival_seat)), Human(), AtControls())
    esper.create_entity(Seat(entity, rival_seat), rival)


def _pass_controls(seats: dict[int, Seat], awaited: tuple[game.Seat, ...]) -> None:
    """Between two humans, to whichever must act."""
    if awaited and all(esper.has_component(entity, Human) for entity in seats):
        for entity, seat in seats.items():
            esper.try_remove_component(entity, AtControls)
            if seat.number == awaited[0]:
                esper.add_component(entity, AtControls())
