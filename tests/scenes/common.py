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
    game.press("Accents").press("Á")
    yield "on-screen keyboard with accents"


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
