"""`oxs play bulls` in a real window, with real keys."""

import json
import time

import pytest

from tests.desktop.desktop import Desktop, wait_for
from tests.desktop.watched import Watched, at_rest

pytestmark = pytest.mark.system

# What is typed before each Enter, and the button that the next stage offers.
STAGES = (
    ("", "Ready"),
    ("", "Lock in"),
    ("185", "Ready"),
    ("", "Submit guess"),
    ("185", "Pass device"),
    ("", "Ready"),
    ("", "Submit guess"),
    ("537", "Rematch"),
)


def is_revealed(shown):
    return any("5 7 3" in words for words in shown["words"])


def test_a_round_with_a_secret_revealed_only_while_its_key_is_held(tmp_path):
    with Desktop(tmp_path, manager=True) as desktop:
        desktop.run("xdotool", "mousemove", 0, 0)  # where it hovers over nothing
        game = Watched(desktop, "play", "bulls", "--size", "800x560", data=at_rest(tmp_path / "data"))
        game.focus()
        game.key("5", "5", "KP_7", "9", "BackSpace", "3")  # the second 5 is refused
        game.until(lambda shown: "Your secret: 3 of 3 digits" in shown["words"])
        masked = game.settled_picture()
        game.xdotool("keydown", "h")
        game.until(is_revealed)
        revealed = game.settled_picture()
        time.sleep(1)  # nothing may happen, though X begins to repeat the key after 0.66 s
        assert game.picture() == revealed != masked
        game.xdotool("keyup", "h")
        game.until(lambda shown: not is_revealed(shown))
        game.comes_to(masked)
        for typed, offered in STAGES:
            game.key(*typed, "Return")
            game.centre(offered)
        history = game.data / "history.jsonl"
        wait_for(lambda: history.exists() and history.read_text().endswith("\n"), "the stored match")
        (round_,) = json.loads(history.read_text())["rounds"]
        assert [(side["secret"], side["guesses"]) for side in round_["sides"]] == [
            ("573", ["185"]),
            ("185", ["537"]),
        ]
        assert "573" not in game.printed
