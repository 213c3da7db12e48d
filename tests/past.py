"""Matches played at random, to fill a history with."""

from datetime import UTC, datetime, timedelta
from random import Random

from oxs.rules.bulls import match as bulls
from oxs.rules.bulls.codes import random_code
from oxs.rules.bulls.game import BULLS
from oxs.rules.bulls.messages import Guess, NextRound, SetSecret
from oxs.rules.bulls.round import Stage
from oxs.rules.noughts import game as noughts
from oxs.rules.noughts.board import BOARDS
from oxs.rules.noughts.match import Format
from oxs.rules.players import Colour, Player
from oxs.storage.history import MatchRecord


def _noughts_command(match, chance):
    if match.round.outcome:
        return noughts.NextRound()
    return noughts.Place(chance.choice(match.round.position.free_cells))


def _bulls_command(match, chance):
    kind = {Stage.SECRETS: SetSecret, Stage.GUESS: Guess}.get(match.round.stage)
    return kind(random_code(match.format.digits, chance)) if kind else NextRound()


def random_match(chance, bulls_share=0.25):
    """Random guesses run Bulls & Cows to its longest rounds."""
    best_of = chance.choice((1, 3, 5))
    game, options, command = noughts.NOUGHTS, Format(chance.choice(BOARDS), best_of), _noughts_command
    if chance.random() < bulls_share:
        game, options, command = BULLS, bulls.Format(4, best_of), _bulls_command
    match = game.start(options, None, 0, chance).state
    while not match.outcome:
        match = game.apply(match, game.awaited(match)[0], command(match, chance), 0, chance).state
    return match


def fill_history(store, count, names, bulls_share=0.25):
    chance = Random(1)
    matches = [random_match(chance, bulls_share) for _ in range(min(count, 100))]
    for number in range(count):
        first, second = chance.sample(names, 2)
        date = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        players = Player(first, Colour.BLUE), Player(second, Colour.ORANGE)
        store.history.add(MatchRecord(date, "local", players, matches[number % len(matches)]))
