"""One stored file that is read whole and changed by edits. No call raises because of the file.

An edit is applied to what is on disk at that moment, under the folder's lock, so two programs lose none of
each other's changes and unknown keys survive. An edit that cannot be saved holds in memory and is tried again
with the next. Reading never changes a file, and nothing unreadable is replaced before a copy is kept.
"""

from collections.abc import Callable
from copy import deepcopy
from typing import Generic, TypeAlias, TypeVar

from oxs.storage import disk, values
from oxs.storage.disk import DamagedError
from oxs.storage.folder import Folder
from oxs.storage.keys import known_only
from oxs.storage.syntax import JSON, Parsed, Syntax
from oxs.storage.values import Complain, Tree
from oxs.text import N_, _, ngettext

T = TypeVar("T")
Edit: TypeAlias = Callable[[Tree], None]

VERSION = 1
_PROBLEMS_NAMED = 5


class Document(Generic[T]):
    """`interpret` gives a tree its meaning, and complains of each value that it has to ignore or guess at.

    `shape` is a tree of the keys that it reads, as `keys` describes. They reach it, and the edits, so spelt.
    """

    def __init__(
        self,
        folder: Folder,
        name: str,
        interpret: Callable[[Tree, Complain], T],
        shape: Tree,
        syntax: Syntax = JSON,
        private: bool = False,
    ) -> None:
        self._folder = folder
        self._name = name
        self._path = folder.path / name
        self._interpret = interpret
        self._shape = {"version": VERSION} | shape
        self._syntax = syntax
        self._private = private
        self._last_good: Tree = {}
        self._unsaved: list[Edit] = []
        self._cached: tuple[tuple[int, ...], T] | None = None

    @property
    def value(self) -> T:
        """What the file holds now. It is read again only after a change."""
        stamp = disk.stamp(self._path)
        if self._cached is None or self._cached[0] != stamp:
            try:
                self._load()
            except (DamagedError, OSError) as error:
                self._folder.notice_unread(self._name, error)
            self._cached = stamp, self._interpret(self._edited(), values.ignore)
        return self._cached[1]

    def change(self, edit: Edit) -> None:
        self._unsaved.append(edit)
        self._cached = None
        self._folder.save(self._name, self._save)

    def _load(self) -> Parsed:
        data = disk.read_bytes(self._path)
        parsed = Parsed({}) if data is None else self._syntax.read(data, self._shape)
        self._last_good = parsed.tree
        if version_of(parsed.tree) > VERSION:
            self._folder.notice(
                _("{file} is from a newer OXS. It is left as it is, and not saved to.", file=self._name)
            )
        problems = [*parsed.problems, *self._problems(parsed.tree)]
        for problem in problems[:_PROBLEMS_NAMED]:
            self._folder.notice_problem(self._name, problem)
        if unnamed := len(problems[_PROBLEMS_NAMED:]):
            # Translators: it follows a few notices of problems in one file.
            more = ngettext(
                "and {count} more, to be named once those are mended",
                "and {count} more, to be named once those are mended",
                unnamed,
            )
            self._folder.notice_problem(self._name, more)
        return parsed

    def _save(self) -> None:
        try:
            before = self._load()
        except DamagedError as error:
            self._folder.set_aside(self._name, error)
            before = Parsed({})
        if version_of(self._last_good) > VERSION:
            return
        tree, lossy = {"version": VERSION} | self._edited(), before.lossy
        if (data := self._written(tree)) is None:
            # What the game does not know must not stop it from saving what it does. The copy keeps it.
            tree, lossy = known_only(tree, self._shape), self._path.exists()
            if (data := self._written(tree)) is None:
                raise ValueError(N_("it would be too large to read"))
        if lossy or set(self._problems(before.tree)) - set(self._problems(tree)):
            kept = disk.spare_name(self._path)
            disk.write_whole(kept, self._path.read_bytes(), self._private)
            self._folder.notice(
                _("{file} was tidied. The earlier text is kept as {copy}.", file=self._name, copy=kept.name)
            )
        disk.write_whole(self._path, data, self._private)
        self._last_good, self._unsaved = tree, []

    def _written(self, tree: Tree) -> bytes | None:
        """None if it could not be read back."""
        try:
            data = self._syntax.write(tree).encode()
            self._syntax.read(data, self._shape)
        except (DamagedError, ValueError):
            return None
        return data if len(data) <= disk.SIZE_LIMIT else None

    def _edited(self) -> Tree:
        tree = deepcopy(self._last_good) if self._unsaved else self._last_good
        for edit in self._unsaved:
            edit(tree)
        return tree

    def _problems(self, tree: Tree) -> list[str]:
        problems: list[str] = []
        version_of(tree, problems.append)
        self._interpret(tree, problems.append)
        return list(dict.fromkeys(problems))


def version_of(tree: Tree, complain: Complain = values.ignore) -> float:
    return values.read(tree, ("version",), values.number(0), 1.0, complain)
