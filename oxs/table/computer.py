"""What the program needs from a computer player, whichever game it plays."""

from random import Random
from typing import Any, Protocol

from oxs.rules.game import Command
from oxs.rules.work import Job
from oxs.table.messages import TableView


class ComputerPlayer(Protocol):
    @property
    def level(self) -> str:
        """The word that is typed and stored for it."""

    def think(self, view: TableView[Any, Any], chance: Random) -> Job[Command]:
        """Called whenever its seat is awaited. It knows only that seat's view."""

    def pause(self, view: TableView[Any, Any], chance: Random) -> float:
        """The least time, search included, before the command is sent."""
