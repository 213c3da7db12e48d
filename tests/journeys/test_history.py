from datetime import UTC, datetime

import pytest

from oxs.screens.effects import Quit
from oxs.screens.history import PAGE_SIZE
from oxs.storage import disk
from oxs.storage.rating import RatingPoint
from oxs.storage.store import CLEARING_STATS
from oxs.ui.content import Strokes
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.hands import with_every_device
from tests.past import fill_history

STARTER_WINS = (0, 3, 1, 4, 2)
GHOST_WINS = (0, 1, 5, 2, 10, 7, 15)
NAMES = ("Ada", "Grace", "Alan")


def open_history(game):
    return game.press("Statistics").press("History")


def matches(game):
    return [element.widget.label for element in game.elements if element.key.startswith("match ")]


def records(game):
    return game.state.store.history.page().records


@with_every_device
def test_pages_are_turned_and_a_match_is_reviewed(game, use):
    fill_history(game.state.store, 2 * PAGE_SIZE + 1, NAMES, "noughts")
    use(use(game, "Statistics"), "History")
    newest = matches(game)
    assert (len(newest), game.status) == (PAGE_SIZE, "Page 1 of 3")
    assert not set(matches(use(game, "Older matches"))) & set(newest)
    (oldest,) = matches(use(game, "Oldest matches"))
    assert use(game, oldest).screen == "NoughtsReview"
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
    assert later.state.store.stats.overall.games == 4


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
    fill_history(game.state.store, 1, NAMES, "bulls")
    (line,) = matches(open_history(game))
    assert "Bulls & Cows, 4 digits" in line
    assert game.press(line).screen == "BullsReview"


def test_head_to_head_records_are_found_by_name(game):
    fill_history(game.state.store, 12, NAMES, "noughts")
    assert len(open_history(game).all(Role.ITEM)) == 3
    found = [item.widget.label for item in game.fill("Find a name", "GRA").all(Role.ITEM)]
    assert [("Grace" in label) for label in found] == [True, True]
    assert "Nobody of that name." in game.fill("Find a name", "Zed").words


def test_a_damaged_record_hides_no_other(game, tmp_path):
    fill_history(game.state.store, 3, NAMES, "noughts")
    first, second, third = (tmp_path / "history.jsonl").read_bytes().splitlines()
    (tmp_path / "history.jsonl").write_bytes(b"\n".join((first, second[:50], third)))
    assert len(matches(open_history(game))) == 2
    assert any("damaged record" in words for words in game.told)


def test_describing_the_history_does_not_touch_the_disk(game, monkeypatch):
    fill_history(game.state.store, 3, NAMES, "noughts")
    open_history(game)
    looks = []
    monkeypatch.setattr(disk, "stamp", looks.append)
    assert len(matches(game.fill("Find a name", "a").key("tab"))) == 3
    assert looks == []


def test_the_rating_has_an_empty_state_and_then_a_chart(game):
    assert "Play the computer to earn a rating" in game.press("Statistics").words
    for day, rating in ((1, 1040), (2, 960), (3, 1010)):
        game.state.store.rating.add(RatingPoint(datetime(2026, 5, day, 12, tzinfo=UTC), rating))
    (chart,) = game.press("Back").press("Statistics").all(Role.IMAGE)
    assert chart.widget.label == (
        "Rating chart: from 1000 on 1 May 2026 to 1010 on 3 May 2026. Highest 1040, lowest 960."
    )
    line = [part.content for part in chart.parts if isinstance(part.content, Strokes)][-1]
    assert [depth for _, depth in line.paths[0]] == pytest.approx([0.5, 0.1, 0.9, 0.4])


def test_clearing_statistics_says_what_goes_and_keeps_the_rest(game):
    store = game.press("vs AI").press("Start").press("Forfeit").press("Forfeit").press("Menu").state.store
    store.puzzles.mark_solved("kept")
    assert "1 round, provisional" in game.press("Statistics").words
    assert CLEARING_STATS in game.press("Clear Statistics").words
    assert "Not rated yet" in game.press("Clear").words
    assert (store.stats.overall.games, store.rating.points) == (0, ())
    assert (len(records(game)), store.puzzles.solved) == (1, {"kept"})
