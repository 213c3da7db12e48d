import webbrowser

import pytest

from oxs.assets import asset
from oxs.cli import web
from oxs.errors import FatalError

PAGE = asset("web/spooky.html")


def test_writes_the_page(tmp_path, capsys):
    target = tmp_path / "für dich.html"
    assert web.run(str(target)) == 0
    assert target.read_bytes() == PAGE.read_bytes()
    assert str(target) in capsys.readouterr().out


def test_a_folder_gets_the_page_under_its_own_name(tmp_path):
    web.run(str(tmp_path))
    assert (tmp_path / "spooky.html").read_bytes() == PAGE.read_bytes()


@pytest.mark.parametrize("name", ["missing/page.html", "x" * 300])
def test_a_path_that_cannot_be_written_is_named(tmp_path, name):
    with pytest.raises(FatalError, match=f"cannot write .*{name[-9:]}: "):
        web.run(str(tmp_path / name))


def test_opens_the_page_in_the_browser(monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or True)
    assert web.run(None) == 0
    assert opened == [PAGE.as_uri()]


def test_with_no_browser_says_where_the_page_is(monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda address: False)
    with pytest.raises(FatalError, match=r"no web browser.*spooky\.html"):
        web.run(None)
