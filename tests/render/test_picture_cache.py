import pytest

from oxs.render.picture_cache import PictureCache


def never():
    raise AssertionError("it should have been kept")


def test_a_picture_is_made_once(tmp_path):
    assert PictureCache(tmp_path / "cache").fetch("x", 4, lambda: b"rgba") == b"rgba"
    assert PictureCache(tmp_path / "cache").fetch("x", 4, never) == b"rgba"


@pytest.mark.parametrize("spoil", [lambda data: data[:-2], lambda data: data[:-1] + b"?", lambda data: b""])
def test_a_damaged_picture_is_made_again(tmp_path, spoil):
    PictureCache(tmp_path).fetch("x", 4, lambda: b"old!")
    (tmp_path / "x").write_bytes(spoil((tmp_path / "x").read_bytes()))
    assert PictureCache(tmp_path).fetch("x", 4, lambda: b"new!") == b"new!"


def test_an_unwritable_folder_costs_only_time(tmp_path):
    (tmp_path / "file").touch()
    assert PictureCache(tmp_path / "file" / "cache").fetch("x", 4, lambda: b"rgba") == b"rgba"


def test_the_folder_stays_small(tmp_path):
    for number in range(120):
        PictureCache(tmp_path).fetch(str(number), 4, lambda: b"rgba")
    assert len(list(tmp_path.iterdir())) == 96
