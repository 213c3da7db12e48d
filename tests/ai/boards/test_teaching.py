"""All that is shown or played out is true: hints, reviews, refutations, lessons and themes."""

from dataclasses import replace
from random import Random

import pytest

from oxs.ai.boards.attempts import Answer, Attempt, judge, solution
from oxs.ai.boards.coach import COACHES
from oxs.ai.boards.mistakes import mistake_puzzle
from oxs.ai.boards.notation import played
from oxs.ai.boards.puzzles import GRADES, Goal, all_puzzles, graded_puzzles
from oxs.ai.boards.review import Mark
from oxs.ai.boards.themes import Theme
from oxs.ai.boards.values import Score, Value
from oxs.ai.noughts.solver import Solver
from oxs.games import BOARD_GAMES
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import X
from oxs.rules.game import other
from oxs.rules.work import finish
from oxs.screens.boards.playout import Playout
from tests.ai.boards.proofs import advise, check_threat, check_win, is_forced

every_game = pytest.mark.parametrize("game", BOARD_GAMES)
# Each test takes every so many of its cases, and the slow run takes all.
some_or_all = pytest.mark.parametrize("every", [24, pytest.param(1, marks=pytest.mark.slow)])


def easy_round(board, seed):
    coach, chance, round_ = COACHES[board.game], Random(seed), Round(board, X)
    while not round_.position.finished:
        round_ = replace(round_, moves=(*round_.moves, finish(coach.choose(round_.position, "easy", chance))))
    return round_


def check_playout(win):
    check_win(win)
    for shown in range(len(win.line) + 1):
        playout = Playout(win.position, win.line, shown)
        moments = [played(win.position, win.line[:count]) for count in range(shown + 1)]
        for threat in playout.lines:
            made = next(
                each for each in moments if threat in COACHES[each.board.game].threats(each, threat.seat)
            )
            check_threat(made, threat)


def check_refutation(attempt, cell, verdict):
    after = attempt.position.play(cell)
    assert verdict.sentence("XO")
    if verdict.answer is Answer.LOSES:
        assert (verdict.win.position, verdict.win.line) == (after, verdict.reply)
        check_playout(verdict.win)
    elif verdict.answer is Answer.MISSES:
        played(after, verdict.reply)
        assert verdict.lines or "sends them to" in verdict.words
    elif verdict.reply:
        answered = played(after, verdict.reply)
        assert answered.finished or attempt.moves_left == 1 or not advise(answered, attempt.moves_left - 1)
        if verdict.answer is Answer.DRAWS and after.board.solved and not answered.finished:
            assert finish(Solver(after.board).score(answered)) == Score(Value.DRAW)
    else:
        assert (after.finished, after.winner) == (True, None)


@pytest.mark.parametrize("game", BOARD_GAMES[1:])
def test_there_are_a_hundred_distinct_puzzles_of_every_grade(game):
    puzzles = graded_puzzles(game)
    assert len({puzzle.position for puzzle in puzzles}) == len({puzzle.id for puzzle in puzzles}) >= 100
    assert {puzzle.grade for puzzle in puzzles} == set(GRADES)


@pytest.mark.parametrize("game", BOARD_GAMES[1:])
@some_or_all
def test_a_puzzle_is_proven_and_is_solved_against_the_longest_defence(game, every):
    for puzzle in graded_puzzles(game)[::every]:
        position, attempt = puzzle.position, Attempt.at(puzzle)
        if puzzle.goal == Goal.WIN:
            assert is_forced(position, puzzle.moves), puzzle.id
            assert not advise(position, puzzle.moves - 1), puzzle.id
        for _ in range(puzzle.moves):
            verdict = finish(judge(attempt, finish(solution(attempt))))
            assert verdict.correct, puzzle.id
            attempt = verdict.attempt
        assert attempt.solved, puzzle.id


@every_game
@some_or_all
def test_a_wrong_move_in_a_puzzle_is_truly_refuted(game, every):
    for puzzle in graded_puzzles(game)[::every]:
        attempt = Attempt.at(puzzle)
        cell = Random(puzzle.id).choice([each for each in attempt.position.free_cells if each != puzzle.key])
        if not (verdict := finish(judge(attempt, cell))).correct:
            check_refutation(attempt, cell, verdict)


@every_game
@some_or_all
def test_each_wrong_move_in_a_lesson_explains_itself_on_the_board(game, every):
    for lesson in all_puzzles(game)[: len(COACHES[game].lessons)]:
        attempt = Attempt.at(lesson)
        while not attempt.solved:
            cells = attempt.position.free_cells
            for cell in cells[:: 1 if len(cells) <= 9 else 3 * every // 2]:
                if not (verdict := finish(judge(attempt, cell))).correct:
                    check_refutation(attempt, cell, verdict)
            attempt = finish(judge(attempt, finish(solution(attempt)))).attempt


def winning_cells(position, seat):
    """Where the seat would win the round, if it were to move and could play anywhere."""
    anywhere = {"sent_to": None} if position.board.game == "ultimate" else {}
    turn = replace(position, side=seat, **anywhere)
    return {cell for cell in turn.free_cells if turn.play(cell).winner == seat}


@every_game
def test_every_winning_puzzle_has_the_theme_of_its_first_move(game):
    find = COACHES[game].threats
    for puzzle in (each for each in graded_puzzles(game) if each.goal == Goal.WIN):
        before, after, seat = puzzle.position, puzzle.position.play(puzzle.key), puzzle.position.side
        if after.finished:
            continue
        wins = winning_cells(after, seat) - winning_cells(before, seat)
        threats = set(find(after, seat)) - set(find(before, seat))
        for threat in threats:
            check_threat(after, threat)
        assert (puzzle.theme == Theme.FORK) == (len(wins) > 1), puzzle.id
        assert (puzzle.theme == Theme.QUIET_MOVE) == (not wins | threats), puzzle.id
        if puzzle.theme == Theme.FORCING_LINE:
            assert len(threats) == 1, puzzle.id
        if puzzle.theme == Theme.DOUBLE_THREAT:
            assert len(threats) > 1 or a_fork_follows_the_block(after, seat), puzzle.id


def a_fork_follows_the_block(position, seat):
    blocked = position.play(min(winning_cells(position, seat).intersection(position.free_cells)))
    return any(len(winning_cells(blocked.play(cell), seat)) > 1 for cell in blocked.free_cells)


@pytest.mark.parametrize("game", BOARD_GAMES[1:])
@some_or_all
def test_every_move_but_the_only_defence_loses(game, every):
    for puzzle in [each for each in graded_puzzles(game) if each.goal == Goal.DEFEND][::every]:
        position = puzzle.position
        holding = [cell for cell in position.free_cells if not advise(position.play(cell), puzzle.danger)]
        assert (puzzle.theme, holding) == (Theme.ONLY_DEFENCE, [puzzle.key]), puzzle.id


@pytest.mark.parametrize(
    "board", [b for coach in COACHES.values() for b in coach.boards], ids=lambda b: b.name
)
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_what_is_taught_of_a_round_is_true(board, seed):
    coach, round_ = COACHES[board.game], easy_round(board, seed)
    review = coach.review(round_)
    for index in range(len(round_.moves))[-6:]:
        move = finish(review.mark(index))
        if move.win:
            check_playout(move.win)
        if move.mark in (Mark.BEST, Mark.ALREADY_LOST, Mark.MISTAKE):
            assert isinstance(move.worth, Score)
        hint = finish(coach.hint(move.position))
        assert board.place_title(hint.cell) in hint.sentence
        for threat in hint.lines:
            made = move.position.owner(hint.cell) is None and hint.cell not in threat.cells
            check_threat(move.position.play(hint.cell) if made else move.position, threat)
    winner = round_.position.winner
    if winner is not None and (puzzle := finish(mistake_puzzle(round_, other(winner)))):
        attempt = Attempt.at(puzzle)
        error = round_.moves[len(round_.position.cells) - puzzle.position.cells.count(".")]
        assert not finish(judge(attempt, error)).correct
        assert finish(judge(attempt, finish(solution(attempt)))).correct
