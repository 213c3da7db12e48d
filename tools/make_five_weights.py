"""Fits Five in a Row's evaluation and move ordering to self-play, and writes data/five-weights.json.

Run `python tools/make_five_weights.py`. It needs numpy, is seeded, and takes about five minutes.

Each generation plays quick games with the weights of the one before. The evaluation is a logistic regression
of quiet positions on a blend of the scores that followed and the result. The ordering is a softmax regression
on the moves that the search chose.
"""

import argparse
import json
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from oxs.ai.five.evaluation import SCALE, share
from oxs.ai.five.lines import WINDOWS, WINDOWS_AT
from oxs.ai.five.node import Node, node_of
from oxs.ai.five.ordering import ranked
from oxs.ai.five.patterns import traits
from oxs.ai.five.thinking import Effort, Thinker, proven_win
from oxs.ai.five.weights import WEIGHTS_FILE, Weights
from oxs.rules.five.board import SIZE, FiveBoard
from oxs.rules.work import finish

EFFORT = Effort(proving=200, searching=1000, vetting=100)
LONGEST_GAME = 70
LATER = 0.75  # how much of a label comes from later positions rather than from the position's own search
RIDGE = 2.0
RIVAL_MOVES = 40
PRIORITY_SCALE = 12  # the priority that makes a move e times as likely
TRAITS = np.array([traits(shape) for shape in range(256)], dtype=float)
COUNT = TRAITS.shape[1]
FIRST_GUESS = {
    "evaluation": {
        "tempo": 40,
        "own": [0, 0, 2, 15, 8, 8, 30, 20, 40, 25, 60, 60],
        "theirs": [0, -2, -10, -15, -4, -4, -8, -10, -20, -25, -10, -100],
        "windows": [3, 12, -2, -1],
    },
    "ordering": {
        "own": [5, 5, 16, 10, 3, 3, 14, 14, 14, 14, 50, 80],
        "theirs": [3, 3, 8, 5, 2, 2, 7, 7, 7, 7, 25, 40],
        "pull": 1,
    },
}


class Sample(NamedTuple):
    node: Node
    cell: int
    share: float


def opening(chance):
    """A few stones close together, not always in the middle."""
    node = finish(node_of(FiveBoard().start()))
    top, left = chance.randint(3, 7), chance.randint(3, 7)
    square = [(top + row) * SIZE + left + column for row in range(5) for column in range(5)]
    for cell in chance.sample(square, chance.randint(1, 6)):
        node = node.after(cell)
    return node


def play(weights, chance):
    """Until a win is proven. Gives each turn, and the result for the side that had the last."""
    node, turns = opening(chance), []
    for _ in range(LONGEST_GAME):
        if win := finish(proven_win(node, EFFORT.proving)):
            return [*turns, Sample(node, win.line[0], 1.0)], 1.0
        if forced := node.five_cells(1 - node.side):
            cell, scores = forced[0], []
        else:
            leanings = {cell: chance.randint(0, 20) for cell in ranked(node)}
            cell, scores = finish(Thinker(node, EFFORT, weights, leanings).choice())
        turns.append(Sample(node, cell, np.mean([share(score) for score in scores[-2:]]) if scores else None))
        node = node.after(cell)
    return turns, 0.5


def quiet_samples(turns, label):
    for node, cell, searched in reversed(turns):
        if searched is not None:
            label = LATER * label + (1 - LATER) * searched
        if not any(node.has_four(seat) or node.has_open_three(seat) for seat in (0, 1)):
            yield Sample(node, cell, label)
        label = 1 - label


def cell_traits(node):
    return np.hstack([TRAITS[list(node.shapes(seat))] for seat in (node.side, 1 - node.side)])


def softmax_regression(options, chances):
    """By Newton's method. A sample has a row of features and a chance for each option."""
    size = options.shape[2]
    weights, rows = np.zeros(size), options.reshape(-1, size)
    for _ in range(25):
        logits = options @ weights
        guesses = np.exp(logits - logits.max(axis=1, keepdims=True))
        guesses /= guesses.sum(axis=1, keepdims=True)
        means = np.einsum("so,sof->sf", guesses, options)
        curvature = (rows.T * guesses.ravel()) @ rows - means.T @ means + RIDGE * np.eye(size)
        step = np.linalg.solve(curvature, rows.T @ (chances - guesses).ravel() - RIDGE * weights)
        weights += step / max(1, 2 * np.abs(step).max())
    return weights


def fit_evaluation(samples):
    def features(node):
        windows = np.roll(WINDOWS.unpack_from(node.survey, WINDOWS_AT), 2 * node.side)
        return np.array([1, *cell_traits(node).sum(axis=0), *windows])

    # The search has seen a run of fours before it evaluates.
    samples = [each for each in samples if not finish(proven_win(each.node, 10))]
    wins = np.array([features(each.node) for each in samples])
    chances = np.array([(each.share, 1 - each.share) for each in samples])
    weights = softmax_regression(np.stack([wins, 0 * wins], axis=1), chances)
    tempo, own, theirs, windows = np.split(np.round(weights * SCALE, 2), [1, 1 + COUNT, 1 + 2 * COUNT])
    return {
        "tempo": tempo.item(),
        "own": own.tolist(),
        "theirs": theirs.tolist(),
        "windows": windows.tolist(),
    }


def fit_ordering(samples):
    options = []
    for node, cell, label in samples:
        cells = [cell, *(other for other in ranked(node) if other != cell)][:RIVAL_MOVES]
        if len(cells) == RIVAL_MOVES and label > 0.1:  # a lost position's move teaches nothing
            options.append(np.column_stack([cell_traits(node), list(node.pulls())])[cells])
    weights = softmax_regression(np.array(options), np.eye(RIVAL_MOVES)[0])
    own, theirs, pull = np.split(np.round(weights * PRIORITY_SCALE, 2), [COUNT, 2 * COUNT])
    return {"own": own.tolist(), "theirs": theirs.tolist(), "pull": pull.item()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[300, 400], help="for each generation")
    chance, fitted, samples = Random(1), FIRST_GUESS, []
    for generation, games in enumerate(parser.parse_args().games, 1):
        weights = Weights(**fitted)
        for game in range(1, games + 1):
            samples += quiet_samples(*play(weights, chance))
            if game % 100 == 0:
                print(
                    f"Generation {generation}: {game} of {games} games, {len(samples)} positions", flush=True
                )
        fitted = {"evaluation": fit_evaluation(samples), "ordering": fit_ordering(samples)}
        print(fitted, flush=True)
    (Path(__file__).parent.parent / WEIGHTS_FILE).write_text(json.dumps(fitted) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
