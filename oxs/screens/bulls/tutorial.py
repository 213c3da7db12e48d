"""The rules in three pages: the clues, a worked example, and how a round is decided."""

from oxs.rules.bulls.codes import Clue, score
from oxs.rules.bulls.match import HARD_ROWS
from oxs.rules.bulls.round import ATTEMPT_LIMIT, LIE_PENALTY, MOST_BONUS, ROUND_POINTS, TURN_SECONDS, Row
from oxs.screens.bulls.pieces import (
    CLUE_SIZE,
    TileSize,
    clue_model,
    code_tiles,
    digit_tile,
    is_tall,
    score_clues,
    spoken,
)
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
    "123": N_("2 and 3 are out, so the bull is the 1, in first place."),
    "158": N_("The 1 is the bull, so 5 and 8 are cows. Swap them."),
    _SECRET: N_("Three bulls: the code is cracked in four attempts."),
}
_TITLES = (N_("The clues"), N_("A worked example"), N_("Winning a round"))
_GOAL = N_(
    "Each player hides a code of 3 or 4 different digits. Take turns to guess the other's. "
    "Every digit of a guess earns one clue, but you are not told which digit earned which."
)
# Each clue, with a place in the guess 1 5 7 that earns it.
_SAMPLE_GUESS = "157"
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
            row(pair, column(*words, grow=1), gap=32) if ctx.upright else column(pair, *words, gap=16),
            role=Role.ITEM,
            label=_("The {digit}: {clue}. {meaning}", digit=digit, clue=name, meaning=meaning),
            pad=(24, 56 if is_tall(ctx) else 24),
            grow=1,
        )

    return (
        text(_(_GOAL), 18, at=CENTRE, pad=(48, 0)),
        # Translators: before the tiles of the secret.
        _secret(_("If their secret is"), _("If their secret is {code}", code=spoken(_SECRET))),
        # Translators: it follows "If their secret is 1 8 5".
        caption(_("and you guess {code}:", code=spoken(_SAMPLE_GUESS)), CENTRE),
        side_by_side(ctx, *map(card, _CLUES, _SAMPLE_GUESS)),
    )


def _example(ctx: Context) -> tuple[Widget, ...]:
    def step(attempt: int, guess: str) -> Widget:
        guessed, lesson = Row(attempt, guess, score(_SECRET, guess)), _(_EXAMPLE[guess])
        tiles = code_tiles(guess, TileSize.LARGE if is_tall(ctx) else TileSize.KEY)
        clues = score_clues(f"example {attempt}", guessed, size=CLUE_SIZE if is_tall(ctx) else 56)
        at, label = CENTRE if ctx.upright else 0, sentences([guessed.label, lesson])
        words = heading(str(guessed.score), 20, at=at), text(lesson, 18, "muted", at=at)
        if ctx.upright:
            shown = row(tiles, clues, gap=32, justify=CENTRE)
            return column(shown, column(*words), role=Role.ITEM, label=label, gap=8)
        return row(tiles, clues, column(*words, grow=1), role=Role.ITEM, label=label, gap=32)

    steps = (step(attempt, guess) for attempt, guess in enumerate(_EXAMPLE, 1))
    return (
        # Translators: before the tiles of the secret.
        _secret(_("Their secret is"), _("Their secret is {code}", code=spoken(_SECRET))),
        panel(*steps, key="example", label=_("Guesses"), gap=48 if is_tall(ctx) else 24, pad=(24, 24)),
    )


def _finer_points(ctx: Context) -> tuple[Widget, ...]:
    size, pad = (128, 40) if is_tall(ctx) else (CLUE_SIZE, 24)
    cards = [
        section(title, name, text(sentences(rules), 18, "muted"), key=name, grow=1, pad=(pad, pad))
        for name, title, *rules in _finer_rules()
    ]
    found = row(*[clue_model(Clue.BULL, size)] * len(_SECRET), gap=8, justify=CENTRE)
    lead = heading(_("All bulls, and the code is yours."), 20, at=CENTRE)
    return found, lead, side_by_side(ctx, *cards[:2]), side_by_side(ctx, *cards[2:])


def _finer_rules() -> tuple[tuple[str, ...], ...]:
    """The icon, the title and the sentences of each card."""
    turns = _(
        "If the starter finds the code, the other player has one reply. "
        "If both find it, the round is drawn and played again."
    )
    clock = ngettext(
        "A turn lasts {count} second, and running out costs an attempt.",
        "A turn lasts {count} seconds, and running out costs an attempt.",
        round(TURN_SECONDS),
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
