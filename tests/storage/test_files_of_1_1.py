"""What release 1.1.0 added to the stored files opens whole. The samples are never to be edited."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from oxs.rules.game import UNFINISHED, Outcome
from oxs.storage.puzzles import Standing
from oxs.storage.stats import Tally
from oxs.storage.store import Store
from oxs.ui.actions import Action
from tests.storage.samples import page_of, ratings_of

DAY = date(2026, 12, 29)


@pytest.fixture
def store(tmp_path):
    store = Store(shutil.copytree(Path(__file__).parents[1] / "data" / "1.1.0", tmp_path / "data"))
    yield store
    assert store.take_notices() == []


def test_settings(store):
    settings, keymap = store.settings, store.settings.keymap
    assert (settings.language, settings.ultimate_level, settings.five_level) == ("pt_BR", "hard", "hard")
    assert keymap.keys(Action.HINT) == ("j",)
    assert (keymap.button(Action.CONFIRM), keymap.button(Action.BACK)) == ("pad_b", "pad_a")


@pytest.mark.parametrize(("game", "rating"), [("ultimate", 988.01), ("five", 993.75)])
def test_a_games_statistics_and_rating(store, game, rating):
    assert store.stats.other_games[game].overall == Tally(1, 1, 0)
    assert store.stats.by_level[game, "hard"] == Tally(0, 1, 0)
    assert [point.rating for point in ratings_of(store.rating(game))] == [rating]


def test_history(store):
    records = page_of(store.history).records
    assert [(each.game, each.level, each.outcome, len(each.match.round.moves)) for each in records] == [
        ("noughts", "ladder", Outcome(None), 9),
        ("noughts", "", UNFINISHED, 5),
        ("five", "hard", Outcome(1), 1),
        ("five", "", Outcome(0), 9),
        ("ultimate", "hard", Outcome(1), 1),
        ("ultimate", "", Outcome(0), 27),
    ]


def test_puzzles_and_medals(store):
    puzzles = store.puzzles
    assert (puzzles.solved, puzzles.helped) == ({"five-cc28d157"}, {"five-7db5542f"})
    assert puzzles.was_hinted("five-7db5542f", DAY)
    assert puzzles.standing("five") == Standing(frozenset({DAY}), 1018.44, 1, 1)
    assert store.ladder.medals == {"perfect-3": 3}
