from itertools import chain, zip_longest
from random import Random

import pytest

from oxs.ai.boards.review import Mark
from oxs.ai.boards.values import Value
from oxs.ai.noughts.coach import COACH
from oxs.ai.noughts.hints import hint
from oxs.ai.noughts.notation import read_position
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import O, X
from oxs.rules.game import other
from oxs.rules.noughts.board import Board
from oxs.rules.work import finish
from tests.ai.noughts.reference import all_positions, best_value, plain_score, plain_scores, reference


def reviewed(round_):
    review = COACH.review(round_)
    while not review.complete:
        review = finish(review.extended())
    return review


def review_of(position, cell):
    """Of a round that reaches this position and then plays this cell."""
    even = position.cells.count("X") == position.cells.count("O")
    starter = position.side if even else other(position.side)
    owned = [
        [c for c in range(len(position.cells)) if position.owner(c) == s] for s in (starter, other(starter))
    ]
    moves = [move for move in chain(*zip_longest(*owned)) if move is not None]
    return finish(COACH.review(Round(position.board, starter, (*moves, cell))).mark(len(moves)))


def test_marks_follow_the_reference_values():
    chance = Random(1)
    for position, values in reference()[::3]:
        cell = chance.choice(position.free_cells)
        move = review_of(position, cell)
        assert (move.position, move.worth.value) == (position, values[cell])
        if values[cell] != best_value(values):
            assert move.mark == (Mark.MISTAKE if values[cell] == Value.LOSS else Mark.MISSED_WIN)
        elif values[cell] == Value.LOSS:
            assert move.mark == Mark.ALREADY_LOST
        else:
            assert move.mark == Mark.BEST or (move.mark, values[cell]) == (Mark.SLOWER_WIN, Value.WIN)


def test_a_win_is_slower_exactly_when_a_plain_search_says_so():
    for position in all_positions(Board())[::15]:
        for cell, score in plain_scores(position).items():
            if score.value == Value.WIN:
                expected = Mark.BEST if score == plain_score(position) else Mark.SLOWER_WIN
                assert review_of(position, cell).mark == expected


def test_a_lost_round_names_the_fork_that_was_allowed():
    review = reviewed(Round(Board(), X, (0, 4, 8, 2, 6, 3, 7)))
    ending = [Mark.MISTAKE, Mark.BEST, Mark.ALREADY_LOST, Mark.BEST]
    assert [review.moves[n].mark for n in range(7)] == [Mark.BEST] * 3 + ending
    assert review.turning_point is review.moves[3]
    assert review.summary("XO") == "This allowed a fork at row 3, column 1."


@pytest.mark.parametrize(
    ("round_", "index", "sentence"),
    [
        (Round(Board(), O, (0, 4, 1, 8, 2)), 3, "This allowed a win at row 1, column 3."),
        (Round(Board(), X, (0, 4, 1, 3, 5, 2, 6, 7, 8)), 4, "This missed a win at row 1, column 3."),
        (Round(Board(), X, (0, 4, 8, 1, 7, 6, 2, 5, 3)), None, "Neither player went wrong."),
        (Round(Board(), X, forfeited_by=O), None, "The round was given up before anyone went wrong."),
        (
            Round(Board(4, 3), O, (5, 0, 6, 4, 7)),
            None,
            "On this board the first player can force a win, and O held it.",
        ),
    ],
)
def test_turning_points(round_, index, sentence):
    review = reviewed(round_)
    assert review.turning_point is review.moves.get(index)
    assert review.summary("XO") == sentence


@pytest.mark.parametrize(
    ("position", "cell", "comment"),
    [
        ("3 3 XX.OO.... X", 2, "This wins."),
        ("3 3 X.O.O...X X", 6, "This makes a fork: two threats at once."),
        ("3 3 .O..X.... X", 0, "This forces a win in 3 moves."),
        ("3 3 XO..X..O. X", 3, "This still wins, but there was a win at row 3, column 3."),
        ("3 3 XO..X...O X", 2, "This missed a fork at row 2, column 1."),
        ("3 3 .O..X.... X", 7, "This missed a win in 3 moves, starting at row 1, column 1."),
        ("3 3 X........ O", 4, "This was the only move that holds the draw."),
        ("3 3 XX..O.... O", 2, "This blocks the threat."),
        ("3 3 ......... X", 4, "This holds the draw."),
        ("3 3 XO..X.... O", 8, "The game was already lost against best play."),
    ],
)
def test_comments(position, cell, comment):
    assert review_of(read_position(position), cell).comment == comment


@pytest.mark.parametrize(
    ("position", "sentence"),
    [
        ("3 3 XX.OO.... X", "Row 1, column 3 wins."),
        ("3 3 XX..O.... O", "Row 1, column 3 blocks the threat."),
        ("3 3 X.O.O...X X", "Row 3, column 1 makes a fork: two threats at once."),
        ("3 3 XOX...... O", "Row 2, column 2 stops a fork."),
        ("3 3 X...O...X O", "by making a threat that must be answered first."),
        (
            "3 3 X........ O",
            "Row 2, column 2 is on 3 lines that you can still complete. Any other move loses.",
        ),
        ("3 3 .O..X.... X", "forces a win in 3 moves."),
        ("3 3 XX.XO...O O", "though best play still beats you."),
        ("4 3 .....X.......... O", "though best play still beats you."),
    ],
)
def test_a_hint_gives_its_reason(position, sentence):
    given = finish(hint(read_position(position)))
    assert given.sentence.endswith(sentence)


def test_hints_keep_the_reference_values():
    for position, values in reference()[1::4]:
        assert values[finish(hint(position)).cell] == best_value(values), position
