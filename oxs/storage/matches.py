"""Options, outcomes and finished matches of both games as they are stored.

The layout is spelt out here, not derived from the dataclasses, so that a change to the rules' code cannot
change a file. A reader raises ValueError, TypeError or LookupError for what makes no sense.
"""

from typing import Any, TypeAlias

from oxs.rules.bulls import match as bulls
from oxs.rules.bulls.codes import Score, score
from oxs.rules.bulls.round import Ending, Round, Row, Side, Stage
from oxs.rules.game import SEATS, Outcome, Seat
from oxs.rules.noughts import match as noughts
from oxs.rules.noughts.board import Board
from oxs.storage.values import Tree, listed, number, one_of, switch, text, whole

AnyFormat: TypeAlias = noughts.Format | bulls.Format
AnyMatch: TypeAlias = noughts.Match | bulls.Match

GAME_KEYS = ("noughts", "bulls")
read_game = one_of(GAME_KEYS)
_count = whole(0)


def game_of(options: AnyFormat) -> str:
    return "noughts" if isinstance(options, noughts.Format) else "bulls"


def read_seat(value: object) -> Seat:
    return SEATS[whole(0, 1)(value)]


def read_pair(value: object) -> tuple[Any, Any]:
    first, second = listed(value)
    return first, second


def write_outcome(outcome: Outcome | None) -> Tree:
    assert outcome is not None
    return {"winner": outcome.winner} | ({"forfeit": True} if outcome.by_forfeit else {})


def read_outcome(tree: Tree) -> Outcome:
    winner = None if tree["winner"] is None else read_seat(tree["winner"])
    return Outcome(winner, "forfeit" in tree and switch(tree["forfeit"]))


def write_options(options: AnyFormat) -> Tree:
    if isinstance(options, noughts.Format):
        return {
            "board": options.board.size,
            "line": options.board.line,
            "bestOf": options.best_of,
            "draws": options.draws.value,
            "xAlwaysStarts": options.x_always_starts,
        }
    return {
        "digits": options.digits,
        "bestOf": options.best_of,
        "hard": options.hard,
        "clock": options.clock,
        "seating": options.seating.value,
        "league": options.league,
    }


def read_options(game: str, tree: Tree) -> AnyFormat:
    if game == "noughts":
        return noughts.Format(
            Board(_count(tree["board"]), _count(tree["line"])),
            None if tree["bestOf"] is None else _count(tree["bestOf"]),
            noughts.Draws(tree["draws"]),
            switch(tree["xAlwaysStarts"]),
        )
    return bulls.Format(
        _count(tree["digits"]),
        _count(tree["bestOf"]),
        switch(tree["hard"]),
        switch(tree["clock"]),
        bulls.Seating(tree["seating"]),
        switch(tree["league"]),
    )


def write_play(match: AnyMatch) -> Tree:
    """All of a finished match but its outcome."""
    tree: Tree = {"options": write_options(match.format)}
    if isinstance(match, noughts.Match):
        rounds = [_write_noughts_round(round_) for round_ in match.finished_rounds]
        return tree | {
            "halfPoints": match.half_points,
            "roundsPlayed": match.finished_count,
            "rounds": rounds,
        }
    totals = [_write_totals(totals) for totals in match.totals]
    return tree | {"totals": totals, "rounds": [_write_bulls_round(each) for each in match.finished_rounds]}


def read_match(tree: Tree) -> AnyMatch:
    options, outcome = read_options(read_game(tree["game"]), tree["options"]), read_outcome(tree)
    rounds = listed(tree["rounds"])
    if isinstance(options, noughts.Format):
        *earlier, last = (_read_noughts_round(options.board, each) for each in rounds)
        for_x, for_o = map(_count, read_pair(tree["halfPoints"]))
        played = _count(tree["roundsPlayed"])
        return noughts.Match(options, last, tuple(earlier), played, (for_x, for_o), outcome=outcome)
    *before, final = (_read_bulls_round(options.digits, each) for each in rounds)
    first, second = map(_read_totals, read_pair(tree["totals"]))
    return bulls.Match(options, final, tuple(before), (first, second), outcome=outcome)


def _write_place(round_: noughts.Round | Round) -> Tree:
    return {"number": round_.number, "replay": round_.replay, "starter": round_.starter}


def _read_place(tree: Tree) -> Tree:
    return {
        "number": _count(tree["number"]),
        "replay": _count(tree["replay"]),
        "starter": read_seat(tree["starter"]),
    }


def _write_noughts_round(round_: noughts.Round) -> Tree:
    forfeit = {} if round_.forfeited_by is None else {"forfeitedBy": round_.forfeited_by}
    return _write_place(round_) | {"moves": round_.moves} | forfeit


def _read_noughts_round(board: Board, tree: Tree) -> noughts.Round:
    moves = tuple(map(_count, listed(tree["moves"])))
    forfeited_by = read_seat(tree["forfeitedBy"]) if "forfeitedBy" in tree else None
    return noughts.Round(board, moves=moves, forfeited_by=forfeited_by, **_read_place(tree))


def _write_totals(totals: bulls.Totals) -> Tree:
    bests = {"fastestWin": totals.fastest_win, "fewestAttempts": totals.fewest_attempts}
    return {"wins": totals.wins, "points": totals.points, "lies": totals.lies} | bests


def _read_totals(tree: Tree) -> bulls.Totals:
    return bulls.Totals(
        _count(tree["wins"]),
        int(tree["points"]),
        _count(tree["lies"]),
        None if tree["fastestWin"] is None else number(0)(tree["fastestWin"]),
        None if tree["fewestAttempts"] is None else _count(tree["fewestAttempts"]),
    )


def _write_bulls_round(round_: Round) -> Tree:
    sides = [_write_side(side) for side in round_.sides]
    return _write_place(round_) | write_outcome(round_.outcome) | {"ending": round_.ending, "sides": sides}


def _read_bulls_round(digits: int, tree: Tree) -> Round:
    first, second = read_pair(tree["sides"])
    return Round(
        digits,
        stage=Stage.OVER,
        sides=(_read_side(first, second["secret"]), _read_side(second, first["secret"])),
        outcome=read_outcome(tree),
        ending=Ending(tree["ending"]),
        **_read_place(tree),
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
    claims = {attempt: Score(_count(hits), _count(cows)) for attempt, hits, cows in listed(tree["claims"])}
    guesses = listed(tree["guesses"])
    rows = tuple(
        Row(attempt, text(guess), score(text(target), text(guess)), claims.get(attempt))
        for attempt, guess in enumerate(guesses, 1)
        if guess is not None
    )
    secret = None if tree["secret"] is None else text(tree["secret"])
    figures = number(0)(tree["seconds"]), _count(tree["lies"]), _count(tree["award"])
    return Side(secret, secret is not None, rows, len(guesses), *figures)
