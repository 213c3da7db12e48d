"""Whole matches against release 1.0.0 itself, as guest, host and server."""

import time
from dataclasses import fields, replace

import pytest

from oxs.rules.game import ADDITION
from oxs.rules.refusals import Refusal
from oxs.table.admission import Reason
from oxs.table.games import GAMES
from oxs.table.link import Phase
from oxs.table.messages import RELEASE_1
from tests import needs
from tests.net.process import Processes
from tests.net.released import release as released
from tests.net.released.bot import Bot, options_of
from tests.net.rig import ADA, BEN

pytestmark = pytest.mark.system
OLD_GAMES = [game for game, _ in RELEASE_1.games]
RESULTS = {
    "noughts": {"outcome": {"winner": 0, "by_forfeit": False}, "rounds": 3},
    "bulls": {"outcome": {"winner": 0, "by_forfeit": False}, "rounds": 2},
}
UPDATE = {"problem": "Game version mismatch. Both sides need the same version of OXS.", "refusals": []}


def later_setups():
    """Every game that came after it, and each option that an older game has gained and can use online."""
    for key, game in GAMES.items():
        usual = game.options_type()
        if key not in OLD_GAMES:
            yield key, usual
        for each in fields(usual):
            if each.metadata == ADDITION and isinstance(each.default, tuple):
                yield key, replace(usual, **{each.name: tuple(not flag for flag in each.default)})


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    needs.programs("git")
    if not released.in_history():
        pytest.skip("needs the project's history; test_recordings.py stands in")
    with Processes() as processes:
        yield released.Release(processes, tmp_path_factory.mktemp("release"))


@pytest.fixture(scope="module")
def old_server(release):
    return release.serve()


@pytest.fixture(scope="module")
def old(release):
    return release.player()


def until(rig, condition):
    """On the real clock, as the other process is."""
    deadline = time.monotonic() + 60
    while not (result := condition()):
        began = time.monotonic()
        assert began < deadline, "it never happened"
        time.sleep(0.002)
        rig.run(each=time.monotonic() - began)
    return result


def hear(rig, old):
    return until(rig, lambda: not old.said.empty() and old.said.get())


@pytest.mark.parametrize("game", OLD_GAMES)
@pytest.mark.parametrize("old_seat", [0, 1], ids=["it hosts", "it joins"])
@pytest.mark.parametrize("way", ["direct", "our server", "its server"])
def test_each_game_is_played_both_ways(rig, old, old_server, tmp_path, game, old_seat, way):
    server = rig.serve(tmp_path)[1] if way == "our server" else old_server if way == "its server" else None
    if old_seat == 0:
        old.tell(host=game, server=server, ports=rig.ports)
        ours = rig.add(Bot(rig.network.join(hear(rig, old)["code"], BEN, server)))
    else:
        ours = rig.add(Bot(rig.network.host(game, options_of(game), ADA, 0, server)))
        old.tell(join=until(rig, lambda: ours.link.status.room_code), server=server, ports=rig.ports)
    assert hear(rig, old) == {**RESULTS[game], "refusals": ["The match has begun."]}
    assert (until(rig, lambda: ours.result), ours.refusals) == (RESULTS[game], [Refusal.MATCH_BEGUN])


def test_it_plays_on_through_a_restart_of_our_server(rig, old, tmp_path):
    server, address = rig.serve(tmp_path)
    ours = rig.add(Bot(rig.network.host("noughts", options_of("noughts"), ADA, 0, address)))
    old.tell(join=until(rig, lambda: ours.link.status.room_code), server=address, ports=rig.ports)
    until(rig, lambda: ours.view.match and len(ours.view.match.round.moves) > 3)
    rig.stop(server)
    rig.serve(tmp_path, address.port)
    assert hear(rig, old)["outcome"] == RESULTS["noughts"]["outcome"]


@pytest.mark.parametrize(("game", "options"), list(later_setups()))
def test_it_is_told_to_update_for_what_it_lacks_however_it_joins(rig, old, old_server, game, options):
    nearby, server = rig.host(options, game), rig.serve()[1]
    far = rig.host(options, game, server=server)
    for way in (
        {"join": nearby.address},
        {"join": nearby.status.room_code},
        {"join": nearby.status.room_code, "server": old_server},
        {"join": far.status.room_code, "server": server},
    ):
        old.tell(ports=rig.ports, **way)
        assert hear(rig, old) == UPDATE
    assert nearby.view.revision == far.view.revision == 2
    link = rig.add(rig.network.host(game, options, ADA, 0, old_server))
    until(rig, lambda: link.status.phase == Phase.FAILED)
    assert link.status.problem == Reason.SERVER_TOO_OLD.words
