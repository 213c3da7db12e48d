"""Bulls & Cows as it is stored."""

from oxs.rules.bulls.codes import Score, score
from oxs.rules.bulls.match import Format, Match, Seating, Totals
from oxs.rules.bulls.round import TURN_SECONDS, Ending, Round, Row, Side, Stage
from oxs.rules.game import Outcome
from oxs.storage.matches import (
    StoredForm,
    read_count,
    read_outcome,
    read_pair,
    read_place,
    write_outcome,
    write_place,
)
from oxs.storage.values import Tree, listed, number, switch, table, text


def _write_options(options: Format) -> Tree:
    tree: Tree = {
        "digits": options.digits,
        "bestOf": options.best_of,
        "hard": options.hard,
        "clock": options.clock,
        "seating": options.seating.value,
        "league": options.league,
    }
    if options.turn_seconds != TURN_SECONDS:
        tree["turnSeconds"] = options.turn_seconds
    if any(options.assists):
        tree["assists"] = list(options.assists)
    return tree


def _read_options(tree: Tree) -> Format:
    first, second = map(switch, read_pair(table(tree).get("assists", [False, False])))
    return Format(
        read_count(tree["digits"]),
        read_count(tree["bestOf"]),
        switch(tree["hard"]),
        switch(tree["clock"]),
        Seating(tree["seating"]),
        switch(tree["league"]),
        read_count(tree.get("turnSeconds", TURN_SECONDS)),
        (first, second),
    )


def _write_play(match: Match) -> Tree:
    totals = [_write_totals(totals) for totals in match.totals]
    return {"totals": totals, "rounds": [_write_round(round_) for round_ in match.finished_rounds]}


def _read_play(tree: Tree, options: Format, outcome: Outcome) -> Match:
    *earlier, last = (_read_round(options.digits, each) for each in listed(tree["rounds"]))
    first, second = map(_read_totals, read_pair(tree["totals"]))
    return Match(options, last, tuple(earlier), (first, second), outcome=outcome)


def _write_totals(totals: Totals) -> Tree:
    bests = {"fastestWin": totals.fastest_win, "fewestAttempts": totals.fewest_attempts}
    return {"wins": totals.wins, "points": totals.points, "lies": totals.lies} | bests


def _read_totals(tree: Tree) -> Totals:
    return Totals(
        read_count(tree["wins"]),
        int(tree["points"]),
        read_count(tree["lies"]),
        None if tree["fastestWin"] is None else number(0)(tree["fastestWin"]),
        None if tree["fewestAttempts"] is None else read_count(tree["fewestAttempts"]),
    )


def _write_round(round_: Round) -> Tree:
    sides = [_write_side(side) for side in round_.sides]
    return (
        write_place(round_.number, round_.replay, round_.starter)
        | write_outcome(round_.outcome)
        | {"ending": round_.ending, "sides": sides}
    )


def _read_round(digits: int, tree: Tree) -> Round:
    first, second = read_pair(tree["sides"])
    return Round(
        digits,
        stage=Stage.OVER,
        sides=(_read_side(first, second["secret"]), _read_side(second, first["secret"])),
        outcome=read_outcome(tree),
        ending=Ending(tree["ending"]),
        **read_place(tree),
    )


def _write_side(side: Side) -> Tree:
    by_attempt = {row.attempt: row.guess for row in side.rows}
    return {
        "secret": side.secret,
        "guesses": [by_attempt.get(attempt) for attempt in range(1, side.attempts + 1)],
        "claims": [[row.attempt, row.claimed.bulls, row.claimed.cows] for row in side.rows if row.claimed],
        "seconds": side.seconds,
        "lies": side.lies,
        "award": side.award,
    }


def _read_side(tree: Tree, target: object) -> Side:
    claims = {
        attempt: Score(read_count(hits), read_count(cows)) for attempt, hits, cows in listed(tree["claims"])
    }
    guesses = listed(tree["guesses"])
    rows = tuple(
        Row(attempt, text(guess), score(text(target), text(guess)), claims.get(attempt))
        for attempt, guess in enumerate(guesses, 1)
        if guess is not None
    )
    secret = None if tree["secret"] is None else text(tree["secret"])
    figures = number(0)(tree["seconds"]), read_count(tree["lies"]), read_count(tree["award"])
    return Side(secret, secret is not None, rows, len(guesses), *figures)


STORED_FORM = StoredForm(Format, _write_options, _read_options, _write_play, _read_play)
