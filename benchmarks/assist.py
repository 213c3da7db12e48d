"""Whether the assist, par or the review stalls a frame with four digits.

Run `python benchmarks/assist.py`. Work is timed in CPU time, from cold. It exits 1 if a target is missed.
"""

import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.breaker import FRAME_MS, timed
from oxs.ai.bulls.assist import codes_left, ruled_out_by
from oxs.ai.bulls.par import par_for
from oxs.ai.bulls.review import review
from oxs.ai.bulls.space import space_of
from oxs.rules.bulls.codes import random_code, score
from oxs.rules.bulls.round import ATTEMPT_LIMIT, Row
from oxs.ui.input import Key, KeyUp
from tests.driver import Driver
from tests.scenes.bulls import solo

DIGITS, CODES = 4, 20


def milliseconds(action, *arguments):
    began = time.thread_time()
    action(*arguments)
    return 1000 * (time.thread_time() - began)


def hunts():
    """Each secret, with as many random guesses as a round allows but one."""
    chance = Random(1)
    for _ in range(CODES):
        secret, *guesses = chance.sample(
            sorted({random_code(DIGITS, chance) for _ in range(30)}), ATTEMPT_LIMIT
        )
        yield (
            secret,
            tuple(Row(number, guess, score(secret, guess)) for number, guess in enumerate(guesses, 1)),
        )


def longest_steps():
    steps = {name: [] for name in ("listing the codes", "codes left", "the warning", "par", "the review")}
    timed(space_of(DIGITS), steps["listing the codes"])
    for secret, rows in hunts():
        for count in range(1, len(rows) + 1):
            steps["codes left"].append(milliseconds(codes_left, DIGITS, rows[:count]))
            steps["the warning"].append(milliseconds(ruled_out_by, secret, rows[:count]))
        timed(par_for(secret), steps["par"])
        timed(review(DIGITS, rows), steps["the review"])
    return {name: max(times) for name, times in steps.items()}


def scoring_frames(game, secret, rows, assist):
    """The frames that take a guess and show its score, short of drawing them."""
    solo(game, secret, assist=assist)
    for row in rows:
        if "rules that out" in game.wait(1).type(row.guess).words:
            game.key("enter")
        yield milliseconds(game.queue(Key("enter"), KeyUp("enter")).tick)
    game.key("escape").press("Leave")


def main():
    longest = longest_steps()
    for name, figure in longest.items():
        print(f"longest step of {name:17} {figure:6.2f} ms   target: < {FRAME_MS:.1f} ms")
    frames = {False: [], True: []}
    with tempfile.TemporaryDirectory() as folder:
        game = Driver.launch(Path(folder))
        for secret, rows in list(hunts())[:4]:
            for assist, times in frames.items():
                times += scoring_frames(game, secret, rows, assist)
    plain, assisted = map(median, frames.values())
    print(f"frame that scores a guess, median: {assisted:.1f} ms with the assist, {plain:.1f} ms without")
    return 0 if max(longest.values()) < FRAME_MS else 1


if __name__ == "__main__":
    sys.exit(main())
