"""Plays with a pad's buttons alone. It looks at the screen to decide, as a person would."""

from collections import deque

from oxs.ui.actions import DIRECTIONS
from oxs.ui.focus import neighbour
from oxs.ui.input import Device


class Thumbs:
    """Needs a `game`, which is a Driver, and `report(button, down)`."""

    def tap(self, *buttons):
        for button in buttons:
            self.report(button, True)
            self.report(button, False)
            self.game.settle()

    def choose(self, *names):
        for name in names:
            self.tap(*(f"dp{way.value.button}" for way in self._route(name)))
            assert self.game.focus == name
            self.tap("a")

    def play_to_a_rematch(self):
        game = self.game
        self.choose("Local 2-Player", "Player 1 name", "Z", "o", "x")
        self.tap("x")
        self.choose("Accents", "ë", "Done", "Start")
        assert (game.status, game.world.inputs.device) == ("Zoë's turn", Device.GAMEPAD)
        self.choose(*(f"Row {r}, column {c}: empty" for r, c in ((1, 1), (2, 1), (1, 2), (2, 2), (1, 3))))
        assert (game.board, game.status, game.focus) == ("XXXOO....", "Zoë wins", "Rematch")
        self.tap("a")
        assert (game.board, game.status) == ("." * 9, "Player 2's turn")

    def _route(self, name):
        start = self.game.focused
        queue, seen = deque([(start, ())]), {start}
        while queue:
            element, ways = queue.popleft()
            if element.widget.label == name:
                return ways
            for way in DIRECTIONS:
                if (step := neighbour(self.game.elements, element, way)) and step not in seen:
                    seen.add(step)
                    queue.append((step, (*ways, way)))
        raise AssertionError(f"the D-pad cannot reach {name!r} among {self.game.names}")
