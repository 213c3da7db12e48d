"""The levels, hints and proofs of Ultimate."""

from math import exp
from random import Random
from typing import Any, TypeVar

from oxs.ai.boards.engine import Assessment, Engine, Level, Proof
from oxs.ai.ultimate.levels import STRENGTHS, Strength, impulse, leanings
from oxs.ai.ultimate.network import SCALE
from oxs.ai.ultimate.prover import ANY, Prover, drawn
from oxs.ai.ultimate.search import Search
from oxs.ai.ultimate.state import WON, State, cell_of, state_of
from oxs.rules.game import Seat, other
from oxs.rules.ultimate.board import UltimatePosition
from oxs.rules.work import Job

T = TypeVar("T")

_ASSESSMENT_WORK = 60_000
_PROOF_WORK = 60_000
# The network expects better play than most; `benchmarks/ultimate_shares.py` fits this to results.
TRUST = 1.0
_SUREST = 0.99


class UltimateEngine:
    def choose(self, position: UltimatePosition, level: Level, chance: Random) -> Job[int]:
        return choose(position, STRENGTHS[level], chance)

    def assess(self, position: UltimatePosition) -> Job[Assessment]:
        state = yield from state_of(position)
        search = Search(state, {})
        yield from _within(_ASSESSMENT_WORK, state, search.deepen())
        provers = Prover(0), Prover(1)
        proof = None
        if abs(search.score) == WON:
            winner = state.side if search.score > 0 else other(state.side)
            proof = yield from _within(_PROOF_WORK, state, provers[winner].quickest(state, ANY))
        elif search.score == 0:
            proof = yield from _within(_PROOF_WORK, state, drawn(state, provers))
        yield from _empty(search.nodes, *provers[0].tables, *provers[1].tables, state.shop.made)
        if proof:
            share = 0.5 if proof.winner is None else float(proof.winner == state.side)
            return Assessment(proof.line[0], share, proof)
        share = 1 / (1 + exp(-TRUST * search.score / SCALE))
        return Assessment(cell_of(search.move), min(max(share, 1 - _SUREST), _SUREST))

    def win_within(self, position: UltimatePosition, moves: int) -> Job[Proof | None]:
        return _quickest(position, position.side, moves)

    def loss_within(self, position: UltimatePosition, moves: int) -> Job[Proof | None]:
        return _quickest(position, other(position.side), moves)


def choose(position: UltimatePosition, strength: Strength, chance: Random) -> Job[int]:
    state = yield from state_of(position)
    if chance.random() < strength.impulses:
        return cell_of(impulse(state, strength.wary, chance))
    search = Search(state, leanings(state, chance))
    if not search.is_forced:
        yield from _within(strength.work, state, search.deepen())
    cell, prover = cell_of(search.move), Prover(state.side)
    if search.score == WON:  # the search takes any win, and a slow one looks like toying
        proof = yield from _within(min(strength.work, _PROOF_WORK), state, prover.quickest(state, ANY))
        cell = proof.line[0] if proof else cell
    yield from _empty(search.nodes, *prover.tables, state.shop.made)
    return cell


def _quickest(position: UltimatePosition, winner: Seat, moves: int) -> Job[Proof | None]:
    state = yield from state_of(position)
    prover = Prover(winner)
    proof = yield from prover.quickest(state, moves)
    yield from _empty(*prover.tables, state.shop.made)
    return proof


def _within(work: int, state: State, job: Job[T]) -> Job[T | None]:
    """The job's result, or None if it takes more work than this."""
    limit = state.shop.work + work
    try:
        while state.shop.work <= limit:
            yield next(job)
    except StopIteration as stop:
        result: T = stop.value
        return result
    return None


def _empty(*tables: dict[int, Any]) -> Job[None]:
    """Freeing a search's memory all at once would hold up a frame."""
    for table in tables:
        while table:
            table.popitem()
            if len(table) % 1000 == 999:
                yield


ENGINE: Engine[UltimatePosition] = UltimateEngine()
