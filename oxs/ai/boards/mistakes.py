"""Makes a puzzle from the turning point of a round that was lost."""

from oxs.ai.boards.coach import coach_of
from oxs.ai.boards.puzzles import Goal, Grade, Puzzle
from oxs.rules.boards.match import Round
from oxs.rules.game import Seat
from oxs.rules.work import Job

# In an unsolved game, how many of the loser's last moves are looked at.
_LOOKING_BACK = 8


def mistake_puzzle(round_: Round, loser: Seat) -> Job[Puzzle | None]:
    """The loser's last move that passed a win over, or allowed one that could have been stopped.

    Only wins within the coach's reach are seen, so the puzzle is proven as any other is.
    """
    coach, start = coach_of(round_.board), round_.position_after(0)
    engine, turns = coach.engine, range(loser != round_.starter, len(round_.moves), 2)
    for index in turns[::-1][: None if round_.board.solved else _LOOKING_BACK]:
        position, after = round_.position_after(index), round_.position_after(index + 1)
        if after.finished:
            continue
        line = coach.write(start, round_.moves[:index])
        named = coach.puzzle_id(coach.position(line)), line, round_.board.game
        if win := (yield from engine.win_within(position, coach.reach)):
            if not (yield from engine.loss_within(after, coach.reach)):
                return Puzzle(*named, Goal.WIN, win.moves, Grade.OWN, key=win.line[0])
        elif (yield from engine.win_within(after, coach.reach)):
            already_lost = yield from engine.loss_within(position, coach.reach)
            if not already_lost:
                return Puzzle(*named, Goal.DEFEND, 1, Grade.OWN, danger=coach.reach)
    return None
