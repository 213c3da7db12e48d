from oxs.screens.common.how_to_play import HowToPlay
from oxs.screens.common.splash import Splash
from oxs.screens.effects import Push, Save
from oxs.storage.stats import Result
from oxs.ui.effects import Notify
from tests.scenes import tour


@tour
def menus(game):
    yield "menu"
    game.key("escape")
    yield "quit"
    game.press("Cancel").press("How to play")
    yield "how to play"
    game.press("Back").do(Push(Splash()))
    yield "splash"


@tour
def settings(game):
    game.press("Settings")
    yield "settings"
    game.fill("Port", "0").do(Notify("The data folder is read-only, so nothing can be saved."))
    yield "settings with a fault"
    game.key("escape")
    yield "keep the settings?"
    game.press("Cancel").fill("Room server", "").key("pad_a", pad=0)
    yield "on-screen keyboard"
    letters = game.names
    game.press("Accents").press(next(name for name in game.names if len(name) == 1 and name not in letters))
    yield "on-screen keyboard with accents"


@tour
def language(game):
    game.press("Settings").press("Language")
    yield "languages"


@tour
def controls(game):
    game.press("Settings").press("Controls")
    yield "controls"
    for group in ("Review", "Bulls & Cows", "On a board"):
        game.choose("Controls", group)
        yield f"controls, {group}"
    game.press("Hint, key: H")
    yield "listening for a key"
    game.key("h")
    yield "remove a key?"
    game.press("Cancel").press("Hint, gamepad: X")
    yield "listening for a button"
    game.key("escape").choose("Controls", "Everywhere").press("Place or select, gamepad: A").key(
        "pad_x", pad=0
    )
    yield "a button in use"
    game.press("Use it here").press("Move left, key: ←").key("page_up", shift=True)
    yield "controls, changed"
    game.press("Reset")
    yield "reset the controls?"
    game.press("Cancel").do(Push(HowToPlay()))
    yield "how to play, with other controls"


@tour
def statistics(game):
    game.press("Statistics")
    yield "statistics, empty"
    game.press("Back")
    for mode, size, result in [("local", 3, Result.WIN), ("ai", 4, Result.LOSS), ("ai", 3, Result.DRAW)]:
        game.do(Save(lambda store, round_=(mode, size, result): store.record_round(*round_)))
    game.do(Save(lambda store: store.record_bulls_round("ai", Result.WIN, 4, 83.25))).press("Statistics")
    yield "statistics"
    game.press("Clear Statistics")
    yield "clear statistics"
