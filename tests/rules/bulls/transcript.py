"""What a guest is sent in three short matches. `tests/data/protocol-1-bulls.jsonl` is release 1.0.0's."""

from oxs.net import wire
from oxs.rules.bulls.codes import Score
from oxs.rules.bulls.messages import Guess, Validate
from tests.rules.bulls.play import Play


def transcript():
    easy = Play(best_of=3).lock().guess("123", seconds=2.5)
    easy.wait(46)
    easy.guess("185", "049")
    hard = Play(hard=True).lock()
    hard.send(0, Guess("158"))
    hard.send(1, Validate(Score(0, 0)))
    long = Play(digits=4).lock(("5739", "0824")).guess("0824", "5739")
    updates = (update for play in (easy, hard, long) for update in play.updates if update.view.seat == 1)
    return [wire.update_codec("bulls", 1).encode(update) for update in updates]
