"""The rules in three pages: the clues, a worked example, and how a round is decided."""

from oxs.rules.bulls.codes import Clue, score
from oxs.rules.bulls.match import HARD_ROWS
from oxs.rules.bulls.round import ATTEMPT_LIMIT, LIE_PENALTY, MOST_BONUS, ROUND_POINTS, TURN_SECONDS, Row
from oxs.screens.bulls.notes import Mark, Notes, marked_tile
from oxs.screens.bulls.pieces import (
    CLUE_SIZE,
    TileSize,
    clue_model,
    code_tiles,
    digit_tile,
    is_tall,
    spoken,
)
from oxs.screens.bulls.tally import tally
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.widgets import primary_button
from oxs.screens.screen import Back, Context, Screen
from oxs.text import N_, _, ngettext, number
from oxs.ui.build import CENTRE, caption, column, heading, panel, row, section, text
from oxs.ui.controls import button
from oxs.ui.effects import Say
from oxs.ui.reading import sentences
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Role, Widget

_SECRET = "185"
_EXAMPLE = {
    "234": N_("Nothing at all. That is useful: 2, 3 and 4 are out."),
    "283": N_("2 and 3 are out, so the bull must be the 8, in the middle."),
    "581": N_("The 8 is the bull, so 5 and 1 are cows. Swap them."),
    _SECRET: N_("Three bulls: the code is cracked in four attempts."),
}
# What a player would have noted by each guess of the example.
_NOTED: dict[str, dict[str, Mark | int]] = {
    "234": dict.fromkeys("234", Mark.OUT),
    "283": {"8": 1},
    "581": dict.fromkeys("51", Mark.IN),
    _SECRET: {"1": 0, "5": 2},
}
_TITLES = (N_("The clues"), N_("A worked example"), N_("Winning a round"))
_GOAL = N_(
    "Each player hides a code of 3 or 4 different digits. Take turns to guess the other's. "
    "Every digit of a guess earns one clue, but you are not told which digit earned which."
)
# The clues that it earns are not in the order in which a score names them.
_SAMPLE_GUESS = {"5": Clue.COW, "8": Clue.BULL, "7": Clue.MUCK}
_CLUES = {
    Clue.BULL: (N_("Bull"), N_("The digit is in the code, in that very place.")),
    Clue.COW: (N_("Cow"), N_("The digit is in the code, but in another place.")),
    Clue.MUCK: (N_("Muck"), N_("The digit is not in the code at all.")),
}


class Tutorial(Screen):
    page_index: int = 0

    def character(self) -> Theme:
        return BARN

    def view(self, ctx: Context) -> Widget:
        index = self.page_index
        body = (_clues, _example, _finer_points)[index](ctx)
        last = index == len(_TITLES) - 1
        words, onward = (_("Done"), Back()) if last else (_("Next"), self._turn_to(index + 1))
        buttons = (
            button(_("Previous"), self._turn_to(index - 1), key="previous") if index else None,
            primary_button(words, onward, "check" if last else "forward", key="next"),
        )
        return page(ctx, _("Rules"), "book", *body, buttons=buttons, subtitle=_subtitle(index))

    def _turn_to(self, index: int) -> Effects:
        return self.change(page_index=index), Say(_subtitle(index))


def _subtitle(index: int) -> str:
    return _("{page} of {pages}: {title}", page=index + 1, pages=len(_TITLES), title=_(_TITLES[index]))


def _secret(lead_in: str, label: str) -> Widget:
    tiles = code_tiles(_SECRET, TileSize.KEY, "accent")
    return row(caption(lead_in), tiles, role=Role.ITEM, label=label, gap=16, justify=CENTRE)


def _clues(ctx: Context) -> tuple[Widget, ...]:
    def card(clue: Clue, digit: str) -> Widget:
        name, meaning = map(_, _CLUES[clue])
        if clue is Clue.MUCK and not ctx.settings.family_friendly:
            name = _("Shit")
        at = 0 if ctx.upright else CENTRE
        pair = row(digit_tile(digit, TileSize.LARGE), clue_model(clue, CLUE_SIZE), gap=24, justify=CENTRE)
        words = heading(name, 32, "accent.text", at), text(meaning, 18, "muted", at=at)
        return panel(
            row(pair, column(*words, grow=1), gap=32) if ctx.upright else column(pair, *words, gap=4),
            role=Role.ITEM,
            label=_("The {digit}: {clue}. {meaning}", digit=digit, clue=name, meaning=meaning),
            pad=(24, 40 if is_tall(ctx) else 16),
            grow=1,
        )

    guess = "".join(_SAMPLE_GUESS)
    told = Row(1, guess, score(_SECRET, guess))
    label = _("All that you are told is {score}.", score=told.score)
    return (
        text(_(_GOAL), 18, at=CENTRE, pad=(48, 0)),
        # Translators: before the tiles of the secret.
        _secret(_("If their secret is"), _("If their secret is {code}", code=spoken(_SECRET))),
        # Translators: it follows "If their secret is 1 8 5".
        caption(_("and you guess {code}:", code=spoken(guess)), CENTRE),
        side_by_side(ctx, *map(card, _SAMPLE_GUESS.values(), guess)),
        row(
            caption(_("All that you are told:")),
            tally(told, 40, with_muck=True),
            role=Role.ITEM,
            label=label,
            gap=16,
            justify=CENTRE,
        ),
    )


def _example(ctx: Context) -> tuple[Widget, ...]:
    def step(attempt: int, guess: str, notes: Notes) -> Widget:
        guessed, lesson = Row(attempt, guess, score(_SECRET, guess)), _(_EXAMPLE[guess])
        size = TileSize.LARGE if is_tall(ctx) else TileSize.KEY
        tiles = row(*(marked_tile(digit, size, notes, place) for place, digit in enumerate(guess)), gap=8)
        clues = tally(guessed, 44, with_muck=True)
        at, label = CENTRE if ctx.upright else 0, sentences([guessed.label, lesson])
        words = heading(str(guessed.score), 20, at=at), text(lesson, 18, "muted", at=at)
        if ctx.upright:
            shown = row(tiles, clues, gap=32, justify=CENTRE)
            return column(shown, column(*words), role=Role.ITEM, label=label, gap=8)
        return row(tiles, clues, column(*words, grow=1), role=Role.ITEM, label=label, gap=32)

    steps, notes = [], Notes()
    for attempt, guess in enumerate(_EXAMPLE, 1):
        for digit, mark in _NOTED[guess].items():
            notes = notes.toggled(digit, mark)
        steps.append(step(attempt, guess, notes))
    aids = _("Mark digits as out, in or placed, as here. A lock holds a digit for your next guess.")
    return (
        # Translators: before the tiles of the secret.
        _secret(_("Their secret is"), _("Their secret is {code}", code=spoken(_SECRET))),
        panel(*steps, key="example", label=_("Guesses"), gap=32 if is_tall(ctx) else 16, pad=(24, 24)),
        text(aids, 18, at=CENTRE),
    )


def _finer_points(ctx: Context) -> tuple[Widget | None, ...]:
    size, pad = (128, 40) if is_tall(ctx) else (CLUE_SIZE, 24)
    cards = [
        section(title, name, text(sentences(rules), 18, "muted"), key=name, grow=1, pad=(pad, pad))
        for name, title, *rules in _finer_rules()
    ]
    found = row(*[clue_model(Clue.BULL, size)] * len(_SECRET), gap=8, justify=CENTRE)
    lead = heading(_("All bulls, and the code is yours."), 20, at=CENTRE)
    return (
        found if ctx.settings.text_size == 1 else None,
        lead,
        side_by_side(ctx, *cards[:2]),
        side_by_side(ctx, *cards[2:]),
    )


def _finer_rules() -> tuple[tuple[str, ...], ...]:
    """The icon, the title and the sentences of each card."""
    turns = _(
        "If the starter finds the code, the other player has one reply. "
        "If both find it, the round is drawn and played again."
    )
    clock = ngettext(
        "A turn usually lasts {count} second, and running out costs an attempt.",
        "A turn usually lasts {count} seconds, and running out costs an attempt.",
        TURN_SECONDS,
    )
    limit = ngettext(
        "After {count} attempt each, the best guess by bulls wins.",
        "After {count} attempts each, the best guess by bulls wins.",
        ATTEMPT_LIMIT,
    )
    rows = ngettext(
        "Only the last {count} guess shows, and you score each other's.",
        "Only the last {count} guesses show, and you score each other's.",
        HARD_ROWS,
    )
    penalty = ngettext(
        "A wrong score costs {count} point and earns the Liar mark.",
        "A wrong score costs {count} points and earns the Liar mark.",
        LIE_PENALTY,
    )
    points = ngettext(
        "A round is worth {count} point, and up to {bonus} more for speed.",
        "A round is worth {count} points, and up to {bonus} more for speed.",
        ROUND_POINTS,
        bonus=number(MOST_BONUS),
    )
    return (
        ("equal", _("Equal turns"), turns),
        ("clock", _("The clock"), clock, limit),
        ("liar", _("Hard mode"), rows, penalty),
        ("star", _("Points"), points, _("Rounds decide the match; points are for pride.")),
    )
