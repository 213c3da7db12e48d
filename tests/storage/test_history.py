import json
from dataclasses import replace
from random import Random

import pytest

from oxs.storage.rivalries import Rivalry
from oxs.storage.stats import Tally
from oxs.storage.store import Store
from tests.storage.samples import (
    DATE,
    DRAWN,
    bulls_record,
    long_noughts_record,
    noughts_record,
    page_of,
    rivalries,
)


def filled(folder, count):
    history = Store(folder).history
    for day in range(count):
        history.add(noughts_record(days=day))
    return folder / "history.jsonl"


def days(page):
    return [(record.date - DATE).days for record in page.records]


def test_a_noughts_match_comes_back_whole(tmp_path):
    Store(tmp_path).history.add(long_noughts_record())
    assert page_of(Store(tmp_path).history).records == (long_noughts_record(),)


def test_a_bulls_match_comes_back_with_every_guess_lie_and_timeout(tmp_path):
    played = bulls_record()
    Store(tmp_path).history.add(played)
    (read,) = page_of(Store(tmp_path).history).records
    assert read.match.finished_rounds == tuple(
        replace(each, since=0) for each in played.match.finished_rounds
    )
    assert (read.match.format, read.match.totals) == (played.match.format, played.match.totals)
    assert replace(read, match=played.match) == played


def test_pages_run_newest_first(tmp_path):
    filled(tmp_path, 7)
    pages = [page_of(Store(tmp_path).history, number, size=3) for number in (0, 1, 2, 9)]
    assert [days(page) for page in pages] == [[6, 5, 4], [3, 2, 1], [0], [0]]
    assert (pages[3].number, pages[3].pages, pages[3].total) == (2, 3, 7)


def test_head_to_head_goes_by_name_in_either_seat(tmp_path):
    history = Store(tmp_path).history
    for names in (("Zoë", "Sam"), ("Zoë", "Sam"), ("Sam", "Zoë"), ("Sam", '"],"winner":1')):
        history.add(noughts_record(*names))
    history.add(bulls_record())
    history.add(noughts_record("SAM", "ZOË", DRAWN))
    assert rivalries(history) == (
        Rivalry(("SAM", "ZOË"), Tally(1, 3, 1)),
        Rivalry(("Sam", '"],"winner":1'), Tally(1)),
    )


@pytest.mark.parametrize(
    "spoil",
    [
        lambda line: line[:90],
        lambda line: b"\xff\0\xfe" + line,
        lambda line: b"[" * 50_000,
        lambda line: b" x" * 500_000,
        lambda line: b"null",
        lambda line: line.replace(b'"moves":[0,3', b'"moves":[0,0'),
        lambda line: line.replace(b'"version":1', b'"version":2'),
    ],
)
@pytest.mark.parametrize("which", [0, 1])
def test_a_damaged_record_loses_no_other_and_is_kept(tmp_path, spoil, which):
    path = filled(tmp_path, 3)
    lines = path.read_bytes().splitlines()
    lines[which] = spoil(lines[which])
    path.write_bytes(b"\n".join(lines) + b"\n")
    store = Store(tmp_path)
    store.history.add(noughts_record(days=3))
    assert (days(page_of(store.history)), page_of(store.history).total) == ([3, 2, 1 - which], 3)
    assert rivalries(store.history) == (Rivalry(("Zoë", "Sam"), Tally(3)),)
    assert len(store.take_notices()) == 1
    assert lines[which] in path.read_bytes()


def test_a_save_cut_short_does_not_spoil_the_next(tmp_path):
    path = filled(tmp_path, 2)
    path.write_bytes(path.read_bytes()[:-40])
    history = Store(tmp_path).history
    history.add(noughts_record(days=2))
    assert days(page_of(history, size=2)) == [2, 0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "latin-1"])
def test_a_file_saved_again_by_an_editor_reads_and_grows(tmp_path, encoding):
    path = filled(tmp_path, 2)
    records = map(json.loads, path.read_bytes().splitlines())
    path.write_bytes(
        "\r\n\r\n".join(json.dumps(each, ensure_ascii=False) for each in records).encode(encoding)
    )
    store = Store(tmp_path)
    assert days(page_of(store.history)) == [1, 0]
    store.history.add(noughts_record(days=2))
    assert rivalries(store.history) == (Rivalry(("Zoë", "Sam"), Tally(3)),)
    assert ["Latin-1" in notice for notice in store.take_notices()] == [True] * (encoding == "latin-1")


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def test_no_wrong_value_anywhere_in_a_record_raises(tmp_path):
    history = Store(tmp_path).history
    history.add(bulls_record())
    history.add(long_noughts_record())
    path, chance, lines = tmp_path / "history.jsonl", Random(5), []
    for tree in map(json.loads, path.read_bytes().splitlines()):
        for node, key in list(slots(tree)):
            right = node[key]
            for node[key] in chance.sample([None, [], {}, "x", "0123456", -1, 99, 1e999, True, [[]]], 5):
                lines.append(json.dumps(tree))
            node[key] = right
    path.write_text("\n".join(lines))
    assert 0 < page_of(history, size=len(lines)).total < len(lines) / 2
    assert rivalries(history)


def test_history_can_be_cleared(tmp_path):
    filled(tmp_path, 2)
    Store(tmp_path).history.clear()
    assert page_of(Store(tmp_path).history).records == ()
