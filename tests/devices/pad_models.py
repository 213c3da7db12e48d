"""Real pads, modelled: which raw button each system reports for each place, and what is printed there."""

import re
from dataclasses import dataclass

from oxs.screens.common.how_to_play import HowToPlay
from oxs.screens.effects import Push
from tests.devices.virtual_pad import Hub

_PLAYSTATION = ("Cross", "Circle", "Square", "Triangle", "L1 R1", "Options")
_XBOX = ("A", "B", "X", "Y", "LB RB", "Menu")
_SWITCH = ("B", "A", "Y", "X", "L R", "Plus")


@dataclass(frozen=True)
class Model:
    """`buttons` are the lowest, right, left and top, the two shoulders and Start; `printed` is in that order.

    `guid` is how SDL's database knows the device. `right` is the D-pad's button, where it is not a hat.
    `at_rest` gives the axes that do not rest in the middle: the triggers.
    """

    guid: str
    buttons: tuple[int, ...]
    printed: tuple[str, ...]
    at_rest: tuple[int, ...] = ()
    right: int | None = None

    @property
    def identity(self):
        """Its vendor and product."""
        return [int.from_bytes(bytes.fromhex(self.guid)[at : at + 2], "little") for at in (4, 8)]


# With no driver of its own a PlayStation pad reports Square first, then Cross, Circle and Triangle.
_SONY_HID, _XBOX_BLUETOOTH = (1, 2, 0, 3, 4, 5, 9), (0, 1, 3, 4, 6, 7, 11)
LINUX = {
    "DualSense": Model("030000004c050000e60c000011810000", (0, 1, 3, 2, 4, 5, 9), _PLAYSTATION, (2, 5)),
    "DualSense, no driver": Model("050000004c050000e60c000000010000", _SONY_HID, _PLAYSTATION, (3, 4)),
    "DualShock 4": Model("050000004c050000cc09000000810000", (0, 1, 3, 2, 4, 5, 9), _PLAYSTATION, (2, 5)),
    "Xbox 360": Model(
        "030000005e0400008e02000010010000", (0, 1, 2, 3, 4, 5, 7), (*_XBOX[:5], "Start"), (2, 5)
    ),
    "Xbox One, Bluetooth": Model("050000005e040000fd02000003090000", _XBOX_BLUETOOTH, _XBOX, (4, 5)),
    "Switch Pro": Model("030000007e0500000920000011810000", (0, 1, 3, 2, 5, 6, 10), _SWITCH),
    "Switch Pro, no driver": Model("050000007e0500000920000001000000", (0, 1, 2, 3, 4, 5, 9), _SWITCH),
    "Steam Deck": Model(
        "03000000de2800000512000011010000",
        (3, 4, 5, 6, 7, 8, 12),
        (*"ABXY", "L1 R1", "Menu"),
        (8, 9),
        right=19,
    ),
}
WINDOWS = {"DualSense": Model("030000004c050000e60c000000000000", _SONY_HID, _PLAYSTATION, (3, 4))}
MACOS = {
    "DualSense": Model("050000004c050000e60c000000010000", _SONY_HID, _PLAYSTATION, (3, 4)),
    "Xbox One, Bluetooth": Model("030000005e040000fd02000003090000", _XBOX_BLUETOOTH, _XBOX, (4, 5)),
    "Xbox Series, Bluetooth": Model("030000005e040000200b000011050000", _XBOX_BLUETOOTH, _XBOX, (4, 5)),
}


def check_model(game, hub, model, mapping):
    """`mapping` is the model's line of SDL's database."""
    pad = hub.plug(*model.identity, mapping=mapping.split(",", 2)[2], at_rest=model.at_rest)
    lowest, right, left, top, left_shoulder, right_shoulder, start = model.buttons

    game.press("vs AI").press("Start")
    assert game.wait(1).wait(1).focus == "Row 1, column 1: empty", "something is held"
    if model.right is None:
        pad.move_hat("right")
        pad.move_hat("centered")
    else:
        pad.tap(model.right)
    pad.tap(right_shoulder, right_shoulder, left_shoulder)
    assert game.focus == "Row 1, column 3: empty"
    pad.tap(lowest)
    assert game.wait(2).settle().board[2] == "X"
    game.listener.effects.clear()
    pad.tap(top)
    assert "Row 1" in game.told[-1]
    pad.tap(left)
    assert game.wait(1).focus.endswith("empty"), "a hint leads to a free cell"
    pad.tap(start)
    assert game.screen == "Paused"
    pad.tap(right)
    assert game.screen == "BoardMatch"

    lines = game.do(Push(HowToPlay())).words
    meanings = ("Place", "Go back", "Hint", "Read", "Previous", "Pause")
    assert [
        name
        for name, meaning in zip(model.printed, meanings, strict=True)
        if f"{name}: {meaning}" not in lines
    ] == []


def check_against_library(game, model, library):
    """For a system whose SDL cannot be run here: the database is read out of that library's file."""
    line = re.search(rf"{model.guid},[^\0]+".encode(), library.read_bytes())
    with Hub(game) as hub:
        check_model(game, hub, model, line[0].decode())
