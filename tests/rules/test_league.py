from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from oxs.rules.game import Outcome
from oxs.rules.league import Fixture, League, repeated_names


def finished(names, *wins):
    """A league in which `"AB"` means that A beat B, and every other match is drawn."""

    def outcome(first, second):
        return Outcome(0 if first + second in wins else 1 if second + first in wins else None)

    pairs = combinations(range(len(names)), 2)
    return League(tuple(names), tuple(Fixture((a, b), outcome(names[a], names[b])) for a, b in pairs))


def table(standings):
    return " ".join(f"{standing.place}{standing.name}" for standing in standings)


@pytest.mark.parametrize(("players", "twice_running"), [(3, 2), (4, 2), (5, 0), (6, 0), (7, 0), (8, 0)])
def test_a_league_is_played_to_the_podium(players, twice_running):
    chance = Random(players)
    league = League.start([""] * players, chance)
    assert len(league.fixtures) == players * (players - 1) // 2
    assert sum(bool({*a.players} & {*b.players}) for a, b in pairwise(league.fixtures)) == twice_running
    points = Counter()
    while not league.finished:
        assert league.podium == league.wooden_spoon == ()
        names = league.names_in(Fixture(league.to_play[0]))
        winner = chance.choice([0, 1, None])
        points.update(dict.fromkeys(names, 1) if winner is None else {names[winner]: 3})
        league = league.record(league.to_play[0], Outcome(winner))
        assert all(standing.points == points[standing.name] for standing in league.standings)
    assert [standing.points for standing in league.standings][: len(points)] == sorted(points.values())[::-1]
    assert {standing.played for standing in league.standings} == {players - 1}
    assert len(league.podium) >= 3
    assert all(league.record(each.players, Outcome(0, by_forfeit=True)) == league for each in league.fixtures)


def test_chance_gives_the_seats():
    leagues = [League.start("ABC", Random(seed)) for seed in range(40)]
    assert len({league.fixtures[0].players for league in leagues}) == 6


def test_head_to_head_splits_a_tie():
    league = finished("ABCD", "BA", "AC", "AD", "BC", "DB", "CD")
    assert table(league.standings) == "1B 2A 3C 4D"
    assert (table(league.podium), table(league.wooden_spoon)) == ("1B 2A 3C", "4D")


def test_head_to_head_comes_before_wins():
    league = finished("ABCDE", "BA", "AC", "AD", "EA")
    assert [(each.name, each.points, each.wins) for each in league.standings if each.points == 6] == [
        ("B", 6, 1),
        ("E", 6, 1),
        ("A", 6, 2),
    ]


def test_wins_split_a_tie_that_head_to_head_leaves():
    league = finished("ABCDE", "BC", "DB", "EB")
    assert table(league.standings) == "1D 1E 3B 4A 5C"


def test_three_players_have_no_wooden_spoon():
    league = finished("ABC", "AB", "AC", "BC")
    assert (table(league.podium), league.wooden_spoon) == ("1A 2B 3C", ())


def test_a_shared_place_is_shared_on_the_podium_and_for_the_spoon():
    assert (table(finished("ABCD").podium), finished("ABCD").wooden_spoon) == ("1A 1B 1C 1D", ())
    assert table(finished("ABCDE", "AD", "AE", "BD", "BE", "CD", "CE").wooden_spoon) == "4D 4E"


@pytest.mark.parametrize("twin", ["Zoë", " ZOË ", "Zoe\u0308", "Zo\u200bë"])
def test_names_are_unique(twin):
    assert repeated_names(["Zoë", "Sam", twin]) == (2,)
    with pytest.raises(ValueError, match="unique"):
        League.start(["Zoë", "Sam", twin], Random(0))


@pytest.mark.parametrize("players", [2, 9])
def test_a_league_has_three_to_eight_players(players):
    with pytest.raises(ValueError, match="3 to 8"):
        League.start([""] * players, Random(0))


def test_a_missing_fixture_is_not_a_league():
    league = finished("ABC")
    with pytest.raises(ValueError, match="once"):
        replace(league, fixtures=league.fixtures[1:])
