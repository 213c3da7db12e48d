"""A reload on a busy machine, where the page's process can run ahead of the browser's own."""

import contextlib
import threading
import time

import psutil
import pytest

from tests.web.spooky_page import DRAW

pytestmark = pytest.mark.system

STALL_SECONDS = 0.15


def tell(process_ids, action):
    for process_id in process_ids:
        with contextlib.suppress(psutil.NoSuchProcess):  # spare renderers come and go
            action(psutil.Process(process_id))


def reload_ahead_of_the_browser(page, devtools):
    """Holds the page until the browser has ordered the reload, then the browser while the page starts."""
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    browser = [each["id"] for each in processes if each["type"] == "browser"]
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]

    def let_the_page_go_first():
        tell(browser, psutil.Process.suspend)
        tell(renderers, psutil.Process.resume)
        time.sleep(STALL_SECONDS)
        tell(browser, psutil.Process.resume)

    tell(renderers, psutil.Process.suspend)
    swap = threading.Timer(STALL_SECONDS, let_the_page_go_first)
    swap.start()
    try:
        page.reload()
    finally:
        swap.join()


def test_a_reload_keeps_the_round_while_the_browser_lags(browser, visit):
    game = visit(size=(320, 454), reduced_motion="reduce")
    devtools = browser.new_browser_cdp_session()
    for played, cell in enumerate(DRAW, start=1):  # about one such reload in five meets the race
        game.play([cell])
        reload_ahead_of_the_browser(game.page, devtools)
        assert 16 - game.marks().count(".") == played
