import os

import pytest

from oxs import languages
from oxs.text import language, speaking


def pytest_addoption(parser):
    parser.addoption("--language", action="append", metavar="CODE", help="check only this translation")


def pytest_configure():
    os.environ["LANGUAGE"] = "en"  # or the menu would offer the language of whoever runs the tests


def pytest_collection_modifyitems(config, items):
    if "slow" not in config.option.markexpr:
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("OXS_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"nothing may skip here: {report.longrepr}"
    return report


@pytest.fixture
def game(tmp_path):
    """The game at its main menu, with no window."""
    from tests.driver import Driver

    return Driver.launch(tmp_path)


@pytest.fixture(autouse=True)
def _language_restored():
    with speaking(language()):
        yield


@pytest.fixture
def language_codes(request):
    """Those of the translations to check."""
    return request.config.getoption("--language") or languages.codes()[1:]


@pytest.fixture
def translate(tmp_path_factory, monkeypatch):
    """Makes a language of a few messages. Those that it makes take the place of the shipped ones."""
    import polib

    from tools.messages import begin, save

    folder = tmp_path_factory.mktemp("translations")
    monkeypatch.setattr(languages, "folder", lambda: folder)

    def make(code, messages, **headers):
        file = begin(code)
        file.metadata |= headers
        for english, words in messages.items():
            if isinstance(english, tuple):
                forms = dict(enumerate(words))
                file.append(polib.POEntry(msgid=english[0], msgid_plural=english[1], msgstr_plural=forms))
            else:
                context, _, message = english.rpartition("::")
                file.append(polib.POEntry(msgctxt=context or None, msgid=message, msgstr=words))
        save(file, folder / f"{code}.po")

    return make
