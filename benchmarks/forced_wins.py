"""How many forced wins Master finds in recorded games of Five in a Row.

    python benchmarks/duel.py five --record games.txt -- oxs move --level hard
    python -m benchmarks.forced_wins games.txt

The truth comes from a much larger search than Master's, which also tries quiet moves. It goes back through
the winner's turns until it proves no win within 7 moves. Master has found a win if its move is proven to keep
one. The tests' plain checker replays each proof against every defence. Exits with 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from random import Random

from oxs.ai.boards.engine import Level
from oxs.ai.boards.notation import played
from oxs.ai.five.budget import Budget
from oxs.ai.five.engine import ENGINE
from oxs.ai.five.levels import EFFORTS
from oxs.ai.five.node import node_of
from oxs.ai.five.ordering import ranked
from oxs.ai.five.prover import LONGEST, Prover
from oxs.ai.five.thinking import proven_win
from oxs.rules.five.board import FiveBoard
from oxs.rules.work import finish
from tests.ai.five.checker import Checker, fives

MOST_MOVES = 7
QUIET_COST = 4


class WideProver(Prover):
    """Also attacks with moves that threaten only a win by threes, and then tries every free cell."""

    def attacks(self, node, before):
        cells = super().attacks(node, before)
        if node.has_open_three(1 - node.side):
            return cells
        return cells + [cell for cell in ranked(node)[:30] if cell not in cells]

    def defences_to_quiet_move(self, node, moves, depth):
        self.cut_short += 1
        if depth >= QUIET_COST and (yield from self.attack(node.passed(), moves, depth - QUIET_COST)):
            return ranked(node, node.free_cells())
        return []


class Truth:
    def __init__(self, work):
        self._work = work
        self._provers = Prover(Budget()), WideProver(Budget())

    def _ask(self, search, position, moves):
        node = finish(node_of(position))
        for prover, part in zip(self._provers, (0.3, 0.7), strict=True):
            prover.budget.left = int(self._work * part)
            if win := finish(search(prover, node, moves)):
                return win
        return None

    def win(self, position, moves):
        return self._ask(Prover.win, position, moves)

    def loss(self, position, moves):
        return self._ask(Prover.loss, position, moves)

    def advise(self, position, moves):
        node = finish(node_of(position))
        known = (win for prover in self._provers if (win := prover.won.get(node.key)) and win.moves <= moves)
        win = next(known, None) or self.win(position, moves)
        return win and win.line


def masters_move(position):
    return finish(ENGINE.choose(position, Level.MASTER, Random(1)))


def keeps_a_win(after, truth):
    loss = truth.loss(after, MOST_MOVES - 1) or truth.loss(after, LONGEST)
    return bool(loss) and Checker(truth.advise).loses(after, loss.moves)


def forced_wins(cells, work):
    """For each position with a win in 3 to 7: its length, and whether Master finds it and proves it."""
    for count in range(len(cells) - 1, 0, -2):
        position, truth = played(FiveBoard().start(), cells[:count]), Truth(work)
        if not (win := truth.win(position, MOST_MOVES)):
            return
        if win.moves < 3 or fives(position, 1 - position.side):
            continue  # it takes no search to play these
        if not Checker(truth.advise).wins(position, win.moves):
            sys.exit(f"The checker refuses the proof for: five {' '.join(map(str, cells[:count]))}")
        cell = masters_move(position)
        own = finish(proven_win(finish(node_of(position)), EFFORTS[Level.MASTER].proving))
        found = cell == win.line[0] or keeps_a_win(position.play(cell), truth)
        if not found:
            print(f"  missed {win.line[0]}, played {cell}: five", *cells[:count], flush=True)
        yield win.moves, found, bool(own)


def immediate_moves(cells):
    """For each position with a five to make or to block, whether Master does."""
    position = FiveBoard().start()
    for cell in cells:
        if needed := fives(position, position.side) or fives(position, 1 - position.side):
            yield masters_move(position) in needed
        position = position.play(cell)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("records", type=Path, help="a game on each line, as for `oxs move`")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--work", type=int, default=200_000, help="positions for each question of truth")
    args = parser.parse_args()
    games = [[int(cell) for cell in line.split()[1:]] for line in args.records.read_text().splitlines()]
    total, found, proven, immediate = Counter(), Counter(), Counter(), []
    for number, cells in enumerate(games[: args.games], 1):
        immediate += immediate_moves(cells)
        for moves, was_found, was_proven in forced_wins(cells, args.work):
            total[moves] += 1
            found[moves] += was_found
            proven[moves] += was_proven
        print(f"game {number}: {found.total()} of {total.total()}", flush=True)
    for moves in sorted(total):
        print(f"Wins in {moves}: {found[moves]} of {total[moves]} found, {proven[moves]} proven by Master")
    share = found.total() / total.total()
    print(f"Found: {share:.1%} of {total.total()}; target 95%")
    print(f"Immediate wins and blocks missed: {immediate.count(False)} of {len(immediate)}; target 0")
    return 0 if share >= 0.95 and all(immediate) else 1


if __name__ == "__main__":
    sys.exit(main())
