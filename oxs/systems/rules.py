"""Opens and ends sessions, submits commands to the table, and tells the screens what happened."""

from oxs.rules.game import other
from oxs.screens.effects import Agree, EndSession, Play, SeatComputer, Send
from oxs.systems.system import System
from oxs.table.link import LocalLink
from oxs.table.messages import Forfeit, Leave
from oxs.table.session import Session


class RulesSystem(System):
    def process(self) -> None:
        state = self.state
        for _, effect in state.mail.due:
            session = state.session
            match effect:
                case Play():
                    self._open(effect)
                case Send(command, seat) if session:
                    session.send(session.seat if seat is None else seat, command, state.now)
                case Agree(command) if session:
                    for each in (session.seat, other(session.seat)):
                        session.send(each, command, state.now)
                case SeatComputer(computer) if session:
                    session.computer = computer
                case EndSession(forfeit):
                    self._end(forfeit)
        self._listen()

    def _open(self, play: Play) -> None:
        state = self.state
        self._end(forfeit=False)
        link = LocalLink(play.game, play.options, play.players, state.chance, state.now)
        state.session = Session(link, "ai" if play.computer else "local", play.computer, play.computer_seat)
        state.recorder = play.recorder

    def _end(self, forfeit: bool) -> None:
        state, session = self.state, self.state.session
        if session is None:
            return
        if session.mode == "network":
            session.send(session.seat, Leave(), state.now)
        elif forfeit:
            session.send(session.seat, Forfeit(whole_match=True), state.now)
        session.poll(state.now)
        session.closing = True
        if state.recorder:
            state.recorder(session, state.store)
        session.link.close()
        state.session = state.recorder = None

    def _listen(self) -> None:
        state, session = self.state, self.state.session
        news = session.poll(state.now) if session else None
        if session is None or news is None:
            return
        state.changed = True
        if state.recorder:
            state.recorder(session, state.store)
        events, refusals = news
        for event in events:
            for layer in state.stack:
                state.mail.post(layer, layer.screen.on_event(event, state.context(layer)))
        for reason in refusals:
            state.mail.post(state.top, state.top.screen.on_refusal(reason, state.context(state.top)))
