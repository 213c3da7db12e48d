"""Work, counted in positions looked at."""

_SLICE = 24


class SpentError(Exception):
    """Unwinds a search that has used up its budget."""


class Budget:
    def __init__(self, work: int = 0) -> None:
        self.left = work

    def spend(self) -> bool:
        """Pays for one position, and says whether it is time to yield."""
        if self.left <= 0:
            raise SpentError
        self.left -= 1
        return not self.left % _SLICE
