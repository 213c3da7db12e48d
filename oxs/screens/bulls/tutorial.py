"""The rules in three pages: the clues, a worked example, and how a round is decided."""

from dataclasses import dataclass

from oxs.rules.bulls.codes import Clue, score
from oxs.rules.bulls.match import HARD_ROWS
from oxs.rules.bulls.round import ATTEMPT_LIMIT, LIE_PENALTY, MOST_BONUS, ROUND_POINTS, TURN_SECONDS, Row
from oxs.screens.bulls.pieces import ICON_SIZE, Tile, code_tiles, digit_tile, picture, score_icons, spoken
from oxs.screens.common.page import page, side_by_side
from oxs.screens.screen import Back, Context, Screen
from oxs.ui.build import CENTRE, caption, column, heading, panel, row, section, text
from oxs.ui.controls import Look, button
from oxs.ui.effects import Say
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Role, Widget

SECRET = "185"
EXAMPLE = {
    "234": "Nothing at all. That is useful: 2, 3 and 4 are out.",
    "123": "2 and 3 are out, so the bull is the 1, in first place.",
    "158": "The 1 is the bull, so 5 and 8 are cows. Swap them.",
    SECRET: "Three bulls: the code is cracked in four attempts.",
}
_TITLES = ("The clues", "A worked example", "Winning a round")
_GOAL = (
    "Each player hides a code of 3 or 4 different digits. Take turns to guess the other's. "
    "Every digit of a guess earns one clue, but you are not told which digit earned which."
)
# Each clue, with a place in the guess 1 5 7 that earns it.
_SAMPLE_GUESS = "157"
_CLUES = {
    Clue.BULL: ("Bull", "The digit is in the code, in that very place."),
    Clue.COW: ("Cow", "The digit is in the code, but in another place."),
    Clue.MUCK: ("Muck", "The digit is not in the code at all."),
}
_FINER_POINTS = (
    ("Equal turns", "equal", "If the starter finds the code, the other player has one reply. If both find "
     "it, the round is drawn and played again."),
    ("The clock", "clock", f"A turn lasts {TURN_SECONDS:.0f} seconds, and running out costs an attempt. "
     f"After {ATTEMPT_LIMIT} attempts each, the best guess by bulls wins."),
    ("Hard mode", "liar", f"Only the last {HARD_ROWS} guesses show, and you score each other's. A wrong "
     f"score costs {LIE_PENALTY} points and earns the Liar mark."),
    ("Points", "star", f"A round is worth {ROUND_POINTS:,} points, and up to {MOST_BONUS} more for speed. "
     "Rounds decide the match; points are for pride."),
)  # fmt: skip


@dataclass(frozen=True)
class Tutorial(Screen):
    leaf: int = 0

    def character(self) -> Theme:
        return BARN

    def view(self, ctx: Context) -> Widget:
        body = (_clues, _example, _finer_points)[self.leaf](ctx)
        last = self.leaf == len(_TITLES) - 1
        words, onward = ("Done", Back()) if last else ("Next", self._turn(1))
        buttons = (
            button("Previous", self._turn(-1)) if self.leaf else None,
            button(words, onward, "check" if last else "forward", Look.PRIMARY, key="next", autofocus=True),
        )
        return page(ctx, "Rules", "book", *body, buttons=buttons, subtitle=_subtitle(self.leaf))

    def _turn(self, step: int) -> Effects:
        return self.change(leaf=self.leaf + step), Say(_subtitle(self.leaf + step))


def _subtitle(leaf: int) -> str:
    return f"{leaf + 1} of {len(_TITLES)}: {_TITLES[leaf]}"


def _secret(words: str) -> Widget:
    tiles = code_tiles(SECRET, Tile.KEY, "accent")
    return row(
        caption(words), tiles, role=Role.ITEM, label=f"{words} {spoken(SECRET)}", gap=16, justify=CENTRE
    )


def _clues(ctx: Context) -> tuple[Widget, ...]:
    def card(kind: Clue, digit: str) -> Widget:
        name, meaning = _CLUES[kind]
        name = "Shit" if kind is Clue.MUCK and not ctx.settings.family_friendly else name
        return panel(
            row(digit_tile(digit, Tile.LARGE), picture(kind, ICON_SIZE), gap=24, justify=CENTRE),
            heading(name, 32, "accent.text", CENTRE),
            text(meaning, 18, "muted", at=CENTRE),
            role=Role.ITEM,
            label=f"The {digit}: {name}. {meaning}",
            pad=(24, 24),
            gap=16,
            grow=1,
        )

    cards = side_by_side(ctx, *map(card, _CLUES, _SAMPLE_GUESS))
    guessed = caption(f"and you guess {spoken(_SAMPLE_GUESS)}:", CENTRE)
    return text(_GOAL, 18, at=CENTRE, pad=(48, 0)), _secret("If their secret is"), guessed, cards


def _example(ctx: Context) -> tuple[Widget, ...]:
    def step(attempt: int, guess: str) -> Widget:
        guessed = Row(attempt, guess, score(SECRET, guess))
        return row(
            code_tiles(guess, Tile.KEY),
            score_icons(f"example {attempt}", guessed.score, len(SECRET), len(SECRET), 56),
            column(heading(str(guessed.score), 20), text(EXAMPLE[guess], 18, "muted"), grow=1),
            role=Role.ITEM,
            label=f"{guessed.label}. {EXAMPLE[guess]}",
            gap=32,
        )

    steps = (step(attempt, guess) for attempt, guess in enumerate(EXAMPLE, 1))
    return _secret("Their secret is"), panel(*steps, label="Guesses", gap=24, pad=(24, 24))


def _finer_points(ctx: Context) -> tuple[Widget, ...]:
    cards = [
        section(title, icon_name, text(words, 18, "muted"), grow=1, pad=(24, 24))
        for title, icon_name, words in _FINER_POINTS
    ]
    found = row(*(picture(Clue.BULL, ICON_SIZE) for _ in SECRET), gap=8, justify=CENTRE)
    lead = heading("All bulls, and the code is yours.", 20, at=CENTRE)
    return found, lead, side_by_side(ctx, *cards[:2]), side_by_side(ctx, *cards[2:])
