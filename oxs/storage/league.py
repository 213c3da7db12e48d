"""The league in progress, in `league.json`. It is saved between fixtures; a match half played is not."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from oxs.games import KEYS
from oxs.rules.league import Fixture, League, Pair, entered_names
from oxs.storage import matches, values
from oxs.storage.document import Document
from oxs.storage.folder import Folder
from oxs.storage.values import Complain, Tree
from oxs.text import N_


@dataclass(frozen=True)
class SavedLeague:
    """`options` are those of any game, and every fixture is played with them.

    `assisted` are the players who have the game's assist, and `computers` the levels of those who are not
    people, by their places in the league's names. `seed` sets the chance in fixtures between computers.
    """

    options: object
    league: League
    assisted: frozenset[int] = frozenset()
    computers: Mapping[int, str] = field(default_factory=dict)
    seed: int = 0

    @property
    def game(self) -> str:
        return matches.game_of(self.options)

    @property
    def next_for_people(self) -> Pair | None:
        return next((pair for pair in self.league.to_play if self.has_a_person(pair)), None)

    @property
    def due_for_computers(self) -> Pair | None:
        """A fixture between computers waits for all that come before it."""
        return next((pair for pair in self.league.to_play[:1] if not self.has_a_person(pair)), None)

    def has_a_person(self, players: Pair) -> bool:
        return any(player not in self.computers for player in players)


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
        entry: Tree = {"options": matches.write_options(saved.options), "names": list(saved.league.names)}
        levels = [saved.computers.get(player) for player in range(len(saved.league.names))]
        entry |= {"assisted": sorted(saved.assisted), "computers": levels, "seed": saved.seed}
        self._file.change(lambda tree: values.branch(tree, saved.game).update(entry, fixtures=fixtures))

    def amend(self, saved: SavedLeague, edit: Callable[[League], League]) -> None:
        """Edits it as it now stands, since other fixtures may have ended. Another league is left alone."""
        now = self.load(saved.game) or saved
        if _as_drawn(now) == _as_drawn(saved) and (league := edit(now.league)) != now.league:
            self.save(replace(now, league=league))

    def clear(self, game: str) -> None:
        if self.load(game):
            self._file.change(lambda tree: tree.update({game: None}))


def _as_drawn(saved: SavedLeague) -> tuple[object, ...]:
    pairs = {fixture.players for fixture in saved.league.fixtures}
    return saved.options, saved.league.names, pairs, saved.seed


def _read(tree: Tree, complain: Complain) -> dict[str, SavedLeague | None]:
    def read_one(game: str) -> SavedLeague | None:
        return values.read(tree, (game,), lambda entry: _read_league(game, entry), None, complain)

    return {game: read_one(game) for game in KEYS}


def _read_league(game: str, entry: Any) -> SavedLeague:
    try:
        names = entered_names([values.text(name) for name in values.listed(entry["names"])])
        fixtures = tuple(map(_read_fixture, values.listed(entry["fixtures"])))
        options = matches.STORED_FORMS[game].read_options(entry["options"])
        assisted = frozenset(map(values.whole(0), values.listed(entry.get("assisted", []))))
        computers = _read_computers(entry.get("computers", [None] * len(names)), len(names))
        seed = values.whole(0)(entry.get("seed", 0))
        return SavedLeague(options, League(names, fixtures), assisted, computers, seed)
    except (ValueError, TypeError, LookupError):
        requirement = N_("{key} should be a league with its options, names and every fixture")
        raise values.UnfitError(requirement) from None


def _read_computers(value: object, players: int) -> dict[int, str]:
    levels = zip(range(players), values.listed(value), strict=True)
    return {player: values.fold(values.text(level)) for player, level in levels if level}


def _read_fixture(tree: Tree) -> Fixture:
    first, second = map(values.whole(0), matches.read_pair(tree["players"]))
    return Fixture((first, second), matches.read_outcome(tree) if "winner" in tree else None)
