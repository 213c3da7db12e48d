"""Folders that cannot be written, programs that race, and programs that are killed."""

import errno
import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from oxs.screens.effects import Quit
from oxs.storage.folder import Folder
from oxs.storage.rivalries import Rivalry
from oxs.storage.stats import Result, Tally
from oxs.storage.store import Store
from tests.storage.samples import noughts_record, page_of, rivalries

PRELUDE = """
import json, os, sys
from dataclasses import replace
from pathlib import Path
from oxs.storage.stats import Result
from oxs.storage.store import Store
from tests.storage.samples import noughts_record, page_of
import filelock, tomli_w, tomllib
os.chdir(sys.argv[1])
store = Store(Path())
record = noughts_record()
def play():
    store.record_round("local", 3, Result.WIN)
    store.history.add(record)
"""
PLAY_ON_AND_REPORT = """
play()
store.save_settings(replace(store.settings, port=8001))
state = [store.stats.overall.wins, page_of(store.history).total, store.settings.port]
print(json.dumps([*state, store.take_notices()]))
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and users")


def program(folder, script):
    command = [sys.executable, "-c", PRELUDE + script, str(folder)]
    root = Path(__file__).parents[2]
    return subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def played_once(folder):
    store = Store(folder)
    store.record_round("local", 3, Result.WIN)
    store.history.add(noughts_record())
    store.save_settings(replace(store.settings, port=8000))
    return contents(folder)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_what_could_not_be_saved_holds_in_memory_and_is_saved_later(tmp_path):
    folder = tmp_path / "data"
    folder.write_text("a file where the folder should be")
    store = Store(folder)
    for _ in range(2):
        store.record_round("local", 3, Result.WIN)
        store.history.add(noughts_record())
    assert (store.stats.overall, page_of(store.history).total) == (Tally(2), 2)
    assert [notice.split()[0] for notice in store.take_notices()] == ["stats.json", "history.jsonl"]
    folder.unlink()
    store.record_round("local", 3, Result.WIN)
    store.history.add(noughts_record())
    for each in (store, Store(folder)):
        assert (each.stats.overall, page_of(each.history).total) == (Tally(3), 3)


def test_quitting_saves_once_what_could_not_be_saved_earlier(game, monkeypatch):
    monkeypatch.setattr("oxs.storage.folder.LOCK_PATIENCE", 0)
    store = game.store
    with Folder(store.folder).locked():
        store.record_round("local", 3, Result.WIN)
        store.history.add(noughts_record())
        store.save_settings(replace(store.settings, port=8000))
    game.post(Quit())
    game.tick()
    saved = contents(store.folder)
    later = Store(store.folder)
    assert (later.stats.overall, page_of(later.history).total, later.settings.port) == (Tally(1), 1, 8000)
    store.save_owed()
    assert contents(store.folder) == saved


@pytest.mark.parametrize(("code", "saved"), [(errno.EINVAL, 1), (errno.ENOTSUP, 1), (errno.EIO, 0)])
def test_a_drive_that_cannot_sync_is_saved_to_but_a_failing_one_is_not_trusted(
    tmp_path, monkeypatch, code, saved
):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", refuse)
    played_once(tmp_path)
    store = Store(tmp_path)
    assert (store.stats.overall.wins, page_of(store.history).total) == (saved, saved)


def test_a_stuck_program_cannot_stop_play(tmp_path, monkeypatch):
    monkeypatch.setattr("oxs.storage.folder.LOCK_PATIENCE", 0.01)
    store = Store(tmp_path)
    with Folder(tmp_path).locked():
        store.record_round("local", 3, Result.WIN)
    assert store.stats.overall == Tally(1)
    assert "another copy" in store.take_notices()[0]


def lock_as_release_1_does(folder):
    """The open descriptor, or None if the lock is taken."""
    import fcntl

    descriptor = os.open(folder / ".lock", os.O_RDWR | os.O_CREAT, 0o666)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        return None
    return descriptor


@posix_only
def test_this_release_and_the_first_shut_each_other_out(tmp_path, monkeypatch):
    monkeypatch.setattr("oxs.storage.folder.LOCK_PATIENCE", 0.01)
    store, descriptor = Store(tmp_path), lock_as_release_1_does(tmp_path)
    held = os.fstat(descriptor)
    store.record_round("local", 3, Result.WIN)
    assert "another copy" in store.take_notices()[0]
    os.close(descriptor)
    with Folder(tmp_path).locked():
        assert lock_as_release_1_does(tmp_path) is None
    store.save_owed()
    assert Store(tmp_path).stats.overall == Tally(1)
    assert os.path.samestat(held, (tmp_path / ".lock").stat())


@posix_only
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP])
def test_a_drive_that_has_no_locks_is_saved_to(tmp_path, monkeypatch, code):
    def refuse(descriptor, how):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("fcntl.flock", refuse)
    played_once(tmp_path)
    assert Store(tmp_path).stats.overall == Tally(1)


@pytest.mark.system
def test_programs_racing_on_one_folder_lose_no_result(tmp_path):
    script = "print(flush=True); input()\nfor _ in range(40): play()\nprint(store.take_notices())"
    racers = [program(tmp_path, script) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        print(file=racer.stdin, flush=True)
    assert [racer.communicate()[0] for racer in racers] == ["[]\n"] * 3
    store = Store(tmp_path)
    assert store.stats.overall == Tally(120)
    assert rivalries(store.history) == (Rivalry(("Zoë", "Sam"), Tally(120)),)


@pytest.mark.system
def test_a_kill_half_way_through_a_save_leaves_the_old_file_and_frees_the_lock(tmp_path):
    before = played_once(tmp_path)
    with program(tmp_path, "os.fsync = lambda descriptor: (print(flush=True), input())\nplay()") as victim:
        victim.stdout.readline()
        victim.kill()
    assert contents(tmp_path)["stats.json"] == before["stats.json"]
    store = Store(tmp_path)
    store.record_round("local", 3, Result.WIN)
    assert (store.stats.overall, store.take_notices()) == (Tally(2), [])
    assert set(contents(tmp_path)) == set(before)


@pytest.mark.system
def test_kills_at_odd_moments_lose_no_finished_save(tmp_path):
    wins = 0
    for moment in range(5):
        with program(tmp_path, "for _ in range(100_000): play(); print(flush=True)") as victim:
            victim.stdout.readline()
            time.sleep(0.0037 * moment)  # waits for no state, so that the kill falls anywhere in a save
            victim.kill()
            finished = 1 + len(victim.stdout.readlines())
        store = Store(tmp_path)
        assert store.stats.overall.wins - wins in (finished, finished + 1)
        assert store.take_notices() == []
        wins = store.stats.overall.wins


@posix_only
@pytest.mark.system
@pytest.mark.parametrize(
    "hardship",
    [
        # Root ignores permissions, so it becomes an ordinary user first.
        "store.history\nos.chmod('.', 0o555)\nfor name in os.listdir(): os.chmod(name, 0o444)\n"
        "if os.getuid() == 0: os.setuid(65534)",
        # A write stops part of the way through, as on a full disk.
        "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (400, 400))",
    ],
    ids=["read-only", "full"],
)
def test_a_folder_that_cannot_be_written_keeps_its_files_and_play_goes_on(tmp_path, hardship):
    before = played_once(tmp_path)
    *state, notices = json.loads(program(tmp_path, hardship + PLAY_ON_AND_REPORT).communicate()[0])
    tmp_path.chmod(0o700)
    assert state == [2, 2, 8001]
    assert ["could not be saved" in notice for notice in notices] == [True] * 3
    assert contents(tmp_path) == before
