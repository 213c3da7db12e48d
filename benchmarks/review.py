"""The review, analysis, and the lists of old matches, layout included: `python benchmarks/review.py`.

It runs the game's own systems with no window, and counts CPU time. It exits 1 if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from history import fill
from solver import check, p99

from oxs.ai.boards import engine
from oxs.ai.boards.arena import at_level, opening, play_out
from oxs.ai.noughts.arena import play_round
from oxs.ai.noughts.levels import Level
from oxs.render.fonts import Fonts
from oxs.rules.boards.match import Match, Round
from oxs.rules.noughts.board import BOARDS, Board
from oxs.rules.players import Colour, Player
from oxs.screens.boards.analysis import Analysis
from oxs.screens.boards.review import BoardReview
from oxs.screens.effects import Push, Unwind
from oxs.storage.store import Store
from oxs.systems.layers import screen_of, top
from oxs.table.games import GAMES
from oxs.ui.geometry import Viewport
from oxs.world import World

FRAME_MS = 1000 / 60
AT_ONCE_MS = 100
PLAYERS = Player("Player 1", Colour.BLUE), Player("Player 2", Colour.ORANGE)
HISTORY_RUNS = 7
MATCHES = 10_000

# A fresh process, so that the imports count. It goes by way of the page before, as a player does.
OPENING = """
import sys, time
from pathlib import Path
from tests.driver import Driver
from oxs.ui.input import Request
game = Driver.launch(Path(sys.argv[1])).press(sys.argv[2]).wait(1)
game.queue(Request(sys.argv[3], activate=True))
began = time.process_time()
game.tick()
opened = time.process_time() - began
if sys.argv[3] == "history":
    assert game.top.newest and game.settle().top.page.total == int(sys.argv[4])
else:
    while not game.top.found:
        game.tick(1 / 60)
print(1000 * opened, 1000 * (time.process_time() - began))
"""


def frame_ms(world: World, seconds: float = FRAME_MS / 1000) -> float:
    began = time.process_time()
    world.tick(world.clock.now + seconds)
    return 1000 * (time.process_time() - began)


def review_frames(world: World, round_: Round) -> list[tuple[float, bool]]:
    """Every frame from the press until the last move is marked, and whether anything moved in it."""
    match = Match(
        GAMES[round_.board.game].options_type(round_.board), round_, finished_count=1, outcome=round_.outcome
    )
    world.events.post(top(), Push(BoardReview(match, PLAYERS)))
    frames = [(frame_ms(world), world.frame.moving)]
    while not screen_of(top()).review.complete:
        frames.append((frame_ms(world), world.frame.moving))
    world.events.post(top(), Unwind())
    for _ in range(3):
        frame_ms(world, 1)
    return frames


def at_the_menu(folder: Path) -> World:
    world = World(Store(folder), 1, Viewport(1280, 720), Fonts(), now=0)
    world.begin(None)
    frame_ms(world, 1)
    return world


def span_ms(frames: list[tuple[float, bool]]) -> float:
    return sum(max(frame, FRAME_MS) for frame, _ in frames)


def filling_target(name: str, reviews: list[list[tuple[float, bool]]]) -> bool:
    """While nothing moves no frame is drawn, so the search takes longer slices and stalls none."""
    filling = [frame for frames in reviews for frame, moving in frames[1:] if moving]
    return check(f"{name}: a drawn frame while it fills in, p99", p99(filling), FRAME_MS)


def review_targets(world: World, count: int) -> list[bool]:
    chance, levels = Random(1), list(Level)
    rounds = [
        play_round(Board(5, chance.choice((4, 5))), (chance.choice(levels), chance.choice(levels)), chance)
        for _ in range(count)
    ]
    reviews = [review_frames(world, round_) for round_ in rounds]
    return [
        check("Review of a 5×5 round opens, worst", max(frames[0][0] for frames in reviews), AT_ONCE_MS),
        check("Complete, median", median(map(span_ms, reviews)), 1000),
        check("Complete, worst", max(map(span_ms, reviews)), 5000),
        filling_target("5×5", reviews),
    ]


def unsolved_review_target(world: World, key: str, count: int) -> bool:
    chance, board = Random(1), GAMES[key].usual_board
    medium = at_level(engine.ENGINES[key], engine.Level.MEDIUM, chance)
    reviews = [review_frames(world, play_out(opening(board, chance), (medium, medium))) for _ in range(count)]
    print(f"{board.name}: a review is complete in {median(map(span_ms, reviews)) / 1000:.1f} s at the median")
    print(f"Its longest frame: {max(frame for frames in reviews for frame, _ in frames):.0f} ms")
    return filling_target(board.name, reviews)


def analysis_target(world: World, count: int) -> bool:
    """Rounds at every level are played onto the board a move at a time, as a player would."""
    chance, waits = Random(2), []
    for board in BOARDS * count:
        round_ = play_round(board, (chance.choice(list(Level)), chance.choice(list(Level))), chance)
        world.events.post(top(), Push(Analysis(round_.position_after(0), round_.moves)))
        frame_ms(world, 1)
        for at in range(1, len(round_.moves)):
            world.events.post(top(), screen_of(top()).change(at=at))
            frames = [(frame_ms(world), True)]
            while getattr(screen_of(top()).known, "position", None) != round_.position_after(at):
                frames.append((frame_ms(world), True))
            waits.append(span_ms(frames))
        world.events.post(top(), Unwind())
        frame_ms(world, 1)
    print(f"The analysis board, worst of {len(waits)} positions: {max(waits):.0f} ms")
    return check("The analysis board has its values, median", median(waits), AT_ONCE_MS)


def opening_target(scratch: Path, name: str, page: str, button: str) -> bool:
    # An installed game runs from compiled bytecode, which the first run writes.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(scratch)}
    command = [sys.executable, "-c", OPENING, str(scratch / "full"), page, button, str(MATCHES)]
    root = Path(__file__).resolve().parent.parent
    _, *runs = (subprocess.check_output(command, env=env, cwd=root).split() for _ in range(HISTORY_RUNS + 1))
    opened, listed = (median(map(float, spans)) for spans in zip(*runs, strict=True))
    print(f"{name} has counted its matches, or found its first puzzle, after {listed:.0f} ms of CPU")
    return check(f"{name} opens with {MATCHES:,} matches, median", opened, AT_ONCE_MS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40, help="rounds to review")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        world = at_the_menu(scratch / "empty")
        fill(scratch / "full", MATCHES)
        met = [
            *review_targets(world, args.rounds),
            *(unsolved_review_target(world, key, max(1, args.rounds // 10)) for key in ("ultimate", "five")),
            analysis_target(world, max(1, args.rounds // 10)),
            opening_target(scratch, "History", "Statistics", "history"),
            opening_target(scratch, "Your mistakes", "Puzzles", "mistakes"),
        ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
