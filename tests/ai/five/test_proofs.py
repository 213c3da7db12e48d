from collections import Counter
from functools import cache

import pytest

from oxs.ai.boards.notation import played
from oxs.ai.five.budget import Budget
from oxs.ai.five.engine import ENGINE
from oxs.ai.five.node import node_of
from oxs.ai.five.prover import Prover
from oxs.rules.boards.position import MARKS, O, X, straight_lines
from oxs.rules.five.board import FiveBoard, FivePosition
from oxs.rules.work import finish
from tests.ai.five.checker import Checker
from tests.ai.five.positions import DRAWN, crowded, game, position_of


def plain_search(position):
    """Whether the side to move wins within so many moves, by trying everything."""
    free = sum(1 << cell for cell in position.free_cells)

    def gaps(seat):
        lines = straight_lines(15, 5)
        live = (line for line in lines if all(position.cells[cell] != MARKS[1 - seat] for cell in line))
        return tuple(sum(1 << cell for cell in line) & free for line in live)

    own_gaps, their_gaps = gaps(position.side), gaps(1 - position.side)
    bits = [1 << cell for cell in position.free_cells]

    def lacking(windows, own, theirs):
        return min(((window & ~own).bit_count() for window in windows if not window & theirs), default=9)

    @cache
    def wins(own, theirs, moves):
        needed = lacking(own_gaps, own, theirs)
        if needed == 1 or needed > moves:
            return needed <= moves
        return any(loses(own | bit, theirs, moves - 1) for bit in bits if not bit & (own | theirs))

    def loses(own, theirs, moves):
        if lacking(their_gaps, theirs, own) == 1 or lacking(own_gaps, own, theirs) > moves:
            return False
        return all(wins(own, theirs | bit, moves) for bit in bits if not bit & (own | theirs))

    return lambda moves: wins(0, 0, moves)


def assert_line_ends_the_round(position, proof):
    end = played(position, proof.line)
    assert (end.finished, end.winner) == (True, proof.winner)
    if proof.winner is not None:
        assert len(proof.line[proof.winner != position.side :: 2]) <= proof.moves


def exact_advice(position, moves):
    proof = finish(ENGINE.win_within(position, moves))
    return proof and proof.line


def threat_advice(position, moves):
    win = finish(Prover(Budget(20_000)).win(finish(node_of(position)), moves))
    return win and win.line


def test_the_quickest_win_agrees_with_trying_everything():
    lengths = Counter()
    for seed in range(60):
        position = crowded(seed)
        wins = plain_search(position)
        quickest = next((moves for moves in range(1, 5) if wins(moves)), None)
        proof = finish(ENGINE.win_within(position, 4))
        assert (proof and proof.moves) == quickest, seed
        lengths[quickest] += 1
    assert set(lengths) == {None, 2, 3, 4}


@pytest.mark.parametrize("seed", range(4))
def test_short_wins_hold_against_every_defence_and_their_lines_hold_out(seed):
    found = [(each, proof) for each in game(seed)[-7:] if (proof := finish(ENGINE.win_within(each, 4)))]
    assert found
    for position, proof in found:
        assert Checker(exact_advice).wins(position, proof.moves)
        assert_line_ends_the_round(position, proof)
        assert len(proof.line) == 2 * proof.moves - 1
        assert finish(ENGINE.win_within(position, proof.moves - 1)) is None
        if proof.moves > 1:
            loss = finish(ENGINE.loss_within(position.play(proof.line[0]), proof.moves))
            assert (loss.winner, loss.moves) == (proof.winner, proof.moves - 1)


def test_the_proofs_of_assessments_hold_against_every_defence():
    seen = set()
    for position in (each for seed in range(3) for each in game(seed)[-9:]):
        assessment = finish(ENGINE.assess(position))
        if proof := assessment.proof:
            won, checker = proof.winner == position.side, Checker(threat_advice)
            assert (assessment.share, assessment.cell) == (won, proof.line[0])
            assert_line_ends_the_round(position, proof)
            assert (checker.wins if won else checker.loses)(position, proof.moves)
            seen.add((won, proof.moves > 3))
    assert len(seen) == 4


DOUBLE_THREE = [110, 111, 82, 97]


def test_a_double_three_wins_in_three():
    proof = finish(ENGINE.win_within(position_of(DOUBLE_THREE, [0, 14, 210, 224]), 4))
    assert (proof.winner, proof.moves, proof.line[0]) == (X, 3, 112)


def test_the_block_of_a_counter_four_counts_as_a_move():
    after = position_of([*DOUBLE_THREE, 112], [0, 1, 2], O)
    assert finish(ENGINE.loss_within(after, 2)) is None
    proof = finish(ENGINE.loss_within(after, 3))
    assert proof.moves == 3
    assert set(proof.line[:2]) == {3, 4}


def test_the_checker_refuses_a_win_that_a_counter_four_delays():
    position = position_of(DOUBLE_THREE, [0, 1, 2])

    def advise(asked, moves):
        return (112,) if asked == position else exact_advice(asked, moves)

    assert not Checker(advise).wins(position, 3)
    assert Checker(advise).wins(position, 4)


def test_a_board_where_no_five_fits_is_a_proven_draw():
    position = FivePosition(FiveBoard(), "..." + DRAWN[3:], O)
    assessment = finish(ENGINE.assess(position))
    assert (assessment.share, assessment.proof.winner) == (0.5, None)
    assert_line_ends_the_round(position, assessment.proof)
    assert finish(ENGINE.win_within(position, 4)) is None
    assert finish(ENGINE.loss_within(position, 4)) is None
