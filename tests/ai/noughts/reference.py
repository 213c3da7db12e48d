"""What the solver is tested against: the reference file, and a search with no pruning at all."""

from functools import cache
from pathlib import Path

from oxs.ai.boards.values import Score, Value
from oxs.ai.noughts.notation import read_position

REFERENCE = Path(__file__).parents[2] / "data/positions.txt"


@cache
def reference():
    """Each position, with the value of each free cell."""
    lines = [line for line in REFERENCE.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    return [
        (read_position(line), {cell: Value(mark) for cell, mark in enumerate(line.split()[4]) if mark != "-"})
        for line in lines
    ]


def best_value(values):
    return min(values.values(), key=list(Value).index)


@cache
def plain_scores(position):
    """The score of every move, from the rules alone."""
    scores = {}
    for cell in position.free_cells:
        after = position.play(cell)
        if after.finished:
            scores[cell] = Score(Value.DRAW) if after.winner is None else Score(Value.WIN, 1)
            continue
        reply = plain_score(after)
        scores[cell] = {
            Value.WIN: Score(Value.LOSS, reply.moves),
            Value.DRAW: reply,
            Value.LOSS: Score(Value.WIN, reply.moves + 1),
        }[reply.value]
    return scores


def plain_score(position):
    def merit(score):
        return {Value.WIN: 100 - score.moves, Value.DRAW: 0, Value.LOSS: score.moves - 100}[score.value]

    return max(plain_scores(position).values(), key=merit)


def random_position(board, stones, chance):
    while True:
        position = board.start(chance.choice((0, 1)))
        for cell in chance.sample(position.free_cells, stones):
            position = position if position.finished else position.play(cell)
        if not position.finished:
            return position


def all_positions(board, starter=0):
    found, layer = [], {board.start(starter)}
    while layer:
        found += sorted(layer, key=lambda position: position.cells)
        following = {position.play(cell) for position in layer for cell in position.free_cells}
        layer = {position for position in following if not position.finished}
    return found
