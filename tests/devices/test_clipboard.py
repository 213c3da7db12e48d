"""The Mac's clipboard programs are stood in for by scripts. X11's real one is in tests/desktop."""

import os
import sys
from threading import Event

import pytest

from oxs.devices.clipboard import Background, mac_clipboard
from oxs.systems.clipboard import ClipboardSystem
from tests.desktop.desktop import wait_for


def at_a_field(game, clipboard):
    game.world.add(ClipboardSystem(game.state, clipboard))
    game.press("Local 2-Player").press("Player 1 name")
    return lambda name="Player 1 name": game.wait().control(name).widget.value


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
def test_cut_and_paste_through_pbcopy_and_pbpaste(game, tmp_path, monkeypatch):
    held = tmp_path / "held"
    held.touch()
    for name, line in (("pbcopy", f"cat > '{held}'"), ("pbpaste", f"cat '{held}'")):
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    value = at_a_field(game, mac_clipboard())
    game.type("日本語 Zoë").key("a", "x", command=True)
    wait_for(lambda: held.read_bytes() == "日本語 Zoë".encode(), "the copy")
    assert value() == ""
    game.key("v", command=True)
    wait_for(lambda: value() == "日本語 Zoë", value)


def test_a_slow_answer_holds_nothing_up_and_never_lands_in_another_field(game):
    answered = Event()
    clipboard = Background(lambda: answered.wait(20) and "late", print)
    value = at_a_field(game, clipboard)
    game.key("v", command=True).type("Al").press("Player 2 name")
    answered.set()
    wait_for(lambda: game.wait() and clipboard.answer() == "late", "the answer, which nobody took")
    assert (value(), value("Player 2 name")) == ("Al", "")


def test_a_clipboard_that_fails_gives_a_notice(game):
    def broken():
        raise OSError("gone")

    at_a_field(game, Background(broken, print))
    game.key("v", command=True).wait(3)
    assert game.told[-1] == "The clipboard did not answer. Copy the text again."
