"""The longest frames of the real window with 100,000 matches and 50,000 ratings, against a new player's.

Run `python benchmarks/history.py`. It starts its own Xvfb, and exits with 1 if a target is missed.
"""

import json
import os
import subprocess
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

from oxs.rules.boards import game as boards
from oxs.rules.bulls import match as bulls
from oxs.rules.bulls.codes import random_code
from oxs.rules.bulls.game import BULLS
from oxs.rules.bulls.messages import Guess, NextRound, SetSecret
from oxs.rules.bulls.round import Stage
from oxs.rules.noughts.board import BOARDS
from oxs.rules.noughts.game import NOUGHTS, Format
from oxs.rules.players import Colour, Player
from oxs.storage.history import MatchRecord
from oxs.storage.store import Store

ROOT = Path(__file__).resolve().parent.parent
SIZES = {"small": (40, 20), "big": (100_000, 50_000)}  # matches and ratings
NAMES = [f"Player {number}" for number in range(1, 13)]
FRAME_TARGET_MS = 100
# Launch reads no history, so anything past the noise of the measurement is a fault.
LAUNCH_TARGET = 1.1
LAUNCHES = 15
_ROW = "{:26}{:>7}{:>7}{:>15}{:>7}{:>10} {}"

LAUNCH = """
import sys, time
from pathlib import Path
cpu = time.process_time()
from oxs.storage.store import Store
store = Store(Path(sys.argv[1]))
store.settings, store.stats
print(time.process_time() - cpu)
"""


def noughts_command(match, chance):
    return (
        boards.NextRound()
        if match.round.outcome
        else boards.Place(chance.choice(match.round.position.free_cells))
    )


def bulls_command(match, chance):
    kind = {Stage.SECRETS: SetSecret, Stage.GUESS: Guess}.get(match.round.stage)
    return kind(random_code(match.format.digits, chance)) if kind else NextRound()


def played(chance):
    """Three in four are noughts and crosses. Random guesses run Bulls & Cows to its longest rounds."""
    best_of = chance.choice((1, 3, 5))
    game, options, command = NOUGHTS, Format(chance.choice(BOARDS), best_of), noughts_command
    if chance.random() < 0.25:
        game, options, command = BULLS, bulls.Format(4, best_of), bulls_command
    match = game.start(options, None, 0, chance).state
    while not match.outcome:
        match = game.apply(match, game.awaited(match)[0], command(match, chance), 0, chance).state
    return match


def fill(folder, matches, ratings=0):
    """Every other match is against someone new, which makes for a great many head-to-head records."""
    chance, history, path = Random(1), Store(folder).history, folder / "history.jsonl"
    start = datetime(2026, 1, 1, tzinfo=UTC)
    players = Player("One", Colour.BLUE), Player("Two", Colour.ORANGE)
    for _ in range(100):
        history.add(MatchRecord(start, "local", players, played(chance)))
    samples = [json.loads(line) for line in path.read_bytes().splitlines()]

    def match(number):
        names = [chance.choice(NAMES), f"Guest {number}"] if number % 2 else chance.sample(NAMES, 2)
        return chance.choice(samples) | {"players": names}

    def rating(number):
        return {"version": 1, "rating": round(1000 + 200 * number / ratings + chance.gauss(0, 30), 2)}

    for name, record, count in (("history.jsonl", match, matches), ("rating.jsonl", rating, ratings)):
        with (folder / name).open("w") as file:
            for number in range(count):
                dated = record(number) | {"date": (start + timedelta(hours=number)).isoformat()}
                print(json.dumps(dated, separators=(",", ":")), file=file)
            file.flush()
            os.fsync(file.fileno())  # or the game's first save would wait for all of it


def launch_ratio(folder):
    def seconds(data):
        return float(subprocess.check_output([sys.executable, "-c", LAUNCH, data], cwd=ROOT))

    return median(seconds(folder) / seconds(folder / "empty") for _ in range(LAUNCHES))


def tour(desktop, size, ending):
    """Each tour has new files, and the pictures that the tours before it have cached."""
    folder = desktop.folder / "data"
    for path in folder.glob("*.*"):
        path.unlink()
    fill(folder, *SIZES[size])
    command = (sys.executable, "-m", "benchmarks.history_tour", folder, *SIZES[size], ending)
    game = desktop.start(*command, cwd=ROOT, stdout=subprocess.PIPE)
    return json.loads(game.communicate()[0].splitlines()[-1])


def main():
    sys.path.insert(0, str(ROOT))
    from tests.desktop.desktop import Desktop

    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
    with tempfile.TemporaryDirectory() as scratch, Desktop(scratch) as desktop:
        tour(desktop, "small", "clear")
        small, big = tour(desktop, "small", "clear"), tour(desktop, "big", "clear")
        big["Quitting"] = tour(desktop, "big", "keep")["Quitting"]
        megabytes = (desktop.folder / "data" / "history.jsonl").stat().st_size / 1e6
        for name in ("settings.toml", "stats.json"):  # so that only the big files set it apart
            (desktop.folder / "data" / name).unlink(missing_ok=True)
        launch = launch_ratio(desktop.folder / "data")
    print(f"{SIZES['big'][0]:,} matches ({megabytes:.0f} MB) and {SIZES['big'][1]:,} ratings")
    print(f"The longest frame in ms, target ≤ {FRAME_TARGET_MS}, and the seconds until all is read")
    print(_ROW.format("", "clock", "CPU", "small: clock", "CPU", "seconds", ""))
    for name, figures in big.items():
        spans = [round(1000 * folder[name][kind]) for folder in (big, small) for kind in ("frame", "cpu")]
        verdict = "MISSED" if spans[0] > FRAME_TARGET_MS else ""
        print(_ROW.format(name, *spans, f"{figures['wait']:.1f}", verdict))
    print(f"Opening the folder at launch: {launch:.2f}× an empty one, target ≤ {LAUNCH_TARGET}")
    longest = max(1000 * figures["frame"] for figures in big.values())
    return 0 if longest <= FRAME_TARGET_MS and launch <= LAUNCH_TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
