"""A notice about a file is translated, all but the names of files and keys and what was typed."""

import errno
import os
import re

import pytest

from oxs.storage.stats import Result
from oxs.storage.store import Store
from oxs.text import speaking
from tests.storage.samples import ratings_of
from tests.ui.pseudo import english, pseudo_language

VERBATIM = re.compile(r"'[^']*'|\b\w+(\.[\w-]+)+|\[\w+\]|\b(audio|daily|port|full|reduced|off)\b")
FILES = [
    ("settings.toml", b"[network]\nport = 0\nroom_server = []\nrecent_addresses = 1.5"),
    ("settings.toml", b"audio = 1\n[display]\nvsync = 7\nparticles = 'lots'\nvsinc = true"),
    ("settings.toml", b"[audio]\nsfx_volume = 9\n[setup]\nline = 5\nname_one = '" + b"W" * 20 + b"'"),
    ("settings.toml", b"port = 1\n[network]\nport = 2\nport = 7.777\n???\nroom_server = \xfc #1"),
    ("settings.toml", b"[network]\nrecent_addresses = ['a',\nroom_server = '''b"),
    ("settings.toml", b"?\n" * 9 + b"version = 2"),
    ("settings.toml", b"???"),
    ("settings.toml", b"[keys]\nhint = 'hyper'\nup = []\nlines = 'r'\nread = 'q,w,e,r,t,y'"),
    ("stats.json", b'{"overall": {"wins": -1, "wins": -2,}, "bulls": {"fastestWin": "1,500"}}'),
    ("stats.json", b'{"overall": {"wi'),
    ("stats.json", b"[]"),
    ("stats.json", b"\0\0\0\0\0"),
    ("stats.json", b'{"a":' * 40 + b"1" + b"}" * 40),
    ("puzzles.json", b'{"daily": ["soon"]}'),
    ("rejoin.json", b'{"tickets": {"a": 1}}'),
    ("rating.jsonl", b'{"version": 2}\n{"a": 1, "a": 2}\n?'),
]


def notices(folder):
    store = Store(folder)
    assert store.settings
    assert not any(
        [store.puzzles.standing("noughts").daily, store.tickets.valid(0), ratings_of(store.rating("noughts"))]
    )
    store.record_round("local", 3, Result.WIN)
    return store.take_notices()


@pytest.mark.parametrize(("name", "content"), FILES)
def test_what_is_wrong_with_a_file(name, content, tmp_path):
    for folder in ("english", "pseudo"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / name).write_bytes(content)
    with speaking(pseudo_language()):
        told = notices(tmp_path / "pseudo")
    assert told
    assert list(map(english, told)) == notices(tmp_path / "english")
    assert [words for words in told if re.search("[A-Za-z]", VERBATIM.sub("", words))] == []


def test_a_full_disk(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with speaking(pseudo_language()):
        (told,) = notices(tmp_path)
    assert "(no space left on device)" in english(told)
    assert not re.search("[A-Za-z]", VERBATIM.sub("", told))
