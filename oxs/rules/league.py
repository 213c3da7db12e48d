"""A round robin for any game: it takes nothing from a match but its outcome.

Players are numbered by their place in `names`. Fixtures are kept in their order of play.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, count
from random import Random
from typing import TypeAlias

from oxs.rules.game import SEATS, Outcome
from oxs.rules.players import clean_name, name_key

FEWEST_PLAYERS = 3
MOST_PLAYERS = 8
WIN_POINTS = 3
DRAW_POINTS = 1
PODIUM_PLACES = 3

Pair: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Fixture:
    """`players[seat]` takes that seat at the table, and `outcome.winner` is a seat."""

    players: Pair
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Standing:
    """Players who cannot be split share a `place`, and the next is skipped: 1, 2, 2, 4."""

    player: int
    name: str
    place: int
    wins: int
    draws: int
    losses: int

    @property
    def played(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> int:
        return WIN_POINTS * self.wins + DRAW_POINTS * self.draws


@dataclass(frozen=True)
class League:
    names: tuple[str, ...]
    fixtures: tuple[Fixture, ...]

    def __post_init__(self) -> None:
        _check_names(self.names)
        pairs = sorted(tuple(sorted(fixture.players)) for fixture in self.fixtures)
        if pairs != list(combinations(range(len(self.names)), 2)):
            raise ValueError("each player meets each other player once")

    @classmethod
    def start(cls, typed_names: Sequence[str], chance: Random) -> "League":
        """Chance draws the order of play and the seats. Raises ValueError for names that will not do."""
        names = entered_names(typed_names)
        _check_names(names)
        drawn = chance.sample(range(len(names)), len(names))
        seated = (chance.sample(pair, 2) for pair in order_of_play(len(names)))
        return cls(names, tuple(Fixture((drawn[first], drawn[second])) for first, second in seated))

    @property
    def finished(self) -> bool:
        return not self.to_play

    def names_in(self, fixture: Fixture) -> tuple[str, str]:
        return self.names[fixture.players[0]], self.names[fixture.players[1]]

    @property
    def to_play(self) -> tuple[Pair, ...]:
        return tuple(fixture.players for fixture in self.fixtures if fixture.outcome is None)

    def index_of(self, players: Pair) -> int:
        return [fixture.players for fixture in self.fixtures].index(players)

    def brought_forward(self, players: Pair, ahead_of: Pair) -> "League":
        """The league with one fixture moved up to the place of another, and the rest in their order."""
        fixtures = list(self.fixtures)
        fixtures.insert(self.index_of(ahead_of), fixtures.pop(self.index_of(players)))
        return replace(self, fixtures=tuple(fixtures))

    def record(self, players: Pair, outcome: Outcome) -> "League":
        """The league after their fixture has ended so. A fixture keeps its first result."""
        unplayed, played = Fixture(players), Fixture(players, outcome)
        return replace(self, fixtures=tuple(played if each == unplayed else each for each in self.fixtures))

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Best first: by points, then by points from the matches among those level, then by wins."""
        everyone = range(len(self.names))
        records = [self._record(player, everyone) for player in everyone]

        def merit(record: Standing) -> tuple[int, int, int]:
            level = [rival.player for rival in records if rival.points == record.points]
            return record.points, self._record(record.player, level).points, record.wins

        merits = [merit(record) for record in records]
        placed = (
            replace(record, place=1 + sum(rival > merits[record.player] for rival in merits))
            for record in records
        )
        return tuple(sorted(placed, key=lambda standing: standing.place))

    @property
    def podium(self) -> tuple[Standing, ...]:
        """Gold, silver and bronze by `place`, which may be shared. Empty until the league is finished."""
        return tuple(
            standing for standing in self.standings if self.finished and standing.place <= PODIUM_PLACES
        )

    @property
    def wooden_spoon(self) -> tuple[Standing, ...]:
        """Whoever finishes last, unless that place is on the podium, as it is with three players."""
        standings = self.standings
        last = standings[-1].place
        if not self.finished or last <= PODIUM_PLACES:
            return ()
        return tuple(standing for standing in standings if standing.place == last)

    def _record(self, player: int, rivals: Sequence[int]) -> Standing:
        winners = [
            (fixture.outcome.winner, seat)
            for fixture in self.fixtures
            for seat in SEATS
            if fixture.outcome and fixture.players[seat] == player and fixture.players[1 - seat] in rivals
        ]
        wins = sum(winner == seat for winner, seat in winners)
        draws = sum(winner is None for winner, _ in winners)
        return Standing(player, self.names[player], 0, wins, draws, len(winners) - wins - draws)


def _check_names(names: tuple[str, ...]) -> None:
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise ValueError(f"a league has {FEWEST_PLAYERS} to {MOST_PLAYERS} players")
    if names != entered_names(names) or repeated_names(names):
        raise ValueError("a league's names are printable and unique")


def entered_names(typed: Sequence[str]) -> tuple[str, ...]:
    """The names as they will be shown. A blank one is `Player 3` or the like."""
    return tuple(clean_name(name, f"Player {number}") for number, name in enumerate(typed, 1))


def repeated_names(typed: Sequence[str]) -> tuple[int, ...]:
    """Which entries repeat an earlier one, so that a screen can point at them."""
    keys = [name_key(name) for name in entered_names(typed)]
    return tuple(index for index, key in enumerate(keys) if key in keys[:index])


def order_of_play(players: int) -> tuple[Pair, ...]:
    """Every pair once, with the fewest cases of playing twice running: none from five players up."""
    pairs = list(combinations(range(players), 2))
    return next(order for allowed in count() if (order := _extend((), pairs, allowed)))


def _extend(order: tuple[Pair, ...], left: list[Pair], repeats_allowed: int) -> tuple[Pair, ...] | None:
    if not left:
        return order
    last_played = {player: index for index, pair in enumerate(order) for player in pair}

    def claim(pair: Pair) -> tuple[int, int]:
        """Those who have played least go first, and of them those who have rested longest."""
        played = sum(player in earlier for earlier in order for player in pair)
        return played, sum(last_played.get(player, -1) for player in pair)

    for pair in sorted(left, key=claim):
        repeats = bool(order) and not set(pair).isdisjoint(order[-1])
        rest = [waiting for waiting in left if waiting != pair]
        if repeats <= repeats_allowed and (whole := _extend((*order, pair), rest, repeats_allowed - repeats)):
            return whole
    return None
