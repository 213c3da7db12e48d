from collections import Counter
from random import Random

import pytest

from oxs.ai.boards.adaptive import Adaptive
from oxs.ai.boards.values import Value
from oxs.ai.noughts.arena import play_round, points, round_robin
from oxs.ai.noughts.levels import Level, Personality, choose_move
from oxs.ai.noughts.notation import read_position
from oxs.ai.noughts.solver import Solver
from oxs.ai.noughts.tactics import threats, winning_cells
from oxs.rules.boards.position import O, X
from oxs.rules.game import other
from oxs.rules.noughts.board import BOARDS, Board
from oxs.rules.work import finish
from oxs.screens.boards.opponent import thinking_pause
from tests.ai.noughts.reference import all_positions, best_value, plain_score, plain_scores, reference


def choices(position, level, count=30, personality=Personality.BALANCED):
    position, chance = read_position(position) if isinstance(position, str) else position, Random(1)
    return Counter(finish(choose_move(position, level, personality, chance)) for _ in range(count))


def test_easy_plays_any_free_cell():
    assert set(choices("3 3 XX.OO.... X", Level.EASY, 100)) == {2, 5, 6, 7, 8}


@pytest.mark.parametrize("personality", Personality)
@pytest.mark.parametrize("level", list(Level)[1:])
def test_every_level_above_easy_wins_at_once_or_else_blocks(level, personality):
    assert set(choices("3 3 XX.OO.... O", level, 30, personality)) == {5}
    assert set(choices("3 3 XX..O.... O", level, 30, personality)) == {2}
    assert set(choices("3 3 XX.XO...O O", level, 30, personality)) <= {2, 6}


@pytest.mark.parametrize(("board", "centre"), [(Board(4, 4), {5, 6, 9, 10}), (Board(5, 4), {12})])
def test_medium_opens_in_the_centre(board, centre):
    assert set(choices(board.start(), Level.MEDIUM)) == centre


def test_with_the_centre_taken_and_no_threat_to_make_medium_takes_a_corner():
    assert set(choices("5 5 ............X............ O", Level.MEDIUM)) == {0, 4, 20, 24}


def test_medium_attends_to_threats_seven_times_in_ten_and_else_plays_by_habit():
    played = choices("5 4 XX..................OO... X", Level.MEDIUM, 400)
    assert 0.23 < played[12] / 400 < 0.37  # the centre, which neither makes a threat nor forestalls one


def test_perfect_keeps_the_value_of_the_reference_positions():
    chance = Random(1)
    for position, values in reference()[::7]:
        cell = finish(choose_move(position, Level.PERFECT, chance.choice(list(Personality)), chance))
        assert values[cell] == best_value(values), position


def test_perfect_wins_fastest_and_loses_slowest():
    chance = Random(1)
    for position in all_positions(Board(), O)[::9]:
        cell = finish(choose_move(position, Level.PERFECT, chance.choice(list(Personality)), chance))
        assert plain_scores(position)[cell] == plain_score(position), position


def test_in_a_draw_perfect_leaves_the_most_ways_to_go_wrong_short_of_a_missed_block():
    def traps(after):
        return sum(score.value == Value.LOSS and score.moves > 1 for score in plain_scores(after).values())

    for position in all_positions(Board())[1:300:5]:
        if plain_score(position).value == Value.DRAW:
            drawing = [cell for cell, score in plain_scores(position).items() if score.value == Value.DRAW]
            counts = {cell: traps(position.play(cell)) for cell in drawing}
            assert {counts[cell] for cell in choices(position, Level.PERFECT, 2)} == {max(counts.values())}


@pytest.mark.parametrize("board", [Board(3, 3), Board(4, 3), Board(5, 4)], ids=str)
def test_perfect_varies_its_opening(board):
    assert len(choices(board.start(), Level.PERFECT, 8)) > 2


def test_hard_rarely_slips_and_then_by_the_slowest_loss():
    position = read_position("3 3 X....X.O. O")
    scores, played = plain_scores(position), choices(position, Level.HARD, 300)
    slips = {cell: count for cell, count in played.items() if scores[cell].value == Value.LOSS}
    assert 0 < sum(slips.values()) < 45
    assert {scores[cell].moves for cell in slips} == {max(score.moves for score in scores.values())}


@pytest.mark.parametrize(
    "position",
    [
        "4 3 .......O...X.... X",
        "4 3 ...O........X..O X",
        "4 4 .OXO.O.X.X.XOOX. O",
        "4 4 ..X.X.OO.XXOO.O. X",
        "5 3 ..........O....X......... X",
        "5 4 .X.X.OOXOX.OXOO.XO.X.XOXO O",
        "5 4 .XOXXOXOXX..OXOOOXOO.OX.. X",
        "5 5 OOXXO.OXOXO.OOXO.X...XXX. X",
        "5 5 XXXOXXX.O.X.O.OXOOOXO.O.O X",
    ],
)
def test_hard_slips_now_and_then_on_the_larger_boards_in_either_seat(position):
    position = read_position(position)
    losing = finish(Solver(position.board).losing_moves(position))
    played = choices(position, Level.HARD, 200)
    assert 0 < sum(played[cell] for cell in losing) < 40


@pytest.mark.parametrize(
    "position",
    ["4 4 ...XOX.XOOX..OX. O", "5 4 O.XX.OXO.OXO.XX.O.OX.XOXO X", "5 5 XO.OXO.XXOOO..OX.XX..OX.X O"],
)
def test_on_the_larger_boards_too_a_slip_is_the_slowest_loss(position):
    scores = plain_scores(read_position(position))
    losses = {cell: score.moves for cell, score in scores.items() if score.value == Value.LOSS}
    assert set(losses.values()) == {2, 3}
    assert {losses[cell] for cell in choices(position, Level.HARD, 200) if cell in losses} == {3}


@pytest.mark.parametrize(
    ("position", "right"),
    [
        ("4 4 XXX.OO.......O.X O", {3}),
        ("4 4 ..XXX.OX.OO.XO.O O", {5}),
    ],
    ids=["a block", "a fork"],
)
def test_hard_never_slips_on_what_is_plain_to_see(position, right):
    assert set(choices(position, Level.HARD, 100)) == right


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_hard_never_misses_a_block_and_a_seed_repeats_the_round(board):
    round_ = play_round(board, (Level.HARD, Level.MEDIUM), Random(5))
    assert round_ == play_round(board, (Level.HARD, Level.MEDIUM), Random(5))
    for index in range(0, len(round_.moves), 2):
        position = round_.position_after(index)
        assert round_.moves[index] in (
            winning_cells(position, X) or winning_cells(position, O) or position.free_cells
        )


def test_each_level_beats_the_one_below_on_3x3():
    shares = points(round_robin([Board()], 12, Random(1)))
    assert min(shares[Level.MEDIUM, Level.EASY], shares[Level.HARD, Level.MEDIUM]) > 0.5
    assert shares[Level.PERFECT, Level.HARD] > 0.5


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.PERFECT])
def test_aggressive_threatens_more_and_defensive_blocks_more(level):
    position = read_position("4 4 XX..OO..OXOXOXXO X")
    aggressive = choices(position, level, 60, Personality.AGGRESSIVE)
    defensive = choices(position, level, 60, Personality.DEFENSIVE)
    for seat, keener, cooler in ((X, aggressive, defensive), (O, defensive, aggressive)):
        cells = threats(position, seat)
        assert sum(keener[cell] for cell in cells) > sum(cooler[cell] for cell in cells)


@pytest.mark.parametrize(
    "position",
    ["4 4 .O.OX.X..OO..X.X O", "5 4 OX.OO.OX.XXXOOOX.OXO.OXX. X", "5 5 OXXOXXX.X.O.O.O.OOXXXXOO. O"],
)
def test_among_drawing_moves_hard_follows_its_personality(position):
    position = read_position(position)
    played = [choices(position, Level.HARD, 60, personality) for personality in Personality]
    made, forestalled = (
        [sum(counts[cell] for cell in threats(position, seat)) for counts in played]
        for seat in (position.side, other(position.side))
    )
    assert made[0] > made[1] > made[2], "aggressive, balanced, defensive"
    assert forestalled[0] < forestalled[1] < forestalled[2]


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [(Level.EASY, 0.5, 0.8), (Level.MEDIUM, 0.6, 1), (Level.HARD, 0.7, 1), (Level.PERFECT, 0.7, 1)],
)
def test_the_pause_fills_its_range(level, least, most):
    pauses = [thinking_pause(level, Random(seed)) for seed in range(100)]
    assert least <= min(pauses) < least + 0.05
    assert most - 0.05 < max(pauses) <= most


@pytest.mark.parametrize(
    ("start", "rounds", "end"),
    [
        (Level.MEDIUM, "WWW", Level.HARD),
        (Level.MEDIUM, "WDWDW", Level.HARD),
        (Level.MEDIUM, "WWLW", Level.MEDIUM),
        (Level.MEDIUM, "WWWL", Level.HARD),
        (Level.MEDIUM, "LLL", Level.EASY),
        (Level.MEDIUM, "WWLLL", Level.EASY),
        (Level.MEDIUM, "LLWWW", Level.HARD),
        (Level.MEDIUM, "WWWLLL", Level.MEDIUM),
        (Level.EASY, "WWWWWW", Level.MEDIUM),
        (Level.EASY, "LLL", Level.EASY),
        (Level.HARD, "WWW", Level.HARD),
    ],
)
def test_adaptive_mode_changes_level_only_between_matches(start, rounds, end):
    adaptive = Adaptive(start)
    for result in rounds:
        adaptive = adaptive.after_round({"W": True, "L": False, "D": None}[result])
        assert adaptive.level == start
    assert adaptive.between_matches().level == end
    assert adaptive.between_matches().between_matches().level == end


def test_an_adaptive_streak_runs_across_matches():
    adaptive = Adaptive()
    for _ in range(3):
        adaptive = adaptive.after_round(True).between_matches()
    assert adaptive.level == Level.HARD


@pytest.mark.system  # too long for the quick tests
@pytest.mark.parametrize("seat", [X, O])
@pytest.mark.parametrize(
    "board",
    [Board(3, 3), Board(4, 4), Board(5, 5), pytest.param(Board(5, 4), marks=pytest.mark.slow)],
    ids=str,
)
def test_hard_loses_about_one_round_in_ten_to_perfect(board, seat):
    levels = (Level.HARD, Level.PERFECT) if seat == X else (Level.PERFECT, Level.HARD)
    chance = Random(seat)
    winners = Counter(play_round(board, levels, chance).position.winner for _ in range(200))
    assert winners[seat] == 0
    assert 0.05 <= 1 - winners[None] / 200 <= 0.15
