from dataclasses import replace

import pytest

from oxs.rules.boards.game import Placed
from oxs.rules.bulls import match as bulls
from oxs.rules.bulls.messages import TimedOut
from oxs.rules.game import Outcome
from oxs.rules.noughts import game as noughts
from oxs.rules.players import Colour, Player
from oxs.table.admission import Create
from oxs.table.consistency import could_follow
from oxs.table.games import GAMES
from oxs.table.messages import TABLE_EVENTS, Chair, MatchEnded, Presence, Update
from tests.table.wandering import wander


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seeds", [12, pytest.param(1500, marks=pytest.mark.slow)])
def test_an_honest_table_is_always_believed_however_many_updates_are_missed(game, seeds):
    heard = set()
    for seed in range(seeds):
        updates = wander(game, seed)
        for count, update in enumerate(updates):
            heard |= set(map(type, update.events))
            for before in (None, *(earlier.view for earlier in updates[:count][::-7])):
                assert could_follow(GAMES[game], before, update), (seed, before, update)
    assert heard == {*TABLE_EVENTS, *GAMES[game].event_types}


def senseless(view):
    """Updates that must not follow this view of a match in play."""
    host, guest = view.chairs
    lobby = {"match": None, "match_number": 0, "awaited": (), "clock_running": False, "claim_in": None}
    changes = {
        "back to the lobby": lobby,
        "an older revision": {"revision": view.revision - 1},
        "a clock that goes back": {"clock": view.clock - 0.01},
        "a stopped clock": {"clock_running": False},
        "other options": {"options": replace(view.options, best_of=5)},
        "a result that the match lacks": {"outcome": Outcome(0), "clock_running": False, "claim_in": None},
        "nobody awaited": {"awaited": ()},
        "a countdown for nobody": {"reconnect_left": 5.0},
        "a claim in a century": {"claim_in": 3e9},
        "a blank name": {"chairs": (Chair(Player("", Colour.RED), Presence.HERE), guest)},
        "a leaver with no result": {
            "chairs": (replace(host, presence=Presence.LEFT), guest),
            "clock_running": False,
        },
    }
    updates = {name: Update(replace(view, **change)) for name, change in changes.items()}
    return updates | {"an end in mid-play": Update(view, (MatchEnded(Outcome(0)),))}


@pytest.mark.parametrize(("game", "stray"), [("noughts", Placed(0, 99)), ("bulls", TimedOut(0))])
def test_an_update_that_contradicts_itself_or_the_last_is_not_believed(game, stray):
    start = next(update for update in wander(game, 0) if update.view.playing)
    view = replace(start.view, clock=start.view.clock + 1)
    assert could_follow(GAMES[game], view, Update(view, start.events))
    nonsense = senseless(view) | {"stray": Update(view, (stray,)), "a flood": Update(view, start.events * 50)}
    assert [name for name, update in nonsense.items() if could_follow(GAMES[game], view, update)] == []


def test_endless_rounds_cannot_be_counted_without_being_shown():
    view = next(update.view for update in wander("noughts", 3) if update.view.playing)
    assert view.options == noughts.SPOOKY
    counted = replace(view, match=replace(view.match, finished_count=1))
    assert not could_follow(GAMES["noughts"], None, Update(counted))


@pytest.mark.parametrize("options", [{"seating": "shared"}, {"seating": "computer"}, {"league": True}])
def test_a_room_cannot_be_made_with_options_for_one_device(options):
    with pytest.raises(ValueError, match="not for online play"):
        Create("bulls", bulls.Format(**options))
