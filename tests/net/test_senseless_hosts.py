"""The whole game, with no window, as the guest of a host whose updates are well typed but make no sense."""

import json
from dataclasses import replace
from random import Random

import pytest

from oxs.net import wire
from oxs.net.codec import WireError
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.effects import EndSession, Unwind
from oxs.screens.online import lobby
from oxs.storage.stats import Stats
from oxs.storage.store import Store
from oxs.table.consistency import could_follow
from oxs.table.games import GAMES
from oxs.table.link import Phase
from oxs.table.messages import Evening, Update
from oxs.ui.input import Request
from tests.journeys.online import Lan
from tests.net import raw
from tests.net.mutation import honest_updates
from tests.net.raw import RawHost, frame
from tests.net.rig import BEN
from tests.storage.samples import page_of
from tests.table.wandering import wander

_ODD = {
    bool: (True, False),
    int: (-1, 0, 1, 2, 3, 15, 1000, 999_999, 2**32),
    float: (-1.0, 0.0, 1e-300, 44.9, 2.0**32),
    str: ("", " ", "{0}{name}", "W" * 16, "W" * 200, "\ue000", "left", "empty", "dropped", "shared", "123"),
}


def twist(tree, donor, chance):
    """One part is swapped for the same part of another update, or for an odd value of its own type."""
    if isinstance(tree, list) and tree and chance.random() < 0.85:
        [at] = chance.choices(range(len(tree)), [len(str(branch)) ** 0.5 + 3 for branch in tree])
        part = donor[at % len(donor)] if isinstance(donor, list) and donor else tree[at]
        return [*tree[:at], twist(tree[at], part, chance), *tree[at + 1 :]]
    if isinstance(tree, list):
        return chance.choice((donor, donor, tree * 2, tree[1:], None))
    return chance.choice((donor, None, *_ODD.get(type(tree), _ODD[chance.choice(list(_ODD))])))


def twisted_pairs(game, chance):
    """An honest update, and a twisted form of the next that the codec still accepts."""
    codec, matches = wire.update_codec(game), [wander(game, seed) for seed in range(8)]
    while True:
        updates = chance.choice(matches)
        at = chance.randrange(1, len(updates))
        tree = json.loads(codec.encode(updates[at]))
        for _ in range(chance.choice((1, 1, 2))):
            tree = twist(tree, json.loads(codec.encode(chance.choice(chance.choice(matches)))), chance)
        try:
            twisted = codec.decode(json.dumps(tree).encode())
        except WireError:
            continue
        if twisted != updates[at]:
            yield updates[at - 1], twisted


def ends_a_round(before, after):
    first, second = before.view.match, after.view.match
    return first and second and first.begun and second.round.outcome and not first.round.outcome


class Guest:
    def __init__(self, lan):
        self.lan, self.game, self.host = lan, lan.launch("Ben"), RawHost()

    def join(self, key, update):
        self.game.do(lobby.join(GAME_SCREENS[key], self.host.address, BEN, None))
        self.answer(key, update)

    def answer(self, key, update):
        self.lan.until(self.host.accept)
        self.host.callers[-1].say(*raw.opening(update, key))
        self.game.settle()

    def hear(self, key, update):
        self.host.callers[-1].write(frame(raw.opening(update, key)[-1]))
        self.game.settle()

    def glance_at_the_review(self):
        """That of a game which is not solved would search for seconds."""
        self.game.queue(Request(self.game.control("Review").key, activate=True))
        for _ in range(10):
            self.game.tick()

    def leave(self):
        self.game.do((EndSession(), Unwind()))
        while self.host.accept():
            pass
        while self.host.callers:
            self.host.callers.pop().close()

    @property
    def session(self):
        return self.game.session


@pytest.fixture
def guest(base, tmp_path):
    guest = Guest(Lan(base, tmp_path))
    yield guest
    guest.leave()
    guest.lan.close()
    guest.host.close()


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize(
    "trials", [pytest.param(60, marks=pytest.mark.system), pytest.param(700, marks=pytest.mark.slow)]
)
def test_no_well_typed_update_crashes_a_screen_or_spoils_a_file(guest, key, trials):
    pairs, game = twisted_pairs(key, Random(trials)), guest.game
    for trial in range(trials):
        # Most nonsense is refused, and what is believed is the more likely to do harm.
        believed = trial % 4 > 0
        fitting = (pair for pair in pairs if could_follow(GAMES[key], pair[0].view, pair[1]) == believed)
        # On a large board few moves end a round, and only those are stored.
        first, twisted = next(pair for pair in fitting if trial % 20 != 1 or ends_a_round(*pair))
        guest.join(key, first)
        guest.hear(key, twisted)
        assert guest.session.views == {1: (twisted if believed else first).view}
        if "Review" in game.names:
            guest.glance_at_the_review()
        guest.leave()
        assert game.screen == "MainMenu"
    store = Store(game.store.folder)
    assert page_of(store.history, size=trials).records
    assert store.stats != Stats()
    assert store.take_notices() == []


@pytest.mark.parametrize("change", ["game", "lobby", "seat"])
def test_a_host_must_come_back_with_the_table_that_it_left(guest, change):
    playing = honest_updates("noughts")[7]
    guest.join("noughts", playing)
    guest.host.callers[-1].close()
    if change == "seat":
        messages = raw.opening(Update(replace(playing.view, seat=0)))
        messages[3] = raw.from_authority("welcome", b"\0" + b"a" * 32)
        guest.lan.until(guest.host.accept)
        guest.host.callers[-1].say(*messages)
        guest.game.settle()
    else:
        key = "bulls" if change == "game" else "noughts"
        guest.answer(key, honest_updates(key)[7 if change == "game" else 0])
    assert (guest.session.status.phase, guest.session.views) == (Phase.RECONNECTING, {1: playing.view})
    guest.answer("noughts", Update(playing.view))
    assert (guest.session.status.phase, guest.game.board) == (Phase.CONNECTED, "X..O.....")


def test_a_host_that_leaps_into_a_match_of_another_game_is_followed_there(guest):
    guest.join("noughts", honest_updates("noughts")[7])
    view = replace(honest_updates("bulls")[7].view, revision=100, clock=20.0, evening=Evening(cleared=1))
    guest.host.callers[-1].close()
    guest.answer("bulls", Update(view))
    assert guest.game.settle().screen == "BullsGame"
