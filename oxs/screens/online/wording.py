"""Whether the online screens speak of hosting a game or of creating a room."""

from typing import Any

from oxs.screens.common.game_screens import GameScreens
from oxs.storage.settings import Settings


def host_words(screens: GameScreens[Any, Any], settings: Settings) -> str:
    return "Create Room" if _in_rooms(screens, settings) else "Host Game"


def join_words(screens: GameScreens[Any, Any], settings: Settings) -> str:
    return "Join Room" if _in_rooms(screens, settings) else "Join Game"


def _in_rooms(screens: GameScreens[Any, Any], settings: Settings) -> bool:
    return screens.speaks_of_rooms or bool(settings.room_server.strip())
