"""Each game's screens, by the game's key."""

from typing import Any

from oxs.screens.bulls.edition import BULLS_EDITION
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.noughts.edition import NOUGHTS_EDITION

EDITIONS: dict[str, GameScreens[Any, Any]] = {
    edition.game.key: edition for edition in (NOUGHTS_EDITION, BULLS_EDITION)
}
