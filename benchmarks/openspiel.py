"""OpenSpiel as a check on the rules, and as an opponent. Needs `pip install -e ".[rivals]"`.

    python benchmarks/openspiel.py rules
    python benchmarks/duel.py ultimate -- python benchmarks/openspiel.py move --simulations 10000

`rules` compares legal moves and results over random games, and exits with 1 if any differ.
`move` answers `oxs move`'s lines with OpenSpiel's C++ Monte Carlo tree search.
"""

import argparse
import sys
from random import Random

from oxs.rules.five.board import FiveBoard
from oxs.rules.ultimate.board import CELLS, UltimateBoard, small_board_of, spot_of

try:
    import pyspiel
except ImportError as missing:
    sys.exit(f'{missing.name} is not installed: run pip install -e ".[rivals]"')

EXPLORATION = 2**0.5
MEMORY_MB = 1000


class Gomoku:
    """A game in OpenSpiel, played in our cells."""

    name = "gomoku"
    board = FiveBoard()

    def __init__(self) -> None:
        self.state = pyspiel.load_game(self.name).new_initial_state()

    def legal_cells(self) -> list[int]:
        return self.state.legal_actions()

    def play(self, cell: int) -> None:
        self.state.apply_action(cell)

    def choice(self, bot: pyspiel.Bot) -> int:
        return bot.step(self.state)


class Ultimate(Gomoku):
    """With a free choice of board, OpenSpiel takes the board and the spot as two actions."""

    name = "ultimate_tic_tac_toe"
    board = UltimateBoard()

    def _forced_board(self) -> int | None:
        words = self.state.action_to_string(self.state.legal_actions()[0])  # "Local board 4: x(0,0)"
        return None if words.startswith("Choose") else int(words.split()[2].rstrip(":"))

    def legal_cells(self) -> list[int]:
        actions, forced = self.state.legal_actions(), self._forced_board()
        if forced is not None:
            return [CELLS[forced][spot] for spot in actions]
        return [CELLS[small][spot] for small in actions for spot in self.state.child(small).legal_actions()]

    def play(self, cell: int) -> None:
        if self._forced_board() is None:
            self.state.apply_action(small_board_of(cell))
        self.state.apply_action(spot_of(cell))

    def choice(self, bot: pyspiel.Bot) -> int:
        """Each of the two actions gets a whole search."""
        forced = self._forced_board()
        if forced is not None:
            return CELLS[forced][bot.step(self.state)]
        small = bot.step(self.state)
        return CELLS[small][bot.step(self.state.child(small))]


GAMES = {"ultimate": Ultimate, "five": Gomoku}


def agree(theirs: Gomoku, chance: Random) -> tuple[bool, int]:
    """Whether a random game is the same in both, and how many positions were compared."""
    ours, positions = theirs.board.start(), 1
    while not ours.finished and not theirs.state.is_terminal():
        cells = list(ours.free_cells)
        if cells != sorted(theirs.legal_cells()) or ours.side != theirs.state.current_player():
            return False, positions
        cell = chance.choice(cells)
        ours, positions = ours.play(cell), positions + 1
        theirs.play(cell)
    returns = {0: [1, -1], 1: [-1, 1], None: [0, 0]}[ours.winner]
    return ours.finished == theirs.state.is_terminal() and theirs.state.returns() == returns, positions


def compare_rules(games: int, seed: int) -> int:
    chance, differing = Random(seed), 0
    for game in GAMES.values():
        same, positions = map(sum, zip(*(agree(game(), chance) for _ in range(games)), strict=True))
        print(f"{game.name}: {same} of {games} games agree, over {positions} positions", flush=True)
        differing += games - same
    return 1 if differing else 0


def answer_lines(simulations: int, seed: int) -> int:
    chance = Random(seed)
    for line in sys.stdin:
        key, *cells = line.split()
        theirs = GAMES[key]()
        for cell in cells:
            theirs.play(int(cell))
        bot = pyspiel.MCTSBot(
            theirs.state.get_game(),
            pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=chance.getrandbits(31)),
            uct_c=EXPLORATION,
            max_simulations=simulations,
            max_memory_mb=MEMORY_MB,
            solve=True,  # it backs up proven wins and losses
            seed=chance.getrandbits(31),
            verbose=False,
        )
        print(theirs.choice(bot), flush=True)
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=("rules", "move"))
    parser.add_argument("--games", type=int, default=2000, help="of each game, for rules")
    parser.add_argument("--simulations", type=int, default=10_000, help="for move")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.task == "rules":
        return compare_rules(args.games, args.seed)
    return answer_lines(args.simulations, args.seed)


if __name__ == "__main__":
    sys.exit(main())
