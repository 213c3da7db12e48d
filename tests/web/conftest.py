import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests import needs
from tests.web.spooky_page import PAGE, SpookyPage


@pytest.fixture(scope="module")
def browser():
    needs.programs("chromium")
    with sync_playwright() as playwright:
        # No name resolves, so the browser's own background traffic goes nowhere.
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline)


@pytest.fixture
def visit(browser):
    """Opens the page from disk. Whatever the test then does, it must raise nothing and request nothing."""
    contexts, faults = [], []

    def note_request(request):
        if request.url != PAGE.as_uri():
            faults.append(f"requested {request.url}")

    def open_page(script="", size=(1024, 640), **options):
        contexts.append(browser.new_context(viewport={"width": size[0], "height": size[1]}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", note_request)
        page.add_init_script(script)
        page.goto(PAGE.as_uri())
        return SpookyPage(page)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def game(visit):
    return visit()
