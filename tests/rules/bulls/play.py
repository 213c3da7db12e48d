"""A real table of Bulls & Cows, with a clock that tests move and a record of everything it says."""

from random import Random

from oxs.rules.bulls.codes import Score, random_code, score
from oxs.rules.bulls.game import BULLS
from oxs.rules.bulls.match import Format
from oxs.rules.bulls.messages import Guess, NextRound, Proceed, SetSecret, Validate
from oxs.rules.bulls.round import Stage
from oxs.rules.game import SEATS
from oxs.rules.players import Colour, Player
from oxs.table.messages import Ready
from oxs.table.table import Table

SECRETS = ("573", "185")
MISS = "049"


class Play:
    def __init__(self, **options):
        self.now = 0.0
        self.updates = []
        self.table = Table(BULLS, Format(**options), Random(0), self.now)
        for seat in SEATS:
            self.table.sit(seat, Player(f"Player {seat + 1}", Colour.BLUE), self.now)
        self.both(Ready())

    def view(self, seat=0):
        return self.table.view(seat).match

    @property
    def round(self):
        return self.view().round

    def events(self, kind):
        heard = (event for update in self.updates if update.view.seat == 0 for event in update.events)
        return [event for event in heard if isinstance(event, kind)]

    def refusal(self, seat, command):
        updates = self.table.submit(seat, command, self.table.view(seat).revision, self.now)
        self.updates += updates
        return updates[-1].refusal

    def send(self, seat, command):
        assert self.refusal(seat, command) is None

    def both(self, command):
        for seat in SEATS:
            self.send(seat, command)

    def wait(self, seconds):
        self.now += seconds
        self.updates += self.table.tick(self.now)

    def move_on(self):
        while self.round.stage in (Stage.FEEDBACK, Stage.HAND_OVER):
            self.send(self.view().eyes, Proceed())

    def lock(self, secrets=SECRETS):
        for seat in SEATS:
            self.send(seat, SetSecret(secrets[seat]))
            self.move_on()
        return self

    def guess(self, *codes, seconds=0):
        """Each code in turn, from whoever is to guess, with honest validations."""
        for code in codes:
            self.wait(seconds)
            seat = self.round.guesser
            self.send(seat, Guess(code))
            self.move_on()
            if self.round.stage == Stage.VALIDATE:
                self.send(1 - seat, Validate(score(self.view(1 - seat).mine.secret, code)))
                self.move_on()
        return self

    def round_won_by(self, winner):
        """Plays a whole round. None draws it."""
        self.lock()
        for _ in SEATS:
            seat = self.round.guesser
            self.guess(SECRETS[1 - seat] if winner in (seat, None) else MISS)
        if self.view().outcome is None:
            self.both(NextRound())


def careless_command(view, chance, peek=None):
    """A command that suits the stage, though not always a wise or honest one. `peek` is a guess that wins."""
    digits = view.format.digits
    match view.round.stage:
        case Stage.SECRETS:
            return SetSecret(random_code(digits, chance))
        case Stage.GUESS:
            return Guess(peek if peek and chance.random() < 0.15 else random_code(digits, chance))
        case Stage.VALIDATE:
            truth = score(view.mine.secret, view.round.pending)
            return Validate(truth if chance.random() < 0.8 else Score(chance.randrange(2), 1))
        case Stage.OVER:
            return NextRound()
    return Proceed()
