"""Challenges across the games, from the easiest. `benchmarks/ladder.py` measures how they rise."""

from collections.abc import Mapping

from oxs.records import Record
from oxs.text import N_

MEDALS = 3


class Rung(Record):
    """`id` is stored, so it never changes. `board` is the arguments of the game's board, if it has a choice.

    `strength` counts the game's levels from 0, as `Coach.choose_at` takes it.
    A draw meets the goal if it is to `hold`.
    """

    id: str
    title: str
    game: str
    strength: float
    board: tuple[int, ...] = ()
    hold: bool = False

    def medals(self, won: bool | None, hinted: bool, second: bool) -> int:
        """One for the goal, two with no hint, three if also moving second. `won` is None in a draw."""
        if not (won or (won is None and self.hold)):
            return 0
        return 1 if hinted else MEDALS if second else 2


RUNGS = (
    # Translators: this and the rest are the titles of the ladder's rungs. Translate them freely.
    Rung("first-win", N_("A first win"), "noughts", 0, (3, 3)),
    Rung("four-across", N_("Four across"), "noughts", 0, (4, 4)),
    Rung("five-1", N_("The wide board"), "five", -0.8),
    Rung("hold-3", N_("Stand your ground"), "noughts", 2, (3, 3), hold=True),
    Rung("ultimate-1", N_("Boards within boards"), "ultimate", -0.8),
    Rung("perfect-3", N_("Hold Perfect"), "noughts", 3, (3, 3), hold=True),
    Rung("past-the-guard", N_("Past the guard"), "noughts", 1, (5, 4)),
    Rung("five-2", N_("Open threes"), "five", -0.35),
    Rung("ultimate-2", N_("Where it sends them"), "ultimate", -0.4),
    Rung("hold-5", N_("Mind the traps"), "noughts", 1.5, (5, 4), hold=True),
    Rung("five-3", N_("Four and three"), "five", 0),
    Rung("ultimate-3", N_("Give nothing away"), "ultimate", 0),
    Rung("hold-hard", N_("Under siege"), "noughts", 2, (5, 4), hold=True),
    Rung("perfect-5", N_("Flawless"), "noughts", 3, (5, 4), hold=True),
    Rung("five-4", N_("Keep the initiative"), "five", 0.6),
    Rung("ultimate-4", N_("Three boards ahead"), "ultimate", 0.6),
    Rung("five-5", N_("A chain of threats"), "five", 1.3),
    Rung("ultimate-5", N_("The long game"), "ultimate", 1.3),
    Rung("five-6", N_("No quarter"), "five", 2),
    Rung("ultimate-6", N_("Every board counts"), "ultimate", 2),
    Rung("five-7", N_("The apprentice"), "five", 2.5),
    Rung("ultimate-7", N_("The challenger"), "ultimate", 2.5),
    Rung("five-master", N_("Master of five"), "five", 3),
    Rung("ultimate-master", N_("The ultimate master"), "ultimate", 3),
)


def next_rung(medals: Mapping[str, int]) -> Rung | None:
    """The first with no medal, or once all have one, the first with a medal still to win."""
    return next((rung for most in (1, MEDALS) for rung in RUNGS if medals.get(rung.id, 0) < most), None)
