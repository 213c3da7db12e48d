"""Whether a league's fixture between two computers stalls a frame, and how long it takes, in every game.

Run `python benchmarks/league.py`. Work is timed in CPU time, from cold. It exits 1 if a target is missed.
"""

import gc
import sys
from array import array
from pathlib import Path
from random import Random
from statistics import quantiles

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.breaker import FRAME_MS, timed
from oxs.rules.league import League
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.common.listing import LISTINGS
from oxs.screens.league.computers import play_out
from oxs.storage.league import SavedLeague
from oxs.storage.settings import Settings

# The most work that each game's setup allows.
SETTINGS = Settings(board=5, line=4, bulls_digits=4)


def steps_of_a_fixture(screens, level):
    league, steps = League.start("ABC", Random(1)), array("d")
    saved = SavedLeague(screens.league_options(SETTINGS), league, computers=dict.fromkeys(range(3), level))
    timed(play_out(screens, saved, league.to_play[0]), steps)
    return steps


def main():
    gc.freeze()  # as the game does once it has launched, before it loads any one game
    longest = 0
    for key, screens in GAME_SCREENS.items():
        for level in LISTINGS[key].levels:
            steps = steps_of_a_fixture(screens, level)
            longest, p99 = max(longest, *steps), quantiles(steps, n=100, method="inclusive")[-1]
            slices = f"step: p99 {p99:5.2f}, longest {max(steps):5.2f} ms"
            print(f"{key:9}{level:8}{sum(steps) / 1000:6.2f} s   {slices}")
    print(f"longest step {longest:.2f} ms   target: < {FRAME_MS:.1f} ms")
    return 0 if longest < FRAME_MS else 1


if __name__ == "__main__":
    sys.exit(main())
