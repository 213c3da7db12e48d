"""Whether the online screens speak of hosting a game or of creating a room."""

from typing import Any

from oxs.screens.common.game_screens import GameScreens
from oxs.storage.settings import Settings


def host_words(edition: GameScreens[Any, Any], settings: Settings) -> str:
    return "Create Room" if _in_rooms(edition, settings) else "Host Game"


def join_words(edition: GameScreens[Any, Any], settings: Settings) -> str:
    return "Join Room" if _in_rooms(edition, settings) else "Join Game"


def _in_rooms(edition: GameScreens[Any, Any], settings: Settings) -> bool:
    return edition.speaks_of_rooms or bool(settings.room_server.strip())
