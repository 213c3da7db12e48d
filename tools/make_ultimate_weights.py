"""Trains Ultimate's evaluation by self-play: `python tools/make_ultimate_weights.py [ROUNDS]`.

From random weights, each round plays a batch of games looking one move ahead, and then moves each
position's value towards the values that followed it: TD(λ).
"""

import sys
from pathlib import Path

import numpy as np

from oxs.ai.ultimate import network
from oxs.ai.ultimate.network import BOARD_ROWS, FREE_ROW, SCALE, SENT_ROWS, UNITS
from oxs.ai.ultimate.patterns import ALL, FEATURES, has_line, members, plain, prospects

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 240
GAMES = 4096  # in a round
BATCH = 1024
LAMBDA = 0.7
FIRST_RATE, LAST_RATE = 3e-4, 5e-6
# Variety, so that it also learns the positions that only a search or a beginner reaches.
RANDOM_OPENING, RANDOM_MOVES, NOISE = 2, 0.06, 0.08
# The log-odds that stand for a certain result.
CERTAIN = 6.0
FREE = 9

# Every small board, as the side to move sees it, and tables by its number.
PATTERNS = sorted({plain(mine, theirs) for mine in range(512) for theirs in range(512) if not mine & theirs})
NUMBER = {pattern: number for number, pattern in enumerate(PATTERNS)}
SWAPPED = np.array([NUMBER[theirs, mine] for mine, theirs in PATTERNS])
TO_GO = np.array([prospects(*pattern).to_go for pattern in PATTERNS])
OPEN = np.array([mine | theirs != ALL for mine, theirs in PATTERNS])
INPUTS = np.zeros((len(PATTERNS), BOARD_ROWS), np.float32)
AFTER = np.full((len(PATTERNS), 9), -1)  # as the next player sees it
for (mine, theirs), number in NUMBER.items():
    INPUTS[number, prospects(mine, theirs).features] = 1
    INPUTS[SWAPPED[number], [FEATURES + feature for feature in prospects(mine, theirs).features]] = 1
    for spot in members(ALL & ~(mine | theirs)):
        AFTER[number, spot] = NUMBER[plain(theirs, mine | 1 << spot)]
LEGAL = AFTER >= 0

# By a mask of small boards.
BITS = 1 << np.arange(9)
HAS_LINE = np.array([has_line(mask) for mask in range(512)])
COMPLETING = HAS_LINE[np.arange(512)[:, None] | BITS] @ BITS

SIGNS = np.resize(np.float32([1, -1]), UNITS)


def share(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-log_odds))


def whole(weights: np.ndarray) -> np.ndarray:
    return np.rint(weights * SCALE).astype(np.int16)


class Player:
    """Looks one move ahead in many games at once."""

    def __init__(self, weights: np.ndarray) -> None:
        rows = whole(weights).astype(np.float32)
        by_board = rows[:FREE_ROW].reshape(18, BOARD_ROWS, UNITS)
        tables = np.stack([(INPUTS @ each).astype(np.int16) for each in by_board])
        tables[9:, ~OPEN] = rows[FREE_ROW]
        self._units, self._sent = tables.reshape(2, -1, UNITS)

    def moves(self, boards: np.ndarray, sent: np.ndarray) -> tuple[np.ndarray, ...]:
        """For every legal move: its game, board and spot, its log-odds, and whether it settles the game."""
        game, board = np.nonzero(OPEN[boards] & ((sent[:, None] == np.arange(9)) | (sent[:, None] == FREE)))
        choice, spot = np.nonzero(LEGAL[boards[game, board]])
        swapped = SWAPPED[boards]
        starts = np.arange(9) * len(PATTERNS)
        everything = self._units.take((swapped + starts).T, axis=0).sum(axis=0, dtype=np.int16)
        others = everything[game] - self._units[starts[board] + swapped[game, board]]

        game, board = game[choice], board[choice]
        after = AFTER[boards[game, board], spot]
        target = np.where(spot == board, after, swapped[game, spot])
        units = others.take(choice, axis=0)
        units += self._units.take(starts[board] + after, axis=0)
        units += self._sent.take(starts[spot] + target, axis=0)
        units &= ~(units >> 15)
        values = np.einsum("mu,u->m", units, SIGNS.astype(np.int16)) / -SCALE

        def mask(has: np.ndarray) -> np.ndarray:
            return (has[swapped] @ BITS)[game] & ~BITS[board] | has[after] * BITS[board]

        won = HAS_LINE[mask(TO_GO[SWAPPED] == 0)]
        decisive = COMPLETING[mask(TO_GO == 0)] & mask(TO_GO == 1)
        lost = decisive & np.where(OPEN[target], BITS[spot], ALL) > 0
        drawn = ~HAS_LINE[mask(TO_GO <= 3)] & ~HAS_LINE[mask(TO_GO[SWAPPED] <= 3)]
        values = np.select([won, lost, drawn], [CERTAIN, -CERTAIN, 0], values.clip(-CERTAIN, CERTAIN))
        return game, board, spot, values, won | lost | drawn


def self_play(player: Player, chance: np.random.Generator) -> list[np.ndarray]:
    """The positions of a round's games, as boards and where the player is sent, and the shares to learn."""
    boards, sent = np.full((GAMES, 9), NUMBER[0, 0]), np.full(GAMES, FREE)
    plies = []
    while len(boards):
        game, board, spot, values, settled = player.moves(boards, sent)
        firsts = np.searchsorted(game, np.arange(len(boards)))
        careless = (chance.random(len(boards)) < RANDOM_MOVES) | (len(plies) < RANDOM_OPENING)
        liking = values + chance.gumbel(size=len(game)) * np.where(careless, 2, NOISE)[game]
        favourites = np.flatnonzero(liking == np.maximum.reduceat(liking, firsts)[game])
        move = favourites[np.searchsorted(favourites, firsts)]
        going_on = ~settled[move]
        plies.append(
            (boards, sent, share(np.maximum.reduceat(values, firsts)), share(values[move]), going_on)
        )
        move, boards = move[going_on], boards[going_on]
        each, board, spot = np.arange(len(move)), board[move], spot[move]
        after = AFTER[boards[each, board], spot]
        boards = SWAPPED[boards]
        boards[each, board] = after
        sent = np.where(OPEN[boards[each, spot]], spot, FREE)

    lessons, targets = [], np.empty(0)
    for boards, sent, best, chosen, going_on in reversed(plies):
        # Only the surprise is passed back, so a move made for variety is not held against the position.
        surprise = np.zeros(len(boards))
        surprise[going_on] = 1 - targets - chosen[going_on]
        targets = (best + LAMBDA * surprise * (best - chosen < 0.1)).clip(0, 1)
        lessons.append((boards, sent, targets.astype(np.float32)))
    return [np.concatenate(part) for part in zip(*lessons, strict=True)]


class Learner:
    """Adam, on the cross-entropy of the shares."""

    def __init__(self, chance: np.random.Generator) -> None:
        self.weights = chance.normal(0, 0.01, (FREE_ROW + 1, UNITS)).astype(np.float32)
        self._mean = np.zeros_like(self.weights)
        self._square = np.full_like(self.weights, 1e-4)

    def learn(self, boards: np.ndarray, sent: np.ndarray, targets: np.ndarray, rate: float) -> float:
        """Takes one step, and returns the mean squared error before it. `sent` is in rising order."""
        inputs = INPUTS.take(boards, axis=0)
        ends = np.searchsorted(sent, np.arange(FREE + 1))
        groups = [
            (slice(ends[board], ends[board + 1]), slice(row, row + BOARD_ROWS))
            for board, row in enumerate(range(SENT_ROWS, FREE_ROW, BOARD_ROWS))
        ]
        flat = inputs.reshape(len(boards), SENT_ROWS)
        units = flat @ self.weights[:SENT_ROWS]
        for board, (group, rows) in enumerate(groups):
            units[group] += inputs[group, board] @ self.weights[rows]
        units[ends[FREE] :] += self.weights[FREE_ROW]
        errors = share(np.maximum(units, 0) @ SIGNS) - targets

        blame = (units > 0) * SIGNS * (errors / len(boards))[:, None]
        slope = np.empty_like(self.weights)
        slope[:SENT_ROWS] = flat.T @ blame
        for board, (group, rows) in enumerate(groups):
            slope[rows] = inputs[group, board].T @ blame[group]
        slope[FREE_ROW] = blame[ends[FREE] :].sum(axis=0)
        slope += 1e-12  # a weight that is never used would decay into denormal numbers, which are slow
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.005 * (slope * slope - self._square)
        self.weights -= rate * self._mean / (np.sqrt(self._square) + 1e-6)
        return float(np.mean(errors * errors))


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else ROUNDS
    chance = np.random.default_rng(1)
    learner = Learner(chance)
    for done, rate in enumerate(np.linspace(FIRST_RATE, LAST_RATE, rounds).tolist(), 1):
        boards, sent, targets = self_play(Player(learner.weights), chance)
        errors = []
        for batch in np.array_split(chance.permutation(len(boards)), len(boards) // BATCH):
            batch = batch[np.argsort(sent[batch], kind="stable")]
            errors.append(learner.learn(boards[batch], sent[batch], targets[batch], rate))
        print(f"Round {done} of {rounds}: {len(boards)} positions, error {np.mean(errors):.5f}", flush=True)
    stored = (whole(learner.weights).astype(int) + network.ZERO).astype("<u2")
    (ROOT / network.FILE).write_bytes(network.sealed(stored.tobytes()))


if __name__ == "__main__":
    main()
