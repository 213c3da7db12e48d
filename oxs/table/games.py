"""The games a table can hold, by the key that names them on the command line and on the wire."""

from typing import Any

from oxs.games import ByGame, GamePart
from oxs.rules.game import Game

GAMES: ByGame[Game[Any, Any, Any]] = ByGame(GamePart.RULES)
