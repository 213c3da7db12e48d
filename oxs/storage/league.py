"""The league in progress, in `league.json`. It is saved between fixtures; a match half played is not."""

from dataclasses import dataclass
from typing import Any

from oxs.games import KEYS
from oxs.rules.league import Fixture, League, entered_names
from oxs.storage import matches, values
from oxs.storage.document import Document
from oxs.storage.folder import Folder
from oxs.storage.values import Complain, Tree
from oxs.text import N_


@dataclass(frozen=True)
class SavedLeague:
    """`options` are those of any game, and every fixture is played with them."""

    options: object
    league: League

    @property
    def game(self) -> str:
        return matches.game_of(self.options)


class Leagues:
    """One league of each game can be in progress. `game` is a key such as `bulls`."""

    def __init__(self, folder: Folder) -> None:
        self._file = Document(folder, "league.json", _read, dict.fromkeys(KEYS))

    def load(self, game: str) -> SavedLeague | None:
        return self._file.value.get(game)

    def save(self, saved: SavedLeague) -> None:
        fixtures = [
            {"players": list(each.players)} | (matches.write_outcome(each.outcome) if each.outcome else {})
            for each in saved.league.fixtures
        ]
        entry = {"options": matches.write_options(saved.options), "names": list(saved.league.names)}
        self._file.change(lambda tree: values.branch(tree, saved.game).update(entry, fixtures=fixtures))

    def clear(self, game: str) -> None:
        if self.load(game):
            self._file.change(lambda tree: tree.update({game: None}))


def _read(tree: Tree, complain: Complain) -> dict[str, SavedLeague | None]:
    def read_one(game: str) -> SavedLeague | None:
        return values.read(tree, (game,), lambda entry: _read_league(game, entry), None, complain)

    return {game: read_one(game) for game in KEYS}


def _read_league(game: str, entry: Any) -> SavedLeague:
    try:
        names = entered_names([values.text(name) for name in values.listed(entry["names"])])
        fixtures = tuple(map(_read_fixture, values.listed(entry["fixtures"])))
        return SavedLeague(matches.STORED_FORMS[game].read_options(entry["options"]), League(names, fixtures))
    except (ValueError, TypeError, LookupError):
        requirement = N_("{key} should be a league with its options, names and every fixture")
        raise values.UnfitError(requirement) from None


def _read_fixture(tree: Tree) -> Fixture:
    first, second = map(values.whole(0), matches.read_pair(tree["players"]))
    return Fixture((first, second), matches.read_outcome(tree) if "winner" in tree else None)
