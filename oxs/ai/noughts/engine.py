"""The solver, as the engine that every board game has. All that it says is proven."""

from random import Random

from oxs.ai.boards.engine import Assessment, Engine, Level, Proof
from oxs.ai.boards.values import Score, Value
from oxs.ai.noughts import levels
from oxs.ai.noughts.solver import Solver
from oxs.rules.game import other
from oxs.rules.noughts.board import NoughtsPosition
from oxs.rules.work import Job


class NoughtsEngine:
    def choose(self, position: NoughtsPosition, level: Level, chance: Random) -> Job[int]:
        own = levels.Level.PERFECT if level == Level.MASTER else levels.Level(level)
        return levels.choose_move(position, own, levels.Personality.BALANCED, chance)

    def assess(self, position: NoughtsPosition) -> Job[Assessment]:
        solver = Solver(position.board)
        score = yield from solver.score(position)
        proof = yield from proof_of(solver, position, score)
        return Assessment(proof.line[0], score.share, proof)

    def win_within(self, position: NoughtsPosition, moves: int) -> Job[Proof | None]:
        return _within(position, Value.WIN, moves)

    def loss_within(self, position: NoughtsPosition, moves: int) -> Job[Proof | None]:
        return _within(position, Value.LOSS, moves)


def _within(position: NoughtsPosition, value: Value, moves: int) -> Job[Proof | None]:
    solver = Solver(position.board)
    score = yield from solver.score(position)
    return (
        (yield from proof_of(solver, position, score))
        if score.value == value and score.moves <= moves
        else None
    )


def proof_of(solver: Solver, position: NoughtsPosition, score: Score, first: int | None = None) -> Job[Proof]:
    """A draw's line is just a move that holds it. `first` is a best move to open the line with."""
    line = [(yield from solver.best_move(position)) if first is None else first]
    if score.value == Value.DRAW:
        return Proof(None, 0, tuple(line))
    winner = position.side if score.value == Value.WIN else other(position.side)
    while not (position := position.play(line[-1])).finished:
        line.append((yield from solver.best_move(position)))
    return Proof(winner, score.moves, tuple(line))


ENGINE: Engine[NoughtsPosition] = NoughtsEngine()
