"""The games a table can hold, by the key that names them on the command line and on the wire."""

from typing import Any

from oxs.games import ByGame, GamePart
from oxs.rules.game import Game

GAMES: ByGame[Game[Any, Any, Any]] = ByGame(GamePart.RULES)


def key_of(options: object) -> str:
    """The game that these are the options of."""
    return next(key for key, game in GAMES.items() if type(options) is game.options_type)
