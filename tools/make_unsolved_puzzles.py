"""Rebuilds the puzzles of an unsolved game from seeded rounds: `python tools/make_unsolved_puzzles.py five`.

A round gives one puzzle at most, so that no two are alike. Each is proven by an exact search.
"""

import sys
from collections import Counter
from itertools import islice
from random import Random

from make_puzzles import write_puzzles

from oxs.ai.boards.arena import at_level, opening, play_out
from oxs.ai.boards.coach import COACHES, Coach
from oxs.ai.boards.engine import Level
from oxs.ai.boards.puzzles import GRADES, Goal, Puzzle
from oxs.ai.boards.themes import Theme, winning_theme
from oxs.ai.boards.threats import winning_cells
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import Position
from oxs.rules.work import finish

# By goal and depth. A win's depth is its length; a defence's is that of the win after the best wrong move.
WANTED = {
    (Goal.WIN, 2): 24,
    (Goal.WIN, 3): 26,
    (Goal.WIN, 4): 24,
    (Goal.WIN, 5): 22,
    (Goal.DEFEND, 3): 5,
    (Goal.DEFEND, 4): 8,
}
MOST_ROUNDS = 400
LAST_MOVES = 14  # of a round, in which puzzles are looked for
FEWEST_CHOICES = 4
RIVALS_TRIED = 24


def as_win(coach: Coach, position: Position, wanted: Counter) -> tuple[int, int] | None:
    """The length and first move of a win that few of the likely moves bring off."""
    engine = coach.engine
    proof = finish(engine.win_within(position, coach.reach))
    if proof is None and wanted[Goal.WIN, coach.reach + 1]:
        proof = finish(engine.assess(position)).proof  # there is none shorter, so one of this length is exact
    if proof is None or proof.winner != position.side or not wanted[Goal.WIN, proof.moves]:
        return None
    rivals = (cell for cell in coach.candidates(position)[:RIVALS_TRIED] if cell != proof.line[0])
    open_ones = (position.play(cell) for cell in rivals if not position.play(cell).finished)
    as_good = (after for after in open_ones if finish(engine.loss_within(after, proof.moves - 1)))
    allowed = 1 if len(position.free_cells) > RIVALS_TRIED else 0
    return (proof.moves, proof.line[0]) if len(list(islice(as_good, allowed + 1))) <= allowed else None


def as_defence(coach: Coach, position: Position, wanted: Counter) -> tuple[int, int] | None:
    """The depth and the move, if every other move is proven to lose and that one is not."""
    engine, holding, depth = coach.engine, [], 0
    for cell in dict.fromkeys([*coach.candidates(position), *position.free_cells]):
        after = position.play(cell)
        if after.finished:
            return None
        if proof := finish(engine.win_within(after, coach.reach)):
            depth = max(depth, proof.moves)
        else:
            holding.append(cell)
        if len(holding) > 1:
            return None
    if not holding or not wanted[Goal.DEFEND, depth]:
        return None
    outlook = finish(engine.assess(position.play(holding[0])))
    return (depth, holding[0]) if 0 < outlook.share < 0.85 else None


def puzzle_from(coach: Coach, round_: Round, wanted: Counter) -> tuple[Puzzle, int] | None:
    """The earliest that is wanted, which is the deepest."""
    winner, length = round_.position.winner, len(round_.moves)
    for played in range(max(8, length - LAST_MOVES), length):
        position = round_.position_after(played)
        forced = (
            winning_cells(coach.threats(position, position.mover)) and len(position.free_cells) > RIVALS_TRIED
        )
        goal = Goal.WIN if position.side == winner else Goal.DEFEND
        if forced or len(position.free_cells) < FEWEST_CHOICES or not any(wanted[goal, n] for n in range(6)):
            continue
        if found := (as_win if goal == Goal.WIN else as_defence)(coach, position, wanted):
            depth, key = found
            line = coach.write(round_.position_after(0), round_.moves[:played])
            named, grade = (coach.puzzle_id(position), line, round_.board.game, goal), GRADES[depth - 2]
            if goal == Goal.WIN:
                return Puzzle(
                    *named, depth, grade, 0, key, winning_theme(coach.threats, position, key)
                ), depth
            return Puzzle(*named, 1, grade, coach.reach, key, Theme.ONLY_DEFENCE), depth
    return None


def main(game: str) -> None:
    coach, wanted, found = COACHES[game], Counter(WANTED), {}
    for seed in range(MOST_ROUNDS):
        chance = Random(seed)
        movers = tuple(
            at_level(coach.engine, chance.choice((Level.EASY, Level.MEDIUM)), chance) for _ in "XO"
        )
        round_ = play_out(opening(coach.boards[0], chance), movers)
        made = puzzle_from(coach, round_, wanted) if round_.position.winner is not None else None
        if made and made[0].id not in found:
            found[made[0].id] = made[0]
            wanted[made[0].goal, made[1]] -= 1
            print(f"round {seed}: {made[0].goal} {made[1]}; {wanted.total()} to go", flush=True)
        if not wanted.total():
            break
    # Within a grade, a move that threatens nothing is harder to see, and so is any on a fuller board.
    order = sorted(
        found.values(), key=lambda p: (GRADES.index(p.grade), p.theme == Theme.QUIET_MOVE, len(p.line))
    )
    write_puzzles(game, order)


if __name__ == "__main__":
    main(sys.argv[1])
