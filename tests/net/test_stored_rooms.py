"""Rooms that a server keeps in its data folder."""

import logging
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from oxs.net.stores import sqlite_store
from oxs.rules.boards.game import Place
from oxs.rules.bulls import match as bulls
from oxs.rules.bulls.messages import Guess, SetSecret
from oxs.rules.noughts.game import Format
from oxs.table.admission import Create, JoinRoom, Reason, Return
from oxs.table.games import GAMES
from oxs.table.link import Phase
from oxs.table.messages import ChangeGame, Forfeit, ForfeitOpponent, MatchAbandoned, Ready
from tests.net.mutation import OPTIONS, SCRIPTS
from tests.net.raw import RawPlayer

SAMPLE = Path(__file__).parents[1] / "data" / "rooms-v1.sqlite3"


@pytest.fixture(autouse=True)
def _logging(caplog):
    caplog.set_level(logging.INFO)


def restart(rig, server, folder, outage=1, **limits):
    rig.stop(server)
    rig.wait(outage)
    return rig.serve(folder, server.relay.port, **limits)[0]


def edit(folder, statement, *values):
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as database, database:
        return database.execute(statement, values).fetchall()


@pytest.mark.parametrize("game", GAMES)
def test_a_match_goes_on_through_a_restart_after_every_command(rig, tmp_path, game):
    server, address = rig.serve(tmp_path)
    host = rig.host(OPTIONS[game], game, server=address)
    sides = host, rig.join(host.status.invitation)
    rig.begin(*sides)
    for seat, command in SCRIPTS[game][2:-1]:
        sides[seat].do(command)
        before = [side.view.match for side in sides]
        server = restart(rig, server, tmp_path)
        assert (host.status.phase, host.status.problem) == (Phase.RECONNECTING, Reason.RESTARTING.words)
        rig.resume(*sides)
        assert [side.view.match for side in sides] == before
    assert host.view.match.finished_rounds


def test_the_outage_costs_no_time_and_keeps_the_secrets_and_the_score(rig, tmp_path):
    server, address = rig.serve(tmp_path)
    host, guest = rig.match(server=address)
    host.do(Place(0))
    guest.do(Forfeit(whole_match=True))
    host.do(ChangeGame("bulls", bulls.Format()))
    rig.begin(host, guest)
    host.do(SetSecret("185"))
    guest.do(SetSecret("209"))
    rig.wait(10)
    restart(rig, server, tmp_path, outage=25)
    rig.resume(host, guest)
    assert host.view.match.seconds_left(host.view.clock) >= 35
    host.do(Guess("290"))
    assert host.view.match.mine.rows[0].score.cows == 2
    assert (guest.view.match.theirs.secret, guest.view.evening.wins) == (None, (1, 0))


@pytest.mark.parametrize("protocol", [1, 2])
def test_a_player_who_never_finds_the_server_again_forfeits_nothing(rig, tmp_path, protocol):
    server, address = rig.serve(tmp_path)
    host = rig.add(RawPlayer(address, Create("noughts", Format()), protocol=protocol))
    rig.run(3)
    guest = rig.join(host.code, address)
    host.say(host.submission(Ready()))
    guest.do(Ready())
    host.say(host.submission(Place(0)))
    rig.run(3)
    guest.frozen = True
    restart(rig, server, tmp_path)
    assert host.reason == (None if protocol == 1 else Reason.RESTARTING)  # a goodbye is final in 1.0.0
    host = rig.add(RawPlayer(address, Return(host.token), protocol=protocol))
    rig.wait(20)
    host.say(host.submission(ForfeitOpponent()))
    rig.wait(45)
    assert not any(update.view.outcome for update in host.updates)
    if protocol == 1:
        assert host.reason == Reason.MATCH_OVER
    else:
        assert MatchAbandoned() in host.updates[-1].events


def test_a_player_who_waits_in_vain_is_told_that_the_server_was_shut_down(rig, tmp_path):
    server, address = rig.serve(tmp_path)
    host = rig.host(server=address)
    rig.stop(server)
    rig.wait(62)
    assert (host.status.phase, host.status.problem) == (Phase.FAILED, Reason.SERVER_STOPPED.words)


def test_the_file_is_private_holds_no_token_and_forgets_closed_rooms(rig, tmp_path):
    _, address = rig.serve(tmp_path)
    sides = rig.match(server=address)
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir() if path.suffix != ".lock")
    assert b'"Ada"' in stored
    assert not any(side.status.ticket.token.encode() in stored for side in sides)
    assert sys.platform == "win32" or {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}
    for side in sides:
        side.link.close()
    rig.run(3)
    assert edit(tmp_path, "SELECT * FROM rooms") == []


def test_restored_rooms_and_seats_count_against_the_limits(rig, tmp_path):
    server, address = rig.serve(tmp_path)
    rig.host(server=address).frozen = True
    server = restart(rig, server, tmp_path, rooms=1)
    assert rig.host(server=address).status.problem == Reason.SERVER_FULL.words
    restart(rig, server, tmp_path, per_address=1)
    assert rig.host(server=address).status.problem == Reason.TOO_MANY_SEATS.words


@pytest.mark.parametrize("damage", ["substr(room, 1, 50)", "replace(room, 'Ada', 'Eve')", "x'ff00'", "7"])
def test_a_damaged_room_is_explained_and_harms_no_other(rig, tmp_path, caplog, damage):
    server, address = rig.serve(tmp_path)
    (unlucky, _), lucky = rig.match(server=address), rig.match(server=address)
    code = unlucky.status.room_code
    rig.stop(server)
    edit(tmp_path, f"UPDATE rooms SET room = {damage} WHERE code = ?", code)
    rig.serve(tmp_path, address.port)
    rig.resume(*lucky)
    assert unlucky.status.problem == rig.join(code, address).status.problem == Reason.DAMAGED.words
    assert "a stored room is damaged" in caplog.text
    assert edit(tmp_path, "SELECT code FROM rooms") == [(lucky[0].status.room_code,)]


def test_a_damaged_file_is_kept_and_a_new_one_begun(rig, tmp_path, caplog):
    (tmp_path / "rooms.sqlite3").write_bytes(b"not a database" * 100)
    server, _ = rig.serve(tmp_path)
    assert (tmp_path / "rooms.kept-1.sqlite3").read_bytes() == b"not a database" * 100
    assert server.store.has_every_room
    assert "is damaged" in caplog.text


@pytest.mark.parametrize("obstacle", ["Not a directory", "newer version"])
def test_where_rooms_cannot_be_kept_it_says_so_and_runs_from_memory(rig, tmp_path, caplog, obstacle):
    edit(tmp_path, "PRAGMA user_version = 2")
    before = (tmp_path / "rooms.sqlite3").read_bytes()
    server, address = rig.serve(tmp_path if obstacle == "newer version" else tmp_path / "rooms.sqlite3" / "a")
    assert "running from memory" in caplog.text
    assert obstacle in caplog.text or sys.platform == "win32"
    host, _ = rig.match(server=address)
    rig.stop(server)
    rig.run(2)
    assert host.status.problem == Reason.SERVER_STOPPED.words
    assert (tmp_path / "rooms.sqlite3").read_bytes() == before


def test_in_a_full_store_rooms_play_on_and_are_stored_once_there_is_space(rig, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(sqlite_store, "RETRY_SECONDS", 0)
    server, address = rig.serve(tmp_path)
    server.store._database.execute("PRAGMA max_page_count = 3")
    pairs = [rig.match(server=address) for _ in range(8)]
    assert caplog.text.count("database or disk is full); rooms play on from memory") == 1
    pairs[-1][0].do(Place(0))
    server.store._database.execute("PRAGMA max_page_count = 1000")
    rig.run()
    assert "being stored again" in caplog.text
    restart(rig, server, tmp_path)
    rig.resume(*pairs[-1])
    assert pairs[-1][1].moves == (0,)


def test_two_servers_on_one_folder_keep_their_own_rooms(rig, tmp_path):
    servers = [rig.serve(tmp_path) for _ in range(2)]
    pairs = [rig.match(server=address) for _, address in servers]
    for server, _ in servers:
        rig.stop(server)
    again = [rig.serve(tmp_path, address.port)[0] for _, address in reversed(servers)]
    assert [list(server.rooms.by_code) for server in again] == [[p[0].status.room_code] for p in pairs[::-1]]


def test_the_rooms_of_version_1_open(rig, tmp_path):
    shutil.copy(SAMPLE, tmp_path / "rooms.sqlite3")
    _, address = rig.serve(tmp_path)
    board, codes = (rig.add(RawPlayer(address, Return(digit * 32))) for digit in "23")
    latecomer = rig.add(RawPlayer(address, JoinRoom("AAAA")))
    rig.run(3)
    assert (board.view.seat, board.view.match.round.moves, board.view.evening.wins) == (1, (4, 0), (1, 0))
    assert (codes.view.match.mine.secret, codes.view.match.mine.rows[0].guess) == ("185", "290")
    assert latecomer.reason == Reason.FULL
