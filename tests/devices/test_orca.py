"""Games played by keyboard while the real Orca listens. They assert on what it sent to its voice."""

import re
import time

import pytest

from oxs.ui.motion import Transition
from tests.desktop.desktop import Desktop
from tests.devices.orca import CUT, Orca
from tests.devices.test_reader import ScreenReader

pytestmark = pytest.mark.system
_FOCUS = re.compile(
    r".* (button|panel|frame|password text)\.?|Row \d, column \d: [XO]|(sends|gives) [XO] .*|last move\.?"
)


class Player:
    """At the main menu. A script finds buttons. It hears announcements, which must not mislead the game."""

    def __init__(self, desktop, version):
        self.script, self.game = ScreenReader(desktop), desktop.launch("--seed", 1)
        # AccessKit can lose a question asked in the instant that it joins the bus, so Orca comes second.
        self.script.hear("Press R")
        self.orca = Orca(desktop, version)
        self.orca.until("Local 2-Player")

    def choose(self, *steps):
        """Each step is a control, and what shows that Orca has caught up with it."""
        for name, words in steps:
            self.script.press(name)
            self.orca.until(words)

    def open_dialog(self, name):
        """Orca starts to read it while it is still opening, and deaf to keys."""
        self.choose((name, "Cancel"))
        time.sleep(Transition.OVERLAY.value)

    def press(self, key, *until):
        """Returns what the key leads to, once those words are spoken. None of it may have been cut off."""
        self.game.key(key)
        return self.hear(*until)

    def hear(self, *until):
        heard = self.orca.until(*until)
        news = [n for n, each in enumerate(heard) if _is_news(each)]
        assert not news or CUT not in heard[news[0] :], heard
        return [heard[n] for n in news]

    def play(self, *steps):
        """Each step is a key, and all that is then announced."""
        for key, *expected in steps:
            assert self.press(key, expected[-1]) == expected

    def move(self, key, to):
        assert self.press(key, to) == []


def _is_news(message):
    """Neither an echo of a key, nor Orca's own account of the focus."""
    echo = len(message) == 1 or message in ("return", "escape", "bullet")
    return message != CUT and not echo and not _FOCUS.fullmatch(message)


@pytest.fixture(params=[43, pytest.param(48, marks=pytest.mark.slow)])
def player(request, tmp_path):
    with Desktop(tmp_path, manager=True) as desktop:
        yield Player(desktop, request.param)


def test_a_match_is_heard_move_by_move(player):
    player.choose(("Local 2-Player", "Take turns"), ("Best of 3", "Best of 3 chosen"))
    player.choose(("Start", "Row 1, column 1"))
    assert player.hear("turn") == ["Player 1's turn. Round 1 of 3"]
    player.play(("Return", "Player 1 played X at row 1, column 1. Player 2's turn"))
    player.play(("Return", "That cell is taken."), ("Return", "That cell is taken."))
    for key, row, column, mover, piece in (
        ("Down", 2, 1, 2, "O"),
        ("Right", 2, 2, 1, "X"),
        ("Down", 3, 2, 2, "O"),
    ):
        player.move(key, f"Row {row}, column {column}")
        move = f"Player {mover} played {piece} at row {row}, column {column}"
        player.play(("Return", f"{move}. Player {3 - mover}'s turn"))
    player.move("Right", "Row 3, column 3")
    player.play(
        (
            "Return",
            "Player 1 played X at row 3, column 3. Player 1 wins. Score: Player 1 has 1, Player 2 has 0",
        ),
        ("r", "Row 1: X, empty, empty. Row 2: O, X, empty. Row 3: empty, O, X. Player 1 wins"),
    )
    player.open_dialog("Menu")
    player.press("r", "Cancel. Leave")  # by now anything else that was to be said has been
    assert sum("nobody wins the match" in each for each in player.orca.spoken[:-1]) == 1
    assert player.game.printed == (player.game.data / "logs" / "oxs.log").read_text() == ""


def test_ultimate_is_followed_by_ear(player):
    player.choose(("Ultimate", "Nine small boards"), ("Local 2-Player", "take turns"))
    player.choose(("Start", "Row 1, column 1"))
    player.hear("turn")
    must = "O must play in the top left board"
    (move,) = player.press("Return", "Player 2's turn")
    assert (move.startswith(f"Player 1 played X at row 1, column 1. {must}"), move.count(must)) == (True, 1)
    player.play(
        ("o", f"{must}. In the top left board: X, empty, empty; empty, empty, empty; empty, empty, empty.")
    )
    assert player.press("i", "Down to the right")[-1].startswith("Across from row 2, column 1: empty")
    player.play(("l", "Last move: X at row 1, column 1."))


def test_a_key_is_changed_by_ear(player):
    player.choose(("Settings", "Changes show at once"), ("Controls", "Everywhere"))
    player.open_dialog("Pause, other key: none")
    assert "Press the new key" in player.orca.spoken[-2]
    assert player.press("j", "is now on")[-1] == "Controls. “Pause” is now on J."


def test_the_computer_cracks_a_code_and_no_secret_is_heard(player):
    player.choose(
        ("Bulls & Cows", "Bulls, Cows"), ("Vs Computer", "only the clues"), ("Clock", "not checked")
    )
    player.choose(("Start", "Choose 3 different digits"))
    for count, digit in enumerate("579", 1):
        player.play((digit, f"{count} of 3 digits"))
    assert "Your secret password text." in player.orca.spoken
    player.press("r", "set your secret")
    assert "Your secret: 3 of 3 digits" in player.press("r", "Forfeit")[0]
    while_typing = " ".join(player.orca.spoken).split("Choose 3")[1]
    assert not re.search(r"\b[579]\b", while_typing)
    heard = player.press("Return", "Player 1's turn")
    guesses = iter(["0 1 2", "0 1 3", "0 1 4", "0 2 3", "0 2 4", "0 3 4", "1 2 3", "1 2 4", "1 3 4", "2 3 4"])
    while "wins" not in heard[-1]:
        guess = next(guesses)
        player.game.key(*guess.split())
        player.orca.until(guess)
        heard += player.press("Return", "Player 1's turn", "wins")
    told = ". ".join(heard)
    assert re.search(
        r"Computer guessed 5 7 9: 3 bulls, 0 cows\. .*Computer found 5 7 9 in \d+ attempts\. Computer wins\. "
        r"Match over\. The code to find was \d \d \d\. "
        r"Score: Player 1 has 0, Computer has 1\. Points: 0 to \d+$",
        told,
    )
    assert told.count("wins") == 1
    boards = player.press("r", "wins")[0]
    rows = r"\d \d \d: \d bulls?, \d cows?"
    assert sorted(re.findall(rows, told)) == sorted(re.findall(rows, boards))
