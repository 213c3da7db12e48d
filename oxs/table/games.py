"""The games a table can hold, by the key that names them on the command line and on the wire."""

from typing import Any

from oxs.rules.bulls.game import BULLS
from oxs.rules.game import Game
from oxs.rules.noughts.game import NOUGHTS

GAMES: dict[str, Game[Any, Any, Any]] = {NOUGHTS.key: NOUGHTS, BULLS.key: BULLS}
