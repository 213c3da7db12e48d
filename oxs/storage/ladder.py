"""The medals that have been won on the ladder, in `ladder.json`."""

from collections.abc import Mapping

from oxs.storage import values
from oxs.storage.document import Document
from oxs.storage.folder import Folder
from oxs.storage.values import Complain, Tree

_MEDALS = values.whole(0, 3)


class LadderProgress:
    def __init__(self, folder: Folder) -> None:
        self._file = Document(folder, "ladder.json", _read, {"medals": {}})

    @property
    def medals(self) -> Mapping[str, int]:
        """By the id of the rung."""
        return self._file.value

    def award(self, rung: str, medals: int) -> None:
        """The most that were ever won at once are kept."""

        def edit(tree: Tree) -> None:
            values.branch(tree, "medals")[rung] = max(medals, _read(tree, values.ignore).get(rung, 0))

        if medals > self.medals.get(rung, 0):
            self._file.change(edit)


def _read(tree: Tree, complain: Complain) -> dict[str, int]:
    rungs: Tree = values.read(tree, ("medals",), values.table, {}, complain)
    return {rung: values.read(tree, ("medals", rung), _MEDALS, 0, complain) for rung in rungs}
