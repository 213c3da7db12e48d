"""Exact answers. The network only orders the moves here: none is left out unless it cannot matter."""

from oxs.ai.boards.engine import Proof
from oxs.ai.ultimate.patterns import NEVER
from oxs.ai.ultimate.state import MOVE, WON, State, cell_of
from oxs.rules.game import Seat
from oxs.rules.work import Job

# As many moves as a player can have.
ANY = NEVER - 1


class Prover:
    """Searches for the forced wins of one seat, counted in that seat's own moves."""

    def __init__(self, winner: Seat) -> None:
        self._winner = winner
        # By state: the fewest moves known to be enough, and the most known not to be.
        self._enough: dict[int, int] = {}
        self._too_few: dict[int, int] = {}
        self.tables = self._enough, self._too_few

    def quickest(self, state: State, most: int) -> Job[Proof | None]:
        for moves in range(1, min(most, ANY) + 1):
            if (yield from self.wins(state, moves)):
                return Proof(self._winner, moves, (yield from self._line(state, moves)))
        return None

    def wins(self, state: State, moves: int) -> Job[bool]:
        """Of a state that nobody has won yet, with either seat to move."""
        if state.shop.should_pause():
            yield
        key = state.key
        if not state.could_win(self._winner, moves) or moves <= self._too_few.get(key, 0):
            return False
        if moves >= self._enough.get(key, NEVER):
            return True
        rated = state.rated_moves()
        attacking = state.side == self._winner
        if rated[0] >> 8 == WON:
            wins = attacking
        else:
            # The attacker needs one move that wins, and the defender one that does not lose.
            wins = not attacking
            left = moves - attacking
            for each in rated:
                if each >> 8 == -WON or not left:
                    break
                if (yield from self.wins(state.after(each & MOVE), left)) == attacking:
                    wins = attacking
                    break
        (self._enough if wins else self._too_few)[key] = moves
        return wins

    def _line(self, state: State, moves: int) -> Job[tuple[int, ...]]:
        """From a state that is won in exactly so many moves."""
        line = []
        while moves:
            attacking = state.side == self._winner
            for each in state.rated_moves():
                child = state.after(each & MOVE)
                # The winner's move must leave one move fewer to go, and the loser's must not.
                if moves == 1 or (yield from self.wins(child, moves - 1)) == attacking:
                    break
            line.append(cell_of(each & MOVE))
            state, moves = child, moves - attacking
        return tuple(line)


def drawn(state: State, provers: tuple[Prover, Prover]) -> Job[Proof | None]:
    """The proof that neither seat can force a win. `provers` are by seat."""
    for prover in provers:
        if (yield from prover.wins(state, ANY)):
            return None
    line = []
    while rated := state.rated_moves():
        for each in rated:
            child = state.after(each & MOVE)
            if not (yield from provers[child.side].wins(child, ANY)):
                break
        line.append(cell_of(each & MOVE))
        state = child
    return Proof(None, 0, tuple(line))
