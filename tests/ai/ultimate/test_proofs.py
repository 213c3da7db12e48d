from collections import Counter

from oxs.ai.ultimate.engine import ENGINE
from oxs.rules.game import other
from oxs.rules.work import finish
from tests.ai.ultimate.positions import endings, quickest, random_game, wins


def check_win(position, proof, seat, most):
    """The win is the quickest, and at each step of its line both players do their best."""
    moves = quickest(position, seat, most)
    if moves is None:
        assert proof is None
        return None
    assert (proof.winner, proof.moves) == (seat, moves)
    left = moves
    for cell in proof.line:
        left -= position.side == seat
        position = position.play(cell)
        assert quickest(position, seat, most) == left
    assert position.winner == seat
    return moves


def test_wins_and_losses_in_endings_are_those_of_plain_minimax():
    found = Counter()
    for position in endings(80, 12):
        side = position.side
        found["win", check_win(position, finish(ENGINE.win_within(position, 4)), side, 4)] += 1
        found["loss", check_win(position, finish(ENGINE.loss_within(position, 4)), other(side), 4)] += 1
    assert set(found) == {(kind, moves) for kind in ("win", "loss") for moves in (None, 1, 2, 3, 4)}


def test_short_wins_on_open_boards_are_those_of_plain_minimax():
    found = Counter()
    for seed in range(12):
        for position in random_game(seed)[-8:]:
            found[check_win(position, finish(ENGINE.win_within(position, 2)), position.side, 2)] += 1
            check_win(position, finish(ENGINE.loss_within(position, 1)), other(position.side), 1)
    assert set(found) == {None, 1, 2}


def test_an_ending_is_assessed_with_a_true_proof():
    shares = set()
    for position in endings(50, 8):
        assessment = finish(ENGINE.assess(position))
        proof = assessment.proof
        shares.add(assessment.share)
        assert assessment.cell == proof.line[0]
        assert assessment.share == {position.side: 1, None: 0.5, other(position.side): 0}[proof.winner]
        if proof.winner is not None:
            assert check_win(position, proof, proof.winner, 8)
            continue
        for cell in proof.line:
            assert not wins(position, 0, 8)
            assert not wins(position, 1, 8)
            position = position.play(cell)
        assert position.finished
        assert position.winner is None
    assert shares == {0, 0.5, 1}


def test_no_moves_win_nothing():
    position = next(each for each in endings(20, 10) if wins(each, each.side, 1))
    assert finish(ENGINE.win_within(position, 0)) is None
    assert finish(ENGINE.win_within(position, 1000)).moves == 1
