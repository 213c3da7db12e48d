from array import array
from functools import cache
from random import Random

import pytest

from oxs.ai.boards.values import Score, Value
from oxs.ai.noughts import book
from oxs.ai.noughts.bits import cells_of, geometry, last_cells, stones
from oxs.ai.noughts.notation import read_position
from oxs.ai.noughts.pairing import pairing
from oxs.ai.noughts.solver import Solver
from oxs.errors import FatalError
from oxs.rules.noughts.board import BOARDS, Board
from oxs.rules.work import finish
from tests.ai.noughts.reference import (
    all_positions,
    best_value,
    plain_score,
    plain_scores,
    random_position,
    reference,
)

HARD_POSITION = "5 4 X.....O.....X.....O.....X O"


def agrees_with_plain_search(solver, position):
    scores, expected = plain_scores(position), plain_score(position)
    assert finish(solver.values(position)) == {cell: score.value for cell, score in scores.items()}, position
    score, best = finish(solver.best_moves(position))
    assert score == expected, position
    assert finish(solver.best_move(position)) in best, position
    achieving = [cell for cell in scores if scores[cell] == expected]
    if expected == Score(Value.LOSS, 1):  # only the blocks are offered
        assert set(best) <= set(achieving), position
    else:
        assert best == achieving, position


def test_every_reference_value_is_reproduced():
    assert len(reference()) == 734
    for position, values in reference():
        solver = Solver(position.board)
        assert values[finish(solver.best_move(position))] == best_value(values), position
        assert finish(solver.values(position)) == values, position


def test_all_of_3x3_agrees_with_a_plain_search():
    positions, solver = all_positions(Board()), Solver(Board())
    assert len(positions) == 4520
    for position in positions:
        agrees_with_plain_search(solver, position)


@pytest.mark.parametrize("board", BOARDS[1:], ids=str)
def test_late_positions_agree_with_a_plain_search(board):
    chance, solver = Random(1), Solver(board)
    for _ in range(6):
        agrees_with_plain_search(solver, random_position(board, board.cell_count - 7, chance))


def wins_within(board, own, other, moves):
    """Tries every move for both sides, except where a block is forced."""
    needs, everywhere = geometry(board).needs, geometry(board).everywhere

    def choices(own, other):
        return [1 << cell for cell in cells_of(last_cells(needs(other, own)) or everywhere & ~(own | other))]

    @cache
    def attack(own, other, moves):
        if last_cells(needs(own, other)):
            return True
        return moves > 1 and any(defend(own | bit, other, moves - 1) for bit in choices(own, other))

    def defend(own, other, moves):
        replies = choices(other, own)
        if not replies or last_cells(needs(other, own)):
            return False
        return all(attack(own, other | bit, moves) for bit in replies)

    return attack(own, other, moves)


@pytest.mark.parametrize("wanted", [3, pytest.param(150, marks=pytest.mark.slow)])
def test_long_wins_are_exactly_as_long_as_stated(wanted):
    chance, board = Random(2), Board(5, 4)
    while wanted:
        position = random_position(board, chance.randint(10, 14), chance)
        score = finish(Solver(board).score(position))
        if score.value == Value.WIN and score.moves >= 4:
            assert wins_within(board, *stones(position), score.moves), position
            assert not wins_within(board, *stones(position), score.moves - 1), position
            wanted -= 1


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_the_empty_boards_have_their_known_values(board):
    score = finish(Solver(board).score(board.start()))
    assert score.value == (Value.WIN if board.lopsided else Value.DRAW)


@pytest.mark.parametrize("count", [6, pytest.param(1000, marks=pytest.mark.slow)])
def test_the_book_agrees_with_the_search(count):
    chance = Random(3)
    for _ in range(count):
        position = random_position(book.BOARD, chance.choice((4, 5, 5)), chance)
        searching, reading = Solver(book.BOARD, use_book=False), Solver(book.BOARD)
        assert finish(reading.score(position)) == finish(searching.score(position)), position
        assert finish(reading.best_move(position)) in finish(reading.best_moves(position))[1], position


def test_a_damaged_book_is_named(tmp_path, monkeypatch):
    (tmp_path / "book").write_bytes(b"not a book")
    monkeypatch.setattr(book, "asset", lambda _: tmp_path / "book")
    monkeypatch.setattr(book, "_entries", array("b"))
    with pytest.raises(FatalError, match=r"opening-book\.bin is damaged"):
        finish(Solver(book.BOARD).score(book.BOARD.start()))


def test_dropped_and_interleaved_jobs_leave_the_answers_right():
    chance, solver = Random(4), Solver(book.BOARD)
    cases = [case for case in reference() if case[0].board == book.BOARD and 15 < len(case[1]) < 20]
    for position, _ in cases:
        dropped = solver.values(position)
        for _ in range(chance.randrange(20)):
            next(dropped, None)
    running = [(solver.values(position), values) for position, values in cases]
    while running:
        job, values = entry = chance.choice(running)
        try:
            next(job)
        except StopIteration as stop:
            answer = stop.value
        else:
            continue
        assert answer == values
        running.remove(entry)


def test_full_tables_stay_bounded_and_change_no_answer():
    position = read_position(HARD_POSITION)
    cramped, roomy = Solver(book.BOARD, capacity=50), Solver(book.BOARD)
    assert finish(cramped.values(position)) == finish(roomy.values(position))
    assert cramped.search.remembered <= 100 < roomy.search.remembered


def test_a_long_search_keeps_yielding():
    solver = Solver(book.BOARD)
    done = [0, *(solver.search.work for _ in solver.values(read_position(HARD_POSITION))), solver.search.work]
    assert done[-1] > 1000
    assert max(map(int.__sub__, done[1:], done)) < 150


def test_a_pairing_needs_two_cells_of_its_own_for_each_line():
    assert pairing([0b0011, 0b1100]) == 0b1111
    assert pairing([0b0011, 0b0110]) == 0
    assert pairing([0b000111, 0b011100, 0b110001]) == 0b111111
    assert pairing([0b0000011, 0b0000110, 0b1111000]) == 0
