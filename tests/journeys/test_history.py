from datetime import UTC, datetime
from itertools import count
from types import SimpleNamespace

import pytest

from oxs.ai.boards.rating import Rating, level_ratings
from oxs.screens.effects import Quit
from oxs.screens.history import PAGE_SIZE
from oxs.storage import disk
from oxs.storage.matches import read_match
from oxs.storage.rating import RatingPoint, _read_rating
from oxs.storage.store import CLEARING_STATS
from oxs.ui.content import Strokes
from oxs.ui.input import Request
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.hands import with_every_device
from tests.past import fill_history
from tests.storage.samples import page_of, ratings_of

STARTER_WINS = (0, 3, 1, 4, 2)
GHOST_WINS = (0, 1, 5, 2, 10, 7, 15)
NAMES = ("Ada", "Grace", "Alan")


def open_history(game):
    return game.press("Statistics").press("History")


def matches(game):
    return [element.widget.label for element in game.elements if element.key.startswith("match ")]


def records(game):
    return page_of(game.store.history).records


@with_every_device
def test_pages_are_turned_and_a_match_is_reviewed(game, use):
    fill_history(game.store, 2 * PAGE_SIZE + 1, NAMES, "noughts")
    use(use(game, "Statistics"), "History")
    newest = matches(game)
    assert (len(newest), game.status) == (PAGE_SIZE, "Page 1 of 3")
    assert not set(matches(use(game, "Older matches"))) & set(newest)
    (oldest,) = matches(use(game, "Oldest matches"))
    assert use(game, oldest).screen == "BoardReview"
    assert use(game, "Back").status == "Page 3 of 3"
    use(use(game, "Clear History"), "Clear")
    assert (matches(game), records(game)) == ([], ())


def test_each_finished_match_is_kept_once_with_its_story(game, tmp_path):
    game.press("Local 2-Player").choose("Match", "Best of 3").press("Start").place(*STARTER_WINS)
    assert records(game) == ()
    game.press("Next round").place(*STARTER_WINS).press("Next round").place(*STARTER_WINS)
    game.press("Rematch").place(4).key("escape").press("Menu").press("Leave")
    later = open_history(Driver.launch(tmp_path))
    assert [line.rpartition(". ")[0] for line in matches(later)] == [
        "Player 1 v Player 2: Player 1 won, by forfeit. 3×3, three in a row. Local",
        "Player 1 v Player 2: Player 1 won, 2 – 1. 3×3, three in a row. Local",
    ]
    assert f"{records(later)[0].date.astimezone():%b %Y, %H:%M}" in matches(later)[0]
    assert "Player 1 2, Player 2 0, drawn 0" in later.words
    assert later.store.stats.overall.games == 4


def test_a_match_against_the_computer_names_its_level(game):
    game.press("vs AI").press("Start").press("Forfeit").press("Forfeit").press("Menu")
    assert "Computer won" in matches(open_history(game))[0]
    assert ". Medium. " in matches(game)[0]


@pytest.mark.parametrize("leave", [lambda game: game.press("Menu"), lambda game: game.do(Quit())])
def test_a_spooky_sitting_is_kept_when_it_ends(game, tmp_path, leave):
    game.press("Spooky 4×4").press("Start").place(*GHOST_WINS).press("Restart").place(*GHOST_WINS)
    assert records(game) == ()
    leave(game)
    later = open_history(Driver.launch(tmp_path))
    (line,) = matches(later)
    assert "Player X won, 2 – 0. Spooky 4×4" in line
    assert "Move 7, ghost at row 4, column 4: best" in later.press(line).names


def test_a_spooky_sitting_goes_to_its_leader_whoever_leaves(game):
    game.press("Spooky 4×4").press("Start")
    for _ in range(2):
        game.place(*GHOST_WINS).press("Restart")
    game.place(0, 1).key("escape").press("Menu").press("Leave")
    assert "Player X won, 2 – 1" in matches(open_history(game))[0]


def test_a_sitting_with_no_finished_round_is_not_kept(game):
    game.press("Spooky 4×4").press("Start").key("escape").press("Menu")
    assert "No matches yet" in open_history(game).words


def test_bulls_and_cows_opens_its_own_review(game):
    fill_history(game.store, 1, NAMES, "bulls")
    (line,) = matches(open_history(game))
    assert "Bulls & Cows, 4 digits" in line
    assert game.press(line).screen == "BullsReview"


def test_head_to_head_records_are_found_by_name(game):
    fill_history(game.store, 12, NAMES, "noughts")
    assert len(open_history(game).all(Role.ITEM)) == 3
    found = [item.widget.label for item in game.fill("Find a name", "GRA").all(Role.ITEM)]
    assert [("Grace" in label) for label in found] == [True, True]
    assert "Nobody of that name." in game.fill("Find a name", "Zed").words


def test_a_damaged_record_hides_no_other(game, tmp_path):
    fill_history(game.store, 3, NAMES, "noughts")
    first, second, third = (tmp_path / "history.jsonl").read_bytes().splitlines()
    (tmp_path / "history.jsonl").write_bytes(b"\n".join((first, second[:50], third)))
    assert len(matches(open_history(game))) == 2
    assert any("damaged record" in words for words in game.told)


def test_describing_the_history_does_not_touch_the_disk(game, monkeypatch):
    fill_history(game.store, 3, NAMES, "noughts")
    open_history(game)
    looks = []
    monkeypatch.setattr(disk, "stamp", looks.append)
    assert len(matches(game.fill("Find a name", "a").key("tab"))) == 3
    assert looks == []


def test_opening_the_history_decodes_each_shown_match_once(game, monkeypatch):
    fill_history(game.store, 2 * PAGE_SIZE, NAMES)
    decoded = []
    monkeypatch.setattr(
        "oxs.storage.matches.read_match", lambda tree: decoded.append(tree) or read_match(tree)
    )
    assert open_history(game).status == "Page 1 of 2"
    assert len(decoded) == PAGE_SIZE


def test_the_rating_has_an_empty_state_and_then_a_chart(game):
    assert "Play the computer to earn a rating" in game.press("Statistics").words
    for day, rating in ((1, 1040), (2, 960), (3, 1010)):
        game.store.rating("noughts").add(RatingPoint(datetime(2026, 5, day, 12, tzinfo=UTC), rating))
    (chart,) = game.press("Back").press("Statistics").all(Role.IMAGE)
    assert chart.widget.label == (
        "Rating chart: from 1000 on 1 May 2026 to 1010 on 3 May 2026. Highest 1040, lowest 960."
    )
    line = [part.content for part in chart.parts if isinstance(part.content, Strokes)][-1]
    assert [depth for _, depth in line.paths[0]] == pytest.approx([0.5, 0.1, 0.9, 0.4])


def test_clearing_statistics_says_what_goes_and_keeps_the_rest(game):
    store = game.press("vs AI").press("Start").press("Forfeit").press("Forfeit").press("Menu").store
    store.puzzles.mark_solved("kept")
    assert "1 round, provisional" in game.press("Statistics").words
    assert CLEARING_STATS in game.press("Clear Statistics").words
    assert "Not rated yet" in game.press("Clear").words
    assert (store.stats.overall.games, ratings_of(store.rating("noughts"))) == (0, ())
    assert (len(records(game)), store.puzzles.solved) == (1, {"kept"})


@pytest.fixture
def veteran(tmp_path, monkeypatch):
    """8,000 matches and 5,000 ratings. A frame has time for one step of work, however fast the machine."""
    game = Driver.launch(tmp_path)
    fill_history(game.store, 10, NAMES, "noughts")
    (tmp_path / "history.jsonl").write_bytes((tmp_path / "history.jsonl").read_bytes() * 800)
    ratings = (f'{{"date":"2026-05-01T12:00:00Z","rating":{1234 - n / 100}}}' for n in reversed(range(5000)))
    (tmp_path / "rating.jsonl").write_text("\n".join(ratings))
    monkeypatch.setattr(
        "oxs.systems.thinking.time", SimpleNamespace(perf_counter=count(step=0.0015).__next__)
    )
    monkeypatch.setattr("oxs.systems.thinking.SLICE_WHILE_STILL", 0.002)
    return game


@pytest.fixture
def ratings_read(monkeypatch):
    read = []
    monkeypatch.setattr("oxs.storage.rating._read_rating", lambda n: read.append(n) or _read_rating(n))
    return read


def hurry(game, *names):
    """Presses each as soon as it can be pressed, without waiting for any work."""
    for name in names:
        game.queue(Request(game.control(name).key, activate=True))
        for seconds in (0, 1):
            game.tick(seconds)
    return game


def test_a_long_history_shows_its_newest_matches_while_it_is_counted(veteran):
    newest = matches(hurry(veteran, "Statistics", "History"))
    assert len(newest) == PAGE_SIZE
    assert "Counting the matches…" in veteran.words
    veteran.fill("Find a name", "ada")
    assert "8,000 finished matches" in veteran.words
    assert (matches(veteran), veteran.status) == (newest, "Page 1 of 1,000")
    assert [("Ada" in item.widget.label) for item in veteran.all(Role.ITEM)] == [True, True]
    assert veteran.press("Oldest matches").status == "Page 1,000 of 1,000"


def test_a_long_rating_shows_at_once_and_its_chart_follows(veteran):
    assert {"Rating: 1234", "Drawing the chart…"} <= set(hurry(veteran, "Statistics").words.splitlines())
    assert "5,000 rounds" in veteran.wait().words
    assert "to 1234 on 1 May 2026" in veteran.all(Role.IMAGE)[0].widget.label


def test_the_frame_that_opens_statistics_reads_few_of_a_long_rating(veteran, ratings_read):
    veteran.queue(Request(veteran.control("Statistics").key, activate=True))
    veteran.tick()
    assert "Rating: 1234" in veteran.words
    assert 0 < len(ratings_read) < 500


def test_clearing_during_a_reading_leaves_nothing_of_it(veteran):
    words = hurry(veteran, "Statistics", "Clear Statistics", "Clear").wait(1).words
    assert ("Not rated yet" in words, veteran.all(Role.IMAGE)) == (True, [])
    assert "No matches yet" in hurry(veteran, "History", "Clear History", "Clear").wait(1).words


def test_a_round_is_rated_rightly_from_the_last_few_ratings_alone(veteran, ratings_read):
    veteran.press("vs AI").press("Start").press("Forfeit").press("Forfeit")
    assert len(ratings_read) < 100
    after = Rating(1234, 5000).after(level_ratings("noughts")["medium"], 0).points
    assert ratings_of(veteran.store.rating("noughts"))[-1].rating == round(after, 2)
    assert f"Your rating: {after:.0f}, −{1234 - round(after)}" in veteran.words
