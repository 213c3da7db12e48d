"""The review and the history as screens, layout included: `python benchmarks/review.py`.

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

from oxs.ai.noughts.arena import play_round
from oxs.ai.noughts.levels import Level
from oxs.render.fonts import Fonts
from oxs.rules.noughts.board import Board
from oxs.rules.noughts.match import Format, Match, Round
from oxs.rules.players import Colour, Player
from oxs.screens.effects import Push, Unwind
from oxs.screens.noughts.review import NoughtsReview
from oxs.storage.store import Store
from oxs.systems.layers import screen_of, top
from oxs.ui.geometry import Viewport
from oxs.world import World

FRAME_MS = 1000 / 60
AT_ONCE_MS = 100
PLAYERS = Player("Player 1", Colour.BLUE), Player("Player 2", Colour.ORANGE)
HISTORY_RUNS = 7
MATCHES = 10_000

# A fresh process, so that the imports count. It goes by way of Statistics, as a player does.
OPEN_HISTORY = """
import sys, time
from pathlib import Path
from tests.driver import Driver
from oxs.ui.input import Request
game = Driver.launch(Path(sys.argv[1])).press("Statistics").wait(1)
game.queue(Request("history", activate=True))
began = time.process_time()
game.tick()
opened = time.process_time() - began
assert game.top.newest
print(1000 * opened, game.settle().top.page.total)
"""


def frame_ms(world: World, seconds: float = FRAME_MS / 1000) -> float:
    began = time.process_time()
    world.tick(world.clock.now + seconds)
    return 1000 * (time.process_time() - began)


def review_frames(world: World, round_: Round) -> list[tuple[float, bool]]:
    """Every frame from the press until the last move is marked, and whether anything moved in it."""
    match = Match(Format(round_.board), round_, finished_count=1, outcome=round_.outcome)
    world.events.post(top(), Push(NoughtsReview(match, PLAYERS)))
    frames = [(frame_ms(world), world.frame.moving)]
    while not screen_of(top()).review.complete:
        frames.append((frame_ms(world), world.frame.moving))
    world.events.post(top(), Unwind())
    for _ in range(3):
        frame_ms(world, 1)
    return frames


def review_targets(folder: Path, count: int) -> list[bool]:
    chance, levels = Random(1), list(Level)
    rounds = [
        play_round(Board(5, chance.choice((4, 5))), (chance.choice(levels), chance.choice(levels)), chance)
        for _ in range(count)
    ]
    world = World(Store(folder), 1, Viewport(1280, 720), Fonts(), now=0)
    world.begin(None)
    frame_ms(world, 1)
    reviews = [review_frames(world, round_) for round_ in rounds]
    # While nothing moves no frame is drawn, so the search takes longer slices and stalls none.
    spans = [sum(max(frame, FRAME_MS) for frame, _ in frames) for frames in reviews]
    filling = [frame for frames in reviews for frame, moving in frames[1:] if moving]
    return [
        check("Review of a 5×5 round opens, worst", max(frames[0][0] for frames in reviews), AT_ONCE_MS),
        check("Complete, median", median(spans), 1000),
        check("Complete, worst", max(spans), 5000),
        check("A drawn frame while it fills in, 99th percentile", p99(filling), FRAME_MS),
    ]


def history_target(scratch: Path) -> bool:
    fill(scratch / "full", MATCHES)
    # An installed game runs from compiled bytecode, which the first run writes.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(scratch)}
    command = [sys.executable, "-c", OPEN_HISTORY, str(scratch / "full")]
    root = Path(__file__).resolve().parent.parent
    _, *runs = (subprocess.check_output(command, env=env, cwd=root).split() for _ in range(HISTORY_RUNS + 1))
    assert all(int(total) == MATCHES for _, total in runs)
    opening = median(float(span) for span, _ in runs)
    return check(f"History opens with {MATCHES:,} matches, median", opening, AT_ONCE_MS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40, help="rounds to review")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        met = [*review_targets(Path(scratch, "empty"), args.rounds), history_target(Path(scratch))]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
